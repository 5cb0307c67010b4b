import type { Rule } from '../../engine/types';
import { perInline } from '../../plan/inline';
import type { Inline } from '../../plan/model';
import { spanIn } from '../../plan/spans';
import { quote } from '../quote';
import { samplePlan } from './support/samples';
import { type Phrase, phrasesIn, promptTexts } from './support/texts';

const FAULTS = String.raw`(?:warnings?|errors?|failures?|offen[cs]es|violations|(?:failing|flaky|broken|red|skipped) (?:\w{1,20} )?(?:tests?|specs?)|lint (?:issues|problems|findings)|(?<=(?:new|existing|known) )(?:issues|problems|findings|diagnostics))`;
const OLD = String.raw`(?:pre-?existing|existing|known|old|legacy|unrelated|inherited|remaining|current|baseline|usual)`;
const WORDS = String.raw`(?: [\w/-]{1,30}){0,3}?`;
const TOLERATED = String.raw`(?:(?:are|is|being)(?: still| all)? (?:fine|ok(?:ay)?|acceptable|allowed|tolerated|expected|exempt|grandfathered|ignored|unrelated|out of scope|not (?:our|my|your|a) (?:problem|concern|blocker)|not (?:part of|in scope))|(?:can|may|should|will) (?:be (?:ignored|left|tolerated)|(?:stay|remain)(?! (?:at|green|clean|0|zero)))|(?:do not|don't|need not) (?:count|matter|block|(?:need to |have to )?be (?:fixed|addressed)|need fixing))`;

const LETS_THROUGH = String.raw`(?:except(?: for)?|apart from|aside from|other than|besides|beyond|ignor(?:e|ing)|only|limited to)`;
const FROM_BEFORE = String.raw`(?:(?:were|was)(?! (?:\w+ed|written)\b)|existed|predate|(?:are |is )?already|(?:also )?(?:fail|exist|occur)s? (?:on (?:main|master)|today|already))`;

const EXCUSE = new RegExp(
  String.raw`\b(?:${[
    // The bar is a difference from before.
    String.raw`(?:no|0|zero|without|not (?:add|introduce)(?: any)?) (?:new|additional|extra|further)${WORDS} ${FAULTS}`,
    String.raw`only (?:need|have) to avoid (?:adding|introducing|new)${WORDS} ${FAULTS}`,
    String.raw`no more ${FAULTS} than|(?:same|fewer)(?: number of)?(?: \w{1,20})? ${FAULTS} (?:as|than)|no worse than|warnings (?:are )?(?:unchanged|the same as)|(?:warning|error) count (?:is |does |has )?(?:not (?:increase|grow|rise|higher)\w{0,2}|unchanged|the same)`,
    String.raw`only new ${FAULTS} (?:count|matter|block|fail|need|must|have to)|(?<=(?:n't|not) )(?:make the (?:warning|error) count worse|worry about${WORDS} ${FAULTS})|fails? only (?:where|the ones that|in the ways) (?:it|they) (?:already )?(?:failed|did)`,
    // Some faults are let through.
    String.raw`${LETS_THROUGH}${WORDS} (?:${FAULTS}|tests?|specs?|ones|those),? (?:(?:that|which|we) )?${FROM_BEFORE}|[1-9]\d{0,3}(?: tests?)? (?:were|was|are|is) (?:already failing|failing (?:already|before))|(?<=[,(] ?)warnings (?:allowed|ok|ignored|tolerated)`,
    String.raw`(?:except(?: for)?|apart from|aside from|other than|besides|ignor(?:e|ing)|excluding|only|leave|modulo|beyond)${WORDS} (?:${OLD}${WORDS} ${FAULTS}|pre-?existing|(?:known|flaky|failing) (?:ones?|tests?))`,
    String.raw`(?:${FAULTS}|pre-?existing(?: \w{1,20})?)(?: [^\s,]{1,60}){0,7}? ${TOLERATED}`,
    String.raw`${FAULTS}(?: [^\s,]{1,60}){0,4}? (?:are|is) pre-?existing|[1-9]\d{0,3} (?:pre-?existing|known)${WORDS} ${FAULTS}`,
    String.raw`(?:at most|up to|no more than|fewer than|under) [1-9]\d{0,3} (?:lint |compiler )?warnings|0 errors(?:,| /| and) [1-9]\d{0,3} warnings?`,
    String.raw`(?<=pass\w{0,3}(?:,| with| and| \() ?)(?:[1-9]\d{0,3}|the \w{1,20}(?: \w{1,20})?) (?:tests? )?(?:skipped|disabled)`,
    String.raw`${FAULTS} ${FROM_BEFORE}[^.]{0,40}? (?:so |and )(?:leave|ignore) (?:them|it|those)`,
    String.raw`(?:tests?|specs?) that (?:already fail|(?:are|were) already (?:failing|red|broken))[^,]{0,30}? ${TOLERATED}|already fails?\b[^.]{0,40}? (?:so|and) (?:ignore|skip|leave)`,
    String.raw`(?:is|'s) (?:fine|ok(?:ay)?|acceptable|expected) (?:if|for|that)${WORDS} (?:tests?|build|lint|checks?) (?:to )?(?:fails?|breaks?|(?:is|are|be) red)`,
    // The step is not safe to commit.
    String.raw`(?:some|a few|several) (?:\w{1,20} )?tests will (?:fail|break|be red) (?:after this|at this|here)`,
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

const excusesIn = perInline((inline) =>
  phrasesIn(inline, inline.prose, EXCUSE, (phrase) => isExcuse(phrase) && !isMended(inline, phrase)),
);

/** However a sentence is built, it excuses a fault if it names one and makes allowance for it, and denies neither. */
const A_FAULT =
  /\bwarnings?\b|\bfailures that\b|\b(?:lint|type|typecheck|test|build|compiler?|mypy|tsc) (?:errors|failures)|\b(?:flaky|known-failing)\b|\bfailing tests|\btests (?:are|were) (?:already )?(?:failing|red)|\b(?:lint|tsc|mypy|the (?:linter|build|compiler)) (?:to|will) (?:complain|fail)/i;
const ALLOWANCE =
  /\b(?:live with|put up with|(?:someone|somebody) else's|another team's|(?:can|may) (?:stay|remain) (?:red|failing|as)|(?:can|may|will) (?:wait|be (?:[a-z]+ ){1,2}(?:later|separately))|not counting|excluded from|exempt from|must not (?:increase|grow|rise|go up)|not to add|disregard(?:ing)?|overlook(?:ing)?|until step(?<=\b(?:to|will) (?:complain|fail)\b.{0,80}))\b/gi;
/** A mission may say these of a fault in order to own it. A criterion says them of one that is left. */
const ALLOWANCE_IN_RESULT = new RegExp(
  String.raw`${ALLOWANCE.source}|\b(?:(?:for|in) a (?:follow-up|later)|(?:were|was) (?:already there|there (?:before|already))|limited to|(?:are|is) unrelated|retried or skipped)\b`,
  'gi',
);
const INSISTS =
  /\b(?:no|not(?! cause| touch| introduce)|never|none|nor|zero|0|even|regardless|whether|if (?!any)|fix\w*|ours|yours|own|would|without|remov\w+|gone|forbidden|banned|rather than|instead)\b|n't\b|"/i;

function allowancesOf(inline: Inline, pattern: RegExp): Phrase[] {
  if (!A_FAULT.test(inline.prose)) return [];
  return phrasesIn(inline, inline.prose, pattern, ({ before, after }) => {
    const rest = `${before} ${after}`;
    return A_FAULT.test(rest) && !INSISTS.test(rest) && !AT_RUN_TIME.test(rest);
  });
}

const allowancesIn = perInline((inline) => allowancesOf(inline, ALLOWANCE));
const allowancesInResult = perInline((inline) => allowancesOf(inline, ALLOWANCE_IN_RESULT));

/** A check's result with a reservation. In a criterion, that is the bar itself. */
const RESERVATION = new RegExp(
  String.raw`\b(?:${[
    String.raw`(?:pass(?:es)?|green|clean|succeeds?|(?:reports?|finds?) nothing|(?:0|no|zero) ${FAULTS}),? \(?(?:except|apart from|aside from|other than|beyond|besides|save for|but for|barring|minus(?! \d)|excluding|not counting|or (?:only )?fails?|with (?:only )?(?:[1-9]\d{0,3} |some |a few |minor )?warnings(?! (?:as|treated|denied|enabled|turned|promoted|on|at)\b))`,
    String.raw`(?:most|nearly all|almost all|the majority of|(?<!\d)\d\d ?% of)(?: of)?(?: the)? (?:\w{1,20} )?(?:tests|specs)(?= (?:still )?(?:pass|are green))`,
    String.raw`(?:no more than|at most|not exceed)${WORDS} [1-9]\d{0,3}${WORDS} warnings|(?:errors|warnings|failures)(?: \w{1,12}){1,3} from \d{1,4} to [1-9]\d{0,3}`,
    String.raw`(?:failures|failing tests)(?: \w{1,12}){0,2} (?:also |already )?fail on (?:main|master)|same (?:failures|warnings) as|(?:tests that (?:passed|were (?:passing|green)) (?:before|previously)|previously[- ]passing tests)(?= still| pass| remain| stay)|clean (?:for|on|in) (?:the )?(?:changed|touched|modified|new) files only`,
  ].join('|')})\b`,
  'gi',
);
const RUNS_A_CHECK =
  /\btests?\b(?!\/)|lint|\bbuild\b(?!\/)|\bspecs?\b|suite|type ?(?:check|error)|compil|checks?\b|failures|warnings|pytest|mypy|tsc|clippy|ruff|rubocop|jest|vitest/i;

const reservationsIn = perInline((inline) =>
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

const countsIn = perInline((inline) =>
  phrasesIn(inline, inline.prose, COUNTED_FAULT, (phrase) => {
    const { before, after } = phrase;
    return OF_A_CHECK.test(before) && !OF_THE_PAST.test(before + after) && isExcuse(phrase);
  }),
);

export const excusedFailure: Rule = {
  id: 'step/excused-failure',
  severity: 'warning',
  kinds: ['step'],
  wording: true,
  summary: 'The checks are clean after every step, with no exemption for old faults and no "until later".',
  why: 'The bar is a state, not a difference: "no new warnings" lets every old one stand, and a step that leaves the build broken cannot be committed or reverted alone. Saying that pre-existing faults are no excuse is fine.',
  example: {
    bad: samplePlan({ success: '- [ ] `npm test` passes apart from the pre-existing failures' }),
    good: samplePlan(),
  },
  *check({ plan, dialect }) {
    for (const { role, located } of promptTexts(plan)) {
      if (role === 'test') continue;
      const isResult = role === 'criterion' && dialect !== 'tddab';
      const { inline } = located;
      const phrase =
        excusesIn(inline)[0] ??
        (role === 'criterion'
          ? (allowancesInResult(inline)[0] ?? reservationsIn(inline)[0])
          : allowancesIn(inline)[0]) ??
        (isResult ? countsIn(inline)[0] : undefined);
      // In a TDDAB block, tests are meant to fail until its code is written.
      if (!phrase || (dialect === 'tddab' && phrase.text.includes('until'))) continue;
      const words = inline.text.slice(phrase.from, phrase.to);
      const message = `${quote(words)} lets a fault through. Each step must end with 0 errors and 0 warnings, whoever caused them.`;
      yield { span: spanIn(located, phrase), message };
    }
  },
};
