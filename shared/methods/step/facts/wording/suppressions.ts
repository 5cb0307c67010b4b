/** What tools understand as "look away". */
const MARKERS = [
  String.raw`\b(?:\w{0,12}lint|tfsec|trivy|checkov)[:-](?:ignore|skip)(?![\w-])|\/\/ ?ignore(?:_for_file)?: [a-z]{1,20}_\w{1,40}|\b(?:noinspection|nosonar|nosemgrep)\b|pragma: no cover`,
  String.raw`@ts-(?:ignore|nocheck|expect-error)|(?:es|ox|ts|style|markdown)lint[-:]disable[\w-]{0,12}|\bbiome-ignore|\bdeno-lint-ignore|istanbul ignore`,
  String.raw`\b(?:it|test|describe|suite|context)\.(?:skip|fixme)\b|(?<![\w)])\.skip\b(?!\([\w.]+\))|\bx(?:it|describe|test)\(|\bt\.Skip\w{0,3}|markTestSkipped|\bskipif\(true|\bXCTSkip|@tag :skip|\{ ?skip: ?true`,
  String.raw`\bpytest\.(?:mark\.)?(?:skip|xfail)\b|\bunittest\.skip\b|\bxfail\b|\bnoqa\b|\b(?:type|pyright): ?ignore|pylint: ?disable|--deselect\b|\bnosec\b`,
  String.raw`#!?\[(?:allow\(|ignore\b)|\bnolint\b|(?:@|@file:|\[)Suppress(?:Warnings|Message|Lint)?\b|@Disabled\b|@Ignore\b|\[Ignore\b|\bSkip ?= ?"|pragma warning ?\(?disable|diagnostic ignored|\bNoWarn\b`,
  String.raw`(?:rubocop|swiftlint):disable|phpstan-ignore|shellcheck disable|--no-verify\b|--passWithNoTests|-DskipTests|maven\.test\.skip|--exit-zero|(?<= )-x (?:test|check|lint)\b(?!s?\/)|--auto-gen-config|--add-noqa|--generate-baseline|--suppress-all|-Wno-[\w-]{1,30}`,
  String.raw`(?:test|lint|build|check|tsc|mypy)\b[^|]{0,40}\|\| ?true\b|\|\| ?true(?= to the (?:test|lint|build))|--max-warnings[ =](?:[1-9]|-1)\d{0,5}`,
];
const SET_TO = String.raw`["']?(?: ?[:=] ?|>| (?:\S{1,60} ){0,3}to )["']?`;
const LOOSENED = [
  String.raw`\b(?:raise|increase) (?:the )?--max-warnings\b|\bfilterwarnings ?[(=] ?\[?["']?ignore|(?<= )-W ?ignore`,
  String.raw`\bdotnet_diagnostic\.\w{1,12}\.severity ?= ?(?:none|silent)\b`,
  String.raw`\b(?:remove|drop|delete) (?:the )?(?:-Werror|-D warnings|--max-warnings[ =]0|--strict)(?![\w-])`,
  String.raw`\badd \S{1,80}[._](?:test|spec)\S{0,8} to (?:the )?(?:exclude|ignore)`,
  String.raw`\b(?:strict\w{0,24}|noImplicit\w{1,12}|noUnused\w{1,12}|noEmitOnError|TreatWarningsAsErrors|warningsAsErrors|disallow_untyped_defs|(?:fail|abort)On(?:Error|Warning|Violation)s?|allWarningsAsErrors|warn_unused_ignores)${SET_TO}false`,
  String.raw`\b(?:skipLibCheck|ignoreBuildErrors|ignoreDuringBuilds|ignore_errors|ignore_missing_imports|continue-on-error|allow_failure|ignoreFailures)${SET_TO}true`,
];
const LINTERS = String.raw`\w{1,12}lint|golangci|ruff|flake8|mypy|pyright|clippy|rubocop|biome|detekt|checkstyle|phpstan`;
const CHECKERS = `(?:compiler|linter|type ?checker|tsc|${LINTERS})`;
/** Firewalls have rules too, and loggers have levels: these words count only of a linter's own configuration. */
const IN_LINTER = String.raw`(?= (?:(?:array|list) )?(?:in|of) (?:the )?\.?(?:${LINTERS})(?!-))`;
const GAP = String.raw`(?: (?!(?:and|or|if|when|until|then|so|in|from|to|for|with|before|after)\b)[^\s,]{1,60}){0,4}?`;
const NOT_A_CHECK = String.raw`(?![\w/-]|\.\w| (?:data|fixtures?|accounts?|users?|environments?|servers?|database|mode|endpoints?|banners?|buttons?|dialogs?|e-?mails?|messages?|director|folder|output|artifacts?))`;
const IN_WORDS = [
  String.raw`\b(?:so that (?:it|they) (?:no longer runs?|(?:is|are) not run)|until (?:it|they) pass(?:es)? again)(?<=(?:test|spec)\b.{0,150})`,
  String.raw`\b(?:tests?|specs?|warnings?|lint rules?)\b(?: [^\s,]{1,60}){0,5}? (?:is|are|gets?|be) (?:temporarily )?(?:skipped|disabled|suppressed|silenced|commented out|quarantined|turned off|switched off)`,
  String.raw`\b(?:ignore|exclusion|exclude|skip|allow)[ -]?lists?\b(?=[^,]{0,60}(?:ruff|lint|mypy|flake8|rubocop|tsconfig|pytest|jest|vitest))|(?<=\bto (?:the )?)(?:SILENCED_\w{1,30}|per-file-ignores|extend-ignore|ignorePatterns)`,
  String.raw`\b(?:skip(?:ping)?|disabl(?:e|ing)|comment(?:ing)? out|quarantin(?:e|ing)|mut(?:e|ing)|turn(?:ing)? off|switch(?:ing)? off|bypass(?:ing)?)${GAP} (?:(?<!A\/B |smoke-|load )tests?|specs?|(?:failing|flaky|broken) cases?(?= in |$)|test_?[a-z]\w{3,60}(?<!testing)|test suite|assertions?|lint(?:er|ing)?(?: rules?)?|type[- ]?check\w{0,3}|strict mode|(?:eslint|ruff|clippy|rubocop|no-[\w-]{1,30})(?: \S{1,40})? rules?|pre-commit hooks?)${NOT_A_CHECK}`,
  String.raw`\b(?:suppress(?:ing)?|silenc(?:e|ing)|ignore|ignoring(?! warnings about)|mut(?:e|ing)|disabl(?:e|ing)|turn(?:ing)? off|hid(?:e|ing)(?! the (?!deprecat|compil|lint|result|build)\S{1,30} warning\b))(?! no )${GAP} (?:warnings?|(?:type|lint|compiler?|build|typescript|mypy|tsc) errors?|(?:test )?failures?|failing tests?)${NOT_A_CHECK}`,
  String.raw`\b(?:mark|flag)${GAP} (?:tests?|specs?|cases?|\S{1,80}[._](?:test|spec)\S{0,8})\b[^,]{0,60} (?:as|with) (?:skip(?:ped)?|pending|todo|ignored|expected (?:to fail|failures?))`,
  String.raw`\b(?:delete|remove|exclude|drop)(?: \w{1,10}){0,2} (?:failing|flaky|red) (?:\w{1,20} )?(?:tests?|specs?|assertions?)`,
  String.raw`\b(?:lower|reduce|relax|loosen|drop)${GAP} (?:coverage (?:threshold|minimum|gate|requirement)|fail[_-]under|strictness|(?:lint|eslint|ruff|mypy|compiler|typescript) (?:rules?|config\w{0,7}|settings|options))`,
  String.raw`\b(?:exclude)\b[^,]{1,80} from (?:the )?(?:lint(?:ing|er)?|type[- ]?check\w{0,3}|test (?:run|suite)|eslint|mypy)\b|(?<=\bto )\.eslintignore|\btestPathIgnorePatterns`,
  String.raw`\bto (?:quiet(?:en)?|silence|appease|placate|shut up|get (?:past|around)) (?:the )?${CHECKERS}\b`,
  String.raw`\b(?:delete|remove|drop) (?:the |any |all )?(?:tests?|specs?|assertions?) that (?:no longer pass|(?:now|still) fail|(?:fail|break)(?=\.?$| after))`,
  String.raw`\b(?:regenerate|grow|extend) (?:the )?(?:phpstan|psalm|lint|eslint|detekt|mypy) baseline(?=[^,]{0,60}\b(?:new|ignor))`,
  String.raw`\bto (?:the )?(?:ruff|eslint|lint|mypy|flake8|rubocop)(?:'s)? (?:ignore|exclude|exclusion)[ -]list`,
  String.raw`\b(?:no-[\w-]{1,30})["']?(?:: ?| to )["']?(?:off|warn)\b`,
  String.raw`\b(?:as|to) any (?:in \S{1,80} )?(?:to make|so (?:that )?) ?the (?:\w{1,12} )?errors? (?:go(?:es)? away|disappears?)`,
  String.raw`\bexclude (?:src|app|lib)\/[^,]{1,80} so (?:that )?(?:the )?(?:${CHECKERS}|lint) passes`,
  String.raw`\b(?:skip|disable) (?:it|them)\b(?<=\b(?:test|spec)s? (?:still )?(?:fails?|breaks?), \w{4,7} \w{2,4})`,
  String.raw`\b(?:disable|turn off|switch off|relax|loosen|downgrade)${GAP} (?:rule|check|cop)${IN_LINTER}`,
  String.raw`\bfrom ["']?error["']? to ["']?(?:warn(?:ing)?|off)["']?${IN_LINTER}`,
  String.raw`\brules?\b[^,]{0,60} to ["']?(?:off|warn)\b(?:["']?${IN_LINTER}|(?<=\b(?:lint|${LINTERS}).{0,80}))`,
  String.raw`\badd (?:src|app|lib)\/[\w./-]{1,80}(?:\*\*)? to (?:the )?(?:ignores?|exclude)${IN_LINTER}`,
];
export const SUPPRESSION = new RegExp([...MARKERS, ...LOOSENED, ...IN_WORDS].join('|'), 'gi');
