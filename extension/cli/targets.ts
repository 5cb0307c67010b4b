import fs from 'node:fs';
import path from 'node:path';
import picomatch from 'picomatch/posix';
import { isLeftOut } from '../../shared/engine/detect';
import { CONFIG_FILE } from '../../shared/core/default-config';
import type { Target } from '../node/distinct-plans';
import { relativePath } from '../node/disk/paths';
import { Project, type ProjectOptions } from '../node/project';
import { causeOf } from '../node/disk/text-file';
import type { Arguments } from './command';
import { complain, oneLine } from './terminal';

/** Says what went wrong with one file, lets the command go on with the others, and remembers to exit with 2. */
export class Failures {
  count = 0;

  add(what: string, cause: unknown): void {
    this.count++;
    complain(`${oneLine(what)}: ${typeof cause === 'string' ? cause : causeOf(cause)}`);
  }
}

/** The project at `--root`. Faults in its configuration are reported; the valid part still applies. */
export function openProject(root: string, failures: Failures, options?: ProjectOptions): Project {
  const project = new Project(root, options);
  for (const { line, column, severity, message } of project.configFindings) {
    if (severity === 'error') failures.add(`${CONFIG_FILE}:${line}:${column}`, message);
    else complain(`${CONFIG_FILE}:${line}:${column}: ${message}`);
  }
  return project;
}

/** The files that operands stand for: files, folders and globs. */
export function findTargets(
  operands: readonly string[],
  args: Arguments,
  project: Project,
  failures: Failures,
): Target[] {
  const targets = new Map<string, boolean>();
  const markdownIn = (folder: string): string[] =>
    project.markdownIn(folder, (name, error) => failures.add(name, error));
  for (const operand of operands) {
    try {
      const place = args.locate(operand);
      const isGlob = !fs.existsSync(place) && picomatch.scan(operand).isGlob;
      if (!isGlob && !fs.statSync(place).isDirectory()) targets.set(place, true);
      else
        for (const file of isGlob ? expand(operand, args, markdownIn) : markdownIn(place))
          targets.set(file, targets.get(file) ?? false);
    } catch (error) {
      failures.add(operand, error);
    }
  }
  // What is left out is not even read, so that excluding an unreadable file ends the complaint about it.
  return [...targets]
    .map(([file, named]) => ({ file, named }))
    .filter(({ file, named }) => named || !isLeftOut(relativePath(project.root, file), project.config));
}

function expand(pattern: string, args: Arguments, markdownIn: (folder: string) => string[]): string[] {
  const { base, glob } = picomatch.scan(pattern.replaceAll(path.sep, '/'));
  const folder = args.locate(base || '.');
  const matches = picomatch(glob, { dot: true });
  const files = fs.existsSync(folder) ? markdownIn(folder).filter((file) => matches(relativePath(folder, file))) : [];
  if (files.length === 0) throw new Error('no Markdown file matches this pattern');
  return files;
}
