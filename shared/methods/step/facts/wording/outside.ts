// Words that send the executor to something that is neither in the mission nor in the block.
import { perInline } from '../../../../document/inline';
import type { Inline } from '../../../../document/model';
import { everyOf, NOUN_ENDS, occurrencesIn } from '../../../../language/occurrences';
import { statementsInTag } from '../../../../language/statements';
import { type Lapse, lapses } from './lapses';

const TALKED =
  '(?:discussed|agreed(?: on| upon)?|decided(?: on)?|talked (?:about|through)|settled on|landed on|spoke about|went (?:over|through))';
const SAID =
  '(?:mentioned|suggested|described|proposed|recommended|outlined|sketched|said|(?:told|showed) (?:me|you)|asked for)';
const CHOSEN = '(?:identified|listed|picked|chosen?|found|flagged|named|raised|worked out|came up with)';
const TALK = '(?:discussions?|conversations?|chat|meeting|stand-?up|huddle|retro|kick-?off|workshop)';
/** Programs have these too, so they count only after a word of talk. */
const OCCASION = `(?:${TALK}|call|thread|sync|session|review|slack|message|e-?mail)`;
const THEN = String.raw`(?:earlier|before|previously|yesterday|last (?:time|week|session)|the other day)`;
const PAST_ONE = String.raw`(?:our(?: last)?|the (?:previous|earlier|prior|last)|(?:yesterday|today|week|morning|\w+day)'s)`;

const CONVERSATION = everyOf(
  String.raw`(?:as|like) (?:we |was |were |previously |already ){0,2}${TALKED}|(?:previously|earlier) ${TALKED}|(?:like|as) last time`,
  // "We decided on date-fns" says what was decided; "the names we decided on" does not.
  String.raw`(?<=\w )(?:we|you and I) (?:\w+ )?${TALKED}(?! (?:to|that|against|not)\b)|we ${TALKED}(?= (?:the|this|it)\b)|you ${SAID}`,
  String.raw`(?:${TALKED}|mentioned|we ${CHOSEN}) ${THEN}|(?:option|approach) \w from ${THEN}|(?:that|what) (?:was|were) (?:agreed|discussed)(?= with|$|[,)])`,
  String.raw`(?:${TALKED}|${SAID}) (?:in|on|during|at|over) (?:\S+ ){0,2}${OCCASION}|${CHOSEN}(?: out)? (?:in|on|during|at) (?:the (?:\w+ )?${TALK}|${PAST_ONE} (?:\w+ )?${OCCASION})`,
  String.raw`${PAST_ONE} (?:\w+ )?${TALK}(?:${NOUN_ENDS}|(?= \w+s (?:why|what|how|the)))|(?:per|from|see) ${PAST_ONE} (?:call(?<!previous call)|thread|message)${NOUN_ENDS}`,
  String.raw`(?:per|see) the (?:slack )?(?:${TALK}|thread)(?: above)?(?=[,;)]|$| for\b)|the (?:agreed|discussed)(?:[- ]upon)? (?:approach|plan|way|list|changes?|names?|values?|order)`,
);
/** The mission and the block itself are in view, and so is what has an address. */
const IN_VIEW =
  /^,? (?:(?:above|below)(?! in (?:the|our|this) (?:chat|conversation|thread))|(?:in|on|at) (?:the mission|the intro|this (?:step|block|plan)|\S+\.\w{2,4}\b|ADR|RFC|(?:issue |PR |ticket )?(?:#|[A-Z]+-)\d|(?:issue|PR) \d))/i;
const MAY_POINT_AWAY = everyOf(
  String.raw`${TALKED}|${SAID} ${THEN}|${CHOSEN} (?:${THEN}|in (?:the previous )?step)|aforementioned|(?:files|ones|list|those) from the (?:previous|last) step|(?:the|our|that|\w+'s) (?:\w+ )?${TALK}|(?:on|in|from) (?:slack|the (?:call|thread|wiki|ticket(?! #?\d)|whiteboard|e-?mail))`,
  String.raw`(?:I|we|you|he|she|they|(?:approach|way|option|list) \w+) ${SAID}|${PAST_ONE} session|\w+day's ${OCCASION}|(?:ones|those|\w+s) (?:that )?(?:I|we) ${CHOSEN}|you (?:already )?(?:know|remember)|from (?:before|earlier|yesterday)(?! th)|the usual|same (?:\w+ ){0,3}as (?:before(?<=(?:list|files|way|approach) as before)|(?<!(?:checks|gates) as )(?:above|earlier|(?:in )?(?:the previous )?step))|ask (?:me|the team)`,
);

export const reliancesIn: (inline: Inline) => readonly Lapse[] = perInline((inline) => {
  const found = (pattern: RegExp): ReturnType<typeof occurrencesIn> =>
    occurrencesIn(statementsInTag(inline), pattern)
      .filter(({ stance, after }) => stance !== 'denied' && stance !== 'quoted' && !IN_VIEW.test(after))
      .filter(({ statement }, index, all) => all[index - 1]?.statement !== statement);
  return lapses(found(CONVERSATION), () => found(MAY_POINT_AWAY).map(({ statement }) => statement));
});

const FOR_GOOD = everyOf(
  String.raw`irreversibl[ey]|unrecoverable|(?:cannot|can't|can never|will not|won't) be (?:reverted|undone|rolled back|reversed|recovered)|not (?:revertible|reversible)`,
  String.raw`no (?:way back|way to (?:undo|revert|roll back)|rollback(?= is |$|,)|going back)|revert (?:\w+ ){0,2}(?:not|cannot|won't) (?:bring|restore|undo)`,
);
const BEYOND_GIT = everyOf(
  String.raw`(?:drop|truncate) (?:the )?(?:\S+ )?(?:table|database|schema|column)|delete from|permanently|force[- ]push\w*|push (?:\S+ ){0,2}(?:--force|-f)|filter-(?:repo|branch)|flush(?:all|db)`,
  String.raw`terraform (?:\S+ )?(?:apply|destroy)|kubectl|helm|aws s3|gcloud|gsutil|ssh|psql|(?:npm|cargo) (?:un)?publish|(?:in|on|against|from|to) (?:the )?(?:production|prod|live)(?![\w./-])|by hand|manually`,
);

/** Admissions that a step cannot be undone, and operations that `git revert` may not reach. */
export const lastingIn: (inline: Inline) => readonly Lapse[] = perInline((inline) => {
  const found = (pattern: RegExp): ReturnType<typeof occurrencesIn> =>
    occurrencesIn(statementsInTag(inline), pattern, true).filter(({ stance }) => stance === 'asserted');
  return lapses(found(FOR_GOOD), () => found(BEYOND_GIT).map(({ statement }) => statement));
});
