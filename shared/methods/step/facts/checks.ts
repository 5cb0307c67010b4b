import { scriptCalls, type CheckKind } from '../../../checks/commands/facts';
import { inlineCommandLines } from '../../../checks/shell/find';
import { parseShell, type Command } from '../../../checks/shell/shell';
import { perInline } from '../../../document/inline';
import type { Inline, Piece } from '../../../document/model';
import { anyOf, piecesIn } from '../../../language/words';

/** The programs whose name alone says what they check. */
const TOOLS = {
  typecheck: 'mypy|pyright|tsc|phpstan|psalm|srb|dialyzer',
  lint: 'eslint|pylint|ruff|flake8|clippy|vet|rubocop|biome|shellcheck|credo|staticcheck|checkstyle|detekt|phpcs|tflint|golangci-lint|oxlint|stylelint|ktlint|swiftlint',
  test: 'pytest|vitest|ctest|jest|mocha|rspec|phpunit|pest|tox|nox|unittest|nextest|bats',
};
const KINDS: readonly (readonly [CheckKind, RegExp])[] = [
  ['typecheck', new RegExp(String.raw`\b(?:type-?check|check[-:]types|types|${TOOLS.typecheck})\b`)],
  ['lint', new RegExp(String.raw`lint\b|\b(?:analyze|${TOOLS.lint})\b`)],
  ['test', new RegExp(String.raw`\b(?:tests?|e2e|${TOOLS.test})\b`)],
  ['build', /\b(?:build|compile|assemble|msbuild|xcodebuild)\b/],
];
export const TOOL = Object.values(TOOLS).join('|');
const ANY_TOOL = new RegExp(String.raw`(?<![\w./-])(?:${TOOL})(?![\w/-]|\.\w)`, 'g');

export const toolsNamedIn = (text: string): string[] => [...new Set(text.toLowerCase().match(ANY_TOOL))];

const OTHER_CHECK = /\b(?:check|verify|validate|ci|fmt|format|prettier|black|gofmt)\b/;
const NO_CHECK =
  /^(?:cd|pushd|git|grep|rg|find|ls|cat|test|echo|rm|mv|cp|mkdir|sed|curl|source|export)$|^npm ci|\b(?:install|add|publish|deploy|watch|dev|start|serve|generate|migrate|seed|sync|tidy|apply|up)\b(?![:-]check)/;

/** Turns a chore into a check: `manage.py migrate --check`. */
const ONLY_REPORTS = / --?(?:check|diff)(?![\w-])/;

export const FORMATTER = /\b(?:format(?:s|ter|ting)?|\w*fmt|prettier|black|spotless\w*)\b/i;

const RUNS_MANY_TASKS = /(?:^|\/)(?:gradlew?|mvnw?)$/;

const RUNS_CHECKS = new RegExp(
  `^(?:${TOOL}|npm|npx|pnpm|yarn|make|go|cargo|bundle|mix|dotnet|python3?|uv|poetry|composer)$`,
);

/** `docker compose run app pytest` is `pytest`. */
function insideContainer({ program, args }: Command): Command | undefined {
  if (!/^(?:docker(?:-compose)?|podman)$/.test(program)) return undefined;
  const words = args.map(({ text }) => text);
  const start = words.findIndex((word) => RUNS_CHECKS.test(word));
  return start > 0 ? parseShell(words.slice(start).join(' '))[0] : undefined;
}

/** The program and what it is asked to do, without flags, paths and the choice between `npm test` and `npm run test`. */
export function signaturesOf(command: Command): string[] {
  const inner = insideContainer(command);
  if (inner) return signaturesOf(inner);
  const calls = scriptCalls(command);
  if (calls.length > 0) return calls.map(({ tool: { program: runner }, name }) => `${runner} ${name.text}`);
  if (RUNS_MANY_TASKS.test(command.program)) {
    const tasks = command.args.filter(({ text }) => /^[a-z:][\w:-]*$/.test(text) && text !== 'clean');
    const tool = command.program.includes('gradle') ? 'gradle' : 'mvn';
    if (tasks.length > 0) return tasks.map(({ text }) => `${tool} ${text}`);
  }
  const task = /\bmanage\.py (\w+)/.exec(command.text)?.[1];
  if (task) return [`manage.py ${task}`];
  const [first] = command.args;
  const takesVerb =
    first && !/^(?:pytest|mypy|pyright|eslint|flake8|pylint|jest|vitest|rspec|rubocop|tsc)$/.test(command.program);
  const isShell = /^(?:bash|sh|node|python3?|tsx|pwsh)$/.test(command.program);
  const verb = takesVerb && (isShell || /^[a-z][\w:-]*$/.test(first.text)) ? first.text.replace(/^.*\//, '') : '';
  const head = isShell && verb ? verb : `${command.program} ${verb}`.trim();
  if (FORMATTER.test(verb)) return [head];
  // `nx run-many --target=test` and `rails test` differ from their siblings only further on.
  return [kindIn(head) ? head : `${head} ${kindIn(command.text) ?? ''}`.trim()];
}

export const kindIn = (text: string): CheckKind | undefined => {
  if (text === 'ruff format') return undefined;
  // Gradle's tasks are camel case: `testDebugUnitTest`.
  const spaced = text.startsWith('gradle ') ? text.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`) : text;
  return KINDS.find(([, pattern]) => pattern.test(spaced))?.[0];
};

export const kindOf = (command: Command): CheckKind | undefined => kindIn(signaturesOf(command)[0] ?? '');

/** Checks that missions write without backticks, and whose later words tell one from another. */
const BARE_CHECK =
  /\b(?:npx \w{1,20} [a-z][\w-]{0,20}(?: --[\w=:-]{1,40}){1,6}|(?:make|just|mix|swift|bazel|sbt|cabal|zig|dart|flutter|deno|composer|rake|rails) (?:test|lint|build|check|compile|analyze)\b|(?:terraform|tofu) (?:validate|fmt)\b|tflint\b|(?:bundle exec )?(?:rspec|rubocop)\b)|\bpython3? (?:-\w{1,9} )?manage\.py (?:test|check)\b|(?<=[:$] )(?:flake8|pylint|pyright|yamllint|ansible-lint|shellcheck|staticcheck)\b|\.\/gradlew [a-z:][\w:]{2,60}/g;

/** More than any mission holds; it bounds the work for a pasted line. */
const MAX_COMMANDS = 200;

/** The commands in a run of text, with those in backticks whose program only the project knows. */
export const commandsIn: (inline: Inline) => readonly Command[] = perInline((inline) => {
  const lines = inlineCommandLines(inline).slice(0, MAX_COMMANDS);
  const known = new Set(lines.map(({ to }) => to));
  const programs = new Set(inline.code.filter(({ text }) => kindIn(text)).map(({ text }) => text.split(' ', 1)[0]));
  const others = inline.code
    .filter(
      ({ text, to }) =>
        !known.has(to) && /^[a-z.][\w./-]*(?: |$)/.test(text) && !/^\S+\.(?!sh\b)\w+$|^\S+\/$/.test(text),
    )
    .filter(({ text }) =>
      text.includes(' ')
        ? programs.has(text.split(' ', 1)[0]) || OTHER_CHECK.test(text)
        : /^(?:rubocop|phpstan|pylint|mocha|pest|\S+\.sh)$/.test(text),
    );
  const bare = piecesIn(inline.prose, BARE_CHECK);
  const starts = new Set(bare.map(({ from }) => from));
  return [
    ...lines.filter(({ from }) => !starts.has(from)).flatMap(({ commands }) => commands),
    ...[...others, ...bare].flatMap(({ text, from }) => parseShell(text, from)),
  ]
    .sort((a, b) => a.from - b.from)
    .slice(0, MAX_COMMANDS);
});

const NOTHING = String.raw`(?:0|zero|no|without(?: any| a single)?|free of|not a single|not one|not \w+ any|neither)`;
export const CLEAN_BAR = new RegExp(
  [
    String.raw`\b0 ?/ ?0\b|\b${NOTHING}(?: [\w-]{1,20}){0,2}(?:,| ?/| n?or| and)? ?(?:${NOTHING} )?(?:warnings?|offen[cs]es|diagnostics?)\b`,
    String.raw`\bwarnings? (?:(?:are|is) )?(?:are|is|counts?(?: as)?|as|fails?|treated as) (?:an? |the )?(?:errors?|failures?|step|block|build|0|zero)`,
    String.raw`\b(?:neither|none|nothing)\b[^.,]{0,40} (?:an?|any) warning|\bwarning-free\b|\bwarnings ?[:=|] ?(?:0|zero|none)|\bwarnings (?:must be|at) (?:0|zero)|-D warnings|-Werror|warnaserror|--max-warnings[ =]0`,
  ].join('|'),
  'i',
);

/** Whether a text demands no warnings, the half of "0 errors and 0 warnings" that an exit status does not imply. */
export const statesCleanBar: (inline: Inline) => boolean = perInline(({ text }) => CLEAN_BAR.test(text));

const NEAR_BAR = anyOf(
  String.raw`warn\w*|diagnostic\w*|(?:be|is|are|stays?|remains?|runs?|comes? back|exits?|pass(?:es)?) (?:\w+ )?(?:clean(?:ly)?|silent(?:ly)?|spotless)|(?<=[:—–→] )clean(?! [a-z])`,
  String.raw`nothing to report|(?:prints?|reports?|finds?) nothing|(?:0|zero|no|without) (?:\w+ )?(?:findings|issues|violations|problems|complaints)`,
);

/** The bar may be set in words that we do not know, wherever a text speaks of warnings or of clean output. */
export const maySetBar = perInline((inline) => statesCleanBar(inline) || NEAR_BAR.test(inline.prose));

/** Whether a command sets something up, searches or serves, and so checks nothing. */
export const isChore = (command: Command): boolean =>
  NO_CHECK.test(command.program) || (NO_CHECK.test(signaturesOf(command)[0] ?? '') && !ONLY_REPORTS.test(command.text));

/** `isDeclared`: the text around it sets the bar, so a program that only the project knows counts too. */
export function isCheck(command: Command, isDeclared: boolean): boolean {
  const [signature = ''] = signaturesOf(command);
  if (isChore(command) || /<[\w -]+>|path\/to\b| --(?:watch|fix|write)(?![\w=-])/.test(command.text)) return false;
  return isDeclared || kindIn(signature) !== undefined || OTHER_CHECK.test(signature) || command.text === 'make';
}

const CHECK_WORD = new RegExp(
  String.raw`(?<![\w/.-])(?:tests|specs|test(?! (?:page|order|user|account|import|data))|suites?|build|lint\w*|type[- ]?check\w*|compil\w+|checks|gates?|CI|${TOOL})(?![\w/])`,
  'i',
);

/** Whether a part of a text speaks of the project's checks, by a command, a tool or a kind. */
export function namesCheck(inline: Inline, part: Piece | string): boolean {
  const text = typeof part === 'string' ? part : inline.text.slice(part.from, part.to);
  const commands = commandsIn(inline).filter((command) => text.includes(command.text));
  const rest = commands.reduce((words, command) => words.replace(command.text, ''), text);
  return commands.some((command) => isCheck(command, false)) || CHECK_WORD.test(rest);
}
