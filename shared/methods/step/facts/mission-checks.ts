import type { PlanContext } from '../../../core/types';
import { perInline } from '../../../document/inline';
import type { Element, Inline, Plan, Span } from '../../../document/model';
import { around, spanIn, within } from '../../../base/spans';
import type { CheckKind } from '../../../checks/commands/facts';
import { isOpenEnded, type Command } from '../../../checks/shell/shell';
import { CLEAN_BAR, commandsIn, isCheck, kindIn, signaturesOf } from './checks';
import { statementsInTag } from '../../../language/statements';
import { perWholePlan, wholePlan } from '../../../core/whole-plan';
import { commandLinesInCode } from '../../../checks/shell/find';

/** How a mission brings a check up: as its policy, in passing, or for some steps only. */
export type Standing = 'declared' | 'mentioned' | 'occasional';

/** A command that the mission gives as a check. Its span lies in the mission's file. */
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
  readonly standing: Standing;
  /** Equal for the checks of one sentence, list or code block. */
  readonly group: number;
}

const POLICY =
  /\b(?:clean policy|checks?|gates?|toolchain(?=:)|(?:stays?|keep|be) green|(?:every|each) (?:step|block)|verif\w+|must (?:pass|stay|be green|finish|end))\b/i;
const ABSENT =
  /\b(?:no|not|never|without|nor|neither|don't)(?: (?!errors?|warnings?|failures?)[\w'-]{1,20}){0,4},? ?\(?$|\binvent\w*\b[^:]{0,80}$/i;
/** "`npm test` (`vitest run`)" and "`make ci`, which runs `go vet` and `go test`" explain one command by others. */
const EXPLAINS =
  /^(?: \((?:= )?|\)?,? \(?(?:which |that |it )?(?:runs|wraps|calls|invokes|chains|is short for) |,? \(?i\.e\. | = )$/;
const LISTS = /^(?:,|,? and|,? then| \+| &&) $/;
const OCCASIONAL = new RegExp(
  String.raw`\b(?:${[
    String.raw`optional(?:ly)?|for example|e\.g|(?:single|one|individual|specific) (?:test|spec|file|program|package|module|crate)|by hand|manually|nightly|left to|once with|(?:not|n't) (?:a gate|a check|required|part of|exist|configured)`,
    String.raw`only (?:once|in|for|after|at|when|if)|(?:last|final) (?:step|block)|at the (?:very )?end(?! of (?:each|every|a)\b)|from then on|afterwards|while (?:iterating|developing|working)`,
    String.raw`before (?:the )?(?:release|merge)|(?:in|after|once|from|until|before|through|as of|up to) (?:steps?|blocks?) \d|(?:is|are) (?:being )?(?:removed|replaced|retired)|to (?:auto-?|re)?(?:fix|repair|format)`,
  ].join('|')})\b`,
  'i',
);
/** Opens a sentence that holds for some steps alone. */
const SOME_STEPS =
  /^\W*(?:(?:if|when(?:ever)?|where|for|in) (?:an? |the |you )?(?:steps? |blocks? )?(?:that |which )?(?:touch|chang|edit|modif)|(?:steps|blocks) (?:that|which|touching|\d)|(?:for )?(?!(?:all|between|after|the|verification|validation|check|required|mandatory|quality|build|test) )[\w-]{2,20} (?:steps|blocks|changes)(?::| also| run))/i;
const PURPOSE = /^ ?(?:to|for|when|while) [^,]{1,80},/i;
const RUNS_ALL =
  /^,? \(?(?:which |that |it )?(?:(?:runs|wraps|chains|covers|combines) (?:all|both|them|these|every\w*|the (?:above|two|three|four))\b|is (?:a )?short)/i;
const AT_ONCE = /\b(?:all(?: \w+){0,2}|both|together|shortcut|at once|or (?:just|simply))(?: with| via| is|:|,)? $/i;
/** Some words into a parenthesis that follows another command. */
const IN_ASIDE = /\uFFFC \((?:[^\s()\uFFFC]+ ){2,12}$/;
const LABEL = /([a-z][\w-]{1,20})\)?(?::| [–—=|]| \() ?$/i;
const NO_LABEL =
  /^(?:checks?|gates?|commands?|run|are|is|the|an?|all|which|no|not|steps?|blocks?|policy|verif\w+|\w{0,4}(?:ed|ing))$/;
const CLAUSE_END = /, | and | but | [|·] | \((?=[^()]*\uFFFC)/;
const REACH = 300;

type Candidate = Pick<MissionCheck, 'standing' | 'group' | 'labels' | 'runsAll'> & { readonly command: Command };

/** The items of a list share their lead-in's standing. */
function sentencesOf(inline: Inline): (Span & { isPolicy: boolean; hasBar: boolean; group: number })[] {
  let [isPolicy, group] = [false, 0];
  return statementsInTag(inline).map(({ from, to, text, words }) => {
    const continues = /(?:[;*-] | \d\.)$/.test(inline.text.slice(Math.max(0, from - 3), from)) || /^[-*] /.test(text);
    const hasBar = CLEAN_BAR.test(words.text.slice(0, 4 * REACH));
    isPolicy = POLICY.test(text.slice(0, 4 * REACH)) || hasBar || (continues && isPolicy);
    if (!continues) group = from;
    return { start: from, end: to, isPolicy, hasBar, group };
  });
}

/** The commands of a mission that check something. */
const candidatesIn = perInline((inline: Inline): Candidate[] => {
  const sentences = sentencesOf(inline);
  const read: (Candidate & { isCheck: boolean; explains: Command | undefined })[] = [];
  for (const command of commandsIn(inline)) {
    const { start = 0, end = 0, isPolicy = false, hasBar = false, group = 0 } = around(sentences, command.from) ?? {};
    const before = inline.prose.slice(Math.max(start, command.from - REACH), command.from);
    const after = inline.prose.slice(command.to, Math.min(end, command.to + REACH));
    const previous = read.at(-1);
    const gap = previous
      ? inline.text.slice(previous.command.to, Math.min(command.from, previous.command.to + 40))
      : '';
    const listedWith = LISTS.test(gap) ? previous : undefined;
    const opening = inline.prose.slice(start, start + REACH);
    const own = `${PURPOSE.exec(opening)?.[0] ?? ''} ${before.split(CLAUSE_END).at(-1)} ${after.split(CLAUSE_END)[0]}`;
    const labels = [LABEL.exec(before.slice(-30))?.[1], /^ \(([a-z][\w-]{1,20})/i.exec(after)?.[1]];
    const isOccasional = SOME_STEPS.test(opening) || OCCASIONAL.test(own);
    read.push({
      command,
      group,
      // `composer stan` after `composer test` is a check. A command before one may prepare it.
      isCheck: !ABSENT.test(before.slice(-120)) && isCheck(command, hasBar || listedWith?.isCheck === true),
      explains: EXPLAINS.test(gap) ? previous?.command : listedWith?.explains,
      runsAll: RUNS_ALL.test(after) || AT_ONCE.test(before.slice(-60)),
      standing: isOccasional ? 'occasional' : isPolicy && !IN_ASIDE.test(before) ? 'declared' : 'mentioned',
      labels: labels.flatMap((label) => label?.toLowerCase() ?? []).filter((label) => !NO_LABEL.test(label)),
    });
  }
  const isShortcut = ({ command, runsAll }: Candidate): boolean =>
    !signaturesOf(command).some(kindIn) && (runsAll || read.filter(({ explains }) => explains === command).length > 1);
  const shortcuts = read.filter(isShortcut).map(({ command }) => command.text);
  return read
    .filter(({ isCheck: checks, explains }) => checks && (!explains || shortcuts.includes(explains.text)))
    .map((candidate) => ({ ...candidate, runsAll: shortcuts.includes(candidate.command.text) }));
});

const STANDINGS: readonly Standing[] = ['declared', 'mentioned', 'occasional'];

function checksOf(plan: Plan, { content }: Element): MissionCheck[] {
  const fences = within(plan.code, content).filter(({ fenced }) => fenced);
  const inProse = candidatesIn(content.inline)
    .map((candidate) => ({ ...candidate, ...spanIn(content, candidate.command) }))
    .filter(({ start }) => !around(fences, start));
  const inCode = fences.flatMap((code) =>
    commandLinesInCode(plan, code).flatMap((line) =>
      line.commands
        .filter((command) => isCheck(command, false))
        .map((command) => {
          const span = line.spanOf(command);
          const comment = /^[^\r\n#]*#(.*)/.exec(plan.text.slice(span.end, span.end + REACH))?.[1] ?? '';
          const standing: Standing = OCCASIONAL.test(comment) ? 'occasional' : 'declared';
          return { command, standing, group: -1 - code.start, labels: [], runsAll: false, ...span };
        }),
    ),
  );
  const placed = STANDINGS.flatMap((rank) => [...inProse, ...inCode].filter(({ standing }) => standing === rank));
  const checks = new Map<string, MissionCheck>();
  for (const { command, ...rest } of placed) {
    for (const signature of signaturesOf(command)) {
      if (checks.has(signature) || isOpenEnded(signature)) continue;
      checks.set(signature, { ...rest, text: command.text, kind: kindIn(signature), signature });
    }
  }
  return [...checks.values()].slice(0, MAX_CHECKS);
}

/** More than any project has; it bounds the work for each block. */
const MAX_CHECKS = 20;

export const missionChecks: (context: PlanContext) => readonly MissionCheck[] = perWholePlan((context) => {
  const { root, mission } = wholePlan(context);
  return mission ? checksOf(root.plan, mission) : [];
});

/** The commands of some checks, each once and in backticks. */
export const commandsOf = (checks: readonly MissionCheck[]): string[] => [
  ...new Set(checks.map(({ text }) => `\`${text}\``)),
];
