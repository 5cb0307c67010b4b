import { perInline } from '../../plan/inline';
import type { Inline } from '../../plan/model';
import { perText } from '../../plan/per-text';
import type { CheckKind } from '../commands';
import { commandsIn, kindIn, type MissionCheck, signaturesOf, statesCleanBar, toolsNamedIn } from './checks';

const words = (...alternatives: readonly string[]): RegExp =>
  new RegExp(String.raw`(?<![\w/.-])(?:${alternatives.join('|')})(?![\w/]|\.\w)`, 'i');

const COMPLAINTS = String.raw`errors?|warnings?|fail\w*|offen[cs]es|issues|problems|findings|violations|complaints?|diagnostics?|skip\w*`;
/** What is said of a check that finds nothing. */
const VERDICT = words(
  String.raw`pass(?:es|ed|ing)?|green|clean(?:ly)?|succe\w+|holds?$|met|meets?|satisfied|ok|silent|quiet|complains?|compiles|builds|type-?checks`,
  String.raw`exits? (?:with )?(?:code |status )?(?:0|zero)|0 ?\/ ?0|\d+ ?\/ ?\d+|[✓✔✅]|warning-free|(?:reports?|prints?|finds?) (?:nothing|no)|nothing (?:to (?:report|fix|say|change)|emitted|printed|reported)`,
  String.raw`(?:0|zero|no|without|free of)(?: [\w-]{1,20}){0,2} (?:${COMPLAINTS})|(?:${COMPLAINTS}):? ?(?:0|none)`,
);
const EVERY_VERDICT = new RegExp(VERDICT, 'gi');
const FILLER = /\b(?:all|both|is|are|with|at|still|none|nothing|skipped|errors?|warnings?|n?or)\b/gi;
const ALL_CHECKS = words(
  String.raw`(?:all|both|every|each|the)(?: of the)?(?: (?:two|three|four|five|\d|real|standard|usual|mission(?:'s)?|project(?:'s)?|quality|verification)){0,3} (?:checks|gates?|commands)`,
  String.raw`(?:every|each|neither|no) (?:check|command|gate)|(?:mission|project)(?:'s)? (?:checks|gates?)|same (?:\w+ ){0,2}(?:checks|gates?|commands|tasks|targets)|green[- ]gate|^(?:checks|gates?)`,
);
/** Points at the mission's demands, and so needs no verdict of its own. */
const POLICY = words(String.raw`clean[- ]policy|quality (?:bar|gates?)|(?:in|of|from|per|see) (?:the )?mission(?:'s)?`);
/** May be the author's name for the checks as a whole. */
const COLLECTIVE = words(
  String.raw`mission|policy|gates?|bar|baseline|checks?|commands|tasks|targets|scripts|toolchain|tooling|CI|pipeline|verification|definition of done|DoD`,
  String.raw`as (?:(?:\w+ )?above|in (?:step|block) \d+)|ditto|(?:all|both|everything)(?: \w+){0,2} (?:green|pass(?:es)?|clean)`,
);
const IN_WORDS: Record<CheckKind, RegExp> = {
  build: words(String.raw`(?:re)?builds?|compil(?:es?|er|ation)`),
  typecheck: words(String.raw`type[- ]?check(?:s|ing|er)?|types|typing|type errors`),
  lint: words(String.raw`lint(?:s|ing|ers?)?|static analysis|analy[sz]ers?`),
  test: words(
    String.raw`tests|test(?= run|[:,]| [^a-z]| and | are | all | pass|$)|(?:every|each) (?:\w+ )?test|suites?|specs|[xjn]unit`,
  ),
};
const FORMATTER = /\b(?:format(?:s|ter|ting)?|\w*fmt|prettier|black|spotless\w*)\b/i;
const OWN_VERDICT = /^(?: (?:all|still|also|is|are|stays?|remains?)){0,2} (?:pass|green|clean|succeed)/i;
/** A project's own script, which may run any of its checks. */
const RUNS_SEVERAL =
  /\b(?:(?<!(?:deno|cargo|ruff|biome) )check|checks|verify|validate|ci|all|gates?|qa|precommit|pre-commit|tox|nox)(?:\.\w+)?$|^make$/;
const SEARCHES = /^(?:grep|rg|git|ls|find|test|cat|curl)\b/;
/** One word as a whole criterion, such as "G1–G3", can only be a name that the mission gives. */
const ONE_NAME = /^[^\s./]{1,20}$/;
/** Criteria are judged on this much of a line. */
const MAX_LENGTH = 600;

/** What a criterion says about checks. */
interface Reading {
  readonly signatures: ReadonlySet<string>;
  /** The later words of its commands, which may be further tasks: `mix do compile + test`. */
  readonly operands: readonly string[];
  readonly hasVerdict: boolean;
  readonly meansAll: boolean;
  readonly kinds: ReadonlySet<string>;
  /** The words and short code spans that may name a check: "vet", "clippy". Empty beside a command or without a verdict. */
  readonly names: ReadonlySet<string>;
  readonly tools: readonly string[];
  readonly isCollective: boolean;
  /** How many things it gives a verdict on: three in "vet, lint and the tests pass". */
  readonly subjects: number;
}

/** A part that is only a verdict, such as "none skipped", names nothing. */
function subjectsIn(prose: string): number {
  const parts = prose
    .replace(/: .*|\([^()]*\)/g, '')
    .replace(EVERY_VERDICT, '')
    .split(/,? and |[,;] | ?[/+&] ?/);
  return parts.filter((part) => /[a-z]{2}/i.test(part.replace(FILLER, ''))).length;
}

const readingOf = perInline((inline): Reading => {
  const [text, prose] = [inline.text.slice(0, MAX_LENGTH), inline.prose.slice(0, MAX_LENGTH)];
  const signatures = new Set(commandsIn(inline).flatMap(signaturesOf));
  const verdict = VERDICT.exec(prose);
  const hasVerdict = verdict !== null || statesCleanBar(inline);
  // A tool's bare name in a list of names is no command line.
  const isInWords =
    hasVerdict &&
    (signatures.size === 0 || (inline.code.length === 0 && ![...signatures].some((name) => name.includes(' '))));
  // Beside a command, a kind counts only with a verdict of its own: "`make` succeeds and the tests pass".
  const kinds = Object.entries(IN_WORDS).filter(([, pattern]) => {
    const match = hasVerdict && pattern.exec(prose);
    return match && (isInWords || OWN_VERDICT.test(prose.slice(match.index + match[0].length)));
  });
  const tools = hasVerdict && ![...signatures].some((name) => SEARCHES.test(name)) ? toolsNamedIn(text) : [];
  const toolKinds = (isInWords ? tools : []).flatMap((tool) => kindIn(tool) ?? []);
  const names = isInWords ? (text.toLowerCase().match(/(?<![\w/.-])[a-z][\w:-]*\w(?![\w/]|\.\w)/g) ?? []) : [];
  return {
    signatures,
    operands: commandsIn(inline).flatMap(({ program, args }) =>
      SEARCHES.test(program) ? [] : args.slice(2).map((word) => word.text),
    ),
    hasVerdict,
    meansAll: (hasVerdict && ALL_CHECKS.test(prose)) || (POLICY.test(prose) && signatures.size === 0),
    kinds: new Set([...kinds.map(([kind]) => kind), ...toolKinds]),
    names: new Set([...names, ...(isInWords && FORMATTER.test(text) ? ['format'] : [])]),
    tools,
    isCollective: signatures.size === 0 && (COLLECTIVE.test(prose) || ONE_NAME.test(prose)),
    subjects: subjectsIn(prose),
  };
});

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
  return readingOf(criterion).signatures.has(signature) || criterion.text.includes(`${text} `);
}

/** Whether a criterion demands a check, by its command, its tool, its kind, or as one of all. */
export function repeats(criterion: Inline, check: MissionCheck): boolean {
  const { meansAll, kinds, names, tools, subjects } = readingOf(criterion);
  const isListed = !check.kind && subjects > 1 && check.signature.endsWith(' check') && names.has('check');
  return (
    spellsOut(criterion, check) ||
    meansAll ||
    isListed ||
    kinds.has(check.kind ?? '') ||
    [nameOf(check.signature), ...check.labels].some((name) => names.has(name)) ||
    tools.some((tool) => check.text.includes(tool))
  );
}

/**
 * Whether a criterion may demand more of the checks than `repeats` can see. In a plan that is known to spell its checks
 * out, a verdict on something else, such as "the server starts without errors", raises no such doubt.
 */
export function mayRepeatMore(criterion: Inline, checks: readonly MissionCheck[], isSpeltOut: boolean): boolean {
  const { signatures, hasVerdict, isCollective, operands, subjects } = readingOf(criterion);
  const known = checks.filter((check) => repeats(criterion, check));
  const isOwnScript = (name: string): boolean =>
    RUNS_SEVERAL.test(name) && !kindIn(name) && !(isSpeltOut && known.some(({ signature }) => signature === name));
  const verbs = checks.filter((check) => !known.includes(check)).map(({ signature }) => signature.split(' ').at(-1));
  if (signatures.size > 0) return [...signatures].some(isOwnScript) || operands.some((word) => verbs.includes(word));
  // "Meson reports 41 of 41" is about one of the checks that this program runs.
  const [subject] = criterion.prose.slice(0, 40).toLowerCase().split(/[ :]/);
  if (checks.some((check) => !known.includes(check) && check.signature.startsWith(`${subject} `))) return true;
  if (known.length > 0) return subjects > new Set(known.map(({ kind, signature }) => kind ?? signature)).size;
  return isCollective || statesCleanBar(criterion) || (hasVerdict && !isSpeltOut && criterion.code.length === 0);
}
