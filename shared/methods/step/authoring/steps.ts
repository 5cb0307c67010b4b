import type { PlanContext } from '../../../core/types';
import { insert } from '../../../base/edits';
import { renderStep, type StepDraft, stepId } from '../template';
import { blockKeyOf, editedText, isInside, movesFor, obstacleIn, toChange } from './change';
import { checkCommands } from './checks';
import { insertion, regionOf, removal } from './layout';
import { firstNumber, labelsFor, relabel } from './numbering';
import type { Authored, Side } from './types';
import { ID_FORMAT, type PlanStep, stepName } from '../../../core/steps';
import { wholePlan } from '../../../core/whole-plan';

/** Gives the steps consecutive numbers in their ids, headings and references. */
export function renumberSteps(context: PlanContext): Authored {
  const { steps } = wholePlan(context);
  const labels = labelsFor(steps, firstNumber(steps));
  return obstacleIn(context) ?? toChange(relabel(context, labels), movesFor(context, labels));
}

/** Adds a step beside another; without one, at the end of the plan. */
export function addStep(context: PlanContext, draft: StepDraft, side: Side = 'after', sibling?: PlanStep): Authored {
  const { steps, current, type } = wholePlan(context);
  const obstacle = obstacleIn(context, 1);
  if (obstacle) return obstacle;
  const neighbour = sibling ?? steps.at(-1);
  const position = sibling ? sibling.position + Number(side === 'after') : steps.length;
  const number = firstNumber(steps) + position;
  const labels = labelsFor([...steps.slice(0, position), undefined, ...steps.slice(position)], firstNumber(steps));
  const after = position > 0 ? number - 1 : undefined;
  const text = renderStep(draft, { type, checks: checkCommands(context), number, after });
  const file = neighbour?.file ?? current;
  const edit = neighbour
    ? insertion(neighbour, sibling ? side : 'after', text)
    : insert(file.plan, file.plan.text.trimEnd().length, `\n\n${text}`);
  const added = stepId(number, draft.title);
  const moves = [...movesFor(context, labels), { file, to: { block: added } }];
  return { ...toChange([...relabel(context, labels), { ...edit, file }], moves), added };
}

export function deleteStep(context: PlanContext, step: PlanStep): Authored {
  const { steps } = wholePlan(context);
  const obstacle = obstacleIn(context, -1) ?? leavesPartEmpty(context, step);
  if (obstacle) return obstacle;
  const labels = labelsFor(steps.toSpliced(step.position, 1), firstNumber(steps));
  const cut = { ...removal(step), file: step.file };
  const edits = relabel(context, labels).filter((edit) => !isInside(edit, step.file, cut));
  return toChange([...edits, cut], movesFor(context, labels));
}

export function moveStep(context: PlanContext, step: PlanStep, side: Side, sibling: PlanStep): Authored {
  const { steps } = wholePlan(context);
  const changesFile = sibling.file !== step.file;
  const obstacle = obstacleIn(context) ?? (changesFile ? leavesPartEmpty(context, step) : undefined);
  if (obstacle) return obstacle;
  const others = steps.toSpliced(step.position, 1);
  const position = others.indexOf(sibling) + Number(side === 'after');
  if (sibling === step || (position === step.position && !changesFile)) return toChange([], []);

  const labels = labelsFor(others.toSpliced(position, 0, step), firstNumber(steps));
  const relabelled = relabel(context, labels);
  const cut = { ...removal(step), file: step.file };
  const text = editedText(step.file, regionOf(step.file.plan, step.block), relabelled);
  const pasted = { ...insertion(sibling, side, text), file: sibling.file };
  const edits = [...relabelled.filter((edit) => !isInside(edit, step.file, cut)), cut, pasted];
  if (!changesFile) return toChange(edits, movesFor(context, labels));

  const change = toChange(edits, movesFor(context, new Map([...labels].filter(([other]) => other !== step))));
  const arrival = { from: { block: blockKeyOf(step) }, to: { block: labels.get(step)?.id ?? '' } };
  return {
    ...change,
    progress: [...change.progress, { path: sibling.file.path, source: step.file.path, moves: [arrival] }],
  };
}

/** Renames a step's id in all files of the plan. Numbers in headings and references stay as they are. */
export function renameStepId(context: PlanContext, step: PlanStep, id: string): Authored {
  const { steps } = wholePlan(context);
  if (!ID_FORMAT.test(id)) {
    return { refusal: 'A step id is two digits and lower-case words joined by hyphens, such as 02-drop-old-table.' };
  }
  const holder = steps.find((other) => other !== step && other.id === id);
  if (holder) return { refusal: `That id is taken by ${stepName(holder)}.` };
  const labels = new Map(steps.map((other) => [other, { id: other === step ? id : other.id, number: other.number }]));
  return toChange(relabel(context, labels), movesFor(context, labels));
}

function leavesPartEmpty(context: PlanContext, { file }: PlanStep): { refusal: string } | undefined {
  if (file === wholePlan(context).root || file.plan.tagged.steps.length > 1) return undefined;
  return { refusal: `This is the only step in ${file.path}. Take that file out of the index's list instead.` };
}
