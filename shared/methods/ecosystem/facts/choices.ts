import { perInline } from '../../../document/inline';
import type { Passage, Piece } from '../../../document/model';
import { anyOf, clausesOf, cue } from '../../../document/points';
import { allMentions, firstMention, wholeMention } from './mentions';
import type { Mention } from './types';

const OPTIONS = '(?:options|alternatives|approaches|candidates|choices|possibilities)';
const CHOICE = `(?:${OPTIONS}|ways|routes|designs)`;
const OPTION_LABEL =
  /\b(?:Option|Alternative|Approach|Candidate|Variant|Choice|option|alternative) (?:[A-E1-5]|one|two|three)\b/g;
const GAP = String.raw`[^.;]{1,200}?`;
const offer = cue(
  anyOf(
    String.raw`(?:we|one|you|this|it) (?:could|might|can either|may either) ${GAP}\bor`,
    String.raw`(?<=^|[.:] )could (?!not|be)${GAP}(?:, or|\. could(?! not))`,
    String.raw`we (?:can|may) (?:use|go with|pick|choose) ${GAP}\bor`,
    String.raw`(?<=^|[.:] )either an? (?:[\w-]+ ){1,3}or an? (?:[\w-]+(?<!\w{3}s|ed) ){0,2}[\w-]+(?<!\w{3}s|ed)(?=\.|$)`,
    String.raw`(?:could|might) (?:either |instead )?(?:use|go with|be (?:done|built|implemented|solved|stored|kept|handled|achieved|used|either))\b${GAP}\bor`,
    String.raw`(?:may|could|might) be \w+ed[^.;]{0,200}?, or ${GAP}(?:may|could|might) be \w+ed`,
    String.raw`(?:could|might) be \w+(?:ed|ld|pt|nt)(?: \w+){0,4}, or \w+ed`,
    String.raw`(?:approach:|could|either) \([a1]\) ${GAP}\bor(?= \([b-d2-4]\))`,
    String.raw`(?<!\b(?:users?|customers?|operators?|callers?|clients?|admins?|staff) (?:can |may |to )?)(?:use|pick|choose|adopt|go with) (?:either|one of|between)|either ${GAP}\bor ${GAP}(?:could|would) (?:work|do|be used)`,
    String.raw`(?<!\b(?:has|with|offers|shows|takes|accepts|gets|gains) )(?:two|three|four|several|a few|some|possible|candidate) (?:possible |viable )?${CHOICE}(?=:| (?:are|exist|remain|to \w+|for|here)\b)`,
    String.raw`(?<=^|[.;] )(?:the )?${OPTIONS}(?: (?:are|include|on the table|under consideration)|(?: considered)?(?=:|$))`,
    String.raw`(?<=^|\. |\bwe (?:will )?do )one of(?: (?:these|the following))?(?=:$)`,
    String.raw`should we ${GAP}\bor(?=[^.]{0,120}\?)|we(?: are|'re) (?:still )?(?:weighing|torn between|deciding between)|one way (?:is|would be) [^.]{1,200}[.;,] (?:and )?another|(?<=^|\. )or we (?:could|might)`,
    String.raw`(?<=\b(?:storage|store|backend|database|broker|transport|library|approach) )(?:could|might) be (?:an? )?[\w-]+(?: [\w-]+){0,2}, ${GAP}\bor|(?<=^|approach: )either [\w-]+ or [\w-]+(?=\.?$)`,
    String.raw`alternatively,? (?:we|one|it|\w+ \w+) (?:could|might|can|may)|(?:one|another) (?:option|possibility) (?:is|would be)|another approach (?:is|would be)|(?:we|one) could also`,
  ),
);
const leftOpen = cue(
  anyOf(
    String.raw`(?:either|both|any of (?:these|them|the \w+)|all (?:three|of these)) (?:one |approach |option )?(?:would|could|will) (?:work|do|be fine)`,
    String.raw`(?:all (?:three|four|of (?:these|them))|both|either|each) (?:\w+ )?(?:are|is|remains?) (?:viable|possible|on the table|an option|options)`,
    String.raw`(?:choice|decision|which (?:one|to use)) (?:\w+ ){0,3}(?:open|left to|up to|deferred|later|pending|tbd)`,
    String.raw`(?:is|remains) (?:still )?(?:open|an open question)(?=[:.;])|are (?:all|both) (?:candidates|options|viable|possible|on the table)|(?:could|can) go either way|up for (?:debate|discussion)`,
    String.raw`(?:left|up) (?:to|for) (?:the implementer|whoever)|(?:implementer|team|whoever \w+ \w+) (?:can|may|will|should|to) (?:pick|choose|decide)`,
    String.raw`(?:decide|choose|pick) (?:one |which )?(?:later|during implementation)|(?:not|(?<=^|[;,] |\b(?:we|i) )\w+n't|\w+n't(?= (?:yet )?been)|isn't) (?:yet )?(?:been )?(?:decided|chosen|picked|settled on)|undecided|(?:whichever|whatever|depending on what) (?:\w+ ){1,3}(?:prefers?|finds?|likes?)|to be (?:decided|chosen|discussed)|no (?:recommendation|preference)|(?<=^|[.;,] |is )no decision(?= yet| has| was|[.;]|$)`,
    String.raw`(?:are|is) (?:still )?being (?:considered|weighed)(?! for)|(?<=, )depending on (?:team )?(?:preference|taste)|(?<=\b(?:or|vs\.?) [^.;]{1,60}[,;—–(] ?)tbd`,
  ),
);
const pick = cue(
  anyOf(
    String.raw`recommend\w*|chosen|chose|picked|selected|preferred|adopted|decided|decision(?=:| is)|choice(?=:| is)|verdict|winner|wins`,
    String.raw`reject\w*|ruled out|discarded|dismissed|declined|not taken|turned down|set aside|considered`,
    String.raw`(?:we|i)(?: will|'ll)? (?:pick|choose|take|prefer|go with|settled? on|opt\w* for)|we(?: will|'ll)? (?:use|do|build) (?:option |approach )?[b-e1-5]|is (?:the )?(?:best|better|the one)|going with|(?:use|take|go with) (?:option|the (?:first|second|third|former|latter))|is (?:used|taken)(?=,| because)`,
    String.raw`\w+ it is(?=[,.:;]|$)|so (?:option )?[a-e1-5](?=\.|$)|go with (?!either|one of)\w+|(?<=^|\. )option [a-e1-5],? (?:because|since)`,
    String.raw`(?<=^)(?:pick|choice|decision)$|(?<=\()(?:this plan|ours|proposed)|(?:that|this|which) is what we`,
  ),
);
const tick = cue(/[✅✔✓⭐]/u);
const objection = cue(
  anyOf(String.raw`no|not|\w+n't|cannot|too|blocked|lacks?|loses?|breaks?|fails?|worse|slower|would|needs?|requires?`),
);
/** The method has each workstream flag what it is unsure of. */
const flagsDoubt = cue(/^(?:\w+ )?(?:risks?|assumptions?|questions?)\b[^:.]{0,20}[:.]/i);
/** A passage that makes its own choice, or puts the choice outside the plan, offers no menu. */
const ownPick = cue(
  /, but\b|\b(?:instead|rather than|because|or not|out of scope|(?:outside|not part of) this plan|(?:both|all three) (?:are (?!supported)\w+ed|call|go through|must))\b/i,
);
const hasAlternatives = cue(/\b(?:or|vs|candidates|options|viable)\b/i);

const optionLabelsIn = perInline(({ prose }): Piece[] =>
  [...prose.matchAll(OPTION_LABEL)].map(({ index, 0: text }) => ({ text, from: index, to: index + text.length })),
);

const offerIn = perInline((inline) => {
  const found = ownPick(inline) && !leftOpen(inline) ? undefined : offer(inline);
  const listsFlags = found && inline.text.startsWith(': --', found.to);
  return listsFlags ? undefined : found;
});

const OPTION_COLUMN = /^(?:option|alternative|candidate|approach)(?:e?s)?$/i;
const TRADE_OFF_COLUMN = /^(?:pros?|cons?|trade-?offs?|for|against|upsides?|downsides?|advantages?)$/i;

/** The "Option" cell of a table that weighs options against each other. */
function headsComparison({ row, inline }: Passage): boolean {
  if (!row || row !== row.table.header || row.table.rows.length < 2) return false;
  return OPTION_COLUMN.test(inline.text) && row.cells.some((cell) => TRADE_OFF_COLUMN.test(cell.inline.text));
}

/** Where some passages lay out alternatives and choose none of them. */
export function openMenuIn(all: readonly Passage[]): Mention | undefined {
  const passages = all.filter(({ inline }) => !flagsDoubt(inline));
  const labels = allMentions(passages, optionLabelsIn);
  // Labels that start at "Option 2" name the losers; the first option is what the text describes.
  const isList = new Set(labels.map(({ text }) => text.toLowerCase())).size > 1;
  const labelled = isList && labels.some(({ text }) => / (?:A|1|one)$/.test(text)) ? labels[0] : undefined;
  const tabled = passages.find(headsComparison);
  const offered = firstMention(passages, offerIn);
  const menu = labelled ?? (tabled && wholeMention(tabled)) ?? offered;
  if (!menu) return firstMention(passages, (inline) => hasAlternatives(inline) && leftOpen(inline));
  if (passages.some(({ inline }) => leftOpen(inline))) return menu;
  const listed = passages.filter(({ end }) => end > menu.start);
  // Alternatives are alternatives to something, and an objection shows that they lost to it.
  const hasLost = /^alternatives/i.test(menu.text) && listed.some(({ inline }) => objection(inline));
  const isTicked = listed.filter(({ inline }) => tick(inline)).length === 1;
  return hasLost || isTicked || passages.some(({ inline }) => pick(inline)) ? undefined : menu;
}

const recommendation = cue(/\b(?:Recommended|Recommendation|Chosen|Decision)(?: approach)?:|\b[Ww]e recommend\b/);
const reason = cue(
  /\b(?:because|since|so|as|rationale|reason|why|which|avoids?|keeps?|to (?:avoid|keep|prevent)|rather than|instead of|otherwise|given|for)\b|[—–;(]/i,
);

/** A recommendation that ends its passage, where neither that nor the next gives a reason. */
export function bareRecommendationIn(passages: readonly Passage[]): Mention | undefined {
  const bare = passages.filter(({ inline }, index) => {
    const next = passages[index + 1];
    const found = recommendation(inline);
    const isLast = found && (clausesOf(inline).at(-1)?.from ?? 0) <= found.from;
    return isLast && !reason(inline) && !(next && reason(next.inline));
  });
  return firstMention(bare, recommendation);
}
