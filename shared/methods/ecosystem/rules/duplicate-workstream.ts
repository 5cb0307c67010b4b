import type { Rule } from '../../../core/types';
import { workstreamsOf, type Workstream } from '../facts';
import { quote } from '../../../base/quote';

export const duplicateWorkstream: Rule = {
  id: 'ecosystem/duplicate-workstream',
  severity: 'error',
  kinds: ['ecosystem'],
  summary: 'No two workstreams share an id.',
  why: 'The build sequence and the briefs refer to workstreams by id. With two of one id, one of them is never built.',
  example: {
    bad: '## Workstream A: Clock\n\n## Workstream A: Courier app\n',
    good: '## Workstream A: Clock\n\n## Workstream B: Courier app\n',
  },
  *check(context) {
    const firsts = new Map<string, Workstream>();
    for (const workstream of workstreamsOf(context)) {
      if (workstream.key === undefined || /\bcont(?:inued|'d|\.)/i.test(workstream.passages[0]?.inline.text ?? ''))
        continue;
      const first = firsts.get(workstream.key);
      // Plain numbers may start again under each group heading.
      if (!first || (/^\d+$/.test(workstream.id) && first.section?.parent !== workstream.section?.parent))
        firsts.set(workstream.key, workstream);
      else
        yield {
          span: workstream.label,
          message: `The id ${quote(workstream.id)} already belongs to ${quote(first.name)}. Give this workstream its own.`,
          related: [{ span: first.label, message: 'The id is first used here.' }],
        };
    }
  },
};
