import path from 'node:path';
import type { Finding, Skipped } from '../../../shared/core/types';
import { Checker } from '../../node/checker';
import { DiskWorkspace } from '../../node/disk/disk-workspace';
import { relativePath } from '../../node/disk/paths';
import { Project } from '../../node/project';
import type { AgentRoot } from '../agent-root';
import { rulesFor } from '../../../shared/engine/load';

/** A plan's findings, by what they rest on. */
export interface Review {
  /** On the plan's structure or on the repository. */
  readonly faults: readonly Finding[];
  /** On a reading of English, which can be wrong. */
  readonly advice: readonly Finding[];
  /** What the repository seems not to bear out, and one search settles. */
  readonly doubts: readonly Finding[];
  readonly skipped: readonly Skipped[];
}

/** The hook runs unasked, so it reads no folder that the repository's configuration points to. */
export async function review({ root, siblings }: AgentRoot, file: string, text: string): Promise<Review> {
  // Two folder names are kept in the path of a plan without a project, for detection: `.claude/plans/x.md`.
  const base = path.resolve(file, '../../..');
  const project = root === undefined ? undefined : new Project(root, { siblings, confined: true });
  const input = project?.inputFor(file, text) ?? {
    path: relativePath(base, file),
    text,
    ownFiles: new DiskWorkspace(base, [path.dirname(file)]),
  };
  const { kind, findings, skipped } = await new Checker(project).check({ ...input, isFresh: true });
  const rules = await rulesFor(kind);
  const readsWording = new Set(rules.flatMap(({ id, wording }) => (wording ? id : [])));
  const readsCode = new Set(rules.flatMap(({ id, subject }) => (subject === 'code' ? id : [])));
  const serious = findings.filter(({ severity }) => severity !== 'info');
  return {
    faults: serious.filter(({ rule }) => !readsWording.has(rule)),
    advice: serious.filter(({ rule }) => readsWording.has(rule)),
    doubts: findings.filter(({ rule, severity }) => severity === 'info' && readsCode.has(rule)),
    skipped,
  };
}
