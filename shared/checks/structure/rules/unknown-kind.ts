import { closest } from 'fastest-levenshtein';
import type { Rule } from '../../../core/types';
import { listed, quote } from '../../../base/quote';
import { declaredKind, KINDS } from '../../../core/kinds';

export const unknownKind: Rule = {
  id: 'plan/unknown-kind',
  severity: 'error',
  kinds: 'all',
  summary: '`planwarden:` in front matter names a kind of plan.',
  why: 'With a misspelt kind the method would not be checked, and the plan would look clean.',
  example: { bad: '---\nplanwarden: statefull\n---\n', good: '---\nplanwarden: stateful\n---\n' },
  *check({ plan }) {
    const field = plan.frontMatter?.fields.get('planwarden');
    if (!field?.value || declaredKind(plan.frontMatter)) return;
    const nearest = closest(field.value.slice(0, 40).toLowerCase(), KINDS);
    yield {
      span: field,
      message: `${quote(field.value)} is no kind of plan. Use ${listed(KINDS, 'or')}.`,
      fixes: [{ title: `Change to "${nearest}"`, edits: [{ start: field.start, end: field.end, text: nearest }] }],
    };
  },
};
