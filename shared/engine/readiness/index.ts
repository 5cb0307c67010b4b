import { quote } from '../../base/quote';
import { waiverFor } from '../../checks/structure/hollow-sections';
import type { ChecklistItem, Evidence } from '../../core/checklist';
import { runRules, switchedOffBy } from '../run-rules';
import { familyOf } from '../../core/severity';
import type { Finding, Outcome, PlanContext } from '../../core/types';
import { sectionsFor } from '../../core/sections';
import { positionAt } from '../../document/lines';
import { type CheckedFile, findingsUnder, gapIn, sectionsOf } from './gaps';
import type { Answer, Obstacle, Place, Verdict } from './types';
import { contextFor, wholePlan } from '../../core/whole-plan';
import { rulesOf, partsOf } from '../load';
import { inEnglish, NOT_ENGLISH } from '../../language/english';

const MAX_OBSTACLES = 5;

/** Answers the checklist of a plan's method from what was read and found. A plan in several files is judged whole. */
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
    .map((other) => ({ context: other, ...runRules(other, rulesOf([context.method])) }));
}

function answer(item: ChecklistItem, own: CheckedFile, others: readonly CheckedFile[]): Answer {
  const { id, question, rules = [], hint } = item;
  const { context } = own;
  const sections = sectionsOf(item, context);
  const ofRules = ({ findings }: CheckedFile, ids = rules): Finding[] =>
    findings.filter(({ rule }) => ids.includes(rule));
  const answered = (verdict: Verdict, notes: readonly string[], more: readonly Finding[] = []): Answer => {
    const obstacles = [
      ...[...new Set([...more, ...ofRules(own)])].map((found) => obstacle(found)),
      ...others.flatMap((other) => ofRules(other).map((found) => obstacle(found, other.context.path))),
    ];
    return {
      id,
      question,
      verdict,
      obstacles: obstacles.slice(0, MAX_OBSTACLES),
      more: Math.max(0, obstacles.length - MAX_OBSTACLES),
      notes,
      place: placeOf(sections, context),
    };
  };

  const gaps = sections.flatMap((section) => gapIn(section, own) ?? []);
  const findings = [own, ...others].flatMap((file) => ofRules(file));
  if (gaps.length > 0 || findings.some(({ severity }) => severity !== 'info')) {
    const notes = gaps.filter((gap) => gap.findings.length === 0).map(({ note }) => note);
    return answered(
      'not-met',
      notes,
      gaps.flatMap((gap) => gap.findings),
    );
  }

  const doubts = new Set([own, ...others].flatMap((file) => rules.flatMap((rule) => doubtsAbout(rule, file))));
  if (context.method.isTagged && !wholePlan(context).complete) doubts.add('A file of the plan cannot be read.');
  let evidence: Evidence;
  try {
    evidence = item.evidence ? item.evidence(context) : { verdict: 'judge', note: 'No rule can answer this.' };
  } catch (error) {
    doubts.add(`Its check failed on this plan (${String(error)}).`);
  }
  if (!evidence && !inEnglish(context)) doubts.add(notChecked(NOT_ENGLISH));
  if (doubts.size > 0 && findings.length === 0) return answered('not-checked', [...doubts]);
  if (typeof evidence === 'string')
    return findings.length > 0 ? answered('not-met', []) : { ...answered('met', []), evidence };
  if (evidence && evidence.verdict !== 'unread')
    return answered(findings.length > 0 ? 'not-met' : evidence.verdict, [evidence.note]);

  const [waiver] = sections.flatMap((section) => waiverFor(context, section) ?? []);
  if (waiver) return answered('judge', [`The plan says that this does not apply: ${quote(waiver, 120)}`]);
  const advice = [
    ...sections.flatMap((section) => findingsUnder(section, [`${context.kind}/unread-section`], own)),
    ...ofRules(own, hint?.rules ?? []),
  ];
  const note = evidence?.note ?? hint?.text ?? 'Nothing that answers this could be read.';
  return answered(evidence || sections.length > 0 ? 'unread' : 'not-met', [note], advice);
}

const notChecked = (reason: string): string => `Not fully checked, because ${reason}.`;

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
