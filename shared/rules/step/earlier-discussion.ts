import type { Rule } from '../../engine/types';
import { perInline } from '../../plan/inline';
import { spanIn } from '../../plan/spans';
import { quote } from '../quote';
import { samplePlan } from './support/samples';
import { phrasesIn, promptTexts } from './support/texts';

const TALKED =
  '(?:discussed|agreed(?: on| upon)?|decided(?: on)?|talked (?:about|through)|settled on|spoke about|went (?:over|through))';
const OCCASION = '(?:discussions?|conversations?|chat|call|meeting|stand-?up|thread|sync|huddle)';
const OUTSIDE_CONTEXT = new RegExp(
  String.raw`\b(?:${[
    String.raw`(?:as|like) (?:we |was |were |previously |already |earlier ){0,2}${TALKED}`,
    String.raw`(?:we|you and I) (?:already |previously |just |have |had ){0,2}${TALKED}(?! (?:to|that|against|not)\b)`,
    String.raw`(?:you|I) (?:mentioned|suggested|described|proposed|said|told (?:me|you)|showed (?:me|you)|asked for)`,
    String.raw`we (?:identified|listed|picked|chose|found|mentioned|looked at) (?:earlier|before|yesterday|last \w+)`,
    String.raw`(?:${TALKED}|mentioned) (?:earlier|before|previously|yesterday|last (?:time|week)|offline|(?:in|on|during|at|over) (?:the |our |\w+'s |last )?(?:\w+ )?(?:${OCCASION}|slack|review|retro|kick-?off|workshop))`,
    String.raw`(?:previously|earlier) ${TALKED}|the (?:agreed|discussed)(?:[- ]upon)? (?:approach|plan|way|list|changes?|names?|values?|order)`,
    String.raw`(?:previous|earlier|prior|above|our(?: last| recent)?|yesterday's|today's|last week's|this morning's) (?:slack )?(?:discussions?|conversations?|chat|meeting|stand-?up)(?! (?:service|feature|app|module|widget|api|table|history|messages?|server|client|page|view|rooms?))`,
    String.raw`(?:per|from|see|in) (?:our|yesterday's|today's|last week's) (?:last |recent |earlier )?${OCCASION}(?=[,.;)]|$| (?:on|about|with|earlier|yesterday|for)\b)`,
    String.raw`(?:from|in|per|see) (?:the|my|your) (?:earlier|previous|last) (?:message|reply|answer|prompt)(?=[.;)]|$)|(?:identified|listed|found|chosen|named|described) (?:in|during) (?:the|our) (?:previous|earlier|last) session`,
    String.raw`(?:flagged|raised|chosen|picked|named|listed|requested) (?:in|on|during|at) (?:the|our) (?:\w+ )?(?:meeting|stand-?up|discussion|conversation)(?=[,.;)]|$)`,
    String.raw`(?:per|see) the (?:slack )?${OCCASION}(?: above| earlier)?(?=[,.;)]|$| for\b)|(?:like|as) last time|you know (?:which|what|the ones?)`,
  ].join('|')})\b`,
  'gi',
);
/** The mission and the block itself are in view. */
const IN_VIEW =
  /^,? (?:(?:above|below)(?! in (?:the|our|this) (?:chat|conversation|thread))|in (?:the mission|the intro|this (?:step|block|plan)|\S+\.\w{2,4}\b|ADR))/i;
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
