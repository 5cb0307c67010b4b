import type { ChecklistItem } from '../../core/checklist';
import { runRules, switchedOffBy } from '../../core/run-rules';
import { familyOf } from '../../core/severity';
import type { Finding, Outcome, PlanContext } from '../../core/types';
import { sectionsFor } from '../../core/sections';
import { positionAt } from '../../document/lines';
import { type CheckedFile, gapsOf, notChecked, sectionsOf } from './gaps';
import type { Answer, Obstacle, Place } from './types';
import { contextFor, wholePlan } from '../../core/whole-plan';
import { rulesOf, partsOf } from '../load';

const MAX_OBSTACLES = 5;

/** Answers the checklist of a plan's method from the findings of its check. A plan in several files is judged whole. */
export function readinessOf(context: PlanContext, { findings, skipped }: Outcome): Answer[] {
  const own = { context, findings, skipped };
  const others = otherFiles(context);
  const fired = new Set(findings.map(({ rule }) => rule));
  return partsOf(context.method)
    .checklist.filter(({ rules, askedIf }) => !askedIf || rules?.some((rule) => fired.has(rule)) || askedIf(context))
    .map((item) => answer(item, own, others));
}

function otherFiles(context: PlanContext): CheckedFile[] {
  if (!context.method.isTagged) return [];
  const { files, current } = wholePlan(context);
  return files
    .filter((file) => file !== current)
    .map((file) => contextFor(context, file))
    .map((other) => ({ context: other, ...runRules(other, rulesOf()) }));
}

function answer(item: ChecklistItem, own: CheckedFile, others: readonly CheckedFile[]): Answer {
  const { id, question, rules = [] } = item;
  const sections = sectionsOf(item, own.context);
  const blank = { id, question, obstacles: [], more: 0, notes: [], place: placeOf(sections, own.context) };
  if (rules.length === 0 && sections.length === 0 && !item.evidence) return { ...blank, verdict: 'manual' };

  const ofRules = ({ findings }: CheckedFile): Finding[] => findings.filter(({ rule }) => rules.includes(rule));
  const gaps = gapsOf(item, own);
  const certain = gaps.filter(({ isDoubtful }) => !isDoubtful);
  const obstacles = [
    ...[...new Set([...certain.flatMap(({ findings }) => findings), ...ofRules(own)])].map((found) => obstacle(found)),
    ...others.flatMap((other) => ofRules(other).map((found) => obstacle(found, other.context.path))),
  ];
  if (obstacles.length > 0 || certain.length > 0) {
    return {
      ...blank,
      verdict: 'unmet',
      obstacles: obstacles.slice(0, MAX_OBSTACLES),
      more: Math.max(0, obstacles.length - MAX_OBSTACLES),
      notes: certain.filter(({ findings }) => findings.length === 0).map(({ note }) => note),
    };
  }

  const doubts = new Set([
    ...gaps.map(({ note }) => note),
    ...[own, ...others].flatMap((file) => rules.flatMap((rule) => doubtsAbout(rule, file))),
    ...(own.context.method.isTagged && !wholePlan(own.context).complete ? ['A file of the plan cannot be read.'] : []),
  ]);
  return { ...blank, verdict: doubts.size > 0 ? 'unchecked' : 'met', notes: [...doubts] };
}

/** Why a rule's silence about a file proves nothing. */
function doubtsAbout(rule: string, { context, skipped }: CheckedFile): string[] {
  const switchedOff = switchedOffBy(context, rule);
  if (switchedOff) return [`${rule} is switched off by ${switchedOff}.`];
  return skipped
    .filter(({ rules }) => rules.includes(rule) || rules.includes(familyOf(rule)))
    .map(({ reason }) => notChecked(reason));
}

function obstacle({ rule, severity, message, line, fixes }: Finding, file?: string): Obstacle {
  // A view edits only the file that it shows.
  return { rule, severity, message, line, file, fixes: file ? [] : fixes.map(({ title }) => title) };
}

function placeOf(ids: readonly string[], context: PlanContext): Place | undefined {
  const [section] = ids.flatMap((id) => sectionsFor(context, id));
  return section && { line: positionAt(context.plan, section.start).line };
}
