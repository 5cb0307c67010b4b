import { distance } from 'fastest-levenshtein';
import type { Fix, Rule } from '../../../core/types';
import { type Precondition, preconditionsOf } from '../facts';
import { numberInId, ID_FORMAT, type PlanStep } from '../../../core/steps';
import { quote } from '../../../base/quote';
import { samplePlan } from './support/samples';
import { wholePlan } from '../../../core/whole-plan';

/** A guess is looked for among this many steps before the one at fault. */
const NEARBY = 100;

export const unknownStep: Rule = {
  id: 'step/unknown-step',
  severity: 'error',
  kinds: ['step'],
  summary: 'A precondition names a step that exists.',
  why: 'A step that was renamed, renumbered or removed leaves preconditions that nobody can check. The rule is silent about steps of other documents ("step 4 of the runbook") and while a part of the plan cannot be read.',
  example: {
    bad: samplePlan({}, { id: '02-drop-queue', intro: 'Depends on 01-remove-fax.' }),
    good: samplePlan({}, { id: '02-drop-queue', intro: 'Depends on 01-drop-fax.' }),
  },
  *check(context) {
    const { steps, ownSteps, complete, mission } = wholePlan(context);
    // Without a mission this may be a part whose index is out of sight.
    if (!complete || !mission || context.plan.tagged.orphans.length > 0) return;
    const hasBrokenId =
      new Set(steps.map(({ id }) => id)).size < steps.length || steps.some(({ id }) => !ID_FORMAT.test(id));
    for (const step of ownSteps) {
      const seen: Precondition[] = [];
      for (const unknown of preconditionsOf(context, step).filter(({ target }) => !target)) {
        if ((hasBrokenId && unknown.form === 'id') || seen.some((other) => namesSameStep(other, unknown))) continue;
        seen.push(unknown);
        const name = unknown.form === 'id' ? `with the id ${quote(unknown.text)}` : unknown.text;
        yield {
          span: unknown,
          message: `The plan has no step ${name}. Name the step that this one needs.`,
          fixes: guess(unknown, steps.slice(Math.max(0, step.position - NEARBY), step.position)),
        };
      }
    }
  },
};

/** As in "step 7 (07-drop-fax)". Two different ids are two steps, whatever their numbers. */
function namesSameStep(a: Precondition, b: Precondition): boolean {
  const numberOf = ({ form, text }: Precondition): number | undefined =>
    form === 'id' ? numberInId(text) : Number(text);
  return a.form === 'id' && b.form === 'id' ? a.text === b.text : numberOf(a) === numberOf(b);
}

function guess({ form, text, start, end }: Precondition, earlier: readonly PlanStep[]): Fix[] {
  const isAlike = ({ id }: PlanStep): boolean => distance(id.slice(2), text.slice(2)) <= 2;
  const step =
    form === 'id'
      ? (earlier.find(isAlike) ?? earlier.find(({ id }) => numberInId(id) === numberInId(text)))
      : undefined;
  return step ? [{ title: `Change to ${step.id}`, edits: [{ start, end, text: step.id }] }] : [];
}
