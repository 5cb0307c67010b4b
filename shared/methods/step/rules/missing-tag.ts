import type { PlanContext, Problem, Rule } from '../../../core/types';
import { titleSpan } from '../../../core/sections';
import { insert } from '../../../base/edits';
import type { Edit, Plan, Step, TagName } from '../../../document/model';
import { within } from '../../../base/spans';
import { idMaker } from './support/ids';
import { samplePlan } from './support/samples';
import { blockSkeleton, skeleton } from './support/skeletons';
import { blockSpan, linesAfter, linesBefore, partsNamed } from './support/tags';
import { type PlanStep, stepName } from '../../../core/steps';
import { wholePlan } from '../../../core/whole-plan';

const PURPOSES = {
  intro: 'say what the step does and what must come first',
  actions: 'list what to do, one "- action:" a line',
  red: 'list the tests to write first, one "- test:" a line',
  success: 'list the checks that prove the step worked, one "- [ ]" a line',
} as const;

export const missingTag: Rule = {
  id: 'step/missing-tag',
  severity: 'error',
  kinds: ['step'],
  summary: 'A plan has a mission and at least one block, and each block has an intro, its work and its criteria.',
  why: 'Whoever executes a step sees the mission and that one block. CVM rejects a plan that lacks any of these tags. A part of a multi-file plan takes its mission from the index that lists it.',
  example: { bad: samplePlan().replace(/<success>.*<\/success>\n/s, ''), good: samplePlan() },
  *check(context) {
    const { ownSteps, type } = wholePlan(context);
    yield* missingFromFile(context);
    for (const step of ownSteps) yield* missingFromBlock(context.plan, step, type);
  },
};

function* missingFromFile(context: PlanContext): Iterable<Problem> {
  const { plan } = context;
  const { role, mission, steps, ownSteps, type } = wholePlan(context);
  const { files, orphans, unmatched } = plan.tagged;
  if (role !== 'part' && !mission && !unmatched.some(({ name }) => name === 'mission')) {
    const first = Math.min(...[ownSteps[0]?.block, files[0], orphans[0]].map((node) => node?.start ?? Infinity));
    const edit =
      first < Infinity ? linesBefore(plan, first, `${skeleton('mission')}\n`) : append(plan, skeleton('mission'));
    const orIndex = role === 'single' ? ', or list this file in the <files> of an index.md' : '';
    yield {
      span: titleSpan(plan),
      message: `The plan has no <mission>. Add one above the first block with the project's context and checks${orIndex}.`,
      fixes: [{ title: 'Insert <mission>', edits: [edit] }],
    };
  }
  if (role !== 'index' && ownSteps.length === 0 && orphans.length === 0 && files.length === 0) {
    const number = steps.length + 1;
    const block = blockSkeleton(idMaker(steps)(number), number, type);
    yield {
      span: titleSpan(plan),
      message:
        'This file has no <block>, so there is nothing to execute. Wrap each step in <block id="01-name"> and </block>.',
      fixes: [{ title: 'Insert a block', edits: [append(plan, block)] }],
    };
  }
}

function append(plan: Plan, text: string): Edit {
  return insert(plan, plan.text.length, `${/[\r\n]$/.test(plan.text) ? '' : '\n'}\n${text}\n`);
}

function* missingFromBlock(plan: Plan, step: PlanStep, type: 'step' | 'tddab'): Iterable<Problem> {
  const { block } = step;
  // A lone closing tag shows that the content is there; step/misplaced-tag reports that.
  const present = new Set([...block.parts, ...within(plan.tagged.unmatched, block)].map(({ name }) => name));
  const work = present.has('red') || (type === 'tddab' && !present.has('actions')) ? 'red' : 'actions';
  for (const name of ['intro', work, 'success'] as const) {
    if (present.has(name)) continue;
    yield {
      span: blockSpan(block),
      message: `There is no <${name}> in ${stepName(step)}. Add it and ${PURPOSES[name]}.`,
      fixes: [{ title: `Insert <${name}>`, edits: [insertion(plan, block, name)] }],
    };
  }
}

function insertion(plan: Plan, block: Step, name: keyof typeof PURPOSES): Edit {
  if (name === 'success' && block.close) return linesBefore(plan, block.close.start, `\n${skeleton(name)}`);
  const before: TagName[] = name === 'intro' ? [] : name === 'success' ? ['intro', 'actions', 'red'] : ['intro'];
  const titleEnd =
    block.heading && block.heading.start < (block.parts[0]?.start ?? Infinity) && block.heading.section.bodyStart;
  const previous = partsNamed(block, ...before).at(-1);
  if (!previous && titleEnd) return insert(plan, titleEnd, `\n${skeleton(name)}\n`);
  return linesAfter(plan, (previous ?? block.open).end, `\n${skeleton(name)}`);
}
