import { quote } from '../../../../base/quote';
import { spanIn } from '../../../../base/spans';
import type { PlanContext, Problem } from '../../../../core/types';
import { type LapseKind, lapsesOf, textsOf } from '../../facts/texts';
import type { Entry, Plan, Step } from '../../../../document/model';
import { placeholdersIn } from '../../../../document/placeholders';
import { partsNamed, perPlan } from './tags';

export const isWritten = ({ words }: Entry): boolean =>
  words.end > words.start && placeholdersIn(words.inline).length === 0;

export interface Action {
  readonly block: Step;
  readonly entry: Entry;
}

/** Tests, empty items and our own placeholders are left to other rules. */
export const actionsIn: (plan: Plan) => readonly Action[] = perPlan(({ tagged }) => {
  const actions: Action[] = [];
  for (const block of tagged.steps) {
    for (const { entries } of partsNamed(block, 'actions')) {
      for (const entry of entries) if (entry.label !== 'test' && isWritten(entry)) actions.push({ block, entry });
    }
  }
  return actions;
});

/** The words of one file that surely go against a demand, at most one finding for each passage. */
export function* lapseProblems(context: PlanContext, kind: LapseKind, fault: string): Iterable<Problem> {
  const { missions, steps } = context.plan.tagged;
  for (const text of textsOf(missions, steps)) {
    const [lapse] = lapsesOf(context, kind, text);
    if (lapse?.isSure) yield { span: spanIn(text.located, lapse), message: `${quote(lapse.text)} ${fault}` };
  }
}
