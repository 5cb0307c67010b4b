import { perInline } from '../../../document/inline';
import type { Passage } from '../../../document/model';
import { cue } from '../../../document/points';
import { clausesIn, statementsIn, type Statement } from '../../../language/statements';
import { anyOf, piecesIn } from '../../../language/words';
import { allMentions, firstMention, mentionOf, wholeMention, type Mention } from './mentions';

const OPTIONS = '(?:options|alternatives|approaches|candidates|choices|possibilities)';
const OPTION_LABEL = /\b(?:[Oo]ption|[Aa]lternative|Approach|Candidate|Variant|Choice) (?:[A-E1-5]|one|two|three)\b/g;
const ANNOUNCES = anyOf(
  String.raw`(?<!\b(?:has|with|offers|shows|takes|accepts) )(?:two|three|four|several|a few|possible) (?:possible |viable )?(?:${OPTIONS}|ways)(?=:| (?:are|exist|to|for)\b)`,
  `^(?:the )?${OPTIONS}(?: considered)?(?=: (?!\uFFFC)|$| (?:are|include))|, or (?:maybe|perhaps)|(?:one|another) (?:option|possibility|way) (?:is|would be)`,
  String.raw`(?:^|: )either (?:an? )?[\w -]{1,30} or (?:an? [\w-]+ )?[\w-]+$|\b(?:is|are) (?:still )?(?:weighing|torn between|being (?:considered|weighed))`,
);
const CHOOSE = '(?:pick|choose|decide|select|settle|weigh)';
/** The choice is said to be even, handed to somebody else, or put off. */
const leftOpen = cue(
  anyOf(
    String.raw`(?:either|both|all|any|each)(?: \w+){0,3} (?:(?:would|could|might) (?:work|do|be fine)|(?:is|are) (?:viable|possible|candidates|options|reasonable|on the table)|ha(?:s|ve) (?:its |their )?(?:merits?|pros|advantages|trade-?offs))|would (?:each|all|both) (?:work|do)`,
    String.raw`(?:implementers?|team|owners?|engineers?|whoever(?: \w+){1,3}) (?:can|may|will|should|to|is free to) (?:take \w+ )?${CHOOSE}|(?:left|up) to (?:the (?:\w+ )?(?:implementer|team)|whoever)|depending on (?:preference|taste|what)|whichever (?:\w+ ){1,3}(?:easier|easiest|best|prefers?)`,
    String.raw`${CHOOSE} (?:\w+ ){0,2}(?:later|during)|(?:not|haven't) (?:yet )?(?:been )?(?:decided|settled|picked)|undecided|to be (?:decided|chosen|discussed|settled|determined)|tbd|no (?:decision yet|preference|recommendation)|(?:still|lea?ve[s]? (?:this|it|the choice)|(?:choice|decision) is left) open`,
  ),
);
const pick = cue(
  anyOf(
    String.raw`recommend\w*|chosen|chose|picked|selected|preferred|adopted|decided|decision(?=:| is)|verdict|wins|reject\w*|ruled out|discarded|(?<!being )considered|(?<=^|[.;] )both(?! are| have| would)|^(?:pick|choice|decision)$`,
    String.raw`we(?: will|'ll)? (?:pick|choose|take|use|build|prefer|go with)(?! either| one of)|going with|because|instead|rather than|it is(?=[,.])|so (?:option )?[a-e1-5](?=\.|$)|this plan`,
  ),
);
const objection = cue(anyOf(String.raw`no|not|\w+n't|cannot|too|blocked|lacks?|breaks?|fails?|slower|would|needs?`));
/** The method has each workstream flag what it is unsure of. */
export const flagsDoubt = cue(/^(?:\w+ )?(?:risks?|assumptions?|questions?)\b[^:.]{0,20}[:.]/i);
const hasAlternatives = cue(
  /\b(?:or|vs|versus|candidates|options|approaches|alternatives?|viable|another|possible)\b/i,
);
const DESIGN_VERBS = /^(?:use|store|keep|implement|build|done|solve\w*|achieve\w*|add|append|put|place\w*)$/;

/** "We could …" and "it could be stored …" suppose a design. "The locker could be offline" supposes an event. */
function supposesDesign(statement: Statement): boolean {
  return clausesIn(statement).some(({ modal, subject, base, passive, negated, isWhole, whole }) => {
    const isOffered = modal === 'may' || (modal === 'would' && !/\bwould\b/.test(whole.text));
    const actor = subject?.text ?? (/^(?:it|they) /i.test(whole.text) ? '' : 'we');
    const isOurs = /(?:^|: |ly, )(?:or )?(?:we|one|you)$/i.test(actor);
    const isDesign = isOurs || (passive && (DESIGN_VERBS.test(base) || statement.text.includes(', or ')));
    return isWhole && isOffered && !negated && isDesign;
  });
}

const offerIn = perInline((inline) => {
  const statements = statementsIn(inline).filter(({ text }) => !/, but\b|\bor not\b/.test(text));
  const supposed = statements.filter((each) => /\b(?:could|might|can|may)\b/i.test(each.text) && supposesDesign(each));
  const isRepeated = supposed.filter(({ text }) => /\b(?:could|might)\b/i.test(text)).length > 1;
  return (
    supposed.find(({ text }) => isRepeated || /\bor\b|^alternatively\b/i.test(text)) ??
    statements.find(({ text }) => ANNOUNCES.test(text) || /\(a\) .{1,200}\bor \([b-d]\)/.test(text))
  );
});

const optionLabelsIn = perInline(({ prose }) => piecesIn(prose, OPTION_LABEL));

/** The "Option" cell of a table that weighs options against each other. */
const headsComparison = ({ row, inline }: Passage): boolean =>
  row === row?.table.header &&
  /^(?:option|alternative|candidate|approach)(?:e?s)?$/i.test(inline.text) &&
  Boolean(row?.cells.some((cell) => /^(?:pros?|cons?|trade-?offs?|\w+sides?|advantages?)$/i.test(cell.inline.text)));

/** Where some passages lay out alternatives and choose none of them. */
export function openMenuIn(all: readonly Passage[]): Mention | undefined {
  const passages = all.filter(({ inline }) => !flagsDoubt(inline));
  const labels = allMentions(passages, optionLabelsIn);
  // Labels that start at "Option 2" name the losers; the first option is what the text describes.
  const isList =
    new Set(labels.map(({ text }) => text)).size > 1 && labels.some(({ text }) => / (?:A|1|one)$/.test(text));
  const tabled = passages.find(headsComparison);
  const menu = isList ? labels[0] : tabled ? wholeMention(tabled) : firstMention(passages, offerIn);
  // A row may lay out the alternatives in one cell, and leave them open in the next.
  const weighs = (passage: Passage): boolean =>
    [passage, ...(passage.row?.cells ?? []).filter(({ inline }) => /\beither\b/i.test(inline.prose))].some(
      ({ inline }) => hasAlternatives(inline),
    );
  const open = firstMention(menu ? passages : passages.filter(weighs), leftOpen);
  if (!menu || open) return open && (menu ?? open);
  const listed = passages.filter(({ end }) => end > menu.start);
  // Alternatives are alternatives to something, and an objection shows that they lost to it.
  const hasLost = /^alternatives/i.test(menu.text) && listed.some(({ inline }) => objection(inline));
  const isTicked = listed.filter(({ inline }) => /[✅✔✓⭐]/u.test(inline.text)).length === 1;
  return hasLost || isTicked || listed.some(({ inline }) => pick(inline)) ? undefined : menu;
}

const RECOMMENDS = /\b(?:Recommended|Recommendation|Chosen|Decision)(?: approach)?:|\b[Ww]e recommend\b/;
const REASON = /\b(?:because|since|so|as|rationale|reason|why|which|avoids?|keeps?|than|instead|for)\b|[—–(]|:.*:/i;
/** The next statement gives the reason, or goes on about the choice. */
const EXPLAINS = /^(?:it|this|that|they|an?|the)\b/i;

/** A recommendation with no reason in it or straight after it. */
export function bareRecommendationIn(passages: readonly Passage[]): Mention | undefined {
  for (const [index, passage] of passages.entries()) {
    if (!RECOMMENDS.test(passage.inline.prose)) continue;
    const own = statementsIn(passage.inline);
    const at = own.findIndex(({ text }) => RECOMMENDS.test(text));
    const [found, next = passages[index + 1]?.inline] = [own[at], own[at + 1]];
    const isExplained = next && (REASON.test(next.text) || (next === own[at + 1] && EXPLAINS.test(next.text)));
    if (found && !REASON.test(found.text) && !isExplained && passage.inline.text[found.to] !== ';')
      return mentionOf(passage, found);
  }
  return undefined;
}
