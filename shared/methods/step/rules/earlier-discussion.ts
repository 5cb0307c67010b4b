import type { Rule } from '../../../core/types';
import { phrasesIn } from '../facts/wording/phrases';
import { perInline } from '../../../document/inline';
import { spanIn } from '../../../base/spans';
import { quote } from '../../../base/quote';
import { samplePlan } from './support/samples';
import { promptTexts } from './support/texts';

const TALKED =
  '(?:discussed|agreed(?: on| upon)?|decided(?: on)?|talked (?:about|through)|settled on|worked out(?= together| earlier)|spoke about|went (?:over|through))';
const OCCASION = '(?:discussions?|conversations?|chat|call|meeting|stand-?up|thread|sync|huddle)';
/** Verbs of talk alone: what "you picked" or "listed" may be the executor's own work. */
const SAID = '(?:mentioned|suggested|described|proposed|said|told (?:me|you)|showed (?:me|you)|asked for)';
const BACK_THEN = String.raw`(?:yesterday|last (?:time|week|session)|offline|this morning|the other day|on (?:mon|tues|wednes|thurs|fri)day)`;
const OUTSIDE_CONTEXT = new RegExp(
  String.raw`\b(?:${[
    String.raw`(?:as|like) (?:we |was |were |previously |already |earlier ){0,2}${TALKED}`,
    // "We decided on date-fns" says what was decided; "the names we decided on" does not.
    String.raw`(?!(?<=^|[.:;,] )we (?:decided|agreed|settled) on (?!the |this|it\b|th[eo]se|which|what)\S)(?:we|you and I) (?:already |previously |just |have |had ){0,2}${TALKED}(?! (?:to|that|against|not)\b)`,
    String.raw`(?<!\b(?:if|when|once|unless) )(?:(?:you|I) ${SAID}|you (?:recommended|outlined|sketched))|${TALKED} ${BACK_THEN}(?=[,.;)]|$)`,
    String.raw`we (?:identified|listed|picked|chose|found|mentioned|looked at|landed on|came up with|outlined|sketched) (?:earlier|before|yesterday|last \w+)|(?:option|approach) \w from (?:before|earlier)`,
    String.raw`(?:${TALKED}|mentioned) (?:earlier|before|previously|yesterday|last (?:time|week)|offline|(?:in|on|during|at|over) (?:the |our |\w+'s |last )?(?:\w+ )?(?:${OCCASION}|slack|review|retro|kick-?off|workshop))`,
    String.raw`(?:that|what) (?:was|were|has been|have been) (?:already )?(?:agreed|discussed)(?=[,.;)]|$| with )`,
    String.raw`(?:identified|listed|chosen|picked|discussed) (?:in|during) (?:our|yesterday's) (?:\w+ )?(?:meeting|discussion|conversation|review session|planning session)(?=[,.;)]|$)`,
    String.raw`(?:previously|earlier) ${TALKED}|the (?:agreed|discussed)(?:[- ]upon)? (?:approach|plan|way|list|changes?|names?|values?|order)`,
    String.raw`(?:previous|earlier|prior|above|our(?: last| recent)?|yesterday's|today's|last week's|this morning's) (?:slack )?(?:discussions?|conversations?|chat|meeting|stand-?up)(?! (?:service|feature|app|module|widget|api|table|history|message|server|client|page|view|room|cache|id|state|record|log|stream|component|store|model)(?:s|ing)?\b)`,
    String.raw`(?:per|from|see|in) (?:our|yesterday's|today's|last week's) (?:last |recent |earlier |previous )?${OCCASION}(?=[,.;)]|$| (?:on|about|with|earlier|yesterday|for)\b)`,
    String.raw`(?:from|in|per|see) (?:the|my|your) (?:earlier|previous|last) (?:message|reply|answer|prompt)(?=[.;)]|$)|(?:identified|listed|found|chosen|named|described) (?:in|during) (?:the|our) (?:previous|earlier|last) session`,
    String.raw`(?:flagged|raised|chosen|picked|named|listed|requested) (?:in|on|during|at) (?:the|our) (?:\w+ )?(?:meeting|stand-?up|discussion|conversation)(?=[,.;)]|$)`,
    String.raw`(?:per|see) the (?:slack )?${OCCASION}(?: above| earlier)?(?=[,.;)]|$| for\b)|(?:conversation|discussion) above(?=[,.;)]|$)|(?:like|as) last time|you know (?:which|what|the ones?)`,
  ].join('|')})\b`,
  'gi',
);
/** The mission and the block itself are in view, and so is what has an address. */
const IN_VIEW =
  /^,? (?:(?:above|below)(?! in (?:the|our|this) (?:chat|conversation|thread))|(?:in|on|at) (?:the mission|the intro|this (?:step|block|plan)|\S+\.\w{2,4}\b|ADR|RFC|(?:issue |PR |ticket )?(?:#|[A-Z]+-)\d|(?:issue|PR) \d))/i;
const BANNED = /\b(?:no|not|never|without|nothing)\b[^,]{0,50}$/i;

const reliancesIn = perInline((inline) =>
  phrasesIn(inline, inline.prose, OUTSIDE_CONTEXT, ({ before, after }) => {
    const isQuoted = before.split('"').length % 2 === 0;
    return !IN_VIEW.test(after) && !BANNED.test(before) && !isQuoted;
  }),
);

export const earlierDiscussion: Rule = {
  id: 'step/earlier-discussion',
  severity: 'warning',
  kinds: ['step'],
  wording: true,
  summary: 'No step relies on a conversation that its executor never saw.',
  why: 'Each step may run in a fresh context that holds the mission and that block alone. What was "agreed earlier" has to be written down. A pointer to the mission or to a file is fine.',
  example: {
    bad: samplePlan({ actions: '- action: Delete the routes we discussed from src/routes.js' }),
    good: samplePlan({ actions: '- action: Delete the two `/fax` routes from src/routes.js' }),
  },
  *check({ plan }) {
    for (const { role, located } of promptTexts(plan)) {
      for (const phrase of role === 'test' ? [] : reliancesIn(located.inline)) {
        const message = `${quote(phrase.text)} points to a conversation that the executor never saw. Write down what was decided.`;
        yield { span: spanIn(located, phrase), message };
      }
    }
  },
};
