import { CODE_MASK, perInline } from '../../plan/inline';
import type { Inline } from '../../plan/model';
import { perText } from '../../plan/per-text';
import type { CheckKind, Command } from '../commands';
import { commandsIn, FORMATTER, kindIn, signaturesOf, statesCleanBar, toolsNamedIn } from './checks';
import type { MissionCheck } from './mission-checks';

const words = (...alternatives: readonly string[]): RegExp =>
  new RegExp(String.raw`(?<![\w/.-])(?:${alternatives.join('|')})(?![\w/]|\.\w)`, 'i');

const COMPLAINTS = String.raw`errors?|warnings?|fail\w*|offen[cs]es|issues|problems|findings|violations|complaints?|diagnostics?|skip\w*|output|diffs?`;
/** What is said of a check that finds nothing. */
const VERDICT = words(
  String.raw`pass(?:es|ed|ing)?|green|clean(?:ly)?|succe\w+|holds?$|met|meets?|satisfied|ok|happy|spotless(?:ly)?|silent|quiet|complains?|compiles|builds|type-?checks`,
  String.raw`exits? (?:with )?(?:code |status )?(?:0|zero)|at (?:0|zero)|0 ?\/ ?0|\d+ ?\/ ?\d+|[✓✔✅]|warning-free|(?:reports?|prints?|finds?) (?:nothing|no)|nothing (?:to (?:report|fix|say|change)|emitted|printed|reported)`,
  String.raw`(?:0|zero|no|without|free of)(?: [\w-]{1,20}){0,2} (?:${COMPLAINTS})|(?:${COMPLAINTS}):? ?(?:0|none)`,
);
const EVERY_VERDICT = new RegExp(VERDICT, 'gi');
const FILLER = /\b(?:all|both|is|are|with|at|still|none|nothing|skipped|errors?|warnings?|n?or)\b/gi;
const ALL_CHECKS = words(
  String.raw`(?:all|both|every|each|the)(?: of the)?(?: (?:(?:two|three|four|five|\d)(?: \w+)?|real|standard|usual|mission(?:'s)?|project(?:'s)?|quality|verification)){0,3} (?:checks|gates?|commands)`,
  String.raw`(?:every|each|neither|no) (?:mission |project |real |single )?(?:check|command|gate)|(?:mission|project)(?:'s)? (?:checks|gates?)|same (?:\w+ ){0,2}(?:checks|gates?|commands|tasks|targets)|green[- ]gate|^(?:checks|gates?)|^(?:the |standard |full )?verif(?:ication|y(?= green| pass| ok))(?: command| suite)?|all (?:two|three|four|five)(?=$|[.,:]| (?:are|pass|exit))`,
);
/** Points at the mission's demands, and so needs no verdict of its own. */
const POLICY = words(String.raw`clean[- ]policy|quality (?:bar|gates?)|(?:in|of|from|per|see) (?:the )?mission(?:'s)?`);
/** May be the author's name for the checks as a whole. */
const COLLECTIVE = words(
  String.raw`mission|policy|gates?|bar|baseline|checks?|commands|tasks|targets|scripts|toolchain|tooling|CI|pipeline|verification|definition of done|DoD`,
  String.raw`as (?:(?:\w+ )?above|in (?:step|block) \d+)|ditto|(?:all|both|everything)(?: \w+){0,2} (?:green|pass(?:es)?|clean)`,
);
const IN_WORDS: Record<CheckKind, RegExp> = {
  build: words(String.raw`(?:re)?builds?|assembles?|compil(?:es?|er|ation)`),
  typecheck: words(String.raw`type[- ]?check(?:s|ing|er)?|types|typing|type errors`),
  lint: words(String.raw`lint(?:s|ing|ers?)?|static analysis|analy[sz]ers?`),
  test: words(
    String.raw`tests|test(?= run|[:,]| [^a-z]| and | are | all | pass|$)|(?:every|each) (?:\w+ )?test|suites?|specs|[xjn]unit`,
  ),
};
const OWN_VERDICT = /^(?: (?:all|still|also|is|are|stays?|remains?)){0,2} (?:pass|green|clean|succeed)/i;
/** A project's own script, which may run any of its checks. */
const RUNS_SEVERAL =
  /^(?:(?:npm|pnpm|yarn|bun|make|just|task|composer|rake|mix|gradle|mvn) )?\S*\b(?:checks?|verify|validate|ci|all|gates?|qa|precommit|pre-commit|tox|nox)(?:\.\w+)?$|^make$/;
const SEARCHES = /^(?:grep|rg|git|ls|find|test|cat|curl)\b/;
/** Says what the product does, which no check is. */
const BEHAVIOUR = words(
  '(?:re)?starts|boots|loads|opens|renders|responds|serves|connects|redirects|lists|shows no (?!error|warning)\\w+',
);
/** "Build/test/lint" is a list, not a path. */
const SLASHED = /(?<![\w/.])(?:(?:build|tests?|lint|types|typecheck|format|fmt|vet|clippy)(?:\/|(?![\w.]))){2,}/gi;
/** Runners whose scripts hide the tool that they call. */
const SCRIPT_RUNNER = /^(?:npm|pnpm|yarn|bun|make|just|task|composer|rake) /;
/** One word as a whole criterion, such as "G1–G3", can only be a name that the mission gives. */
const ONE_NAME = /^[^\s./]{1,20}$/;
/** Criteria are judged on this much of a line. */
const MAX_LENGTH = 600;

/** What a criterion says about checks. */
interface Reading {
  readonly signatures: ReadonlySet<string>;
  /** Its package scripts, under any package manager: a plan may change that on its way. */
  readonly scripts: ReadonlySet<string>;
  /** The tools that it runs directly, with what they check. */
  readonly direct: readonly (readonly [signature: string, kind: CheckKind | undefined])[];
  /** The later words of its commands, which may be further tasks: `mix do compile + test`. */
  readonly operands: readonly string[];
  readonly hasVerdict: boolean;
  readonly meansAll: boolean;
  readonly kinds: ReadonlySet<string>;
  /** The words and short code spans that may name a check: "vet", "clippy". Empty beside a command or without a verdict. */
  readonly names: ReadonlySet<string>;
  readonly tools: readonly string[];
  readonly isCollective: boolean;
  /** The things that it gives a verdict on: three in "vet, lint and the tests pass". */
  readonly subjects: readonly string[];
}

/** A part that is only a verdict, such as "none skipped", names nothing. */
function subjectsIn(prose: string): string[] {
  const parts = prose
    .replace(/: .*|\([^()]*\)/g, '')
    .replace(EVERY_VERDICT, '')
    .split(/,? and |[,;] | ?[/+&] ?/);
  return parts.filter((part) => /[a-z]{2}/i.test(part.replace(FILLER, '')));
}

const unslashed = (text: string): string =>
  text.slice(0, MAX_LENGTH).replace(SLASHED, (list) => list.replaceAll('/', ', '));

/** `just lint test` may run two recipes. */
const recipesOf = ({ program, args }: Command): string[] =>
  /^(?:just|task|rake)$/.test(program) ? args.slice(1).map(({ text }) => `${program} ${text}`) : [];

const scriptOf = perText((signature: string): string => /^(?:npm|pnpm|yarn|bun) (.*)/.exec(signature)?.[1] ?? '');

const readingOf = perInline((inline): Reading => {
  const [text, prose] = [unslashed(inline.text), unslashed(inline.prose)];
  const signatures = new Set(
    commandsIn(inline).flatMap((command) => [...signaturesOf(command), ...recipesOf(command)]),
  );
  const verdict = VERDICT.exec(prose);
  const subjects = subjectsIn(prose);
  // A list of checks is there to demand them, whatever words follow it.
  const listsChecks =
    subjects.filter((part) => Object.values(IN_WORDS).some((kind) => kind.test(part.trim().split(' ', 2).join(' '))))
      .length > 1;
  const hasVerdict = verdict !== null || listsChecks || statesCleanBar(inline);
  // A tool's bare name in a list of names is no command line.
  const isInWords =
    hasVerdict &&
    (signatures.size === 0 || (inline.code.length === 0 && ![...signatures].some((name) => name.includes(' '))));
  // Beside a command, a kind counts with a verdict of its own or as an item of the list: "`make` and the tests pass".
  const beside = subjects.filter(
    (part) => !part.includes(CODE_MASK) && commandsIn(inline).every(({ text: command }) => !part.includes(command)),
  );
  const kinds = Object.entries(IN_WORDS).filter(([, pattern]) => {
    const match = hasVerdict && pattern.exec(prose);
    if (!match) return false;
    const isItem = beside.some((part) => part.trim().split(' ').length <= 3 && pattern.test(part.trim()));
    return isInWords || isItem || OWN_VERDICT.test(prose.slice(match.index + match[0].length));
  });
  const isSearch = [...signatures].some((name) => SEARCHES.test(name));
  // `ruff check` does not stand for `ruff format`.
  const tools = (hasVerdict && !isSearch ? toolsNamedIn(text) : []).filter(
    (tool) => !signatures.has(`${tool} check`) && !signatures.has(`${tool} format`),
  );
  // "Gates green: `a`, `b`" means those two.
  const isItemised = signatures.size > 1 && /^[^\uFFFC]*[:(—] ?\uFFFC/.test(prose) && !/\bincl|\betc\b/.test(prose);
  const toolKinds = (isInWords ? tools : []).flatMap((tool) => kindIn(tool) ?? []);
  const names = isInWords ? (text.toLowerCase().match(/(?<![\w/.-])[a-z][\w:-]*\w(?![\w/]|\.\w)/g) ?? []) : [];
  const isTerse = prose.split(' ').length <= 5;
  return {
    signatures,
    scripts: new Set([...signatures].map(scriptOf).filter(Boolean)),
    direct: [...signatures]
      .filter((name) => !SCRIPT_RUNNER.test(name) && !SEARCHES.test(name) && !name.startsWith('docker'))
      .map((name) => [name, kindIn(name)]),
    operands: commandsIn(inline).flatMap(({ program, args }) =>
      SEARCHES.test(program) ? [] : args.slice(2).map((word) => word.text),
    ),
    hasVerdict,
    meansAll: (hasVerdict && !isItemised && ALL_CHECKS.test(prose)) || (POLICY.test(prose) && signatures.size === 0),
    kinds: new Set([...kinds.map(([kind]) => kind), ...toolKinds]),
    names: new Set([...names, ...(isInWords && FORMATTER.test(text) ? ['format'] : [])]),
    tools,
    isCollective:
      signatures.size === 0 && ((COLLECTIVE.test(prose) && (hasVerdict || isTerse)) || ONE_NAME.test(prose)),
    subjects,
  };
});

/** Whether a criterion could be the checks under any name at all. It matters in a block that names none of them. */
export function maySumUp(criterion: Inline): boolean {
  const { signatures, hasVerdict } = readingOf(criterion);
  const prose = criterion.prose.slice(0, MAX_LENGTH);
  if (signatures.size > 0 || criterion.code.length > 0 || BEHAVIOUR.test(prose)) return false;
  return (
    /\b(?:green|clean|pass(?:es)?|checks?|gates?|commands|mission|policy)\b/i.test(prose) ||
    (hasVerdict && prose.split(' ').length <= 3)
  );
}

/** The word that tells a check from its siblings: "vet" for `go vet`. "Test" and "check" are too common to count. */
const nameOf = perText((signature: string): string => {
  const name = FORMATTER.test(signature) ? 'format' : (signature.split(' ').at(-1) ?? '');
  return /^(?:test|check|run)$/.test(name) ? '' : name;
});

/** Whether a criterion passes a verdict on something that sounds like the checks as a whole: "the toolchain is clean". */
export function judgesChecks(criterion: Inline): boolean {
  const { hasVerdict, isCollective } = readingOf(criterion);
  return hasVerdict && isCollective;
}

/** Whether a criterion gives the command of a check. */
export function spellsOut(criterion: Inline, { signature, text }: MissionCheck): boolean {
  const { signatures, scripts } = readingOf(criterion);
  return signatures.has(signature) || scripts.has(scriptOf(signature)) || criterion.text.includes(`${text} `);
}

/** Whether a criterion runs the tool that a script of the mission is likely to call: `npx eslint .` for `npm run lint`. */
function runsToolOf({ direct }: Reading, check: MissionCheck, checks: readonly MissionCheck[]): boolean {
  return direct.some(
    ([name, kind]) =>
      kind &&
      kind === check.kind &&
      SCRIPT_RUNNER.test(check.signature) &&
      checks.every(({ signature }) => signature !== name),
  );
}

/** "Gradle" names `./gradlew check` if no other check uses that program. */
function programOf(check: MissionCheck, checks: readonly MissionCheck[]): string {
  const [program = ''] = check.signature.split(' ');
  const isShared = checks.some((other) => other !== check && other.signature.startsWith(`${program} `));
  return isShared ? '' : program.replace(/^mvn$/, 'maven');
}

/** Whether a criterion demands one of the checks, by its command, its tool, its kind, or as one of all. */
export function repeats(criterion: Inline, check: MissionCheck, checks: readonly MissionCheck[]): boolean {
  const reading = readingOf(criterion);
  const { meansAll, kinds, names, tools, subjects } = reading;
  const isListed = !check.kind && subjects.length > 1 && check.signature.endsWith(' check') && names.has('check');
  return (
    spellsOut(criterion, check) ||
    meansAll ||
    isListed ||
    kinds.has(check.kind ?? '') ||
    (names.size > 0 &&
      [nameOf(check.signature), programOf(check, checks), ...check.labels].some(
        (name) => names.has(name) || (subjects.length > 1 && names.has(name.replace(/s$/, ''))),
      )) ||
    tools.some((tool) => check.text.includes(tool)) ||
    runsToolOf(reading, check, checks)
  );
}

/**
 * Whether a criterion may demand more of the checks than `repeats` can see. In a plan that is known to spell its checks
 * out, a verdict on something else, such as "the guide is free of errors", raises no such doubt.
 */
export function mayRepeatMore(criterion: Inline, checks: readonly MissionCheck[], isSpeltOut: boolean): boolean {
  const { signatures, hasVerdict, isCollective, operands, subjects } = readingOf(criterion);
  const known = checks.filter((check) => repeats(criterion, check, checks));
  const others = checks.filter((check) => !known.includes(check));
  const isOwnScript = (name: string): boolean =>
    RUNS_SEVERAL.test(name) && !kindIn(name) && !(isSpeltOut && known.some(({ signature }) => signature === name));
  const verbs = others.map(({ signature }) => signature.split(' ').at(-1));
  if (signatures.size > 0) return [...signatures].some(isOwnScript) || operands.some((word) => verbs.includes(word));
  if (known.length === 0 && BEHAVIOUR.test(criterion.prose.slice(0, MAX_LENGTH))) return false;
  // The verdict may be in words that we do not know: "the tests are where they were".
  const opening = criterion.prose
    .split(' ', 3)
    .join(' ')
    .replace(/\w+ (?:files?|folder|directory|output|for)\b/, '');
  if (others.some(({ kind }) => kind && IN_WORDS[kind].test(opening))) return true;
  // "Meson reports 41 of 41" is about one of the checks that this program runs.
  const [subject] = criterion.prose.slice(0, 40).toLowerCase().split(/[ :]/);
  if (others.some(({ signature }) => signature.startsWith(`${subject} `))) return true;
  if (known.length > 0) {
    const isUnplaced = (part: string): boolean => !known.some(({ kind }) => kind && IN_WORDS[kind].test(part.trim()));
    return (
      subjects.length > new Set(known.map(({ kind, signature }) => kind ?? signature)).size && subjects.some(isUnplaced)
    );
  }
  return isCollective || statesCleanBar(criterion) || (hasVerdict && !isSpeltOut && criterion.code.length === 0);
}
