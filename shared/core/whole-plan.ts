import type { PlanContext } from './types';
import type { Element, Entry, Plan } from '../document/model';
import { baseName, folderOf, isMarkdownPath, joinPath } from '../base/paths';
import { textAt } from '../base/spans';
import { perVersion } from '../document/per-version';
import { perContext } from './per-context';
import { type PlanFile, type PlanStep, toPlanStep } from './steps';

/** An entry of the index's `files` list. */
export interface Part {
  /** It lies in the index. */
  readonly entry: Entry;
  /** The file name as the author meant it, without backticks or link markup. */
  readonly name: string;
  readonly path: string;
  /** Undefined if it cannot be read. */
  readonly file: PlanFile | undefined;
}

/** A plan as it will be executed, seen from any one of its files. */
export interface WholePlan {
  readonly role: 'single' | 'index' | 'part';
  /** The file being checked. */
  readonly current: PlanFile;
  /** The file that holds the mission: the index, or the only file. */
  readonly root: PlanFile;
  readonly parts: readonly Part[];
  /** `root`, then each readable part once. */
  readonly files: readonly PlanFile[];
  /** It lies in `root`. */
  readonly mission: Element | undefined;
  /** The blocks of all `files`, in order. */
  readonly steps: readonly PlanStep[];
  /** Those of `steps` that lie in `current`. */
  readonly ownSteps: readonly PlanStep[];
  /** What most blocks are; on a tie, what the first is. */
  readonly type: 'step' | 'tddab';
  /** False if a part cannot be read, so that a step may exist unseen. */
  readonly complete: boolean;
}

/** How far a part looks for its index. */
const MAX_FOLDERS_UP = 3;
const MAX_CANDIDATES_PER_FOLDER = 60;

/** The views that `contextFor` has handed out, which need no search for the index. */
const givenViews = new WeakMap<PlanContext, WholePlan>();

export const wholePlan: (context: PlanContext) => WholePlan = perContext(
  (context) => givenViews.get(context) ?? viewOf(context),
);

/**
 * Derives facts once for all the files of a plan that are checked together. They must not depend on which of them is
 * being checked, nor on a port.
 */
export function perWholePlan<T>(derive: (context: PlanContext) => T): (context: PlanContext) => T {
  const shared = perVersion((_files: readonly PlanFile[]): { value?: T } => ({}));
  return perContext((context) =>
    context.method.isTagged ? (shared(wholePlan(context).files).value ??= derive(context)) : derive(context),
  );
}

/** The context in which another file of the same plan is checked. */
export function contextFor(context: PlanContext, file: PlanFile): PlanContext {
  const whole = wholePlan(context);
  if (file === whole.current) return context;
  const other = { ...context, ...file };
  givenViews.set(other, seenFrom(whole, file));
  return other;
}

type Assembly = Omit<WholePlan, 'role' | 'current' | 'ownSteps'>;

function seenFrom(assembly: Assembly, current: PlanFile): WholePlan {
  const { root, parts, steps } = assembly;
  const role = root !== current ? 'part' : parts.length > 0 ? 'index' : 'single';
  return { ...assembly, role, current, ownSteps: steps.filter(({ file }) => file === current) };
}

/** By the index, which its parts share only within one batch. */
const assemblies = perVersion((_index: Plan): { latest?: Assembly } => ({}));

function viewOf(context: PlanContext): WholePlan {
  const current: PlanFile = { path: context.path, plan: context.plan };
  const root = fileEntries(current.plan).length > 0 ? current : findIndex(context);
  if (!root) return seenFrom(assemble(context, current, current), current);
  const kept = assemblies(root.plan);
  const own = kept.latest?.files.find(({ path, plan }) => plan === current.plan && path === current.path);
  return kept.latest && own
    ? seenFrom(kept.latest, own)
    : seenFrom((kept.latest = assemble(context, root, current)), current);
}

function assemble(context: PlanContext, root: PlanFile, current: PlanFile): Assembly {
  const opened = new Map([root, current].map((file): [string, PlanFile | undefined] => [file.path, file]));
  const parts = listedIn(root).map((part): Part => {
    if (!opened.has(part.path)) opened.set(part.path, open(context, part.path));
    return { ...part, file: opened.get(part.path) };
  });
  const files = [...new Set([root, ...parts.flatMap(({ file }) => file ?? [])])];
  // An index that lists itself runs its blocks at that place.
  const inOrder = parts.some(({ file }) => file === root) ? new Set(parts.flatMap(({ file }) => file ?? [])) : files;
  const steps = [...inOrder]
    .flatMap((file) => file.plan.tagged.steps.map((block) => ({ file, block })))
    .map(({ file, block }, position) => toPlanStep(file, block, position));
  return {
    root,
    parts,
    files,
    mission: root.plan.tagged.missions[0],
    steps,
    type: prevailingType(steps),
    complete: parts.every(({ file }) => file),
  };
}

function fileEntries(plan: Plan): Entry[] {
  return plan.tagged.files.flatMap(({ entries }) => entries).filter(({ words }) => words.end > words.start);
}

const listings = perVersion((_index: Plan) => new Map<string, readonly Omit<Part, 'file'>[]>());

function listedIn({ path, plan }: PlanFile): readonly Omit<Part, 'file'>[] {
  const listed =
    listings(plan).get(path) ??
    fileEntries(plan).map((entry) => {
      const { links, code } = entry.words.inline;
      const [written = ''] = textAt(plan, entry.words).split(/[\r\n]/, 1);
      const name = links[0]?.url ?? code[0]?.text ?? written.trim();
      return { entry, name, path: joinPath(folderOf(path), name) };
    });
  listings(plan).set(path, listed);
  return listed;
}

function open(context: PlanContext, path: string): PlanFile | undefined {
  const plan = context.parseFile(path);
  return plan && { path, plan };
}

function findIndex(context: PlanContext): PlanFile | undefined {
  const name = baseName(context.path);
  for (const path of indexCandidates(context)) {
    const text = path === context.path ? undefined : context.ownFiles?.read(path);
    const file = text?.includes(name) && /<files>/i.test(text) ? open(context, path) : undefined;
    if (file && listedIn(file).some((part) => part.path === context.path)) return file;
  }
  return undefined;
}

/** CVM accepts an index of any name. A file with its own mission is rarely a part, so it only tries the usual one. */
function* indexCandidates({ path, plan, ownFiles }: PlanContext): Iterable<string> {
  if (!ownFiles) return;
  const folders = new Set<string>();
  for (let up = 0, folder = folderOf(path); up <= MAX_FOLDERS_UP; up++, folder = folderOf(folder)) folders.add(folder);
  for (const folder of folders) yield joinPath(folder, 'index.md');
  if (plan.tagged.missions.length > 0) return;
  for (const folder of folders) {
    const names = ownFiles.list(folder).filter(isMarkdownPath);
    for (const name of names.slice(0, MAX_CANDIDATES_PER_FOLDER)) yield joinPath(folder, name);
  }
}

function prevailingType(steps: readonly PlanStep[]): WholePlan['type'] {
  const types = steps.flatMap(({ type }) => type ?? []);
  const lead = types.reduce((sum, type) => sum + (type === 'step' ? 1 : -1), 0);
  return lead === 0 ? (types[0] ?? 'step') : lead > 0 ? 'step' : 'tddab';
}
