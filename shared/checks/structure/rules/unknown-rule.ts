import { closest, distance } from 'fastest-levenshtein';
import { RULE_NAMES } from '../../../core/rule-names';
import { directivesOf } from '../../../core/suppressions';
import type { Problem, Rule } from '../../../core/types';
import type { Span } from '../../../document/model';
import { quote } from '../../../base/quote';
import { SCOPES } from '../../../core/directives';

export const unknownRule: Rule = {
  id: 'plan/unknown-rule',
  severity: 'warning',
  kinds: 'all',
  summary: 'A comment that silences findings is spelt right and names rules that exist.',
  why: 'A mistyped name silences nothing, and its author would take the finding for dealt with. A reason goes after ` -- `.',
  example: {
    bad: '<!-- planwarden-disable-file missing-script -->\n',
    good: '<!-- planwarden-disable-file workspace/missing-script -->\n',
  },
  *check({ plan }) {
    for (const { keyword, scope, names } of directivesOf(plan)) {
      if (!scope) yield unknown(keyword, 'no comment that Planwarden knows', [...SCOPES.keys()]);
      for (const name of names) if (!RULE_NAMES.includes(name.text)) yield unknown(name, 'no rule', RULE_NAMES);
    }
  },
};

function unknown({ text, start, end }: Span & { text: string }, what: string, known: readonly string[]): Problem {
  const given = text.slice(0, 100);
  const nearest =
    known.find((name) => name.endsWith(`/${given.replace(/.*\//, '')}`) && !given.endsWith('*')) ??
    known.find((name) => name === `${given}/*`) ??
    [closest(given, known)].find((name) => distance(given, name) <= 3);
  const advice = nearest ? `Did you mean "${nearest}"?` : 'Correct it, or put " -- " in front of a reason.';
  return {
    span: { start, end },
    message: `${quote(text)} is ${what}, so it silences nothing. ${advice}`,
    fixes: nearest ? [{ title: `Change to "${nearest}"`, edits: [{ start, end, text: nearest }] }] : [],
  };
}
