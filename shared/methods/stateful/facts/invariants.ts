import type { PlanContext } from '../../../core/types';
import { flatMap } from '../../../document/lists';
import { perContext } from '../../../core/per-context';
import { clausesOf } from '../../../language/clauses';
import { factIn, perEntry, type Content } from '../../../language/entries';
import { entriesIn, statefulSections } from './sections';
import type { Invariant, InvariantFact } from './types';
import { anyOf, NEGATION, type Words } from '../../../language/words';

type Polarity = Invariant['polarity'];

const NEGATIVE = new RegExp(
  `${NEGATION.source}|${anyOf('impossible|forbidden|prohibited|at no (?:point|time)').source}`,
  'i',
);
/** Rules something out without saying "not". */
const RESTRICTIVE = anyOf(
  String.raw`only|at most|exactly (?:one|once)|zero|unchanged|untouched|unreachable|alone|(?:ignor|reject|dropp?|discard|refus|prevent)\w*`,
);
/** "No later than" and "no matter" promise something. */
const IDIOM =
  /\bno (?:later|more|longer|fewer) than\b|\bno matter\b|\bwhether or not\b|\b(?:with|when|if|while|even) (?:\S+ ){0,3}(?:no|not)\b/gi;
const POSITIVE_FRAME = /^(?:positive(?: invariants?)?|(?:what )?(?:must )?always(?: \w+){0,2}|must(?: hold)?)$/i;
const NEGATIVE_FRAME = anyOf(
  "negative|never|(?:must|may|should|shall|do) not|don'ts?|violations?|none of|forbidden|impossible|ruled out",
);

/** "A second bootstrap" states nothing. It can only be there as something to rule out. */
function namesAFault(words: Words): boolean {
  return (
    /\b(?:second(?= (?!of|after|and)[a-z])|two|duplicate\w*|twice|loop\w*|echo\w*|stale|lost)\b/i.test(words.text) &&
    !clausesOf(words).some(({ verb }) => verb)
  );
}

function polarityOfWords(words: Words): Polarity {
  const isNegative = (text: string): boolean => NEGATIVE.test(text.replace(IDIOM, ''));
  if (!isNegative(words.text)) return RESTRICTIVE.test(words.text) || namesAFault(words) ? 'either' : 'positive';
  const [opening = ''] = words.text.split(/,? (?:and|but) (?=is|are|never|does|do|must|can)|; /);
  const promises =
    !isNegative(opening) ||
    clausesOf(words).some(({ verb, negated, whole }) => verb && !negated && !isNegative(whole.text));
  return promises ? 'either' : 'negative';
}

function polarityOf({ sentences, cells, frames }: Content): Polarity {
  const [first] = sentences;
  const labels = [...frames, ...(first?.label ? [first.label] : [])];
  // Under "These must never happen:", the items describe the faults themselves.
  if (labels.some(({ text }) => NEGATIVE_FRAME.test(text) && !/^negative(?: invariants?)?$/i.test(text)))
    return 'negative';
  const ofCells = cells
    .filter(
      ({ words, column }) => words.text.includes(' ') && !/\b(?:why|test|check|enforce|how|where)/i.test(column.text),
    )
    .map(({ column, words }) =>
      POSITIVE_FRAME.test(column.text)
        ? 'positive'
        : NEGATIVE_FRAME.test(column.text)
          ? 'negative'
          : polarityOfWords(words),
    );
  const found = new Set([...sentences.map(({ body }) => polarityOfWords(body)), ...ofCells]);
  if (cells.some(({ words }) => /^(?:negative|never|must not)$/i.test(words.text))) return 'negative';
  const [only = 'either'] = found;
  // The author's own filing counts: "exactly one" is then a promise, and so may "no edit is lost" be.
  const isFiled = labels.some(({ text }) => POSITIVE_FRAME.test(text));
  if (isFiled && cells.length === 0 && sentences.every(({ label }) => label === first?.label))
    return sentences.some(({ body }) => NEGATIVE.test(body.text)) ? 'either' : 'positive';
  // In a list that holds both kinds, "Negative:" says more than the wording under it.
  if (only === 'positive' && labels.some(({ text }) => NEGATIVE_FRAME.test(text))) return 'either';
  return found.size === 1 ? only : 'either';
}

const read = perEntry((content): Invariant => ({ polarity: polarityOf(content) }));

/** The invariants of both sections, one for each item, row or paragraph. */
export const invariantsOf: (context: PlanContext) => readonly InvariantFact[] = perContext((context) => {
  const sections = new Set(
    ['positive-invariants', 'negative-invariants'].flatMap((id) => statefulSections(context, id)),
  );
  return flatMap([...sections], (section) => entriesIn(context, section))
    .filter((entry) => !entry.introduces)
    .map((entry) => Object.assign(factIn(entry), read(entry)))
    .sort((a, b) => a.start - b.start);
});
