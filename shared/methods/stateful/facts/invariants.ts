import { perContext } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import { clausesOf, type Clause } from '../../../language/clauses';
import { factIn, perEntry, type Entry } from '../../../language/entries';
import { anyOf, NEGATION } from '../../../language/words';
import { entriesFor, statefulSections, statementsOf, type Statement } from './sections';
import type { Invariant, InvariantFact } from './types';

type Polarity = Invariant['polarity'];

/** Rules something out without a negated verb. */
const RESTRICTIVE = anyOf(
  NEGATION.source,
  String.raw`only|at most|more than|exactly|zero|without|stays?|remains?|alone|twice|second (?!of|after)|un\w+(?:ed|able)|impossible|forbidden|independent|bug|(?:ignor|reject|dropp?|discard|refus|prevent)\w*`,
);
const NEGATIVE_LABEL = anyOf(
  "negative|never|(?:must|may|should|shall|do) not|don'ts?|violations?|none of|forbidden|impossible",
);
const POSITIVE_LABEL = /^(?:positive(?: invariants?)?|(?:what )?(?:must )?always(?: \w+){0,2}|must(?: hold)?)$/i;

/** What was not read whole may be either. "No edit is lost" is a promise too. */
function polarityOfClause({ negated, isWhole, whole, base }: Clause): Polarity {
  if (!isWhole || base === 'lose' || /^[([]?[-−–✗✘❌]/u.test(whole.text)) return 'either';
  return negated ? 'negative' : RESTRICTIVE.test(whole.text) ? 'either' : 'positive';
}

/** The author's own filing says more than the wording under it. */
function polaritiesOf({ body, labels }: Statement): Polarity[] {
  if (labels.some(({ text }) => NEGATIVE_LABEL.test(text))) return ['negative'];
  return labels.some(({ text }) => POSITIVE_LABEL.test(text)) ? ['positive'] : clausesOf(body).map(polarityOfClause);
}

const read = perEntry((content): Invariant => {
  const isRemark = ({ body, labels }: Statement): boolean =>
    content.cells.length > 0 &&
    (!body.text.includes(' ') || /\b(?:why|test|check|enforce|how|where)/i.test(labels[1]?.text ?? ''));
  const [polarity = 'either', other] = new Set(
    statementsOf(content)
      .filter((each) => !isRemark(each))
      .flatMap(polaritiesOf),
  );
  return { polarity: other ? 'either' : polarity };
});

export const invariantEntries = (context: PlanContext): readonly Entry[] =>
  entriesFor(context, 'positive-invariants', statefulSections(context, 'positive-invariants', 'negative-invariants'));

/** The invariants of both sections, one for each item, row or paragraph. */
export const invariantsOf: (context: PlanContext) => readonly InvariantFact[] = perContext((context) =>
  invariantEntries(context)
    .filter((entry) => !entry.introduces)
    .map((entry) => Object.assign(factIn(entry), read(entry))),
);
