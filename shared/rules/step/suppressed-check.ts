import type { Rule } from '../../engine/types';
import { perInline } from '../../plan/inline';
import { spanIn } from '../../plan/spans';
import { quote } from '../quote';
import { samplePlan } from './support/samples';
import { type Phrase, phrasesIn, promptTexts } from './support/texts';

/** What tools understand as "look away". */
const MARKERS = [
  String.raw`@ts-(?:ignore|nocheck|expect-error)|(?:es|ox|ts|style|markdown)lint[-:]disable[\w-]{0,12}|biome-ignore|istanbul ignore`,
  String.raw`\b(?:it|test|describe|suite|context)\.(?:skip|fixme)\b|(?<![\w)])\.skip\b|\bx(?:it|describe|test)\(|\bt\.Skip\w{0,3}|markTestSkipped|\{ ?skip: ?true`,
  String.raw`\bpytest\.(?:mark\.)?(?:skip|xfail)\b|\bunittest\.skip\b|\bxfail\b|\bnoqa\b|\b(?:type|pyright): ?ignore|pylint: ?disable|--deselect\b|\bnosec\b`,
  String.raw`#!?\[(?:allow\(|ignore\b)|\bnolint\b|@Suppress(?:Warnings)?\b|@Disabled\b|@Ignore\b|\[Ignore\b|\bSkip ?= ?"|pragma warning disable|\bNoWarn\b`,
  String.raw`(?:rubocop|swiftlint):disable|phpstan-ignore|shellcheck disable|--no-verify\b|--passWithNoTests|-DskipTests|maven\.test\.skip|--exit-zero|(?<= )-x (?:test|check|lint)\b(?!s?\/)|--auto-gen-config|--add-noqa|--generate-baseline|--suppress-all|-Wno-[\w-]{1,30}`,
  String.raw`(?:test|lint|build|check|tsc|mypy)\b[^|]{0,40}\|\| ?true\b|\|\| ?true(?= to the (?:test|lint|build))|--max-warnings[ =](?:[1-9]|-1)\d{0,5}`,
];
const SET_TO = String.raw`["']?(?: ?[:=] ?|>| (?:\S{1,60} ){0,3}to )["']?`;
const LOOSENED = [
  String.raw`\b(?:remove|drop|delete) (?:the )?(?:-Werror|-D warnings|--max-warnings[ =]0|--strict)(?![\w-])`,
  String.raw`\badd \S{1,80}[._](?:test|spec)\S{0,8} to (?:the )?(?:exclude|ignore)`,
  String.raw`\b(?:strict\w{0,24}|noImplicit\w{1,12}|noUnused\w{1,12}|noEmitOnError|TreatWarningsAsErrors|warningsAsErrors|disallow_untyped_defs|failOnError)${SET_TO}false`,
  String.raw`\b(?:skipLibCheck|ignoreBuildErrors|ignoreDuringBuilds|ignore_errors|ignore_missing_imports|continue-on-error|allow_failure|ignoreFailures)${SET_TO}true`,
];
const GAP = String.raw`(?: (?!(?:and|or|if|when|until|then|so|in|from|to|for|with|before|after)\b)[^\s,]{1,60}){0,4}?`;
const NOT_A_CHECK = String.raw`(?![\w/-]|\.\w| (?:data|fixtures?|accounts?|users?|environments?|servers?|database|mode|endpoints?|banners?|dialogs?|e-?mails?|messages?|director|folder|output|artifacts?))`;
const IN_WORDS = [
  String.raw`\b(?:so that (?:it|they) (?:no longer runs?|(?:is|are) not run)|until (?:it|they) pass(?:es)? again)(?<=(?:test|spec)\b.{0,150})`,
  String.raw`\b(?:tests?|specs?|warnings?|lint rules?)\b(?: [^\s,]{1,60}){0,5}? (?:is|are|gets?|be) (?:temporarily )?(?:skipped|disabled|suppressed|silenced|commented out|quarantined|turned off|switched off)`,
  String.raw`\b(?:ignore|exclusion|exclude|skip|allow)[ -]?lists?\b(?=[^,]{0,60}(?:ruff|lint|mypy|flake8|rubocop|tsconfig|pytest|jest|vitest))|(?<=\bto (?:the )?)(?:per-file-ignores|extend-ignore|ignorePatterns)`,
  String.raw`\b(?:skip(?:ping)?|disabl(?:e|ing)|comment(?:ing)? out|quarantin(?:e|ing)|mut(?:e|ing)|turn(?:ing)? off|switch(?:ing)? off|bypass(?:ing)?)${GAP} (?:tests?|specs?|test_?[a-z]\w{3,60}(?<!testing)|test suite|assertions?|lint(?:er|ing)?(?: rules?)?|type[- ]?check\w{0,3}|strict mode|(?:eslint|ruff|clippy|rubocop|no-[\w-]{1,30})(?: \S{1,40})? rules?|pre-commit hooks?)${NOT_A_CHECK}`,
  String.raw`\b(?:suppress(?:ing)?|silenc(?:e|ing)|ignore|ignoring(?! warnings about)|mut(?:e|ing)|hid(?:e|ing)|disabl(?:e|ing)|turn(?:ing)? off)${GAP} (?:warnings?|(?:type|lint|compiler?|build|typescript|mypy|tsc) errors?|(?:test )?failures?|failing tests?)${NOT_A_CHECK}`,
  String.raw`\b(?:mark|flag)${GAP} (?:tests?|specs?|cases?|\S{1,80}[._](?:test|spec)\S{0,8})\b[^,]{0,60} (?:as|with) (?:skip(?:ped)?|pending|todo|ignored|expected (?:to fail|failures?))`,
  String.raw`\b(?:delete|remove|exclude|drop)(?: \w{1,10}){0,2} (?:failing|flaky|red) (?:\w{1,20} )?(?:tests?|specs?|assertions?)`,
  String.raw`\b(?:lower|reduce|relax|loosen|drop)${GAP} (?:coverage (?:threshold|minimum|gate|requirement)|fail[_-]under|strictness|(?:lint|eslint|ruff|mypy|compiler|typescript) (?:rules?|config\w{0,7}|settings|options))`,
  String.raw`\b(?:exclude)\b[^,]{1,80} from (?:the )?(?:lint(?:ing|er)?|type[- ]?check\w{0,3}|test (?:run|suite)|eslint|mypy)\b|(?<=\bto )\.eslintignore|\btestPathIgnorePatterns`,
  String.raw`\bto (?:quiet(?:en)?|silence|appease|placate|shut up|get (?:past|around)) (?:the )?(?:compiler|linter|type ?checker|tsc|eslint|mypy|clippy|rubocop)\b`,
  String.raw`\b(?:regenerate|grow|extend) (?:the )?(?:phpstan|psalm|lint|eslint|detekt|mypy) baseline(?=[^,]{0,60}\b(?:new|ignor))`,
  String.raw`\bto (?:the )?(?:ruff|eslint|lint|mypy|flake8|rubocop)(?:'s)? (?:ignore|exclude|exclusion)[ -]list`,
  String.raw`\brules?\b[^,]{0,60} to ["']?(?:off|warn)\b|\b(?:no-[\w-]{1,30})["']?(?:: ?| to )["']?(?:off|warn)\b`,
];
const SUPPRESSION = new RegExp([...MARKERS, ...LOOSENED, ...IN_WORDS].join('|'), 'gi');

const NEGATED =
  /\b(?:no|not|never|without|nor|none|neither|avoid\w*|ban\w*|forbid\w*|prohibit\w*|disallow\w*|instead of|rather than|free of|zero|0)\b|n't\b/i;
const REMOVED_OR_SOUGHT =
  /\b(?:remov|delet|drop|strip|eliminat|replac|revert|undo|retir|clear|purg|get(?:ting)? rid|re-?enabl|un-?skip|restor|grep|rg\b|search|find|count|list|reject|detect|flags?\b|fix)(?:(?!\b(?:add|insert|put|append|with|by|and (?:mark|set|skip|disable))\b).)*$/i;
const CONDEMNED =
  /\b(?:forbidden|banned|prohibited|(?:not|never) (?:be )?(?:allowed|permitted|acceptable|accepted|tolerated|used|added|an option|a fix|ok)|off[- ]limits|ruled out|unacceptable|fails? (?:the|a|that|this) (?:step|block|lint|build)|(?:step|block) fails?|(?:a )?failed (?:step|block)|counts? as (?:a )?fail\w*|a failure|(?:is|are) (?:removed|deleted|gone|dropped|out)|no longer|0 (?:matches|hits))\b/i;
/** "Change `it.skip(` to `it(`" undoes one. */
const CHANGED_AWAY = /^\S{0,40} (?:back )?(?:to|into|with|→|->) /;
const PERMITTED =
  /\b(?:(?:you|we) (?:may|can)|(?:may|can) be (?:used|added|skipped|disabled)|feel free|(?:is|are|'s) (?:allowed|fine|ok(?:ay)?|acceptable|permitted)|temporarily|for now|if (?:needed|necessary))\b/i;
const ORDERED = /^(?:[^a-z]*|.*[,:] )(?:(?:just|simply|then) )?(?:add|use|put|insert|apply|mark|set) [^,]*$/i;
/** The lead-in of a list of what must not be done. */
const BANNING = /\b(?:forbidden|banned|prohibited|never|not|no|avoid|don't)\b[^.:]{0,60}:[^.]{0,300}$/i;

/** "The tests end with none skipped" holds its denial inside the match. */
const DENIED_WITHIN = /\b(?:no|not|none|never|nothing|0|zero)\b(?!-)/i;

function isDemanded({ text, before, after }: Phrase): boolean {
  if (/(?:ed|out|off)$/.test(text) && DENIED_WITHIN.test(text)) return false;
  const clause = before.split(/\b(?:but|then|so)\b|^(?:if|when|since|because)\b[^,]*,/i).at(-1) ?? '';
  const isUndone =
    /\b(?:change|turn|switch|rename|convert)\b(?!.* (?:to|into) )/i.test(clause) && CHANGED_AWAY.test(after);
  return !NEGATED.test(clause) && !REMOVED_OR_SOUGHT.test(clause) && !CONDEMNED.test(after) && !isUndone;
}

const inAction = perInline((inline) => phrasesIn(inline, inline.text, SUPPRESSION, isDemanded));

/** Prose also describes the suppressions that there are, so it takes a proposal. */
const inProse = perInline((inline) =>
  phrasesIn(inline, inline.text, SUPPRESSION, (phrase) => {
    const { text, from, before, after } = phrase;
    if (!isDemanded(phrase) || BANNING.test(inline.text.slice(Math.max(0, from - 400), from))) return false;
    const isOwnOrder =
      /^(?:\W*|(?:if|when|where)\b.*, )$/i.test(before) && /^(?!\w+ing |tests? |warnings? )[a-z]+ /i.test(text);
    return isOwnOrder || ORDERED.test(before) || PERMITTED.test(before + text + after);
  }),
);

export const suppressedCheck: Rule = {
  id: 'step/suppressed-check',
  severity: 'warning',
  kinds: ['step'],
  wording: true,
  summary: 'No step silences a warning, skips a test or loosens a check.',
  why: 'A check that was made to look away proves nothing, and the method counts such a step as failed. Naming a suppression in order to ban it, search for it or remove it is fine.',
  example: {
    bad: samplePlan({ actions: '- action: Add `// eslint-disable-next-line` above the import in src/index.js' }),
    good: samplePlan({ actions: '- action: Remove the `eslint-disable` comment from src/index.js' }),
  },
  *check({ plan }) {
    for (const { role, located } of promptTexts(plan)) {
      if (role === 'test') continue;
      const [phrase] = (role === 'action' ? inAction : inProse)(located.inline);
      if (!phrase) continue;
      yield {
        span: spanIn(located, phrase),
        message: `${quote(phrase.text)} hides what a check reports. Fix the cause instead.`,
      };
    }
  },
};
