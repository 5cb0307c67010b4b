import type { PlanContext } from '../../../core/types';
import { perInline } from '../../../document/inline';
import type { Passage } from '../../../document/model';
import { perText } from '../../../base/per-text';
import { anyOf, clausesOf } from '../../../document/points';
import { writtenPassages } from '../../../core/sections';
import { matrixOf } from './matrix';
import { rowsNamedBy, rowsNamedIn, stemsOf, tellingWords, withoutControllers } from './naming';
import { roadmapOf } from './roadmap';
import type { MatrixRow } from './types';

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

/** The steps that every roadmap has, whatever its conflicts: guards, tests and moving logic out of a store. */
const ROUTINE = anyOf(
  String.raw`\w*intent[ _-]?ids?|locks?|latch\w*|stale|older|tidy up|clean up|logs?|tests?|specs?|lint\w*|document\w*|docs|telemetry|logging|metrics|review|ship|release|re-?run|audit`,
  String.raw`diagrams?|readme|roll ?out|(?:sync|incoming) packets?|pending|execut\w+ (?:of )?commands`,
  String.raw`logic|checks?|rules?|guards?|validation|conditionals?|clamp\w*|passive|handshakes?|out of (?:the )?\w*store`,
  String.raw`(?<=^|, )(?:nothing|(?:the )?\w*store)`,
);
/** The cures for a second copy. */
const CURE = anyOf(
  String.raw`own(?:s|ed|er\w*)?|writers?|cop(?:y|ies)|duplicat\w+|deriv\w+|selectors?|getters?|comput(?:e[sd]?|ing)|truth|sole|(?:read|display)-only|one place|single(?! \w+\(\))|merge[sd]?|collapse[sd]?|unif\w+`,
  String.raw`delete[sd]?|remove[sd]?|retire[sd]?|go(?:es)? away|no longer|stops? \w+ing|keeps? (?:no|nothing)|local`,
);
/** What is said of every race. */
const COMMONPLACE = new Set(
  tellingWords(
    'intent stale late sync older newer race drop lock state user logic move from into that when while after before then than only every each this they its are not can one out row',
  ),
);
const topicsOf = perText((text) =>
  tellingWords(text).filter((word) => word.length > 2 && !LAYERS.has(word) && !COMMONPLACE.has(word)),
);

/** One thing that a roadmap says to do. */
interface Statement {
  readonly words: readonly string[];
  readonly topics: readonly string[];
  readonly isRoutine: boolean;
}

function toStatement(text: string): Statement {
  const isRoutine = text.split(' ', 3).length < 3 || (ROUTINE.test(text) && !CURE.test(text));
  return { words: stemsOf(text), topics: topicsOf(text), isRoutine };
}

const statementOf = perText(toStatement);
const wholeOf = perInline(({ text }) => [toStatement(text)]);
const sentencesOf = perInline((inline) =>
  clausesOf(inline).map(({ from, to }) => toStatement(inline.text.slice(from, to))),
);

function isOneStep({ item, inline }: Passage): boolean {
  return item !== undefined || inline.strong[0]?.from === 0 || clausesOf(inline).length < 3;
}

/** Bounds the work of comparing each conflict with each statement. */
const MOST_COMPARED = 40;

/**
 * What the roadmap says without naming a variable: rows, list items, short paragraphs and the sentences of long ones.
 * What is nested under a name is about it.
 */
function spareStatements(context: PlanContext): Statement[] {
  const namesRow = ({ words }: Statement): boolean => rowsNamedBy(context, words).length > 0;
  return roadmapOf(context)
    .flatMap(({ row, text, lead, item, passages }) => {
      if (row) return [statementOf(text)];
      if ((item ?? lead.type === 'heading') && wholeOf(lead.inline).some(namesRow)) return [];
      const told = passages.filter(({ type }) => type !== 'heading' || passages.length === 1);
      return told.flatMap((passage) => (isOneStep(passage) ? wholeOf : sentencesOf)(passage.inline));
    })
    .filter((statement) => !namesRow(statement))
    .slice(0, MOST_COMPARED);
}

/** The report's own words for each conflict: its risk, and what the findings say of it alone. */
function wordsAbout(context: PlanContext): Map<MatrixRow, Set<string>> {
  const said = new Map(matrixOf(context).rows.map((row) => [row, new Set(topicsOf(row.fields.risk?.text ?? ''))]));
  for (const passage of ['systemic-fragility', 'redundancy-analysis'].flatMap((id) => writtenPassages(context, id))) {
    const [row, other] = rowsNamedIn(context, [passage]);
    if (row && !other) for (const word of wholeOf(passage.inline)[0]?.topics ?? []) said.get(row)?.add(word);
  }
  return said;
}

/** The rows that each word of an owner or a logic location belongs to. */
function holdersOf(rows: readonly MatrixRow[]): Map<string, MatrixRow[]> {
  const holders = new Map<string, MatrixRow[]>();
  for (const row of rows) {
    for (const word of placesOf(row)) {
      const held = holders.get(word) ?? [];
      held.push(row);
      holders.set(word, held);
    }
  }
  return holders;
}

/**
 * Tells whether the roadmap might take up a conflict that it does not name. It is sure not to only if each of its
 * statements is accounted for: as routine, or as being about another conflict.
 */
export function allusionTest(context: PlanContext, open: readonly MatrixRow[]): (row: MatrixRow) => boolean {
  const { rows } = matrixOf(context);
  const named = new Set(roadmapOf(context).flatMap((step) => step.rows));
  const unnamed = new Set(rows.filter((row) => row.contested && !named.has(row)).slice(0, MOST_COMPARED));
  const holders = holdersOf(rows);
  const said = wordsAbout(context);
  const alluded = new Set<MatrixRow>();
  for (const { words, topics, isRoutine } of spareStatements(context)) {
    const own = new Set(withoutControllers(words));
    const about = [
      ...[...own].flatMap((word) =>
        holders.get(word)?.every((row) => unnamed.has(row)) ? (holders.get(word) ?? []) : [],
      ),
      ...[...unnamed].filter(({ names }) => names.flatMap(topicsOf).some((word) => own.has(word))),
    ];
    const echoed = [...unnamed].filter((row) => new Set(topics.filter((word) => said.get(row)?.has(word))).size > 1);
    const meant = about.length > 0 ? about : echoed.length > 0 || isRoutine ? echoed : open;
    for (const row of meant) alluded.add(row);
  }
  // A remark beside the variable, as in "server (who serves)", may be what the roadmap calls it.
  const vocabulary = new Set(roadmapOf(context).flatMap(({ text }) => topicsOf(text)));
  const isGlossed = ({ variable }: MatrixRow): boolean =>
    topicsOf(/\((.{1,80})\)/.exec(variable.slice(0, 300))?.[1] ?? '').some((word) => vocabulary.has(word));
  return (row) => alluded.has(row) || isGlossed(row);
}
