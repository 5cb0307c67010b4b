import type { PlanContext } from '../../engine/types';
import { passagesUnder } from '../../plan/headings';
import { perInline } from '../../plan/inline';
import type { Located } from '../../plan/model';
import { perText } from '../../plan/per-text';
import { anyOf, cue } from '../points';
import { writtenSections } from '../sections';
import { matrixOf } from './matrix';
import { paraphraseTest, rowsNamedIn, tellingWords, wordsIn } from './naming';
import { roadmapOf } from './roadmap';
import type { MatrixRow, RoadmapStep } from './types';

/** The layers and the plumbing, of which any step may speak. */
const LAYERS = new Set(
  tellingWords(
    'store controller engine host server service manager component view ui webview extension client local both and in on to by with for use effect set setter handler src ts tsx js jsx lib app',
  ),
);
const placeWords = perText((text) => tellingWords(text).filter((word) => /^\D{3}/.test(word) && !LAYERS.has(word)));
const placesOf = ({ owners, fields }: MatrixRow): string[] => [
  ...new Set([...owners, fields.location?.text ?? ''].flatMap(placeWords)),
];

/** What is said of every race. */
const COMMONPLACE = new Set(
  tellingWords(
    'intent stale late sync older newer race drop lock state user logic move from into that when while after before with then than only every each this they its are not can one out row',
  ),
);
const isTopic = (word: string): boolean => word.length > 2 && !LAYERS.has(word) && !COMMONPLACE.has(word);
const topicWords = perText((text) => tellingWords(text).filter(isTopic));
const topicsIn = perInline((inline) => tellingWords(inline.text).filter(isTopic));
const topicsOf = (passages: readonly Located[]): string[] => passages.flatMap(({ inline }) => topicsIn(inline));

/** The cures for a second copy. A step that only adds a guard or a test is none. */
const cure = cue(
  anyOf(
    String.raw`own(?:s|ed|er\w*)?|writers?|cop(?:y|ies)|duplicat\w+|deriv\w+|selectors?|getters?|comput(?:e[sd]?|ing)|truth|sole|(?:read|display)-only|one place|single|merge[sd]?|collapse[sd]?|unif\w+`,
    String.raw`delete[sd]?|remove[sd]?|retire[sd]?|go(?:es)? away|no longer|stops? \w+ing|keeps? (?:no|nothing)|its own|local`,
  ),
);

/** Bounds the work of comparing each conflict with each step. */
const MOST_COMPARED = 30;

/**
 * Tells whether a step might take up a conflict that it does not name. That takes a step to spare, one that names no
 * variable, and a reason to connect the two: it speaks of a place that holds only open conflicts, or no other conflict
 * accounts for it and it is a cure or repeats the report's words for this one.
 */
export function allusionTest(context: PlanContext, open: readonly MatrixRow[]): (row: MatrixRow) => boolean {
  const { rows } = matrixOf(context);
  const steps = roadmapOf(context);
  const spare = steps.filter((step) => step.rows.length === 0).slice(0, MOST_COMPARED);
  const named = new Set(steps.flatMap((step) => step.rows));
  const unnamed = rows.filter((row) => row.contested && !named.has(row)).slice(0, MOST_COMPARED);
  const holders = new Map<string, MatrixRow[]>();
  for (const row of rows)
    for (const word of placesOf(row)) {
      const held = holders.get(word) ?? [];
      held.push(row);
      holders.set(word, held);
    }
  const heldAt = ({ passages }: RoadmapStep): MatrixRow[][] =>
    [...new Set(passages.flatMap(({ inline }) => wordsIn(inline)))].map((word) => holders.get(word) ?? []);

  const isOpen = new Set(open);
  const alluded = new Set(spare.flatMap(heldAt).flatMap((held) => (held.every((row) => isOpen.has(row)) ? held : [])));
  const isAccountedFor = (step: RoadmapStep): boolean =>
    unnamed.some(paraphraseTest(step.passages)) ||
    heldAt(step).some((held) => held.length > 0 && held.every((row) => unnamed.includes(row)));
  const hasSpareCure = spare.some((step) => step.passages.some(({ inline }) => cure(inline)) && !isAccountedFor(step));
  const said = wordsAbout(context);
  const unaccounted = spare.filter((step) => !isAccountedFor(step)).map(({ passages }) => new Set(topicsOf(passages)));
  const isEchoed = (row: MatrixRow): boolean =>
    unaccounted.some((words) => [...(said.get(row) ?? [])].filter((word) => words.has(word)).length > 1);
  return (row) => hasSpareCure || alluded.has(row) || isEchoed(row);
}

/** The report's own words for each conflict: its risk, and what the findings say of it alone. */
function wordsAbout(context: PlanContext): Map<MatrixRow, Set<string>> {
  const said = new Map(matrixOf(context).rows.map((row) => [row, new Set(topicWords(row.fields.risk?.text ?? ''))]));
  const findings = ['systemic-fragility', 'redundancy-analysis']
    .flatMap((id) => writtenSections(context, id))
    .flatMap((section) => passagesUnder(context.plan, section));
  for (const passage of findings) {
    const [row, other] = rowsNamedIn(context, [passage]);
    if (row && !other) for (const word of topicsOf([passage])) said.get(row)?.add(word);
  }
  return said;
}
