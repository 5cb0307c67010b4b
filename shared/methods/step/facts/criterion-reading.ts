import { CODE_MASK, perInline } from '../../../document/inline';
import type { Inline } from '../../../document/model';
import { perText } from '../../../base/per-text';
import type { CheckKind } from '../../../checks/commands/facts';
import { commandsIn, FORMATTER, kindIn, signaturesOf, statesCleanBar, toolsNamedIn } from './checks';
import type { Command } from '../../../checks/shell/shell';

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
export const IN_WORDS: Record<CheckKind, RegExp> = {
  build: words(String.raw`(?:re)?builds?|assembles?|compil(?:es?|er|ation)`),
  typecheck: words(String.raw`type[- ]?check(?:s|ing|er)?|types|typing|type errors`),
  lint: words(String.raw`lint(?:s|ing|ers?)?|static analysis|analy[sz]ers?`),
  test: words(
    String.raw`tests|test(?= run|[:,]| [^a-z]| and | are | all | pass|$)|(?:every|each) (?:\w+ )?test|suites?|specs|[xjn]unit`,
  ),
};
const OWN_VERDICT = /^(?: (?:all|still|also|is|are|stays?|remains?)){0,2} (?:pass|green|clean|succeed)/i;
const SEARCHES = /^(?:grep|rg|git|ls|find|test|cat|curl)\b/;
/** Says what the product does, which no check is. */
export const BEHAVIOUR: RegExp = words(
  '(?:re)?starts|boots|loads|opens|renders|responds|serves|connects|redirects|lists|shows no (?!error|warning)\\w+',
);
/** "Build/test/lint" is a list, not a path. */
const SLASHED = /(?<![\w/.])(?:(?:build|tests?|lint|types|typecheck|format|fmt|vet|clippy)(?:\/|(?![\w.]))){2,}/gi;
/** Runners whose scripts hide the tool that they call. */
export const SCRIPT_RUNNER = /^(?:npm|pnpm|yarn|bun|make|just|task|composer|rake) /;
/** One word as a whole criterion, such as "G1–G3", can only be a name that the mission gives. */
const ONE_NAME = /^[^\s./]{1,20}$/;
/** "Gates green: `a`, `b`" means those two, unless it says that there are more. */
const ITEMISES = /^[^\uFFFC]*\b(?:green|pass(?:es)?|clean|0|warnings) ?[:(—] ?\uFFFC/;
const AND_OTHERS = /\b(?:incl\w*|etc|so on|others|rest)\b|…|\.\.\./;
/** Criteria are judged on this much of a line. */
export const MAX_LENGTH = 600;

/** What a criterion says about checks. */
export interface Reading {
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

export const scriptOf: (signature: string) => string = perText(
  (signature: string): string => /^(?:npm|pnpm|yarn|bun) (.*)/.exec(signature)?.[1] ?? '',
);

export const readingOf: (criterion: Inline) => Reading = perInline((inline): Reading => {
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
  const isItemised = !isSearch && signatures.size > 1 && ITEMISES.test(prose) && !AND_OTHERS.test(prose);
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
    names: new Set([
      ...names,
      ...((isInWords ? [text] : beside).some((part) => FORMATTER.test(part)) ? ['format'] : []),
    ]),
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
  if (signatures.size > 0 || criterion.code.length > 0) return false;
  if (COLLECTIVE.test(prose)) return true;
  return (
    !BEHAVIOUR.test(prose) &&
    (/\b(?:green|clean|pass(?:es)?)\b/i.test(prose) || (hasVerdict && prose.split(' ').length <= 3))
  );
}
