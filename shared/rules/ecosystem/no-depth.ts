import type { Fix, Rule } from '../../engine/types';
import { type Workstream } from '../../facts/ecosystem';
import { insert } from '../../plan/edits';
import type { Plan } from '../../plan/model';
import { listed } from '../quote';
import { called, writtenWorkstreams } from './written';

export const noDepth: Rule = {
  id: 'ecosystem/no-depth',
  severity: 'warning',
  kinds: ['ecosystem'],
  wording: true,
  summary: 'Each workstream is marked as deep or roadmap.',
  why: `A deep workstream is ready to build; a roadmap one names only its seams and phases. Unmarked, a sketch is mistaken for a design.

The depth may stand in the heading, after a \`Depth:\` label, in a table column or in a sentence above the workstreams.`,
  example: {
    bad: '## Workstream A: Clock (deep)\n\nEdit `clock.c`.\n\n## Workstream B: Courier app\n\nShow the drift.\n',
    good: '## Workstream A: Clock (deep)\n\nEdit `clock.c`.\n\n## Workstream B: Courier app (roadmap)\n\nShow the drift.\n',
  },
  *check(context) {
    const all = writtenWorkstreams(context);
    const unmarked = all.filter(({ depth }) => !depth);
    const [first] = unmarked;
    if (first && unmarked.length > 2 && unmarked.length === all.length) {
      yield {
        span: first.label,
        message: `No depth is given for ${listed(unmarked.slice(0, 8).map(called))}. Mark each as deep or roadmap.`,
      };
      return;
    }
    for (const workstream of unmarked) {
      yield {
        span: workstream.label,
        message: `No depth is given for ${called(workstream)}. Mark it as deep or roadmap.`,
        fixes: markings(context.plan, workstream),
      };
    }
  },
};

function markings(plan: Plan, { section, label }: Workstream): Fix[] {
  if (!section) return [];
  return ['deep', 'roadmap'].map((depth) => ({
    title: `Mark as ${depth}`,
    edits: [insert(plan, label.end, ` (${depth})`)],
  }));
}
