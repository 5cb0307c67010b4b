import type { Fix, Problem, Rule } from '../../../core/types';
import { insert } from '../../../base/edits';
import type { Element, Plan } from '../../../document/model';
import { textAt } from '../../../base/spans';
import { MISSION, samplePlan } from './support/samples';
import { counterpart, partsNamed, removal } from './support/tags';
import { wholePlan } from '../../../core/whole-plan';

export const repeatedTag: Rule = {
  id: 'step/repeated-tag',
  severity: 'error',
  kinds: ['step'],
  summary: 'A plan has one mission and one file list, and a block has one intro.',
  why: "CVM uses the first mission, the first file list and a block's last intro, and drops the others without a word. A mission in a part of a multi-file plan is ignored as well; that is a warning.",
  example: { bad: `${samplePlan()}\n${MISSION}`, good: samplePlan() },
  *check(context) {
    const { plan } = context;
    const { role, current, root, mission } = wholePlan(context);
    const { missions, files, steps } = plan.tagged;
    yield* repeats(plan, missions, 'CVM ignores this second <mission>.');
    yield* repeats(plan, files, 'CVM ignores this second <files> list.');
    for (const block of steps)
      yield* repeats(plan, partsNamed(block, 'intro'), 'With this second <intro>, CVM drops the first.');
    if (role === 'part' && missions[0]) {
      yield {
        span: missions[0].open,
        severity: 'warning',
        message: `CVM ignores the <mission> of a part. Move what matters into the mission in ${root.path}.`,
        related: mission ? [counterpart(current, root, mission.open, 'The mission that counts')] : [],
      };
    }
  },
};

function* repeats(plan: Plan, [first, ...others]: readonly Element[], loss: string): Iterable<Problem> {
  if (!first) return;
  for (const other of others) {
    yield {
      span: other.open,
      message: `${loss} Merge the two.`,
      related: [{ span: first.open, message: `The first <${first.name}>` }],
      fixes: first.close && other.close ? [merging(plan, first, other, first.close.start)] : [],
    };
  }
}

function merging(plan: Plan, first: Element, other: Element, closeStart: number): Fix {
  const added = `\n${textAt(plan, other.content)}${first.content.end === closeStart ? '\n' : ''}`;
  return {
    title: `Merge into the first <${first.name}>`,
    edits: [insert(plan, first.content.end, added), removal(plan, other)],
  };
}
