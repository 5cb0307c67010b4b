import type { PlanContext } from '../../core/types';
import { perInline } from '../../document/inline';
import { linesIn } from '../../document/lines';
import type { Code, Inline, Located, Piece, Plan, Span } from '../../document/model';
import { spanIn, textAt } from '../../base/spans';
import { perContext } from '../../core/per-context';
import { textRuns } from '../../document/text-runs';
import { MAX_SCRIPT_LENGTH, parseShell, readScript, type Command } from './shell';

/** A shell line inside a run of text. Offsets count in `Inline.text`. */
export interface InlineCommandLine extends Piece {
  readonly form: 'code' | 'prose';
  readonly commands: readonly Command[];
}

/** A shell line with its place in the plan. `a && b` is one line of two commands. */
export interface CommandLine extends Span {
  readonly text: string;
  readonly form: 'code' | 'prose' | 'fence';
  readonly commands: readonly Command[];
  /** The run of text or the code block that holds it. */
  readonly holder: Located | Code;
  /** Where one of its commands or words stands in the plan. */
  spanOf(piece: Pick<Piece, 'from' | 'to'>): Span;
}

const names = (list: string): Set<string> => new Set(list.split(/\s+/));

/** Programs that are commands even without arguments. */
const STANDALONE = names('make pytest tsc vitest jest eslint mypy pyright tox nox rspec phpunit ctest oxlint flake8');
const PROGRAMS = names(
  `npm pnpm yarn bun deno node tsx ts-node just task turbo nx lerna mocha playwright cypress prettier biome vite next
  python python3 pip pip3 uv poetry ruff black pylint unittest cargo rustc go gofmt golangci-lint dotnet msbuild mvn mvnw
  gradle gradlew java ruby rake rails bundle php composer mix swift xcodebuild flutter dart cmake ninja bazel git gh grep
  egrep rg find fd ls cat head tail wc diff cmp test sed awk jq yq rm rmdir mv cp mkdir touch chmod ln cd pushd echo printf
  tee curl wget bash sh zsh pwsh powershell source docker docker-compose kubectl helm terraform psql sqlite3 mysql redis-cli
  openspec planwarden markdownlint shellcheck actionlint k6 stat du sha256sum tar unzip rsync
  ng nest prisma alembic django-admin protoc buf sqlc shadcn`,
);
const LAUNCHED = /^(?:npx|bunx|uvx|(?:uv|poetry|pdm|pipenv) run|(?:pnpm|yarn|npm|bundle) (?:exec|dlx)|python3? -m) /;
const SCRIPT_FILE = /^(?:\.[\\/][\w./\\-]+\.(?:sh|ps1|bat|cmd)|\.\/(?:[\w-]+\/)*(?:gradlew|mvnw)|[\w./-]+\.sh)$/;

function isCommand({ program, head, args, text }: Command): boolean {
  if (LAUNCHED.test(text) || (STANDALONE.has(program) && program === head.text)) return true;
  if (SCRIPT_FILE.test(head.text)) return args.length > 0 || head.text.startsWith('.');
  const isAssignment = /^[=:+]/.test(args[0]?.text ?? '');
  return args.length > 0 && !isAssignment && (PROGRAMS.has(program) || /^\.\/|(?:^|\/)bin\//.test(head.text));
}

function opensWithCommand(commands: readonly Command[]): boolean {
  const first = commands.find(({ hiddenBy }) => !hiddenBy.includes('substitution'));
  return first !== undefined && isCommand(first);
}

const NAME = String.raw`\w(?:[\w:.-]{0,60}\w)?`;
const USUAL_SCRIPT = String.raw`(?:test|lint|build|check|type-?check|format|verify)(?:[:-]${NAME})?`;
const AFTER_RUN = String.raw`(?<=\b(?:[Rr]e-?run|[Rr]un|[Rr]uns|[Rr]unning|[Ee]xecute):? )`;
const PROSE_HEADS = [
  String.raw`(?:npm|pnpm|yarn|bun)(?: (?:--filter|--prefix|--workspace|--cwd|-[wFC])[ =]\S{1,80})? run(?:-script)? ${NAME}`,
  String.raw`npm (?:test|start|ci|install|audit)|(?:pnpm|yarn|bun) ${USUAL_SCRIPT}|npx ${NAME}`,
  String.raw`${AFTER_RUN}(?:pnpm|yarn|make|just) (?!(?:sure|the|an?|it|to|and|in|for|once|one|before|after|with|on|as)\b)${NAME}`,
  // "Write code to make test pass" is English.
  String.raw`(?<!\bto )make ${USUAL_SCRIPT}(?= (?:passes|exit|succeeds|report|→|->)|[.,;]|$)`,
  String.raw`cargo (?:build|test|check|clippy|fmt|run|bench)|go (?:test|build|vet)|dotnet (?:build|test|format|run)`,
  String.raw`(?:mvn|gradle|\./gradlew) (?:test|verify|build|check)|ruff (?:check|format)|git (?:rm|mv|diff|status|grep)`,
  String.raw`pytest|mypy|tsc|${AFTER_RUN}(?:eslint|vitest|jest)|(?:node|python3?|bash|tsx|rm|mkdir)(?= (?:-\w|[\w.-]{1,60}/|[\w-]{1,60}\.\w))`,
  String.raw`(?:grep|rg)(?: -\w{1,8}){1,4} (?:"[^"]{1,80}"|'[^']{1,80}'|\S{1,80})`,
];
/** In prose only flags and paths can be told from the words that follow a command. */
const PROSE_ARGUMENT = String.raw` (?:(?:--filter|--prefix|--workspace|-w) [\w@./-]{0,80}\w|--?[a-zA-Z](?:[\w=:./-]{0,60}\w)?|--(?= )|\./\.\.\.|[\w.@-]{0,80}(?:/[\w./@-]{0,160}[\w/]|\w/|\w\.[a-z]{1,5}\b))`;
const PROSE_COMMAND = new RegExp(
  String.raw`(?<![\w./@-])(?:${PROSE_HEADS.join('|')})(?![\w/-])(?:${PROSE_ARGUMENT}){0,12}`,
  'g',
);
const PROSE_HINT =
  /npm|yarn|bun |npx|make |just |cargo|go [tbv]|dotnet|mvn|gradle|ruff|git |py|ts[cx]|eslint|[ij]t?est |node |bash|rm |mkdir|grep|rg -/;
const PROMPT = /^[$>%] /;

/** The shell lines in code spans and bare prose, such as "Run npm test". */
export const inlineCommandLines: (inline: Inline) => readonly InlineCommandLine[] = perInline(({ code, prose }) => {
  const lines: InlineCommandLine[] = [];
  for (const piece of code) {
    if (!piece.text.includes(' ') && !STANDALONE.has(piece.text) && !piece.text.startsWith('.')) continue;
    const text = piece.text.replace(PROMPT, '');
    const from = piece.to - text.length;
    const commands = parseShell(text, from);
    if (opensWithCommand(commands)) lines.push({ text, from, to: piece.to, form: 'code', commands });
  }
  if (!PROSE_HINT.test(prose)) return lines;
  for (const { 0: text, index: from } of prose.matchAll(PROSE_COMMAND)) {
    lines.push({ text, from, to: from + text.length, form: 'prose', commands: parseShell(text, from) });
  }
  return lines.sort((a, b) => a.from - b.from);
});

/** The shell lines of a passage, a step's entry or any other run of text. */
export function commandLinesIn(holder: Located): CommandLine[] {
  return inlineCommandLines(holder.inline).map((line) => {
    const spanOf: CommandLine['spanOf'] = (piece) => spanIn(holder, piece);
    const { start, end } = spanOf(line);
    return { start, end, text: line.text, form: line.form, commands: line.commands, holder, spanOf };
  });
}

const SHELL_LANGUAGE = /^(?:sh|bash|zsh|fish|shell|powershell|pwsh|ps1|cmd|bat)$/;
/** These hold output and other text as often as commands. */
const MIXED_LANGUAGE = /^(?:|text|txt|plain|plaintext|console|terminal|shell-session|shellsession)$/;
/** A line of wrapped prose, after which "make" and "just" are English. */
const UNFINISHED = /^\s*[^\s#]\S{0,80}(?: \S{1,80}){4,40} [a-z]{1,20},?$/;
/** "make a copy", "just drop the row": no target has such a name. */
const SENTENCE = /^\s*(?:make|just)(?: [a-z-]{1,30}){0,6} (?:an?|the|its?|them|this|these|those|each|every|sure) /;
const GOES_ON = /\s[\\`^]$/;
const spanOfOffsets: CommandLine['spanOf'] = ({ from, to }) => ({ start: from, end: to });

/** The shell lines of a code block, without comments and output. One goes on while a string or group is open. */
export function commandLinesInCode(plan: Plan, holder: Code): CommandLine[] {
  const isShell = SHELL_LANGUAGE.test(holder.language);
  if (!isShell && !MIXED_LANGUAGE.test(holder.language)) return [];
  const lines: CommandLine[] = [];
  let readTo = 0;
  let above = '';
  for (const line of linesIn(plan, holder.body)) {
    if (line.start < readTo) continue;
    const written = textAt(plan, line).trimEnd();
    const isMidSentence = !isShell && UNFINISHED.test(above);
    above = written;
    if (isMidSentence && /^\s*(?:make|just) /.test(written)) continue;
    if (!isShell && SENTENCE.test(written)) continue;
    const start = line.start + written.length - written.trimStart().replace(PROMPT, '').length;
    const first = plan.text.slice(start, line.start + written.length);
    if (!(isShell ? /^[^#]/ : /^[a-zA-Z.(]/).test(first)) continue;
    let script = readScript(first, start);
    if (!isShell && !opensWithCommand(script.commands)) continue;
    if (!script.valid || GOES_ON.test(first)) {
      const rest = plan.text.slice(start, Math.min(holder.body.end, start + MAX_SCRIPT_LENGTH));
      const longer = readScript(rest, start, 'first-line');
      // An apostrophe in a line of output opens a string that nothing closes.
      if (longer.valid || first.includes('<<')) script = longer;
    }
    const { commands, to: end } = script;
    readTo = end;
    above = '';
    if (commands.length === 0) continue;
    lines.push({
      start,
      end,
      text: plan.text.slice(start, end),
      form: 'fence',
      commands,
      holder,
      spanOf: spanOfOffsets,
    });
  }
  return lines;
}

/** Every shell line of a plan, in document order. */
export function commandLinesOfPlan(plan: Plan): CommandLine[] {
  const lines: CommandLine[] = [];
  for (const run of textRuns(plan))
    if (inlineCommandLines(run.inline).length > 0) for (const line of commandLinesIn(run)) lines.push(line);
  return lines.concat(plan.code.flatMap((code) => commandLinesInCode(plan, code))).sort((a, b) => a.start - b.start);
}

export const commandLinesOf: (context: PlanContext) => readonly CommandLine[] = perContext(({ plan }) =>
  commandLinesOfPlan(plan),
);
