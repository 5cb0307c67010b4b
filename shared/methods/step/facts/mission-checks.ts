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
  /\b(?:no|not|never|without|nor|neither|don't)(?: (?!errors?|warnings?|failures?)[\w'-]{1,20}){0,4},? ?\(?$|\binvent\w{0,3}\b[^:]{0,80}$/i;
const ABSENT_AFTER =
  /^ (?:does not|doesn't|is not|isn't) (?:exist|configured|available|defined|a (?:gate|check)|part|required)/i;
/** "`npm test` (`vitest run`)" and "`make ci`, which runs `go vet` and `go test`" explain one command by others. */
const EXPLAINS =
  /^(?: \((?:= )?|\)?,? \(?(?:which |that |it )?(?:runs|wraps|calls|invokes|chains|is short for) |,? \(?i\.e\. | = )$/;
const LISTS = /^(?:,|,? and|,? then| \+| &&) $/;
const OCCASIONAL = new RegExp(
  String.raw`\b(?:${[
    String.raw`optional(?:ly)?|for example|e\.g|(?:single|one|individual|specific) (?:test|spec|file|program|package|module|crate)|by hand|manually|nightly|left to|once with|not (?:a gate|required|part of)`,
    String.raw`only (?:once|in|for|after|at|when|if)|(?:last|final) (?:step|block)|at the (?:very )?end(?! of (?:each|every|a)\b)|from then on|afterwards|while (?:iterating|developing|working)`,
    String.raw`before (?:the )?(?:release|merge)|(?:in|after|once|from|until|before|through|as of|up to) (?:steps?|blocks?) \d|(?:is|are) (?:being )?(?:removed|replaced|retired)|to (?:auto-?|re)?(?:fix|repair|format)`,
  ].join('|')})\b`,
  'i',
);
/** Opens a sentence that holds for some steps alone. */
const SOME_STEPS =
  /^\W*(?:(?:if|when(?:ever)?|where|for|in) (?:an? |the |you )?(?:steps? |blocks? )?(?:that |which )?(?:touch|chang|edit|modif)|(?:steps|blocks) (?:that|which|touching|\d)|(?:for )?(?!(?:all|between|after|the|verification|validation|check|required|mandatory|quality|build|test) )[\w-]{2,20} (?:steps|blocks|changes)(?::| also| run))/i;
const PURPOSE = /^ ?(?:to|for|when|while) [^,]{1,80},/i;
const RUNS_ALL_AFTER =
  /^,? \(?(?:which |that |it )?(?:(?:runs|wraps|chains|bundles|covers|combines|does) (?:all|both|them|these|those|every\w*|the (?:lot|above|two|three|four))\b|is (?:a )?short)/i;
const RUNS_ALL_BEFORE =
  /\b(?:(?:all(?: \w+){0,2}|both|together|shortcut|shorthand)(?: with| via| by| through| is|:)|(?:at once|in one go|or (?:just|simply))(?: with| via|:|,)?) $/i;
/** Some words into a parenthesis that follows another command. */
const IN_ASIDE = /\uFFFC \((?:[^\s()\uFFFC]+ ){2,12}$/;
const CLAUSE_END = /, | and | but | [|·] | \((?=[^()]*\uFFFC)/;
const REACH = 300;

interface Candidate extends Pick<MissionCheck, 'standing' | 'group'> {
  readonly command: Command;
}

/** For each command that explains another, the one that it explains. */
const wholesIn = perInline((inline) => {
  const wholes = new Map<Command, Command>();
  commandsIn(inline).forEach((command, index, all) => {
    const previous = all[index - 1];
    if (!previous) return;
    const gap = inline.text.slice(previous.to, Math.min(command.from, previous.to + 40));
    const whole = EXPLAINS.test(gap) ? previous : LISTS.test(gap) ? wholes.get(previous) : undefined;
    if (whole) wholes.set(command, whole);
  });
  return wholes;
});

/** The signatures of the commands that are said to run the other checks. */
const shortcutsIn = perInline((inline) => {
  const wholes = [...wholesIn(inline).values()];
  return commandsIn(inline)
    .filter(
      (command) =>
        wholes.indexOf(command) !== wholes.lastIndexOf(command) ||
        RUNS_ALL_AFTER.test(inline.prose.slice(command.to, command.to + 60)) ||
        RUNS_ALL_BEFORE.test(inline.prose.slice(Math.max(0, command.from - 60), command.from)),
    )
    .flatMap(signaturesOf)
    .filter((signature) => !kindIn(signature));
});

/** The commands that follow a known check in a list: `composer stan` after `composer test`. One before it may prepare. */
function listedWithChecks(inline: Inline): Set<Command> {
  const listed = new Set<Command>();
  commandsIn(inline).forEach((command, index, all) => {
    const previous = all[index - 1];
    if (!previous || !LISTS.test(inline.text.slice(previous.to, Math.min(command.from, previous.to + 10)))) return;
    if (listed.has(previous) || isCheck(previous, false)) listed.add(command);
  });
  return listed;
}

/** The commands of a mission that check something. The items of a list share their lead-in's standing. */
const candidatesIn = perInline((inline: Inline): Candidate[] => {
  const { text, prose } = inline;
  let [isPolicy, group] = [false, 0];
  const sentences = statementsInTag(inline).map(({ from, to, words: { text: words } }) => {
    const continues = /(?:[;*-] | \d\.)$/.test(text.slice(Math.max(0, from - 3), from)) || /^ [-*] /.test(words);
    const hasBar = CLEAN_BAR.test(words.slice(0, 4 * REACH));
    const sample = prose.slice(from, Math.min(to, from + 4 * REACH));
    isPolicy = POLICY.test(sample) || hasBar || (continues && isPolicy);
    if (!continues) group = from;
    const isForSome = SOME_STEPS.test(sample) || OCCASIONAL.test(PURPOSE.exec(sample)?.[0] ?? '');
    return { start: from, end: to, isPolicy, hasBar, group, isForSome };
  });
  const listed = listedWithChecks(inline);
  return commandsIn(inline).flatMap((command): Candidate[] => {
    const sentence = around(sentences, command.from);
    if (!sentence) return [];
    const before = prose.slice(Math.max(sentence.start, command.from - REACH), command.from);
    const after = prose.slice(command.to, Math.min(sentence.end, command.to + REACH));
    if (
      ABSENT.test(before.slice(-120)) ||
      ABSENT_AFTER.test(after) ||
      !isCheck(command, sentence.hasBar || listed.has(command))
    )
      return [];
    const whole = wholesIn(inline).get(command);
    if (whole && !signaturesOf(whole).some((signature) => shortcutsIn(inline).includes(signature))) return [];
    const clause = `${before.split(CLAUSE_END).at(-1)} ${after.split(CLAUSE_END)[0]}`;
    const isOccasional = sentence.isForSome || OCCASIONAL.test(clause);
    const isAside = IN_ASIDE.test(prose.slice(Math.max(0, command.from - 120), command.from));
    const standing = isOccasional ? 'occasional' : sentence.isPolicy && !isAside ? 'declared' : 'mentioned';
    return [{ command, standing, group: sentence.group }];
  });
});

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

const STANDINGS: readonly Standing[] = ['declared', 'mentioned', 'occasional'];

function checksOf(plan: Plan, { content }: Element): MissionCheck[] {
  const fences = within(plan.code, content).filter(({ fenced }) => fenced);
  const inProse = candidatesIn(content.inline)
    .map((candidate) => ({
      ...candidate,
      labels: labelsIn(content.inline).get(candidate.command.from) ?? [],
      ...spanIn(content, candidate.command),
    }))
    .filter(({ start }) => !around(fences, start));
  const inCode = fences.flatMap((code) =>
    commandLinesInCode(plan, code).flatMap((line) =>
      line.commands
        .filter((command) => isCheck(command, false))
        .map((command) => {
          const span = line.spanOf(command);
          const comment = /^[^\r\n#]*#(.*)/.exec(plan.text.slice(span.end, span.end + REACH))?.[1] ?? '';
          const standing: Standing = OCCASIONAL.test(comment) ? 'occasional' : 'declared';
          return { command, standing, group: -1 - code.start, labels: [], ...span };
        }),
    ),
  );
  const placed = STANDINGS.flatMap((rank) => [...inProse, ...inCode].filter(({ standing }) => standing === rank));
  const checks = new Map<string, MissionCheck>();
  for (const { command, ...rest } of placed) {
    for (const signature of signaturesOf(command)) {
      if (checks.has(signature) || isOpenEnded(signature)) continue;
      const runsAll = shortcutsIn(content.inline).includes(signature);
      checks.set(signature, { ...rest, text: command.text, kind: kindIn(signature), signature, runsAll });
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
