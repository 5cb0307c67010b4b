import { BLOCK_OPENER } from '../../cvm/read';
import type { Problem, Rule } from '../../../../core/types';
import { replace } from '../../../../base/edits';
import type { Plan, Tag } from '../../../../document/model';
import { textAt } from '../../../../base/spans';
import { samplePlan } from '../support/samples';
import { elementsOf } from '../support/tags';
import type { PlanStep } from '../../../../core/steps';
import { wholePlan } from '../../../../core/whole-plan';

export const hiddenTag: Rule = {
  id: 'cvm/hidden-tag',
  severity: 'error',
  kinds: ['step'],
  summary: 'Tags are in lower case and have no attribute but a block\'s `id="…"`.',
  why: 'CVM takes a tag with another attribute, single quotes, a stray space or a capital letter for prose. A block that opens like this vanishes from the plan without an error.',
  example: { bad: samplePlan().replace('fax">', 'fax" title="Drop the fax">'), good: samplePlan() },
  *check(context) {
    const { plan } = context;
    for (const step of wholePlan(context).ownSteps) {
      const { open, close } = step.block;
      // A block without an id is left to step/block-id.
      if (step.id && !BLOCK_OPENER.test(textAt(plan, open))) yield hiddenBlock(plan, step);
      if (close) yield* misspelt(plan, close);
    }
    for (const { open, close } of elementsOf(plan)) {
      yield* misspelt(plan, open);
      if (close) yield* misspelt(plan, close);
    }
  },
};

function hiddenBlock(plan: Plan, { block, id, number, type }: PlanStep): Problem {
  const opener = `<block id="${id}">`;
  const others = block.open.attributes.replace(/\sid\s*=\s*(?:["“”][^"“”]*["“”]?|['‘’][^'‘’]*['‘’]?|\S+)/i, '').trim();
  const title = block.heading ? undefined : /^title\s*=\s*(["'])([^"']+)\1$/.exec(others)?.[2];
  const heading = title ? `\n## ${type === 'tddab' ? 'TDDAB-' : 'Step '}${number}: ${title}` : '';
  return {
    span: block.open,
    message: `CVM would skip this whole block without an error. Write the tag as exactly <block id="${id.slice(0, 60)}">.`,
    fixes: [
      {
        title: title ? 'Move the title into a heading' : 'Rewrite the tag',
        edits: [replace(plan, block.open, opener + heading)],
        safe: others === '',
      },
    ],
  };
}

function* misspelt(plan: Plan, tag: Tag): Iterable<Problem> {
  const plain = `<${tag.closing ? '/' : ''}${tag.name}>`;
  if (textAt(plan, tag) === plain) return;
  yield {
    span: tag,
    message: `CVM would take this tag for prose. Write it as exactly ${plain}.`,
    fixes: [{ title: `Change to ${plain}`, edits: [replace(plan, tag, plain)], safe: tag.attributes.trim() === '' }],
  };
}
