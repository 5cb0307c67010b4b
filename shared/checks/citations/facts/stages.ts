import type { PlanContext } from '../../../core/types';
import { perInline } from '../../../document/inline';
import type { Code, Item, Located, Section, Span } from '../../../document/model';
import { around } from '../../../base/spans';
import { type PlanFile, stepName } from '../../../core/steps';
import { perWholePlan, wholePlan } from '../../../core/whole-plan';

/** Where something stands in the order of work. Only stages of one series can be compared. */
export interface Stage {
  readonly series: object;
  readonly position: number;
  /** For messages: "step 2 (02-drop-table)", or "an earlier step". */
  readonly name: string | undefined;
  /** The whole of the step, section or item, with its heading or first words. */
  readonly task: Span & { readonly title: string };
  /** In a tagged plan, the list that holds it. */
  readonly part: 'work' | 'criteria' | undefined;
}

export function isBefore(first: Stage | undefined, second: Stage | undefined): boolean {
  return first !== undefined && first.series === second?.series && first.position < second.position;
}

/** The files of a plan in the order of execution: its parts, or else itself. */
export function filesOf(context: PlanContext): readonly PlanFile[] {
  return context.method.isTagged ? wholePlan(context).files : [{ path: context.path, plan: context.plan }];
}

const stepsByBlock = perWholePlan((context) => new Map(wholePlan(context).steps.map((step) => [step.block, step])));

const isNumbered = perInline(({ text }) =>
  /^[^\p{L}\p{N}]{0,4}(?:(?:(?:sub)?task|step|phase|stage|milestone) ?t?\d|t\d{3})/iu.test(text),
);

/** A block of a tagged plan, a "Task 3" section, a task, or an item of a numbered list. */
export function stageOf(context: PlanContext, { plan }: PlanFile, holder: Span, offset: number): Stage | undefined {
  if (context.method.isTagged) {
    const block = around(plan.tagged.steps, offset);
    const step = block && stepsByBlock(context).get(block);
    if (!step) return undefined;
    const part = around(block.work, offset) ? 'work' : around(block.criteria, offset) ? 'criteria' : undefined;
    return {
      series: wholePlan(context).steps,
      position: step.position,
      name: stepName(step),
      task: taskAt(block, block.heading),
      part,
    };
  }
  if (!('section' in holder)) return undefined;
  const { section, item } = holder as Span & Pick<Code, 'section' | 'item'>;
  let numbered: Section | undefined = section;
  while (numbered && !(numbered.heading && isNumbered(numbered.heading.inline))) numbered = numbered.parent;
  if (numbered)
    return {
      series: plan.sections,
      position: numbered.start,
      name: undefined,
      task: taskAt(numbered, numbered.heading),
      part: undefined,
    };
  const top = item && topItem(item);
  if (!top || !(top.box || top.list.ordered)) return undefined;
  return { series: top.list, position: top.start, name: undefined, task: taskAt(top, top.lead), part: undefined };
}

const topItem = (item: Item): Item => (item.parent ? topItem(item.parent) : item);

const taskAt = ({ start, end }: Span, words: Located | undefined): Stage['task'] => ({
  start,
  end,
  title: words?.inline.text ?? '',
});
