import type { PlanContext } from '../../engine/types';
import { perInline } from '../../plan/inline';
import type { Element, Inline, Plan, Span } from '../../plan/model';
import { around, spanIn, within } from '../../plan/spans';
import {
  type CheckKind,
  type Command,
  commandLinesInCode,
  inlineCommandLines,
  parseShell,
  scriptCalls,
} from '../commands';
import { isOpenEnded } from '../commands/shell';
import { perContext } from '../per-context';
import { sentencesOf } from './sentences';
import { wholePlan } from './whole-plan';

/** A command that the mission demands after every step. Its span lies in the mission's file. */
export interface MissionCheck extends Span {
  readonly text: string;
  /** Undefined for a check of the project's own making, such as `make verify`. */
  readonly kind: CheckKind | undefined;
  /** Equal for two ways of writing one check. */
  readonly signature: string;
  /** What the mission calls it, in lower case: "style" for "Style: `dotnet format`". */
  readonly labels: readonly string[];
  /** The mission offers it as a way to run the others: "`make check` runs all four". */
  readonly runsAll: boolean;
}

/** The programs whose name alone says what they check. */
const TOOLS = {
  typecheck: 'mypy|pyright|tsc|phpstan|psalm|srb|dialyzer',
  lint: 'eslint|pylint|ruff|flake8|clippy|vet|rubocop|biome|shellcheck|credo|staticcheck|checkstyle|detekt|phpcs',
  test: 'pytest|vitest|ctest|jest|mocha|rspec|phpunit|pest|tox|nox|unittest|nextest|bats',
};
const KINDS: readonly (readonly [CheckKind, RegExp])[] = [
  ['typecheck', new RegExp(String.raw`\b(?:type-?check|check[-:]types|types|${TOOLS.typecheck})\b`)],
  ['lint', new RegExp(String.raw`lint\b|\b(?:analyze|${TOOLS.lint})\b`)],
  ['test', new RegExp(String.raw`\b(?:tests?|e2e|${TOOLS.test})\b`)],
  ['build', /\b(?:build|compile|assemble|msbuild|xcodebuild)\b/],
];
const ANY_TOOL = new RegExp(String.raw`(?<![\w./-])(?:${Object.values(TOOLS).join('|')})(?![\w/-]|\.\w)`, 'g');

export const toolsNamedIn = (text: string): string[] => [...new Set(text.toLowerCase().match(ANY_TOOL))];

const OTHER_CHECK = /\b(?:check|verify|validate|ci|fmt|format|prettier|black|gofmt)\b/;
const NO_CHECK =
  /^(?:cd|pushd|git|grep|rg|find|ls|cat|test|echo|rm|mv|cp|mkdir|sed|curl|source|export)$|^npm ci|\b(?:install|add|publish|deploy|watch|dev|start|serve)\b/;

const RUNS_MANY_TASKS = /(?:^|\/)(?:gradlew?|mvnw?)$/;

/** The program and what it is asked to do, without flags, paths and the choice between `npm test` and `npm run test`. */
export function signaturesOf(command: Command): string[] {
  const calls = scriptCalls(command);
  if (calls.length > 0) return calls.map(({ runner, name }) => `${runner} ${name.text}`);
  if (RUNS_MANY_TASKS.test(command.program)) {
    const tasks = command.args.filter(({ text }) => /^[a-z:][\w:-]*$/.test(text) && text !== 'clean');
    const tool = command.program.includes('gradle') ? 'gradle' : 'mvn';
    if (tasks.length > 0) return tasks.map(({ text }) => `${tool} ${text}`);
  }
  const [first] = command.args;
  const takesVerb =
    first && !/^(?:pytest|mypy|pyright|eslint|flake8|pylint|jest|vitest|rspec|rubocop|tsc)$/.test(command.program);
  const isShell = /^(?:bash|sh|node|python3?|tsx|pwsh)$/.test(command.program);
  const verb = takesVerb && (isShell || /^[a-z][\w:-]*$/.test(first.text)) ? first.text.replace(/^.*\//, '') : '';
  const head = isShell && verb ? verb : `${command.program} ${verb}`.trim();
  // `nx run-many --target=test` and `rails test` differ from their siblings only further on.
  return [kindIn(head) ? head : `${head} ${kindIn(command.text) ?? ''}`.trim()];
}

export const kindIn = (text: string): CheckKind | undefined => {
  // Gradle's tasks are camel case: `testDebugUnitTest`.
  const spaced = text.startsWith('gradle ') ? text.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`) : text;
  return KINDS.find(([, pattern]) => pattern.test(spaced))?.[0];
};

/** Checks that missions write without backticks, and whose later words tell one from another. */
const BARE_CHECK =
  /\b(?:npx \w{1,20} [a-z][\w-]{0,20}(?: --[\w=:-]{1,40}){1,6}|(?:make|just|mix|swift|flutter|deno|composer|rake|rails) (?:test|lint|build|check|compile|analyze)\b|(?:terraform|tofu) (?:validate|fmt)\b|tflint\b|(?:bundle exec )?(?:rspec|rubocop)\b)/g;

/** More than any mission holds; it bounds the work for a pasted line. */
const MAX_COMMANDS = 200;

/** The commands in a run of text, with those in backticks whose program only the project knows. */
export const commandsIn: (inline: Inline) => readonly Command[] = perInline((inline) => {
  const lines = inlineCommandLines(inline).slice(0, MAX_COMMANDS);
  const known = new Set(lines.map(({ to }) => to));
  const others = inline.code
    .filter(
      ({ text, to }) =>
        !known.has(to) && /^[a-z.][\w./-]*(?: |$)/.test(text) && !/^\S+\.(?!sh\b)\w+$|^\S+\/$/.test(text),
    )
    .filter(({ text }) =>
      text.includes(' ')
        ? kindIn(text) || OTHER_CHECK.test(text)
        : /^(?:rubocop|phpstan|pylint|mocha|pest|\S+\.sh)$/.test(text),
    );
  const bare = [...inline.prose.matchAll(BARE_CHECK)].map(({ index: from, 0: text }) => ({ text, from }));
  const starts = new Set(bare.map(({ from }) => from));
  return [
    ...lines.filter(({ from }) => !starts.has(from)).flatMap(({ commands }) => commands),
    ...[...others, ...bare].flatMap(({ text, from }) => parseShell(text, from)),
  ].sort((a, b) => a.from - b.from);
});

const NOTHING = String.raw`(?:0|zero|no|without(?: any| a single)?|free of|not a single|not one|not \w+ any|neither)`;
const CLEAN_BAR = new RegExp(
  [
    String.raw`\b0 ?/ ?0\b|\b${NOTHING}(?: [\w-]{1,20}){0,2}(?:,| ?/| n?or| and)? ?(?:${NOTHING} )?(?:warnings?|offen[cs]es|diagnostics?)\b`,
    String.raw`\bwarnings? (?:(?:are|is) )?(?:are|is|counts?(?: as)?|as|fails?|treated as) (?:an? |the )?(?:errors?|failures?|step|block|build|0|zero)`,
    String.raw`\bwarning-free\b|\bwarnings ?[:=|] ?(?:0|zero|none)|\bwarnings (?:must be|at) (?:0|zero)|-D warnings|-Werror|warnaserror|--max-warnings[ =]0`,
  ].join('|'),
  'i',
);

/** Whether a text demands no warnings, the half of "0 errors and 0 warnings" that an exit status does not imply. */
export const statesCleanBar: (inline: Inline) => boolean = perInline(({ text }) => CLEAN_BAR.test(text));

const POLICY =
  /\b(?:clean policy|checks?|gates?|(?:every|each) (?:step|block)|verif\w+|must (?:pass|stay|be green|finish|end))\b/i;
const ABSENT =
  /\b(?:no|not|never|without|nor|neither|don't)(?: (?!errors?|warnings?|failures?)[\w'-]{1,20}){0,4},? ?\(?$|\binvent\w{0,3}\b[^:]{0,80}$/i;
const ABSENT_AFTER =
  /^ (?:does not|doesn't|is not|isn't) (?:exist|configured|available|defined|a (?:gate|check)|part|required)/i;
/** In "`npm test` (`vitest run`)" and "`npm test`, which runs `vitest`" there is one check. */
const EXPLAINS_ANOTHER =
  /\uFFFC(?: \(|\)?,? \(?(?:which |that |it )?(?:runs|wraps|calls|invokes|is short for) |,? \(?i\.e\. | = )$/;
const OCCASIONAL = new RegExp(
  String.raw`\b(?:${[
    String.raw`optional(?:ly)?|for example|e\.g|single (?:test|file|program)|by hand|manually|nightly|left to|once with|not (?:a gate|required|part of)`,
    String.raw`only (?:once|in|for|after|at|when|if)|(?:last|final) (?:step|block)|at the (?:very )?end(?! of (?:each|every|a)\b)`,
    String.raw`before (?:the )?(?:release|merge)|(?:in|after|from) (?:step|block) \d|(?:is|are) (?:being )?(?:removed|replaced|retired)`,
  ].join('|')})\b`,
  'i',
);
const RUNS_ALL_AFTER =
  /^,? \(?(?:which |that |it )?(?:(?:runs|wraps|chains|bundles|covers|combines|does) (?:all|both|them|these|those|every\w*|the (?:lot|above|two|three|four))\b|is (?:a )?short)/i;
const RUNS_ALL_BEFORE =
  /\b(?:all(?: \w+){0,2}|both|together|at once|in one go|shortcut|shorthand)(?: with| via| by| through| is|:) $/i;
const CLAUSE_END = /, | and | but | \| /;
const REACH = 300;

interface Candidate {
  readonly command: Command;
  readonly isPolicy: boolean;
  readonly isOccasional: boolean;
}

/** The commands of a mission that check something. The items of a list share their lead-in's standing. */
const candidatesIn = perInline((inline: Inline): Candidate[] => {
  const { text, prose } = inline;
  let inherited = false;
  const sentences = sentencesOf(inline).map(({ from, to, text: words }) => {
    const continues = /[;*-] $/.test(text.slice(Math.max(0, from - 2), from)) || /^ [-*] /.test(words);
    const sample = words.slice(0, 4 * REACH);
    inherited = POLICY.test(sample) || CLEAN_BAR.test(sample) || (continues && inherited);
    return { start: from, end: to, isPolicy: inherited, hasBar: CLEAN_BAR.test(sample) };
  });
  return commandsIn(inline).flatMap((command) => {
    const { start = 0, end = command.to, isPolicy = false, hasBar = false } = around(sentences, command.from) ?? {};
    const before = prose.slice(Math.max(start, command.from - REACH), command.from);
    const after = prose.slice(command.to, Math.min(end, command.to + REACH));
    if (
      ABSENT.test(before.slice(-120)) ||
      ABSENT_AFTER.test(after) ||
      EXPLAINS_ANOTHER.test(before) ||
      !isCheck(command, hasBar)
    )
      return [];
    const clause = `${before.split(CLAUSE_END).at(-1)} ${after.split(CLAUSE_END)[0]}`;
    return [{ command, isPolicy, isOccasional: OCCASIONAL.test(clause) }];
  });
});

/** Where some sentences lay down the policy, commands that others mention in passing are no part of it. */
function checksIn(inline: Inline): Command[] {
  const candidates = candidatesIn(inline);
  const regular = candidates.filter(({ isOccasional }) => !isOccasional);
  const declared = regular.filter(({ isPolicy }) => isPolicy);
  return ([declared, regular].find((list) => list.length > 0) ?? candidates).map(({ command }) => command);
}

function isCheck(command: Command, isDeclared: boolean): boolean {
  const [signature = ''] = signaturesOf(command);
  if (NO_CHECK.test(command.program) || NO_CHECK.test(signature) || /<[\w -]+>/.test(command.text)) return false;
  return isDeclared || kindIn(signature) !== undefined || OTHER_CHECK.test(signature) || command.text === 'make';
}

const shortcutsIn = perInline((inline) =>
  commandsIn(inline)
    .filter(
      ({ from, to }) =>
        RUNS_ALL_AFTER.test(inline.prose.slice(to, to + 60)) ||
        RUNS_ALL_BEFORE.test(inline.prose.slice(Math.max(0, from - 60), from)),
    )
    .flatMap(signaturesOf),
);

const LABEL_BEFORE = /([a-z][\w-]{1,20})\)?(?::| [–—=|]| \() ?$/i;
const LABEL_AFTER = /^ \(([a-z][\w-]{1,20})/i;
const NO_LABEL =
  /^(?:checks?|gates?|commands?|run|are|is|the|an?|all|which|no|not|steps?|blocks?|policy|verif\w+|\w{0,4}(?:ed|ing))$/;

const labelsIn = perInline(
  (inline) =>
    new Map(
      commandsIn(inline).map(({ from, to }) => {
        const before = LABEL_BEFORE.exec(inline.prose.slice(Math.max(0, from - 30), from))?.[1];
        const after = LABEL_AFTER.exec(inline.prose.slice(to, to + 30))?.[1];
        const labels = [before, after].flatMap((label) => label?.toLowerCase() ?? []);
        return [from, labels.filter((label) => !NO_LABEL.test(label))];
      }),
    ),
);

function checksOf(plan: Plan, mission: Element): MissionCheck[] {
  const fences = within(plan.code, mission.content).filter(({ fenced }) => fenced);
  const placed = [
    ...checksIn(mission.content.inline)
      .map((command) => ({
        command,
        labels: labelsIn(mission.content.inline).get(command.from) ?? [],
        ...spanIn(mission.content, command),
      }))
      .filter(({ start }) => !around(fences, start)),
    ...fences
      .flatMap((code) => commandLinesInCode(plan, code))
      .flatMap((line) =>
        line.commands
          .filter((command) => isCheck(command, false))
          .map((command) => ({ command, labels: [], ...line.spanOf(command) })),
      ),
  ];
  const checks = new Map<string, MissionCheck>();
  const shortcuts = shortcutsIn(mission.content.inline);
  for (const { command, labels, start, end } of placed) {
    for (const signature of signaturesOf(command)) {
      if (checks.has(signature) || isOpenEnded(signature)) continue;
      const kind = kindIn(signature);
      const runsAll = !kind && shortcuts.includes(signature);
      checks.set(signature, { start, end, text: command.text, kind, signature, labels, runsAll });
    }
  }
  return [...checks.values()].slice(0, MAX_CHECKS);
}

/** More than any project has; it bounds the work for each block. */
const MAX_CHECKS = 20;

export const missionChecks: (context: PlanContext) => readonly MissionCheck[] = perContext((context) => {
  const { root, mission } = wholePlan(context);
  return mission ? checksOf(root.plan, mission) : [];
});
