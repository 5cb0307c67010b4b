import type { PlanContext } from '../../../core/types';
import { joinPath } from '../../../base/paths';
import { around } from '../../../base/spans';
import type { Command } from '../../shell/shell';
import { isDoneAt } from '../../lifecycle/lifecycle';
import { perContext } from '../../../core/per-context';
import { perWholePlan } from '../../../core/whole-plan';
import { sectionsFor } from '../../../core/sections';
import { citationsOf, citationsOfPlan } from './in-plan';
import { commandThatMakes } from './made-by-commands';
import { resolveCitation, type Resolution } from './resolve';
import { filesOf, stageOf, type Stage } from './stages';
import type { Citation, Intent } from './types';
import type { PlanFile } from '../../../core/steps';

/** A citation with what the plan around it and the workspace add. */
export interface FileUse {
  readonly citation: Citation;
  readonly file: PlanFile;
  readonly stage: Stage | undefined;
  /** The citation's intent, corrected by its place: nothing is created in a verified fact. */
  readonly intent: Intent;
  /** It stands where the method reports what was found in the code. */
  readonly evidence: boolean;
  readonly done: boolean;
  readonly resolution: Resolution;
  /** The command that may make the file, which is not there yet. Its resolution is then unknown. */
  readonly madeBy?: Command;
}

/** Everything that a plan, with all its parts, says about files. */
export interface FileHistory {
  readonly all: readonly FileUse[];
  /** The uses in the checked file. */
  readonly own: readonly FileUse[];
  /** Those of `own` that are still to be done. */
  readonly open: readonly FileUse[];
  /** The uses of one file, by a longer or shorter path too, in order. */
  usesOf(path: string): readonly FileUse[];
}

const EVIDENCE_SECTIONS = [
  'verified-facts',
  'discovery',
  'conflict-matrix',
  'sovereignty-evaluation',
  'systemic-fragility',
];

const wholeHistory = perWholePlan((context) => {
  const uses = context.workspace ? findUses(context).map((use) => unlessMade(context, use)) : [];
  const all = !context.method.isStrict ? withoutLateCreations(uses) : uses;
  return { all, usesOf: usesByPath(all) };
});

export const fileHistory: (context: PlanContext) => FileHistory = perContext((context) => {
  const { all, usesOf } = wholeHistory(context);
  const own = all.filter(({ file }) => file.plan === context.plan);
  return { all, own, open: own.filter(({ done }) => !done), usesOf };
});

/** "a/b.ts", then "b.ts". */
function tailsOf(path: string): string[] {
  const segments = joinPath(path)
    .split('/')
    .filter((segment) => segment !== '..');
  return segments.map((_, index) => segments.slice(index).join('/'));
}

/** Most checks find nothing amiss and never ask, so the index is built on demand. */
function usesByPath(all: readonly FileUse[]): FileHistory['usesOf'] {
  let index: Map<string, number[]> | undefined;
  const known = new Map<string, FileUse[]>();
  return (path) => {
    let uses = known.get(path);
    if (!uses) {
      index ??= indexByTail(all);
      const [whole = '', ...shorter] = tailsOf(path);
      const keys = [whole, ...[whole, ...shorter].map((tail) => `/${tail}`)];
      const positions = keys.flatMap((key) => index?.get(key) ?? []).sort((a, b) => a - b);
      known.set(path, (uses = positions.flatMap((position) => all[position] ?? [])));
    }
    return uses;
  };
}

/** The positions of uses, under "/" and their whole path, and under each shorter tail of it. */
function indexByTail(all: readonly FileUse[]): Map<string, number[]> {
  const index = new Map<string, number[]>();
  const listsByPath = new Map<string, number[][]>();
  const listUnder = (key: string): number[] => index.get(key) ?? index.set(key, []).get(key) ?? [];
  all.forEach(({ citation: { path } }, position) => {
    let lists = listsByPath.get(path);
    if (!lists) {
      lists = tailsOf(path).map((tail, depth) => listUnder(depth === 0 ? `/${tail}` : tail));
      listsByPath.set(path, lists);
    }
    for (const list of lists) list.push(position);
  });
  return index;
}

function findUses(context: PlanContext): FileUse[] {
  const evidence = EVIDENCE_SECTIONS.flatMap((id) => sectionsFor(context, id)).sort((a, b) => a.start - b.start);
  return filesOf(context).flatMap((file) => {
    const resolutions = new Map<string, Resolution>();
    const citations = file.plan === context.plan ? citationsOf(context) : citationsOfPlan(file.plan);
    return citations.map((citation): FileUse => {
      const key = /^(?:link|at|listing)$/.test(citation.form) ? `${citation.form}\0${citation.path}` : citation.path;
      const resolution =
        resolutions.get(key) ?? resolveCitation({ workspace: context.workspace, path: file.path }, citation);
      resolutions.set(key, resolution);
      const isEvidence = around(evidence, citation.start) !== undefined;
      const isThere = citation.lines !== undefined && citation.intent === 'create' && !citation.certain;
      return {
        citation,
        file,
        stage: stageOf(context, file, citation.holder, citation.start),
        intent:
          isThere || (isEvidence && !(citation.intent === 'create' && citation.certain && !citation.lines))
            ? 'mention'
            : citation.intent,
        evidence: isEvidence,
        done: isDoneAt(context, citation.start, file.plan),
        resolution,
      };
    });
  });
}

function unlessMade(context: PlanContext, use: FileUse): FileUse {
  const isAwaited = use.resolution.status === 'missing' && use.intent !== 'create' && !use.evidence;
  const madeBy = isAwaited ? commandThatMakes(context, use.citation.path, use.stage) : undefined;
  return madeBy ? { ...use, madeBy, resolution: { status: 'unknown' } } : use;
}

/** "Add a test to x" and `git add x` may create a file, but not one that the plan has already said it changes. */
function withoutLateCreations(uses: readonly FileUse[]): FileUse[] {
  const changed = new Map<string, boolean>();
  return uses.map((use) => {
    const { path, certain, hedged, present, form } = use.citation;
    if (use.intent === 'modify' && certain && !hedged) changed.set(path, present || changed.get(path) === true);
    else if (use.intent === 'delete' || use.intent === 'move') changed.delete(path);
    const isLate = use.intent === 'create' && !certain && (form === 'command' ? changed.has(path) : changed.get(path));
    return isLate ? { ...use, intent: 'mention' } : use;
  });
}

export const surelyCreates = ({ intent, citation }: FileUse): boolean => intent === 'create' && citation.certain;
