import type { PlanContext } from '../../../core/types';
import { positionAt, wholeLines } from '../../../document/lines';
import type { Edit, Entry, Plan } from '../../../document/model';
import { isTicked } from '../../../document/tasks';
import { criterionKeys } from '../../../records/ticks/addresses';
import { CRITERION, renderStep, stepId } from '../template';
import { blockKeyOf, editedText, isInside, movesFor, obstacleIn, toChange } from './change';
import { checkCommands } from './checks';
import { insertion, textUnder } from './layout';
import { firstNumber, labelsFor, relabel } from './numbering';
import type { Authored } from './types';
import type { PlanStep } from '../../../core/steps';
import { wholePlan } from '../../../core/whole-plan';

export interface Split {
  /** The new step's title. */
  readonly title: string;
  /** The index of the first action or test that goes to the new step. */
  readonly from: number;
  /** The indexes of the criteria that go with it. */
  readonly criteria: readonly number[];
}

/** Moves the later actions of a step, and the chosen criteria, into a new step right after it. */
export function splitStep(context: PlanContext, step: PlanStep, { title, from, criteria }: Split): Authored {
  const { steps, type } = wholePlan(context);
  const { file, block, position } = step;
  const obstacle = obstacleIn(context, 1);
  if (obstacle) return obstacle;
  if (from < 1 || from >= block.work.length) return { refusal: 'Each half of a step needs at least one action.' };
  const work = block.work.slice(from);
  const leaving = block.criteria.filter((_, index) => criteria.includes(index));
  if (leaving.some(({ box }) => isTicked(box))) {
    return {
      refusal: "A criterion is ticked in the plan. Move its tick to the progress file first, so it isn't lost.",
    };
  }
  const attached = [...work, ...leaving].find((entry) => /^[ \t`~]/.test(textUnder(file.plan, block, entry)));
  if (attached) {
    const { line } = positionAt(file.plan, attached.start);
    return { refusal: `The code or text under line ${line} would stay behind. Use Add Step, and move it by hand.` };
  }

  const number = firstNumber(steps) + position + 1;
  const labels = labelsFor(
    [...steps.slice(0, position + 1), undefined, ...steps.slice(position + 1)],
    firstNumber(steps),
  );
  const relabelled = relabel(context, labels);
  const wordsOf = ({ words }: Entry): string => editedText(file, words, relabelled);
  const text = renderStep(
    { title, work: work.map(wordsOf), criteria: leaving.map(wordsOf) },
    { type: step.type ?? type, checks: checkCommands(context), number, after: number - 1 },
  );
  const emptied = leaving.length === block.criteria.length ? leaving[0] : undefined;
  const cuts = [...work, ...leaving].map((entry): Edit =>
    entry === emptied ? { start: entry.words.start, end: entry.words.end, text: CRITERION } : cut(file.plan, entry),
  );
  const kept = relabelled.filter((edit) => !cuts.some((span) => isInside(edit, file, span)));
  const own = [...cuts, insertion(step, 'after', text)].map((edit) => ({ ...edit, file }));

  const added = stepId(number, title);
  const following = criterionKeys(file.plan, block)
    .filter((_, index) => criteria.includes(index))
    .map((criterion) => ({ file, from: { block: blockKeyOf(step), criterion }, to: { block: added, criterion } }));
  const moves = [...movesFor(context, labels), { file, to: { block: added } }, ...following];
  return { ...toChange([...kept, ...own], moves), added };
}

/** An entry's lines, or only its words where it shares a line with a tag. */
function cut(plan: Plan, entry: Entry): Edit {
  const lines = wholeLines(plan, entry);
  const rest = plan.text.slice(lines.start, entry.start) + plan.text.slice(entry.end, lines.end);
  const { start, end } = rest.trim() ? entry : lines;
  return { start, end, text: '' };
}
