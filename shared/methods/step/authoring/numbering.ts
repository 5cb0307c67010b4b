import type { PlanContext } from '../../../core/types';
import { type StepReference, stepReferences } from '../facts';
import { difference } from '../../../base/edits';
import type { Edit, Span } from '../../../document/model';
import { textAt } from '../../../base/spans';
import { listed } from '../../../base/quote';
import type { PlanFile, PlanStep } from '../../../core/steps';
import { wholePlan } from '../../../core/whole-plan';

export interface FileEdit extends Edit {
  readonly file: PlanFile;
}

export interface Label {
  readonly id: string;
  readonly number: number;
}

/** What each step is called after a change. A step that is not in it has been deleted. */
export type Labels = ReadonlyMap<PlanStep, Label>;

/** A plan that counts from 0 goes on doing so. */
export function firstNumber(steps: readonly PlanStep[]): number {
  return steps[0]?.number === 0 ? 0 : 1;
}

/** Numbers steps in a new order, in which `undefined` keeps a place for a new step. */
export function labelsFor(order: readonly (PlanStep | undefined)[], first: number): Labels {
  const labels = new Map<PlanStep, Label>();
  order.forEach((step, position) => {
    if (!step) return;
    const number = first + position;
    const slug = step.id.replace(/^\d{1,4}(?:[-_]|$)/, '') || 'step';
    labels.set(step, { number, id: step.id && `${String(number).padStart(2, '0')}-${slug}` });
  });
  return labels;
}

/** The edits that give ids, headings and references their new labels. */
export function relabel(context: PlanContext, labels: Labels): FileEdit[] {
  const own = [...labels].flatMap(([{ file, block, numberSpan }, { id, number }]) => [
    ...(block.id ? rewrite(file, block.id, id) : []),
    ...(numberSpan ? rewriteNumber(file, numberSpan, number) : []),
  ]);
  const references = stepReferences(context);
  const edits: FileEdit[] = [];
  for (let index = 0; index < references.length; index++) {
    const reference = references[index] as StepReference;
    const next = references[index + 1];
    const both = rewriteRange(context, reference, next, labels) ?? dropRepetition(reference, next, labels);
    if (both) index++;
    edits.push(...(both ?? rewriteReference(reference, labels)));
  }
  return [...own, ...edits];
}

/** The number of a deleted step would come to mean its successor. Its id means nothing, so a rule reports it. */
function rewriteReference(reference: StepReference, labels: Labels): FileEdit[] {
  const { file, target, form } = reference;
  if (!target) return [];
  const label = labels.get(target);
  if (!label)
    return target.id
      ? nameInstead(reference, reference.end, target.id)
      : rewrite(file, reference, `${reference.text} (deleted)`);
  if (form === 'id') return rewrite(file, reference, label.id);
  return label.number === target.number && label.id === target.id ? [] : rewriteNumber(file, reference, label.number);
}

/** Writes an id from where a reference starts. Joined on, as in "TDDAB-1" or "step #1", it would be read as none. */
function nameInstead({ file, start }: StepReference, end: number, id: string): FileEdit[] {
  const isJoined = /^\w-$|#$/.test(file.plan.text.slice(start - 2, start));
  if (!isJoined) return rewrite(file, { start, end }, id);
  return rewrite(file, { start: start - 1, end }, file.plan.text[start - 2] === ' ' ? id : ` ${id}`);
}

/** What stands between the two names of a step: the opening of a gloss, and then the second name's own markup. */
const GLOSS = /^([`*_]*)(?: ?(\()|[,:] | [–—-] | )(?:(?:step|block|tddab)[ -]#?)?([`*_]*)$/i;

/** "Step 1 (01-unwire)" and "01-unwire (step 1)" name a deleted step twice, and only the id still means it. */
function dropRepetition(
  first: StepReference,
  second: StepReference | undefined,
  labels: Labels,
): FileEdit[] | undefined {
  const { file, target } = first;
  if (!target || labels.has(target) || second?.target !== target || second.file !== file) return undefined;
  const { text } = file.plan;
  const [gap, closing = '', bracket, markup = ''] = GLOSS.exec(text.slice(first.end, second.start)) ?? [];
  const ending = bracket ? `${markup})` : markup;
  if (gap === undefined || first.form === second.form || !text.startsWith(ending, second.end)) return undefined;
  const name = first.form === 'id' || closing ? target.id + closing : markup + target.id + markup;
  return nameInstead(first, second.end + ending.length, name);
}

const RANGE_JOINT = /^(?: ?[–-] ?| (?:to|through) )$/;

/** "Steps 1-3" keeps its members: it stays a range if they are still neighbours, and becomes a list if not. */
function rewriteRange(
  context: PlanContext,
  low: StepReference,
  high: StepReference | undefined,
  labels: Labels,
): FileEdit[] | undefined {
  const { file } = low;
  if (high?.file !== file || low.form !== 'number' || high.form !== 'number') return undefined;
  if (!low.target || !high.target || !RANGE_JOINT.test(file.plan.text.slice(low.end, high.start))) return undefined;
  const members = wholePlan(context).steps.slice(low.target.position, high.target.position + 1);
  const numbers = members.flatMap((step) => labels.get(step)?.number ?? []).sort((a, b) => a - b);
  const [first, last] = [numbers[0], numbers.at(-1)];
  if (first === undefined || last === undefined) return undefined;
  if (first < last && last - first === numbers.length - 1) {
    return [...rewriteNumber(file, low, first), ...rewriteNumber(file, high, last)];
  }
  const isUnchanged = members.every((step) => labels.get(step)?.number === step.number);
  return isUnchanged ? [] : rewrite(file, { start: low.start, end: high.end }, listed(numbers.map(String)));
}

function rewriteNumber(file: PlanFile, span: Span, number: number): FileEdit[] {
  const written = textAt(file.plan, span);
  return rewrite(file, span, String(number).padStart(written.startsWith('0') ? written.length : 0, '0'));
}

function rewrite(file: PlanFile, span: Span, text: string): FileEdit[] {
  const written = textAt(file.plan, span);
  if (written === text) return [];
  const edit = difference(written, text);
  return [{ file, start: span.start + edit.start, end: span.start + edit.end, text: edit.text }];
}
