import type { Rule } from '../../../core/types';
import { handOverOf } from '../../lifecycle/lifecycle';
import { perInline } from '../../../document/inline';
import { spanOfMatch } from '../../../base/spans';
import { quote } from '../../../base/quote';

const SLOTS = [
  String.raw`#{2,}-[\w-]+`,
  String.raw`(?:FEATURE|PROJECT|COMPONENT)(?:[ _]NAME)?|DATE|REMOVE IF UNUSED|YYYY-MM-DD`,
  String.raw`(?:Feature|Component|Project) Name`,
  String.raw`(?:e\.g\.|if applicable|domain-specific),[^\]]{0,200}`,
  String.raw`(?:Brief description|One sentence|Describe|Extract from|How to verify|Insert|Fill in) [^\]]{0,200}`,
];
const SLOT = new RegExp(String.raw`(?<![\w\]])\[(?:${SLOTS.join('|')})\](?![[:])`, 'g');
const BRANCH_SLOT = /\[#{2,}-[\w-]+\]/g;

/** A slot in quotation marks is part of a text that the plan specifies, not a gap in the plan. */
const slotsIn = perInline(({ prose, text }) =>
  text.includes('[')
    ? [...prose.matchAll(SLOT), ...text.matchAll(BRANCH_SLOT)].filter(
        ({ index }) => !/"[^"]*$/.test(prose.slice(Math.max(0, index - 200), index).replace(/"[^"]*"/g, '')),
      )
    : [],
);

export const templateText: Rule = {
  id: 'tasks/template-text',
  severity: 'warning',
  kinds: ['generic'],
  summary: "No slot of another tool's template is left unfilled.",
  why: 'An agent takes `[FEATURE NAME]` or `[e.g., Python 3.11]` for a decision, or invents one. Slots in code and in quotation marks are left alone, and a plan gets one finding for all of them.',
  example: {
    path: 'specs/004-invites/plan.md',
    bad: '**Storage**: [e.g., PostgreSQL or files]\n',
    good: '**Storage**: PostgreSQL\n',
  },
  *check(context) {
    const { plan, dialect } = context;
    if (dialect === 'freeform') return;
    const slots = plan.passages.flatMap((passage) =>
      slotsIn(passage.inline).map((match) => ({ span: spanOfMatch(passage, match), text: match[0] })),
    );
    const [first, ...others] = new Map(slots.map((slot) => [slot.span.start, slot])).values();
    if (!first) return;
    const more = others.length > 0 ? `, like ${others.length} more below` : '';
    yield {
      span: first.span,
      excuse: handOverOf(context),
      message: `${quote(first.text)} is left over from the template${more}. Fill it in or delete it.`,
      related: others.slice(0, 20).map(({ span, text }) => ({ span, message: `Also ${quote(text)}` })),
    };
  },
};
