import type { Problem, Rule } from '../../../../core/types';
import type { Element, Plan, Step } from '../../../../document/model';
import { baseName } from '../../../../base/paths';
import { textAt } from '../../../../base/spans';
import { MISSION, sampleBlock, samplePlan } from '../support/samples';
import { blockSpan, linesBefore, removal } from '../support/tags';
import { wholePlan } from '../../../../core/whole-plan';

export const droppedBlock: Rule = {
  id: 'cvm/dropped-block',
  severity: 'error',
  kinds: ['step'],
  summary: 'No block stands above the mission or in an index.',
  why: 'CVM looks for blocks only below the mission, and takes the blocks of a multi-file plan only from the listed files. The others are dropped without an error.',
  example: { bad: `${sampleBlock()}\n${MISSION}`, good: samplePlan() },
  *check(context) {
    const { plan, path } = context;
    const { role, parts } = wholePlan(context);
    const { steps, missions } = plan.tagged;
    const [first] = steps;
    if (!first) return;
    if (missions[0] && first.start < missions[0].start) yield aboveMission(plan, first, missions[0]);
    const [firstPart] = parts;
    if (role !== 'index' || !firstPart || parts.some((part) => part.path === path)) return;
    const listing = linesBefore(plan, firstPart.entry.start, `- ${baseName(path)}`);
    yield {
      span: blockSpan(first),
      message: `CVM drops ${countOf(steps.length)} in an index. Move ${steps.length > 1 ? 'them' : 'it'} into a listed file.`,
      related: [{ span: firstPart.entry, message: 'This list makes the file an index' }],
      fixes: [{ title: 'List this file as its own first part', edits: [listing] }],
    };
  },
};

const countOf = (blocks: number): string => (blocks === 1 ? 'this block' : `these ${blocks} blocks`);

function aboveMission(plan: Plan, first: Step, mission: Element): Problem {
  const count = plan.tagged.steps.filter(({ start }) => start < mission.start).length;
  const edits = [linesBefore(plan, first.start, `${textAt(plan, mission)}\n`), removal(plan, mission)];
  return {
    span: blockSpan(first),
    message: `CVM drops ${countOf(count)} above the <mission> without an error. Move the mission to the top.`,
    related: [{ span: mission.open, message: 'CVM looks for blocks below this mission' }],
    fixes: mission.close ? [{ title: 'Move the mission above the first block', edits }] : [],
  };
}
