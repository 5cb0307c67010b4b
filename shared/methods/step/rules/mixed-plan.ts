import type { Rule } from '../../../core/types';
import { leadOf } from './support/lists';
import { samplePlan } from './support/samples';
import { counterpart, partsNamed } from './support/tags';
import { wholePlan } from '../../../core/whole-plan';

const WORDS = {
  step: { list: 'actions', label: 'action', plan: 'step plan' },
  tddab: { list: 'red', label: 'test', plan: 'TDDAB plan' },
} as const;

export const mixedPlan: Rule = {
  id: 'step/mixed-plan',
  severity: 'error',
  kinds: ['step'],
  summary: 'A plan has either actions or tests, never both.',
  why: 'CVM runs a mixed plan as TDDAB: it asks for each action to be written as a failing test. Split the work into a step plan and a TDDAB plan. The blocks in the minority are the ones reported.',
  example: {
    bad: samplePlan({}, { id: '02-mail', actions: '- test: an invoice is sent by e-mail' }),
    good: samplePlan({}, { id: '02-mail', actions: '- action: Set `channel` to `mail` in config.json' }),
  },
  *check(context) {
    const { steps, ownSteps, type, current } = wholePlan(context);
    const { list, plan } = WORDS[type];
    const witness = steps.find((step) => step.type === type);
    const [usual] = witness ? partsNamed(witness.block, list) : [];
    const related = witness && usual ? [counterpart(current, witness.file, usual.open, `This makes it a ${plan}`)] : [];
    for (const part of ownSteps.flatMap(({ block }) => partsNamed(block, 'actions', 'red'))) {
      if (part.name !== list) {
        const message = `A ${plan} cannot hold <${part.name}>. Rewrite it as <${list}>, or move this work to a plan of its own.`;
        yield { span: part.open, message, related };
      }
      const { label } = WORDS[part.name === 'red' ? 'tddab' : 'step'];
      const foreign = part.entries.find((entry) => entry.label && entry.label !== label);
      if (!foreign) continue;
      yield {
        span: leadOf(context.plan, foreign),
        message: `"- ${foreign.label}:" cannot stand in <${part.name}>. Rewrite such lines as "- ${label}:", or move them to a plan of their own.`,
        related: [{ span: part.open, message: `This list takes "- ${label}:"` }],
      };
    }
  },
};
