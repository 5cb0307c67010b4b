import { perInline } from '../../../document/inline';
import type { Passage, Piece } from '../../../document/model';
import { cue } from '../../../document/points';
import { clausesIn, statementsIn, type Statement } from '../../../language/statements';
import { anyOf } from '../../../language/words';
import { allMentions, firstMention, wholeMention } from './mentions';
import type { Mention } from './types';

const OPTIONS = '(?:options|alternatives|approaches|candidates|choices|possibilities)';
const OPTION_LABEL = /\b(?:[Oo]ption|[Aa]lternative|Approach|Candidate|Variant|Choice) (?:[A-E1-5]|one|two|three)\b/g;
const ANNOUNCES = anyOf(
  String.raw`(?<!\b(?:has|with|offers|shows|takes|accepts) )(?:two|three|four|several|a few|possible) (?:possible |viable )?(?:${OPTIONS}|ways)(?=:| (?:are|exist|to|for)\b)`,
  `^(?:the )?${OPTIONS}(?: considered)?(?=: (?!\uFFFC)|$| (?:are|include))|(?:one|another) (?:option|possibility|way) (?:is|would be)`,
  String.raw`(?:^|: )either (?:an? )?[\w -]{1,30} or (?:an? [\w-]+ )?[\w-]+$|\b(?:is|are) (?:still )?(?:weighing|torn between|being (?:considered|weighed))`,
);
const leftOpen = cue(
  anyOf(
    String.raw`(?:either|both|all(?: \w+){0,2}|any of \w+|each) (?:would work|(?:is|are) (?:viable|possible|candidates|options)|ha(?:s|ve) (?:its |their )?(?:merits|pros))`,
    String.raw`(?:implementer|team|whoever \w+ \w+) (?:can|may|will|should|to) (?:pick|choose|decide)|(?:left|up) to (?:the implementer|whoever)|depending on (?:preference|taste|what)`,
    String.raw`(?:decide|choose|pick) (?:one )?(?:later|during)|(?:not|haven't) (?:yet )?(?:been )?(?:decided|settled)|undecided|to be (?:decided|chosen|discussed)|tbd|no decision yet|still open`,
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
const flagsDoubt = cue(/^(?:\w+ )?(?:risks?|assumptions?|questions?)\b[^:.]{0,20}[:.]/i);
const hasAlternatives = cue(/\b(?:or|vs|candidates|options|viable)\b/i);
const DESIGN_VERBS = /^(?:use|store|keep|implement|build|done|solve\w*|achieve\w*|add|append|put|place\w*)$/;

/** "We could …" and "it could be stored …" suppose a design. "The locker could be offline" supposes an event. */
function supposesDesign(statement: Statement): boolean {
  return clausesIn(statement).some(({ modal, subject, base, passive, negated, isWhole, whole }) => {
    const isOffered = modal === 'may' || (modal === 'would' && !/\bwould\b/.test(whole.text));
    const isOurs = /(?:^|: |ly, )(?:or )?(?:we|one|you)$/i.test(
      subject?.text ?? (/^(?:it|they) /i.test(whole.text) ? '' : 'we'),
    );
    return (
      isWhole &&
      isOffered &&
      !negated &&
      (isOurs || (passive && (DESIGN_VERBS.test(base) || statement.text.includes(', or '))))
    );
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

const optionLabelsIn = perInline(({ prose }): Piece[] =>
  [...prose.matchAll(OPTION_LABEL)].map(({ index, 0: text }) => ({ text, from: index, to: index + text.length })),
);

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
  const open = firstMention(passages, (inline) => (menu || hasAlternatives(inline) ? leftOpen(inline) : undefined));
  if (!menu || open) return open && (menu ?? open);
  const listed = passages.filter(({ end }) => end > menu.start);
  // Alternatives are alternatives to something, and an objection shows that they lost to it.
  const hasLost = /^alternatives/i.test(menu.text) && listed.some(({ inline }) => objection(inline));
  const isTicked = listed.filter(({ inline }) => /[✅✔✓⭐]/u.test(inline.text)).length === 1;
  return hasLost || isTicked || listed.some(({ inline }) => pick(inline)) ? undefined : menu;
}

const recommendation = cue(/\b(?:Recommended|Recommendation|Chosen|Decision)(?: approach)?:|\b[Ww]e recommend\b/);
const reason = cue(/\b(?:because|since|so|as|rationale|reason|why|which|avoids?|keeps?|than|instead|for)\b|[—–;(]/i);

/** A recommendation that ends its passage, where neither that nor the next gives a reason. */
export function bareRecommendationIn(passages: readonly Passage[]): Mention | undefined {
  const bare = passages.filter(({ inline }, index) => {
    const [found, next] = [recommendation(inline), passages[index + 1]];
    const isLast = found && (statementsIn(inline).at(-1)?.from ?? 0) <= found.from;
    return isLast && !reason(inline) && !(next && reason(next.inline));
  });
  return firstMention(bare, recommendation);
}
