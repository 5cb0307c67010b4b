import { perInline } from '../../../../document/inline';
import type { Inline } from '../../../../document/model';
import { type Phrase, phrasesIn } from './phrases';

const FAULTS = String.raw`(?:warnings?|errors?|failures?|offen[cs]es|violations|(?:failing|flaky|broken|red|skipped) (?:\w{1,20} )?(?:tests?|specs?)|lint (?:issues|problems|findings)|(?<=new )(?:issues|problems|findings|diagnostics)(?! (?:are|is|were) ))`;
const OLD = String.raw`(?:pre-?existing|existing|known|old|legacy|unrelated|inherited|remaining|current|baseline|usual)`;
const WORDS = String.raw`(?: [\w/-]{1,30}){0,3}?`;
const TOLERATED = String.raw`(?:(?:are|is|being)(?: still| all)? (?:fine|ok(?:ay)?|acceptable|allowed|tolerated|expected|exempt|grandfathered|ignored|unrelated|out of scope|not (?:our|my|your|a) (?:problem|concern|blocker)|(?:someone|somebody) else's problem|(?<=s (?:are|is) )not (?:part of this (?:plan|step|task|work)|in scope(?! for (?!this))))|(?:can|may|should|will) (?:be (?:ignored|left|tolerated)|(?:stay|remain)(?! (?:at|green|clean|0|zero)))|(?:do not|don't|need not) (?:count|matter|block|(?:need to |have to )?be (?:fixed|addressed)|need fixing))`;

const LETS_THROUGH = String.raw`(?:except(?: for)?|apart from|aside from|other than|besides|beyond|ignor(?:e|ing)|only|limited to)`;
const FROM_BEFORE = String.raw`(?:(?:were|was)(?! (?:\w+ed|written)\b)|existed|predate|(?:are |is )?already|(?:also )?(?:fail|exist|occur)s? (?:on (?:main|master)|today|already))`;

const EXCUSE = new RegExp(
  String.raw`\b(?:${[
    // The bar is a difference from before.
    String.raw`(?:no|0|zero|without|not (?:add|introduce)(?: any)?) (?:new|additional|extra|further)${WORDS} ${FAULTS}`,
    String.raw`only (?:need|have) to avoid (?:adding|introducing|new)${WORDS} ${FAULTS}`,
    String.raw`no more ${FAULTS} than|(?:same|fewer)(?: number of)?(?: lint| compiler)? ${FAULTS} (?:as|than)|no worse than|warnings (?:are )?(?:unchanged|the same as)|(?:warning|error) count (?:is |does |has |must )?(?:not (?:increase|grow|rise|higher)\w{0,2}|unchanged|the same)`,
    String.raw`only new ${FAULTS} (?:count|matter|block|fail|need|must|have to)|(?<=(?:n't|not) )(?:make the (?:warning|error) count worse|worry about (?:the |any )?${OLD}${WORDS} ${FAULTS})|fails? only (?:where|the ones that|in the ways) (?:it|they) (?:already )?(?:failed|did)`,
    // Some faults are let through.
    String.raw`${LETS_THROUGH}${WORDS} (?:${FAULTS}|tests?|specs?|ones|those),? (?:(?:that|which|we) )?${FROM_BEFORE}|[1-9]\d{0,3}(?: tests?)? (?:were|was|are|is) (?:already failing|failing (?:already|before))|(?<=[,(] ?)warnings (?:allowed|ok|ignored|tolerated)`,
    String.raw`(?:except(?: for)?|apart from|aside from|other than|besides|ignor(?:e|ing)|excluding|only|leave|modulo|beyond)${WORDS} (?:${OLD}${WORDS} ${FAULTS}|pre-?existing|(?:known|flaky|failing) (?:ones?|tests?))`,
    String.raw`(?:${FAULTS}|pre-?existing(?: \w{1,20})?)(?: [^\s,]{1,60}){0,7}? ${TOLERATED}`,
    String.raw`${FAULTS}(?: [^\s,]{1,60}){0,4}? (?:are|is) pre-?existing|[1-9]\d{0,3} (?:pre-?existing|known)${WORDS} ${FAULTS}`,
    String.raw`(?:at most|up to|no more than|fewer than|under) [1-9]\d{0,3} (?:lint |compiler )?warnings|0 errors(?:,| /| and) [1-9]\d{0,3} warnings?`,
    String.raw`(?<=pass\w{0,3}(?:,| with| and| \() ?)(?:[1-9]\d{0,3}|the \w{1,20}(?: \w{1,20})?) (?:tests? )?(?:skipped|disabled)`,
    String.raw`${FAULTS} ${FROM_BEFORE}[^.]{0,40}? (?:so |and )(?:leave|ignore) (?:them|it|those)`,
    String.raw`(?:tests?|specs?) that (?:already fail|(?:are|were) already (?:failing|red|broken))[^,]{0,30}? ${TOLERATED}|(?:we|you) can live with${WORDS} ${FAULTS}(?=$|[.,;]| for now| in | from )`,
    String.raw`(?:is|'s) (?:fine|ok(?:ay)?|acceptable) (?:if|for) (?:the |some |a few )?(?:tests|build|lint) (?:to )?(?:fails?|breaks?|(?:is|are|be) red)(?=$|[.,;]| here| for now| at this| after this| until)`,
    // The step is not safe to commit.
    String.raw`(?:some|a few|several) (?:\w{1,20} )?tests will (?:fail|break|be red) after this (?:step|block)`,
    String.raw`(?:tests?|suite|build|lint|ci|typecheck|checks?)(?: [^\s,]{1,40}){0,2}? (?:will|may|can|(?:is|are) (?:expected|allowed|going) to|stays?|remains?|is|are) (?:temporarily |still )?(?:fail|break|be (?:red|broken)|red|broken|not compile)[^,]{0,40}? (?:until|for now|in the meantime|temporarily)`,
    String.raw`(?:breaks the (?:build|tests)|leaves the (?:build|tests|suite) (?:red|broken|failing))[^,]{0,30}? until`,
  ].join('|')})\b`,
  'gi',
);
const DISOWNED =
  /\b(?:never|not|no|nor|none|rather than|instead of)\b(?! (?:errors|warnings|failures))[^,:]{0,40}$|n't\b[^,]{0,40}$/i;
const REJECTED = /^["']?,? (?:is|are|does|would)(?: not|n't| never| no\b| too\b| insufficient)/i;
/** An error that the program is meant to give is no failure of a check. */
const OF_A_CHECK =
  /pre-?existing|warning|lint|\btest|\bspec|suite|build|\bci\b|typecheck|type error|compil|offen|mypy|tsc|clippy|ruff|rubocop|pyright|vet\b|checks?\b/i;

/** Mending an old fault, insisting that it counts, or explaining what another order would break. */
const OWNED =
  /\b(?:fix\w{0,3}|mend\w{0,3}|resolv\w{1,3}|clear\w{0,3}|remov\w{1,3}|even (?:if|when|where)|whether|otherwise|without this|or else|red)\b/i;
const OWNED_AFTER = /\b(?:fix\w{0,3}|mend\w{0,3}|resolv\w{1,3}|clear\w{0,3}|remov\w{1,3}|ours|we own)\b/i;

/** A denial that belongs to the excuse itself: "no new warnings", "not our problem", "files that you did not touch". */
const DENIAL =
  /\b(?:not|never|no) (?!new|additional|extra|further|more|add|introduce|y?our|my|a |increase|grow|rise|higher|count|matter|block|compile|touch|change|part of|in scope|need|have to|be (?:fixed|addressed))/i;
const ONLY_DESCRIBES = /^\d.*(?:pre-?existing|known)|(?:are|is) pre-?existing$/i;
const AT_RUN_TIME = /\b(?:logs?|console|sentry|dashboard|monitoring|server output|at run ?time)\b/i;

function isExcuse({ text, before, after }: Phrase): boolean {
  if (OWNED.test(before)) return false;
  const isQuoted = before.split('"').length % 2 === 0;
  const isDisowned = !/^(?:make|worry) /.test(text) && DISOWNED.test(before);
  return (
    !isQuoted &&
    !isDisowned &&
    !DENIAL.test(text) &&
    !AT_RUN_TIME.test(before + after) &&
    !REJECTED.test(after) &&
    !/^,? (?:and|or|nor) (?:no |zero |0 )?(?:old|existing|pre-?existing)/i.test(after) &&
    OF_A_CHECK.test(before + text + after)
  );
}

/** "Main has 14 pre-existing warnings" is no excuse if the text goes on to mend them. */
function isMended({ prose }: Inline, { text, to }: Phrase): boolean {
  const rest = prose.slice(to, to + 200);
  return ONLY_DESCRIBES.test(text) && (OWNED_AFTER.test(rest) || /\bto (?:0|zero)\b/.test(rest));
}

export const excusesIn: (inline: Inline) => readonly Phrase[] = perInline((inline) =>
  phrasesIn(inline, inline.prose, EXCUSE, (phrase) => isExcuse(phrase) && !isMended(inline, phrase)),
);

/** A check's result with a reservation. In a criterion, that is the bar itself. */
const RESERVATION = new RegExp(
  String.raw`\b(?:${[
    String.raw`(?:pass(?:es)?|green|clean|succeeds?|(?:0|no|zero) ${FAULTS}),? \(?(?:except(?: for)?|apart from|aside from|other than|save for|barring|not counting)(?! (?:that|which|when|none)\b)`,
    String.raw`(?:pass(?:es)?|succeeds?) with (?:only )?(?:[1-9]\d{0,3} |some |a few |minor )?warnings(?=$|[.,;)]| only)|warnings (?:were already there|were there before)`,
    String.raw`(?:most|nearly all|almost all|the majority of|(?<!\d)\d\d ?% of)(?: of)?(?: the)? (?:\w{1,20} )?(?:tests|specs)(?= (?:still )?(?:pass|are green))`,
    String.raw`(?:errors|warnings|failures) (?:are down|go(?: down)?|drop|fall) from \d{1,4} to [1-9]\d{0,3}`,
    String.raw`(?:failures|failing tests)(?: \w{1,12}){0,2} (?:also |already )?fail on (?:main|master)|clean (?:for|on|in) (?:the )?(?:changed|touched|modified|new) files only`,
  ].join('|')})\b`,
  'gi',
);
/** A bare "check" may be the product's own, such as a password check. */
const RUNS_A_CHECK =
  /\btests?\b(?!\/| (?:page|order|user|account))|lint|\bbuild\b(?!\/)|\bspecs?\b|suite|type ?(?:check|error)|compil|\bchecks\b|pytest|mypy|tsc|clippy|ruff|rubocop|jest|vitest/i;

export const reservationsIn: (inline: Inline) => readonly Phrase[] = perInline((inline) =>
  phrasesIn(
    inline,
    inline.prose,
    RESERVATION,
    ({ text, before, after }) =>
      RUNS_A_CHECK.test(before + text) &&
      !/\b(?:grep|rg)\b/.test(before) &&
      !/\b(?:delet|remov|nothing|as well)/i.test(after) &&
      !AT_RUN_TIME.test(before + after),
  ),
);

/** A result with a count other than zero: "311 tests, 3 failed". */
const COUNTED_FAULT = /(?<=[,(/→] ?)\b[1-9]\d? (?:failed|failing|failures?|errors?|warnings?|skipped|offen[cs]es)\b/g;
const OF_THE_PAST =
  /\b(?:before|previously|earlier|was|were|from|fixed|removed|gone|fewer|less|deliberate\w*|expected)\b/i;

export const countsIn: (inline: Inline) => readonly Phrase[] = perInline((inline) =>
  phrasesIn(inline, inline.prose, COUNTED_FAULT, (phrase) => {
    const { before, after } = phrase;
    return OF_A_CHECK.test(before) && !OF_THE_PAST.test(before + after) && isExcuse(phrase);
  }),
);
