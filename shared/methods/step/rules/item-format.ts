import type { Problem, Rule } from '../../../core/types';
import { replace } from '../../../base/edits';
import type { Element, Plan } from '../../../document/model';
import { textAt } from '../../../base/spans';
import { hasWords, isReadByCvm, leadOf, movingBelow, strayRuns, wrapping } from './support/lists';
import { samplePlan } from './support/samples';
import { partsNamed } from './support/tags';

export const itemFormat: Rule = {
  id: 'step/item-format',
  severity: 'error',
  kinds: ['step'],
  summary: 'Each line of `<actions>` starts with `- action:`, and each line of `<red>` with `- test:`.',
  why: 'CVM rejects any other line in these lists: another bullet, another spelling of the label, a wrapped line, a comment or a code fence.',
  example: { bad: samplePlan({ actions: '* Action: Delete src/fax.js' }), good: samplePlan() },
  *check({ plan }) {
    for (const block of plan.tagged.steps) {
      for (const list of partsNamed(block, 'actions', 'red')) yield* faultsIn(plan, list);
    }
  },
};

function* faultsIn(plan: Plan, list: Element): Iterable<Problem> {
  const [name, label] = list.name === 'red' ? (['red', 'test'] as const) : (['actions', 'action'] as const);
  const lead = `- ${label}:`;
  for (const entry of list.entries.filter(hasWords)) {
    // An item of the other kind is left to step/mixed-plan.
    if (!isReadByCvm(plan, entry, name) && (entry.label ?? label) === label) {
      const span = leadOf(plan, entry);
      const note = /\(.*\)/.exec(textAt(plan, span))?.[0];
      const edit = replace(
        plan,
        { start: entry.start, end: entry.words.start },
        note ? `${lead} ${note} ` : `${lead} `,
      );
      yield {
        span,
        message: `CVM rejects this line. Each line of <${name}> must start with exactly "${lead}".`,
        fixes: [{ title: `Start the line with "${lead}"`, edits: [edit], safe: entry.label === label && !entry.box }],
      };
    }
    if (entry.wrapped) {
      const { tail, edits } = wrapping(plan, entry);
      const message = `CVM rejects a wrapped ${label}. Keep it on one line.`;
      yield { span: tail, message, fixes: [{ title: 'Join the lines', edits }] };
    }
  }
  for (const { span, type } of strayRuns(plan, list)) {
    const labelEnd = span.start + (/^(?:action|test):\s*/i.exec(textAt(plan, span))?.[0].length ?? 0);
    const asItem = {
      title: `Start the line with "${lead}"`,
      edits: [replace(plan, { ...span, end: labelEnd }, `${lead} `)],
    };
    const move = { title: `Move it below </${name}>`, edits: movingBelow(plan, list, span) };
    yield {
      span,
      message: `CVM rejects this ${type === 'text' ? 'line' : type}: <${name}> holds only lines that start with "${lead}". Make it one or move it out.`,
      fixes: [...(type === 'text' && labelEnd < span.end ? [asItem] : []), ...(list.close ? [move] : [])],
    };
  }
}
