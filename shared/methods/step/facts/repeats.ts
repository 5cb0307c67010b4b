// Which of the mission's checks a criterion demands.
import type { CheckKind } from '../../../checks/commands/facts';
import type { Command } from '../../../checks/shell/shell';
import { CODE_MASK, perInline } from '../../../document/inline';
import type { Inline } from '../../../document/model';
import { commandsIn, FORMATTER, isCheck, kindIn, kindOf, signaturesOf, statesCleanBar, toolsNamedIn } from './checks';
import type { MissionCheck } from './mission-checks';
import { judgesStateOnly } from './wording/criteria';

/** Like `anyOf`, but never inside a path. */
const words = (...alternatives: readonly string[]): RegExp =>
  new RegExp(String.raw`(?<![\w/.-])(?:${alternatives.join('|')})(?![\w/]|\.\w)`, 'i');

const COMPLAINTS = String.raw`errors?|warnings?|fail\w*|offen[cs]es|issues|problems|findings|violations|complaints?|diagnostics?|skip\w*|output|diffs?`;
/** What is said of a check that finds nothing. */
const VERDICT = words(
  String.raw`pass(?:es|ed|ing)?|green|clean(?:ly)?|succe\w+|holds?|met|meets?|satisfied|ok|happy|silent|quiet|complains?|compiles|builds|type-?checks`,
  String.raw`exits? (?:with )?(?:code |status )?(?:0|zero)|at (?:0|zero)|\d+ ?\/ ?\d+|[✓✔✅]|warning-free|(?:reports?|prints?|finds?) (?:nothing|no)|nothing to \w+`,
  String.raw`(?:0|zero|no|without|free of)(?: [\w-]{1,20}){0,2} (?:${COMPLAINTS})|(?:${COMPLAINTS}):? ?(?:0|none)`,
);
const NO_SUBJECT = new RegExp(
  String.raw`${VERDICT.source}|: .*|\([^()]*\)|\b(?:all|both|is|are|with|at|still|none|nothing|skipped|errors?|warnings?|n?or)\b`,
  'gi',
);
const ALL_CHECKS = words(
  String.raw`(?:all|both|every|each|the|same)(?: of the)?(?: (?:(?:two|three|four|five|\d)(?: \w+)?|real|standard|usual|quality|verification)){0,3} (?:checks|gates?|commands)`,
  String.raw`(?:every|each|neither|no) (?:\w+ )?(?:check|command|gate)|(?:mission|project)(?:'s)? (?:checks|gates?)|green[- ]gate|^(?:checks|gates?)|^(?:the |full )?verification|all (?:two|three|four|five)(?=$|[.,:]| (?:are|pass|exit))`,
);
/** Points at the mission's demands, and so needs no verdict of its own. */
const POLICY = words(String.raw`clean[- ]policy|quality (?:bar|gates?)|(?:in|of|from|per|see) (?:the )?mission(?:'s)?`);
/** May be the author's name for the checks as a whole. So may a single word, such as "G1–G3". */
const COLLECTIVE = words(
  String.raw`mission|policy|gates?|bar|baseline|checks?|commands|tasks|targets|scripts|toolchain|tooling|CI(?! workflow)|pipeline|verification|definition of done`,
  String.raw`as (?:(?:\w+ )?above|in (?:step|block) \d+)|(?:all|both|everything)(?: \w+){0,2} (?:green|pass(?:es)?|clean)(?<!tests \w+)|^[^\s./]{1,20}$`,
);
export const IN_WORDS: Record<CheckKind, RegExp> = {
  build: words(String.raw`(?:re)?builds?(?! (?:directory|folder|output))|assembles?|compil(?:es?|er|ation)|bundle is`),
  typecheck: words(String.raw`type[- ]?check(?:s|ing|er)?|types|typing|type errors`),
  lint: words(String.raw`lint(?:s|ing|ers?)?|static analysis|analy[sz]ers?`),
  test: words(
    String.raw`tests|test(?= run|[:,]| [^a-z]| and | are | all | pass| ?$)|(?:every|each) (?:\w+ )?test|suites?|specs|[xjn]unit`,
  ),
};
const KINDS = Object.keys(IN_WORDS) as CheckKind[];
const SEARCHES = /^(?:grep|rg|git|ls|find|test|cat|curl|docker)\b/;
/** Says what the product does, which no check is. */
const BEHAVIOUR = words('(?:re)?starts|boots|loads|opens|renders|responds|serves|connects|redirects|lists|shows');
/** "Build/test/lint" is a list, not a path. */
const SLASHED = /(?<![\w/.])(?:(?:build|tests?|lint|types|typecheck|format|fmt|vet|clippy)(?:\/|(?![\w.]))){2,}/gi;
/** Runners whose scripts hide the tool that they call. */
const SCRIPT_RUNNER = /^(?:npm|pnpm|yarn|bun|make|just|task|composer|rake) /;
/** A project's own script, which may run any of its checks. */
const RUNS_SEVERAL = /\b(?:checks?|verify|validate|ci|all|gates?|qa|pre-?commit|tox|nox)(?:\.\w+)?$|^make$/;
/** "Gates green: `a`, `b`" means those two. */
const ITEMISES =
  /^[^\uFFFC]*\b(?:green|pass(?:es)?|clean|0|warnings) ?[:(—] ?\uFFFC(?!.*\b(?:etc|so on|others|rest)\b)/;
const MAX_LENGTH = 600;

/** A plan may change its package manager on its way. */
const anyManager = (signature: string): string => signature.replace(/^(?:pnpm|yarn|bun) /, 'npm ');

const readingOf = perInline((inline) => {
  const commands = commandsIn(inline);
  const signatures = commands.flatMap(signaturesOf);
  const unslashed = (text: string): string =>
    text.slice(0, MAX_LENGTH).replace(SLASHED, (list) => list.replaceAll('/', ', '));
  // A tool's bare name in a list of names is no command line.
  const lines = commands.filter(({ text }) => text.includes(' '));
  const prose = unslashed(lines.reduce((rest, { text }) => rest.replace(text, CODE_MASK), inline.prose));
  const parts = prose.split(/,? and |[,;] | [/+&] /).filter((part) => !part.includes(CODE_MASK) || lines.length === 0);
  // Beside a command, other words count only as a short item of the list: "`make` and the tests pass".
  const items = parts.filter(
    (part) => lines.length === 0 || part.replace(NO_SUBJECT, '').trim().split(/ +/).length <= 3,
  );
  const named = KINDS.filter((kind) => items.some((part) => IN_WORDS[kind].test(part)));
  const hasVerdict = VERDICT.test(prose) || named.length > 1 || statesCleanBar(inline);
  const text = hasVerdict ? (lines.length > 0 ? items.join(', ') : unslashed(inline.text)) : '';
  const isItemised = signatures.filter((name) => !SEARCHES.test(name)).length > 1 && ITEMISES.test(inline.prose);
  return {
    signatures,
    /** The later words of its commands, which may be further tasks: `just lint test`. */
    operands: commands.flatMap(({ program, args }) =>
      SEARCHES.test(program) ? [] : args.slice(1).map((word) => word.text),
    ),
    prose,
    hasVerdict,
    named,
    meansAll: (hasVerdict && !isItemised && ALL_CHECKS.test(prose)) || (POLICY.test(prose) && lines.length === 0),
    isCollective: signatures.length === 0 && COLLECTIVE.test(prose),
    kinds: hasVerdict ? [...named, ...toolsNamedIn(text).map(kindIn)] : [],
    /** The words that may name a check: "vet", "clippy". */
    names: [
      ...(text.toLowerCase().match(/(?<![\w/.-])[a-z][\w:-]*\w(?![\w/]|\.\w)/g) ?? []),
      ...(FORMATTER.test(text) ? ['format'] : []),
    ],
    /** The things that it gives a verdict on: three in "vet, lint and the tests pass". */
    subjects: prose
      .replace(NO_SUBJECT, '')
      .split(/,? and |[,;] | ?[/+&] ?/)
      .filter((part) => /[a-z]{2}/i.test(part)),
  };
});

/** Whether a criterion passes a verdict on the checks, or on one of them, and on nothing else. */
export function isAboutChecks(criterion: Inline, checks: readonly MissionCheck[]): boolean {
  const { hasVerdict, isCollective } = readingOf(criterion);
  const namesThem = (hasVerdict && isCollective) || checks.some((check) => repeats(criterion, check, checks));
  return namesThem && judgesStateOnly(criterion);
}

/** Whether a criterion gives the command of a check. */
export const spellsOut = (criterion: Inline, { signature, text }: MissionCheck): boolean =>
  readingOf(criterion).signatures.map(anyManager).includes(anyManager(signature)) ||
  criterion.text.includes(`${text} `);

/** What a criterion may call a check: "vet" for `go vet`, and "Gradle" if no other check uses that program. */
function namesOf(check: MissionCheck, checks: readonly MissionCheck[]): string[] {
  const [program = '', ...rest] = check.signature.split(' ');
  const isShared = checks.some((other) => other !== check && other.signature.startsWith(`${program} `));
  const verb = FORMATTER.test(check.signature) ? 'format' : (rest.at(-1) ?? '').replace(/^(?:test|check|run)$/, '');
  return [verb, ...check.labels, ...(isShared ? [] : [program.replace(/^mvn$/, 'maven'), ...toolsNamedIn(check.text)])];
}

/** Whether a criterion demands one of the checks, by its command, its tool, its kind, or as one of all. */
export function repeats(criterion: Inline, check: MissionCheck, checks: readonly MissionCheck[]): boolean {
  const { meansAll, kinds, names, signatures, operands } = readingOf(criterion);
  // `npx eslint .` is what `npm run lint` is likely to call.
  const runsItsTool = (name: string): boolean =>
    kindIn(name) === check.kind &&
    !SCRIPT_RUNNER.test(name) &&
    !SEARCHES.test(name) &&
    checks.every(({ signature }) => signature !== name);
  return (
    meansAll ||
    spellsOut(criterion, check) ||
    namesOf(check, checks).some((name) => names.includes(name)) ||
    (/^(?:just|task|rake) /.test(check.signature) && operands.includes(check.signature.split(' ')[1] ?? '')) ||
    (check.kind !== undefined &&
      (kinds.includes(check.kind) || (SCRIPT_RUNNER.test(check.signature) && signatures.some(runsItsTool))))
  );
}

/**
 * Whether a criterion may demand more of the checks than `repeats` can see. In a plan that is known to spell its checks
 * out, a verdict on something else, such as "the guide is free of errors", raises no such doubt.
 */
export function mayRepeatMore(criterion: Inline, checks: readonly MissionCheck[], isSpeltOut: boolean): boolean {
  const { signatures, hasVerdict, isCollective, kinds, named, operands, subjects, prose } = readingOf(criterion);
  const known = checks.filter((check) => repeats(criterion, check, checks));
  const others = checks.filter((check) => !known.includes(check));
  const isOwnScript = (name: string): boolean =>
    RUNS_SEVERAL.test(name) && !kindIn(name) && !(isSpeltOut && known.some(({ signature }) => signature === name));
  const isOperand = ({ signature }: MissionCheck): boolean => operands.includes(signature.split(' ').at(-1) ?? '');
  if (signatures.length > 0) return signatures.some(isOwnScript) || others.some(isOperand);
  // The verdict may be in words that we do not know, and many count the formatter as part of linting.
  const mayBe = ({ kind, signature }: MissionCheck): boolean =>
    (kind !== undefined && IN_WORDS[kind].test(prose.split(' ', 3).join(' '))) ||
    (kinds.includes('lint') && FORMATTER.test(signature)) ||
    prose.toLowerCase().startsWith(`${signature.split(' ')[0]} `);
  if ((isCollective && known.length === 0) || others.some(mayBe)) return true;
  if (known.length > 0)
    return subjects.length > known.length && subjects.some((part) => !named.some((kind) => IN_WORDS[kind].test(part)));
  const isTerse = !isSpeltOut || prose.split(' ').length <= 3 || /\b(?:green|pass(?:es)?)\b/i.test(prose);
  return (
    !BEHAVIOUR.test(prose) && (statesCleanBar(criterion) || (hasVerdict && isTerse && criterion.code.length === 0))
  );
}

/** The commands in a criterion that run a kind of check which the mission does not list. */
export function checksBeyond(criterion: Inline, checks: readonly MissionCheck[]): Command[] {
  if (checks.some(({ kind, runsAll }) => runsAll || !kind)) return [];
  const isNew = (kind: CheckKind | undefined): boolean =>
    kind !== undefined && checks.every((check) => check.kind !== kind);
  return commandsIn(criterion).filter(
    (each) => isNew(kindOf(each)) && isCheck(each, false) && !SEARCHES.test(each.text),
  );
}
