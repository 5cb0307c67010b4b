import { quote } from '../../../../base/quote';
import { spanIn } from '../../../../base/spans';
import type { PlanContext, Problem } from '../../../../core/types';
import { flatMap } from '../../../../document/lists';
import type { Entry, Plan } from '../../../../document/model';
import { perVersion } from '../../../../document/per-version';
import { placeholdersIn } from '../../../../document/placeholders';
import { lapsesOf, textsOf, type LapseKind } from '../../facts/texts';
import { partsNamed } from './tags';

export const isWritten = ({ words }: Entry): boolean =>
  words.end > words.start && placeholdersIn(words.inline).length === 0;

/** Tests, empty items and our own placeholders are left to other rules. */
export const actionsIn = perVersion(({ tagged }: Plan) =>
  flatMap(tagged.steps, (block) =>
    flatMap(partsNamed(block, 'actions'), ({ entries }) => entries)
      .filter((entry) => entry.label !== 'test' && isWritten(entry))
      .map((entry) => ({ block, entry })),
  ),
);

const FAULTS: Record<LapseKind, string> = {
  excuse: 'lets a fault through. Each step must end with 0 errors and 0 warnings, whoever caused them.',
  breakage: 'leaves the system broken. Each step must be safe to commit: reorder or merge the steps.',
  suppression: 'hides what a check reports. Fix the cause instead.',
  reliance: 'points to a conversation that the executor never saw. Write down what was decided.',
  lasting: 'leaves no way back. Make the step revertible, or save what it destroys first.',
};

/** The words of one file that surely go against a demand, at most one finding for each passage. */
export const lapseProblems = (context: PlanContext, kind: LapseKind): readonly Problem[] =>
  flatMap(textsOf(context.plan.tagged.missions, context.plan.tagged.steps), (text) => {
    const [lapse] = lapsesOf(context, kind, text);
    return lapse?.isSure
      ? [{ span: spanIn(text.located, lapse), message: `${quote(lapse.text)} ${FAULTS[kind]}` }]
      : [];
  });
