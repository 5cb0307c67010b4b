import fs from 'node:fs';
import path from 'node:path';
import { type Compilation, compile } from '../../shared/workflows/compile';
import { CVM_FOLDER, CVM_PROGRESS_FILE, sourcesOf, UPLAN_FILE } from '../../shared/records/cvm/files';
import type { CvmVersion } from '../../shared/methods/step/cvm/keys';
import { type Uplan, uplanText } from '../../shared/methods/step/cvm/uplan';
import { noteInherited } from './cvm-inherited';
import { realLocation } from './disk/paths';
import type { Project } from './project';
import { readTextIfPresent } from './disk/text-file';
import { assertStaysIn, replaceable, replaceFiles } from './disk/write-file';
import { progressWarning } from '../../shared/methods/step/cvm/progress-warning';

/** CVM's data folder: `CVM_DATA_DIR`, or else `.cvm` in the folder where CVM runs. */
export function cvmFolder(root: string, environment: NodeJS.ProcessEnv = process.env): string {
  return path.resolve(root, environment.CVM_DATA_DIR || CVM_FOLDER);
}

export interface CompileOptions {
  readonly version?: CvmVersion;
  /** How `uplan.json` names a single-file plan. The default is its path from the root. */
  readonly givenPath?: string;
}

/** Compiles the plan that `file` is or belongs to, and writes nothing. `text` may be unsaved. */
export function compilePlan(project: Project, file: string, text: string, options: CompileOptions = {}): Compilation {
  const input = project.inputFor(file, text);
  return compile({
    path: input.path,
    text,
    files: input.ownFiles,
    version: options.version ?? 'current',
    givenPath: options.givenPath ?? input.path,
    absolute: (relative) => path.resolve(project.root, relative),
  });
}

export interface Written {
  /** The absolute path of `uplan.json`. */
  readonly file: string;
  /** Why CVM would not find the plan, or would skip steps or stop because of `uplan-progress.json`. */
  readonly warning: string | undefined;
}

const ELSEWHERE = `CVM_DATA_DIR is set, but CVM's executor reads only ${CVM_FOLDER}/${UPLAN_FILE}, so it will not run this plan. Unset the variable and compile again.`;

/** Writes `uplan.json` in one step, after copying the old one to `uplan.json.bak`. Throws if it cannot; see `causeOf`. */
export function writeUplan(root: string, uplan: Uplan, environment: NodeJS.ProcessEnv = process.env): Written {
  const folder = cvmFolder(root, environment);
  const file = path.join(folder, UPLAN_FILE);
  const backup = `${file}.bak`;
  for (const target of [file, backup]) assertStaysIn(environment.CVM_DATA_DIR ? folder : root, target);
  const previous = replaceable(file) && fs.readFileSync(file);
  const earlierPlan = path.resolve(root, sourcesOf(previous?.toString() ?? '')?.main ?? '');
  const followsOtherPlan = previous !== undefined && earlierPlan !== path.resolve(root, uplan.sourceFile);
  const isElsewhere = realLocation(folder) !== realLocation(path.join(root, CVM_FOLDER));
  const warnings = [isElsewhere && ELSEWHERE, warningFor(uplan, folder, followsOtherPlan)].filter(Boolean);
  noteInherited(folder, uplan.sourceFile);
  replaceFiles(new Map<string, Buffer>(previous ? [[backup, previous]] : []).set(file, Buffer.from(uplanText(uplan))));
  return { file, warning: warnings.join(' ') || undefined };
}

function warningFor(uplan: Uplan, folder: string, followsOtherPlan: boolean): string | undefined {
  let progress: string | undefined;
  try {
    progress = readTextIfPresent(path.join(folder, CVM_PROGRESS_FILE))?.text;
  } catch {
    progress = '';
  }
  const warning = progress === undefined ? undefined : progressWarning(uplan, progress, followsOtherPlan);
  return warning && `${CVM_PROGRESS_FILE} ${warning}`;
}
