import { quote } from '../../../base/quote';
import { writtenPassages } from '../../../core/sections';
import type { Rule } from '../../../core/types';
import { perInline } from '../../../document/inline';
import type { Piece } from '../../../document/model';
import type { Clause } from '../../../language/clauses';
import { clausesIn, statementsIn, uncommonTerms, type Statement } from '../../../language/statements';
import { mentions, termsOf } from '../../../language/terms';
import { anyOf, NEGATION } from '../../../language/words';
import { allMentions, firstMention } from '../facts/mentions';
import { writtenWorkstreams } from './written';

const THING = String.raw`(?:the |an? )?((?:(?!(?:is|are|stays|remains|and|but|which|that|to|for|with|because|first|in|on)\b)[\w-]+(?![\w-]) ?){1,5})`;
const APART = '(?:separate|excluded|out of scope|not in scope)';
const SET_APART = new RegExp(
  String.raw`(?:^|[:,] |\band )${THING} (?:(?:is|stays|remains|are) (?:kept )?(?:an? )?${APART}|${APART}(?=,|\.?$))|\bout of scope: ${THING}`,
  'di',
);
/** Work that a decision says no to. An outcome, as in "no data loss", is rightly spoken of by a workstream. */
const REFUSED =
  /\b(?:locked|decided|agreed)\b.{0,200}[:,] (?:and )?no ((?:[\w-]+ ){1,3}(?:change|upgrade|migration|rewrite|move)s?)(?=,|\.?$)/di;
const GIVEN_UP = new RegExp(
  String.raw`\b(?:tried|abandoned|gave up on|(?:switched|moved) (?:away )?from) (?!(?:it|them)\b)${THING}|^${THING} (?:failed|proved|did not)\b.{0,40}\btried\b`,
  'di',
);
const FAILED = anyOf(String.raw`fail\w*|abandoned|gave up|switched|did(?: not|n't) \w+|broke|worse|wrong`);

/** What a passage of the context sets apart, or tells of as tried in vain. */
const excludedIn = perInline((inline): Piece[] =>
  statementsIn(inline).flatMap(({ text, from }) => {
    const patterns = [SET_APART, REFUSED, ...(FAILED.test(inline.prose) ? [GIVEN_UP] : [])];
    return patterns.flatMap((pattern) => {
      const match = pattern.exec(text);
      const [start = 0, end = 0] = match?.indices?.[1] ?? match?.indices?.[2] ?? [];
      const name = text.slice(start, end).trim();
      const isParticular = termsOf(name).length > 1 && uncommonTerms(name).length > 0;
      return isParticular ? { text: name, from: from + start, to: from + start + name.length } : [];
    });
  }),
);

const KEEPS_AWAY = anyOf(
  String.raw`separate\w*|scope|later|future|after|until|before|when|once|without|rather|instead|unlike|over|from|than|because|for|old|opt-in|fallback|flag|leaves?|(?<!carry |roll )out|(?:replac|remov|delet|retir|dropp?|disabl|defer|reject|avoid)\w*|un\w+ed`,
);
const TAKES_UP = anyOf('defaults?|also|recommended|as part of');
const MOST_EXCLUDED = 12;

function takesUp(statement: Statement, name: string): boolean {
  const [said = ''] = statement.text.split(/,? (?:because|since|so) /, 1);
  if (!mentions(said, name) || NEGATION.test(said) || KEEPS_AWAY.test(said)) return false;
  const orders = ({ isWhole, tense, base, object }: Clause): boolean =>
    isWhole && tense === 'order' && mentions(`${base} ${object?.text ?? ''}`, name);
  return TAKES_UP.test(said) || clausesIn(statement).some(orders);
}

export const ruledOut: Rule = {
  id: 'ecosystem/ruled-out',
  severity: 'warning',
  kinds: ['ecosystem'],
  wording: true,
  summary: 'No workstream takes up what the context has ruled out.',
  why: `A migration that was set apart brings its own risks back with it, and an approach that failed once fails again as the default.

Reported where the context calls something separate or out of scope, locks a "no" to it, or tells that it was tried and failed, and a workstream or the build sequence orders or recommends it in the same words. A workstream that only shares the terms of a limit leaves the checklist's question on design for you to judge.`,
  example: {
    bad: '## Context\n\nLocked decisions: the key rotation is separate.\n\n## Workstream A: Clock (deep)\n\nAlso do the key rotation.\n',
    good: '## Context\n\nLocked decisions: the key rotation is separate.\n\n## Workstream A: Clock (deep)\n\nTake the time from each reply.\n',
  },
  *check(context) {
    for (const excluded of allMentions(writtenPassages(context, 'context'), excludedIn).slice(0, MOST_EXCLUDED)) {
      const name = excluded.text;
      const passages = [
        ...writtenWorkstreams(context).flatMap((each) => each.passages),
        ...writtenPassages(context, 'build-sequence'),
      ].filter(({ inline }) => mentions(inline.text, name));
      const span = firstMention(passages, (inline) => statementsIn(inline).find((each) => takesUp(each, name)));
      if (!span) continue;
      yield {
        span,
        message: `The context rules out ${quote(name)}, and this takes it up. Leave it out, or change the context.`,
        related: [{ span: excluded, message: 'It is ruled out here.' }],
      };
    }
  },
};
