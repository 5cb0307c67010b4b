// Words that let some of the faults stay that the checks report.
import { CODE_MASK, perInline } from '../../../../document/inline';
import type { Inline } from '../../../../document/model';
import { everyOf, type Occurrence, occurrencesIn } from '../../../../language/occurrences';
import { type Statement, statementsInTag, uncommonTerms } from '../../../../language/statements';
import { isLiteral } from '../../../../language/own-names';
import { anyOf, NEGATION } from '../../../../language/words';
import { commandsIn, isCheck, namesCheck } from '../checks';
import { type Lapse, lapses } from './lapses';

const FAULTS = String.raw`(?:warnings|errors|failures|faults|noise|debt|offen[cs]es|violations|problems|issues|findings|diagnostics|(?:failing|(?:known-)?flaky|broken|red|skipped) (?:\w+ )?(?:tests?|specs?)|(?:tests?|specs?) that (?:\w+ ){0,2}(?:fail\w*|red|broken))`;
const OLD = String.raw`(?:pre-?existing|existing|known|old(?:er)?|legacy|unrelated|inherited|remaining|current|baseline|historical|long-standing)`;
const FROM_BEFORE = String.raw`(?:already|predates?|(?:there|present|existed) (?:before|at the start)|on (?:main|master)|untouched|not (?:touch|cause|introduce))`;
const SOME = String.raw`(?: [^\s,]+){0,3}?`;
const THEM = '(?:them|they|those|these|ones)';
const TOLERATED = String.raw`(?:fine|ok(?:ay)?|acceptable|accepted|allowed|permitted|tolera(?:ted|ble)|expected|exempt(?:ed)?|excused|waived|excluded from the gate|grandfathered|ignored|disregarded|left|deferred|harmless|unrelated|advisory|informational|non-blocking|out of scope|outside (?:the|this|our) (?:scope|plan|work)|some(?:one|body) else's)(?<!(?:expected|allowed)(?= to (?!stay|remain|fail)))`;
const BINDING = String.raw`(?:count|matter|block|fail (?:the|a|this)|(?:need|have) (?:to be |to )?(?:fix|address|clean|resolv)\w*|be (?:fixed|addressed|counted)|y?ours?|\S+ (?:\S+ )?(?:responsibility|job|concern)|a (?:problem|concern|blocker|failure)|blocking|blockers|failures|part of (?:this|the (?:gate|bar))|in scope(?! for (?!this)))`;
const EXCEPT = String.raw`(?:except|apart from|aside from|other than|besides|beyond|barring|save for|not counting|excluding|ignoring|modulo|only|limited to)`;

const EXCUSE = everyOf(
  // Faults are the subject of leniency, or its object.
  String.raw`(?:${FAULTS}|${THEM}|(?:any|what)\w* (?=.*${FROM_BEFORE})\w+)(?:,? (?!and |no )[^\s,]+){0,14}?,?(?: and)? (?:(?:are|is|be|being)(?: \w+ly| still| all| considered)? ${TOLERATED}|(?:can|may|should|will|are to) (?:stay|remain|wait)(?! (?:at|green|clean|0|zero))|(?:\w+ not|\w+n't) ${BINDING})`,
  String.raw`(?:ignore|disregard|leave|tolerate|accept|live with|(?:do not|don't|no need to|need not|not (?:have|need|required) to) (?:worry about|bother with|spend time on|fix|chase))(?: ${THEM}|(?: (?!no |zero |0 |with)[^\s,]+){0,4}? ${FAULTS})`,
  // The bar is a difference from before.
  String.raw`(?:no|0|zero|only|without|(?:not|avoid) (?:add|introduc)\w*(?: any)?) (?:new|newly \w+|additional|extra|further)${SOME} ${FAULTS}|only \w+ to avoid \w+${SOME} ${FAULTS}|only (?:the )?${FAULTS} (?:that |which )?(?:\w+ ){0,2}(?:introduc|caus|add)\w*`,
  String.raw`(?:no more|same|fewer)${SOME} (?:warnings|(?<=(?:more|same|lint|of) )${FAULTS}) (?:as|than)|no worse than|(?:warnings|(?:warning|error|failure) count)${SOME} (?:unchanged|the same|not (?:increase|grow|rise|go up|exceed|higher)\w*)|not (?:add to|increase|raise|exceed) the (?:\w+ ){0,2}(?:(?:warning|error) count|of ${FAULTS})|${FAULTS} (?:as|are) (?:the|our) baseline`,
  // Some faults are let through.
  String.raw`${EXCEPT}${SOME} (?:${OLD}${SOME} (?:${FAULTS}|ones)|pre-?existing|(?:flaky|failing) (?:ones?|tests?)|(?:${FAULTS}|ones|those|tests?|specs?),?${SOME} ${FROM_BEFORE})`,
  String.raw`[1-9]\d* (?:pre-?existing|known)${SOME} ${FAULTS}|${FAULTS}${SOME} are pre-?existing|[1-9]\d*(?: tests?)? \w+ (?:already failing|failing already)`,
  String.raw`(?:at most|up to|no more than|fewer than|under) (?:[1-9]\d*|two|three|five|ten) (?:\w+ )?warnings|0 errors(?:,| /| and) [1-9]\d* warnings?|(?<=pass\w*(?:,| with| and| \() ?)[1-9]\d* (?:tests? )?skipped`,
);
/** In a criterion, a reservation or a count is the bar itself. */
const RESERVATION = everyOf(
  String.raw`(?:pass(?:es)?|green|clean|succeeds?|(?:0|no|zero) ${FAULTS}),? \(?(?!only|limited|beyond)${EXCEPT}(?! (?:that|when|none)\b)`,
  String.raw`(?:pass(?:es)?|succeeds?) with (?:\w+ )?(?<!no |zero |\b0 )warnings(?=$|[,;)]| only)|warnings were (?:already there|there before)`,
  String.raw`(?:most|nearly all|almost all|the majority|(?<!\d)\d\d ?%)${SOME} (?:tests|specs)(?= (?:still )?(?:pass|are green))|${FAULTS}${SOME} from \d+ to [1-9]\d*`,
  String.raw`(?<=[,(/→] ?)[1-9]\d? (?:failed|failing|failures?|errors?|warnings?|skipped|offen[cs]es)(?=$|[,;)/]| [(/]| and| remain)`,
);

const [FAULT, PRONOUN] = [anyOf(FAULTS), anyOf(THEM)];
/** Faults that only a check reports, so that the statement need not name one. */
const OF_CHECKS = new RegExp(
  String.raw`pre-?existing|\btype errors|(?:^|\b(?:the|any|some|all|no|new|only|more|fewer|of|about|those|these|adding|on|(?<!most )\d+|deprecation|${OLD}) )warning(?:s| count)\b(?! (?:to|for the|on the) )|(?:^|\b${OLD} )failures|(?:${FAULTS}|failing|broken)${SOME} ${FROM_BEFORE}|already (?:fail|broken|red)|\b(?:step|things|it) .{0,40}no worse`,
  'i',
);
const AT_RUN_TIME = anyOf('logs?|console|sentry|dashboard|monitoring|users?|page|form|banner|upload|at run ?time');
const MENDS = anyOf(String.raw`(?:fix|mend|resolv|clear|remov|delet|repair)\w*|ours|we own|to (?:0|zero)|gone`);
/** Follows an excuse in order to reject it. */
const REJECTED =
  /^["']?,? (?:(?:is|are|does)(?: not|n't| never| no| too| insufficient)\b|(?:and|or|nor) (?:no |zero |0 )?(?:old|(?:pre-?)?existing))/i;

function isExcuse(inline: Inline, { text, from, to, before, after, stance, statement, clause }: Occurrence): boolean {
  const isPronoun = !FAULT.test(text) && PRONOUN.test(text);
  const about = isPronoun ? inline.text.slice(Math.max(0, from - 160), to).replace(BAR, '') : statement.words.text;
  // "Main has 14 pre-existing warnings" is no excuse if the text goes on to mend them.
  const isMended = /^\d|pre-?existing$/.test(text) && MENDS.test(inline.prose.slice(to, to + 200));
  // "The bar is 'no new warnings'" adopts what it quotes, and "clean if it adds none" sets the bar.
  const isAdopted = /\b(?:is|means) "$|\b(?:clean|done|passes|fine|enough) if\b/.test(before) && stance !== 'denied';
  return (
    (stance === 'asserted' || isAdopted) &&
    !(clause.tense === 'past' && /^(?:live|leave|tolerate|accept)/i.test(text)) &&
    (!isPronoun || FAULT.test(about + before)) &&
    (namesCheck(inline, isPronoun ? about : statement) ||
      (OF_CHECKS.test(about) && !/^(?:at|up|under)\b/i.test(text))) &&
    !AT_RUN_TIME.test(statement.text) &&
    !MENDS.test(before) &&
    !REJECTED.test(after) &&
    !isMended
  );
}

const LENIENT = anyOf(
  `(?!ok|left)${TOLERATED}`,
  String.raw`ignor(?:ed|ing)|(?:gets?|a free) (?:a )?pass|tolerat\w+|exempt\w*|excuse|defen[cs]e|except\w*|apart from|aside from|best[- ]effort|ideally|where (?:possible|practical)|optional|mostly|enough|delta|follow-?up|(?:separate|another) (?:ticket|issue|task|team)`,
  String.raw`worse|(?:changed|touched|modified) (?:files|lines|code)|(?:files|lines|code) (?:\w+ ){0,3}(?:touch|change|edit)\w*|whole repo\w*`,
);
const OWNS = anyOf(
  MENDS.source,
  String.raw`own(?:ed|s)?|counts?(?! of| is| stays)|blocks|includ\w+|even|too|as well|regardless|whoever|go(?:es)? away|disappears?|down from`,
);
/** Words for the bar itself, and what is only quoted. */
const BAR = new RegExp(
  String.raw`"[^"]*"|\b(?:no|0|zero|without|free of)(?: (?!new|more)\w+)? ${FAULTS}(?:(?:,| ?/| and| n?or) ${FAULTS})*|(?:0|none|nothing) (?:failed|skipped|ignored)|${FAULTS} (?:\w+ ){1,2}(?:as )?(?:errors|failures|0|zero)\b|${FAULTS}: ?0`,
  'gi',
);
const DENIED_HERE = new RegExp(String.raw`${NEGATION.source}(?: [\w']+){0,3} $`, 'i');
const DEMANDS = anyOf(
  NEGATION.source,
  String.raw`must|required?|ha(?:s|ve) to|every|each|all|both|policy|bar|checks?|green|failure|fail(?:s|ed)|forbidden|banned|off[- ]limits|rejected|absolute`,
);

/**
 * Whether a statement touches on the bar and was not read as upholding it. It upholds it if it owns the faults or denies
 * a leniency. In a policy, even words that name no fault must be read as a demand, or as about something else.
 */
function softensBar(inline: Inline, statement: Statement, isPolicy: boolean): boolean {
  const text = statement.text.replace(BAR, '');
  const isOfChecks = namesCheck(inline, statement) || OF_CHECKS.test(statement.text);
  const isOther =
    !isOfChecks && (isLiteral(statement.words.text) || uncommonTerms(text).length > 3 || AT_RUN_TIME.test(text));
  if (!isOfChecks && (!isPolicy || isOther)) return false;
  const [lenient, owned] = [text.search(LENIENT), text.search(OWNS)];
  if (owned >= 0 && FAULT.test(text) && DENIED_HERE.test(text.slice(0, owned))) return true;
  if (owned >= 0 && !/\bonly (?!the root)|\bnot to the\b/i.test(text)) return false;
  if (lenient >= 0)
    return !NEGATION.test(text.slice(0, lenient).replace(/.*: |not touch/, '')) && !text.startsWith('whole', lenient);
  if (FAULT.test(text)) return !NEGATION.test(text.slice(0, text.search(FAULT))) || /\b(?:new|more|than)\b/i.test(text);
  return isPolicy && text === statement.text && !text.includes(CODE_MASK) && !DEMANDS.test(text) && !isOfChecks;
}

const excusesBy = (patterns: readonly RegExp[], isMission = false): ((inline: Inline) => readonly Lapse[]) =>
  perInline((inline) => {
    const statements = statementsInTag(inline);
    const sure = patterns
      .flatMap((pattern) => occurrencesIn(statements, pattern))
      .filter((found) => isExcuse(inline, found));
    // A mission's policy begins with its first check.
    const policy = (isMission && commandsIn(inline).find((command) => isCheck(command, false))?.from) || Infinity;
    return lapses(sure, () => statements.filter((statement) => softensBar(inline, statement, statement.from > policy)));
  });

export const excusesIn = excusesBy([EXCUSE]);
export const excusesInMission = excusesBy([EXCUSE], true);
export const excusesInCriterion = excusesBy([EXCUSE, RESERVATION]);
