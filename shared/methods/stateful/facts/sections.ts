import { inEnglish } from '../../../language/english';
import { matchOutline } from '../../../core/match-outline';
import { perContext } from '../../../core/per-context';
import { sectionsFor } from '../../../core/sections';
import type { PlanContext } from '../../../core/types';
import { flatMap } from '../../../document/lists';
import type { Section } from '../../../document/model';
import { perEntry, type Content, type Entry } from '../../../language/entries';
import { entriesIn } from '../../../language/sections';
import type { Words } from '../../../language/words';
import { statefulOutline } from '../outline';

const borrowedOutline = perContext((context) => matchOutline(context, statefulOutline));

/** The sections that stand for some ids of the stateful outline, also in a plan that never chose the method. */
export function statefulSections(context: PlanContext, ...ids: readonly string[]): readonly Section[] {
  const isOwn = context.method.outline === statefulOutline;
  return [
    ...new Set(ids.flatMap((id) => (isOwn ? sectionsFor(context, id) : (borrowedOutline(context).get(id) ?? [])))),
  ];
}

/** A sentence with its labels, from the inside out. Those of a cell are its row's first cell and its column's heading. */
export interface Statement {
  readonly body: Words;
  readonly labels: readonly Words[];
  /** The nearest label that the section's notation knows. */
  readonly field: string | undefined;
}

export function statementsOf({ sentences, cells, frames, notation }: Content): Statement[] {
  const key = cells[0]?.field ? [] : cells.slice(0, 1).map(({ words }) => words);
  return [
    ...sentences.map(({ label, body }) => ({ body, labels: label ? [label, ...frames] : frames })),
    ...cells.flatMap((cell) => cell.sentences.map(({ body }) => ({ body, labels: [...key, cell.column, ...frames] }))),
  ].map((each) => ({ ...each, field: each.labels.map(({ text }) => notation.fieldOf(text)).find(Boolean) }));
}

const read = perEntry((content) => ({ isNoted: statementsOf(content).some(({ field }) => field) }));

/** What can be read under an id. In another language than English, that is the notation alone. */
export function entriesFor(
  context: PlanContext,
  id: string,
  sections = statefulSections(context, id),
): readonly Entry[] {
  const spec = statefulOutline.find((each) => each.id === id);
  const entries = flatMap(sections, (section) => entriesIn(context, section, spec));
  return inEnglish(context) ? entries : entries.filter((entry) => read(entry).isNoted);
}

/** A rule's `wording`, if it can judge the notation of these sections in any language. */
export const unlessNoted =
  (...ids: readonly string[]) =>
  (context: PlanContext): boolean =>
    ids.some((id) => entriesFor(context, id).length === 0);
