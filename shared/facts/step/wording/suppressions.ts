/** What tools understand as "look away". */
const MARKERS = [
  // Most tools take a comment of this shape: `# tflint-ignore`, `//lint:ignore`, `// ignore: rule`.
  String.raw`(?:#|\/\/|\/\*|<!--) ?(?:[\w-]{1,20}(?:[:-]|: )(?:ignore|disable|skip|suppress)\b|(?:ignore\w{0,9}|noinspection)[: ](?<!ignore )|nosonar|nosemgrep|pragma: no cover)`,
  String.raw`@ts-(?:ignore|nocheck|expect-error)|(?:es|ox|ts|style|markdown)lint[-:]disable[\w-]{0,12}|\b(?:biome|deno-lint)-ignore|istanbul ignore`,
  String.raw`\b(?:it|test|describe|suite|context)\.(?:skip|fixme|todo)\b|(?<![\w)])\.skip\b(?!\([\w.]+\))|\bx(?:it|describe|test)\(|\bt\.Skip\w{0,3}|markTestSkipped|\bskipif\(true|\bDISABLED_(?=\s|$|[A-Z][a-z]\w*Test)|\bXCTSkip|@tag :skip|\{ ?skip: ?true|\bskip: ?true(?<=(?:test|spec).{0,100})`,
  String.raw`\bpytest\.(?:mark\.)?(?:skip|xfail)\b|\bunittest\.skip\b|\bxfail\b|\bnoqa\b|\b(?:type|pyright): ?ignore|pylint: ?disable|--deselect\b|\bnosec\b`,
  String.raw`#!?\[(?:allow\(|ignore\b)|\bnolint\b|[@[:]Suppress(?:Warnings|Message|Lint)?\b|@Disabled\b|@Ignore\b|\[Ignore\b|\bSkip ?= ?"|pragma warning ?\(?disable|diagnostic ignored|\bNoWarn\b`,
  String.raw`(?:rubocop|swiftlint):disable|phpstan-ignore|shellcheck disable|--no-verify\b|--passWithNoTests|-DskipTests|maven\.test\.skip|--exit-zero|(?<= )-x (?:test|check|lint)\b(?!s?\/)|--auto-gen-config|--add-noqa|--generate-baseline|--suppress-all|-Wno-[\w-]{1,30}`,
  String.raw`(?:test|lint|build|check|tsc|mypy)\b[^|]{0,40}\|\| ?true\b|\|\| ?true(?= to the (?:test|lint|build))|--max-warnings[ =](?:[1-9]|-1)\d{0,5}`,
];
const SET_TO = String.raw`["']?(?: ?[:=] ?|>| (?:\S{1,60} ){0,3}to )["']?`;
const LOOSENED = [
  String.raw`--max-warnings(?: \S{1,30}){0,4} to [1-9]|\bfilterwarnings\b[^,]{0,20}ignore|-W ?ignore|\b(?:test|spec)\S{0,20}\.(?:disabled|skip|bak|off)\b`,
  String.raw`\bseverity\b[^,]{0,40}(?:to|=) ["']?(?:none|silent|suggestion)\b|\bfrom ["']?error["']? to ["']?(?:warn(?:ing)?|off)\b`,
  String.raw`\b(?:remove|drop|delete) (?:the )?(?:-Werror|-D warnings|--max-warnings[ =]0|--strict)(?![\w-])`,
  String.raw`\badd \S{1,80}[._](?:test|spec)\S{0,8} to (?:the )?(?:exclude|ignore)`,
  String.raw`\b(?:strict\w{0,24}|noImplicit\w{1,12}|noUnused\w{1,12}|noEmitOnError|TreatWarningsAsErrors|warningsAsErrors|disallow_untyped_defs|(?:fail|abort)On(?:Error|Warning|Violation)s?|allWarningsAsErrors|warn_unused_ignores|report[A-Z]\w{1,30}(?=.{0,60}pyright))${SET_TO}false`,
  String.raw`\b(?:skipLibCheck|ignoreBuildErrors|ignoreDuringBuilds|ignore_errors|ignore_missing_imports|continue-on-error|allow_failure|ignoreFailures)${SET_TO}true|(?<=\b(?:as|add) )(?:continue-on-error|allow_failure)\b(?!: false)`,
];
const CHECKERS = '(?:compiler|linter|type ?checker|tsc|\\w*lint|mypy|pyright|ruff|clippy|rubocop|phpstan)';
const GAP = String.raw`(?: (?!(?:and|or|if|when|until|then|so|in|from|to|for|with|before|after)\b)[^\s,]{1,60}){0,4}?`;
const NOT_A_CHECK = String.raw`(?![\w/-]|\.\w| (?:data|fixtures?|accounts?|users?|environments?|servers?|database|mode|endpoints?|banners?|buttons?|dialogs?|e-?mails?|messages?|director|folder|output|artifacts?))`;
const IN_WORDS = [
  String.raw`\b(?:so that (?:it|they) (?:no longer runs?|(?:is|are) not run)|until (?:it|they) pass(?:es)? again)(?<=(?:test|spec)\b.{0,150})`,
  String.raw`\b(?:tests?|specs?|warnings?|lint rules?)\b(?: [^\s,]{1,60}){0,5}? (?:is|are|gets?|be) (?:temporarily )?(?:skipped|disabled|suppressed|silenced|commented out|quarantined|turned off|switched off)`,
  String.raw`\b(?:ignore|exclusion|exclude|skip|allow)[ -]?lists?\b(?=[^,]{0,60}(?:ruff|lint|mypy|flake8|rubocop|tsconfig|pytest|jest|vitest))|(?<=\bto (?:the )?)(?:SILENCED_\w{1,30}|per-file-ignores|extend-ignore|ignorePatterns)`,
  String.raw`\b(?:skip(?:ping)?|disabl(?:e|ing)|comment(?:ing)? out|quarantin(?:e|ing)|mut(?:e|ing)|turn(?:ing)? off|switch(?:ing)? off|bypass(?:ing)?)${GAP} (?:(?<!A\/B |smoke-|load )tests?|specs?|(?:failing|flaky|broken) cases?|test_?[a-z]\w{3,60}(?<!testing)|test suite|assertions?|lint(?:er|ing)?(?: rules?)?|type[- ]?check\w{0,3}|strict mode|(?:eslint|ruff|clippy|rubocop|no-[\w-]{1,30})(?: \S{1,40})? rules?|pre-commit hooks?)${NOT_A_CHECK}`,
  String.raw`\b(?:suppress(?:ing)?|silenc(?:e|ing)|ignore|ignoring(?! warnings about)|mut(?:e|ing)|disabl(?:e|ing)|turn(?:ing)? off|hid(?:e|ing)(?! the (?!deprecat|compil|lint|result|build)\S{1,30} warning\b))(?! no )${GAP} (?:warnings?|(?:type|lint|compiler?|build|typescript|mypy|tsc) errors?|(?:test )?failures?|failing tests?)${NOT_A_CHECK}`,
  String.raw`\b(?:mark|flag)${GAP} (?:tests?|specs?|cases?|\S{1,80}[._](?:test|spec)\S{0,8})\b[^,]{0,60} (?:as|with) (?:skip(?:ped)?|pending|todo|ignored|expected (?:to fail|failures?))`,
  String.raw`\b(?:delete|remove|exclude|drop)(?: \w{1,10}){0,2} (?:failing|flaky|red) (?:\w{1,20} )?(?:tests?|specs?|assertions?)`,
  String.raw`\b(?:lower|reduce|relax|loosen|drop)${GAP} (?:coverage (?:threshold|minimum|gate|requirement)|fail[_-]under|strictness|(?:lint|eslint|ruff|mypy|compiler|typescript) (?:rules?|config\w{0,7}|settings|options))`,
  String.raw`\b(?:exclude)\b[^,]{1,80} from (?:the )?(?:lint(?:ing|er)?|type[- ]?check\w{0,3}|test (?:run|suite)|eslint|mypy)\b|(?<=\bto )\.eslintignore|\btestPathIgnorePatterns`,
  String.raw`\b(?:quiet(?:en)?|silence|appease|placate|shut up|get (?:past|around)) (?:the )?${CHECKERS}\b`,
  String.raw`\b(?:delete|remove|drop) (?:the |any |all )?(?:tests?|specs?|assertions?) that (?:no longer pass|(?:now |still )?fail|break)|\badd (?:an? )?(?:skip|pending) to`,
  String.raw`\b(?:regenerate|grow|extend) (?:the )?(?:phpstan|psalm|lint|eslint|detekt|mypy) baseline(?=[^,]{0,60}\b(?:new|ignor))`,
  String.raw`\bto (?:the )?(?:ruff|eslint|lint|mypy|flake8|rubocop)(?:'s)? (?:ignore|exclude|exclusion)[ -]list`,
  String.raw`\b(?:no-[\w-]{1,30})["']?(?:: ?| to )["']?(?:off|warn)\b`,
  String.raw`\b(?:to make|so (?:that )?)(?: ?the)?(?: \w{1,12})? (?:errors?|warnings?) (?:go(?:es)? away|disappears?)(?<=\b(?:any|cast|catch)\b.{0,150})`,
  String.raw`\bso (?:that )?(?:it|they|the \w{1,12}|ci|${CHECKERS}) (?:pass(?:es)?|(?:is|goes|stays|turns) green)(?<=\b(?:catch|exclude|(?:remove|drop|delete) the (?:lint|test|typecheck) (?:job|step|stage))\b.{0,150})`,
  String.raw`\b(?:skip|disable) (?:it|them)\b(?<=\b(?:test|spec)s?\b.{0,100})`,
];
/** Loosening, if the sentence is about a checker. A firewall has rules too. */
export const OF_A_CHECKER = new RegExp(
  [
    String.raw`\b(?:rules?|lints?)\b[^,]{0,60} to ["']?(?:off|warn|allow(?= in|$))\b|\bturn \S{1,60} off\b`,
    String.raw`\b(?:disabl(?:e|ing)|turn(?:ing)? off|switch(?:ing)? off|relax|loosen|downgrade)${GAP} (?:rules?|checks?|cops?|analy[sz]ers?|lints?)\b`,
    String.raw`(?<=\bto (?:the )?(?:\S{1,20} )?)(?:ignores?|excludes?|exclusions|ignorePaths|baseline|(?:ignore|skip|disabled?|exclude|warn)[_-]?(?:list|errors|dirs|rules|checks|paths|error_code))\b`,
    String.raw`\bexclude\b[^,]{1,80} (?:from the run|in \S*(?:tsconfig|pytest|jest|vitest|mypy))`,
  ].join('|'),
  'gi',
);
export const CHECKER =
  /lint|\bruff\b|mypy|flake8|rubocop|clippy|tsconfig|pytest|jest|vitest|phpstan|checkstyle|detekt|biome|\btests?\/|\bno-[a-z]/i;
export const SUPPRESSION = new RegExp([...MARKERS, ...LOOSENED, ...IN_WORDS].join('|'), 'gi');
