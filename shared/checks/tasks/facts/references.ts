import { perInline } from '../../../document/inline';
import type { Item, Passage, Piece } from '../../../document/model';
import { mention, NUMBER, PREFIXED_ID, prefixOf, type Mention } from './ids';

export interface References {
  readonly dependencies: readonly Mention[];
  readonly requirements: readonly Mention[];
}

const DEPENDS = String.raw`(?:depends(?: (?:up)?on)?|dependenc(?:y|ies)|deps|blocked[ -]by|prerequisites?)`;
const LEAD = new RegExp(String.raw`\b${DEPENDS}(?: ?[:：=] ?| [—–-] | )\[?|^(?:requires|needs|after) ?[:：] ?`, 'gi');
const LABEL = new RegExp(String.raw`^(?:${DEPENDS}|requires|needs|after) ?[:：]?$`, 'i');
/** An id, any remark in brackets, and what leads to the next id. */
const LISTED_ID = new RegExp(
  String.raw`([Tt]asks? )?#?(${PREFIXED_ID}|${NUMBER})(?![\w.]*\w)(?: \([^()]{1,80}\))?(?:,? and |[,;，、] ?| ?[–+&/→-] ?| through |)`,
  'y',
);
const REQUIREMENTS = /^(?:(?:Validates: )?Requirements?|需求|要件|요구사항) ?[:： ] ?(?=\d)/i;

/** The ids that start at an offset. A number counts only after "Task", or where a label announces ids. */
function idsAt(text: string, offset: number, isAnnounced: boolean): Piece[] {
  const found: Piece[] = [];
  let isNamed = isAnnounced;
  LISTED_ID.lastIndex = offset;
  for (let match = LISTED_ID.exec(text); match?.[2]; match = LISTED_ID.exec(text)) {
    const [whole, word, id] = match;
    const from = match.index + whole.indexOf(id);
    isNamed ||= word !== undefined;
    // "3 services" is a quantity.
    const isQuantity = !word && /^\d+ (?!and |through )\p{L}/u.test(text.slice(from, from + 16));
    if (prefixOf(id) || (isNamed && !isQuantity)) found.push({ text: id, from, to: from + id.length });
  }
  // "Depends on T012 of the billing feature" is about another plan.
  const rest = text.slice(found.at(-1)?.to ?? 0).slice(0, 40);
  return /^ \(?(?:of|from|in) /.test(rest) ? [] : found;
}

const dependenciesIn = perInline(({ text }): Piece[] =>
  [...text.matchAll(LEAD)].flatMap(({ 0: lead, index }) =>
    idsAt(text, index + lead.length, index === 0 && /[:：]/.test(lead)),
  ),
);
const openingIds = perInline(({ text }) => idsAt(text, 0, true));

const namesDependencies = perInline(({ text }) => LABEL.test(text));
/** A label may be the last line of a paragraph of labels. */
const endsInLabel = perInline(({ text }) => LABEL.test(text) || ENDING_LABEL.test(text.slice(-20)));
const ENDING_LABEL = new RegExp(String.raw`\b${DEPENDS}[:：]$`, 'i');

/** What introduces an item's list: its parent's words, the paragraph above, or the heading. */
function labelOf({ list, parent, section }: Item): Passage | undefined {
  const { blocks } = parent ?? section;
  const above = blocks[blocks.indexOf(list) - 1];
  return above ? (above.type === 'paragraph' ? above : undefined) : section.heading;
}

/** Whether a passage stands under a label such as "Dependencies", in a list or a column. */
function isListedDependency(passage: Passage): boolean {
  const { item, row, section } = passage;
  if (row) {
    const column = row.table.header.cells[row.cells.indexOf(passage)];
    return column !== undefined && namesDependencies(column.inline);
  }
  const label = item ? item.lead === passage && labelOf(item) : section.blocks[0] === passage && section.heading;
  return !!label && endsInLabel(label.inline);
}

const piecesOf = (text: string, pattern: RegExp, offset = 0): Piece[] =>
  [...text.slice(offset).matchAll(pattern)].map(({ 0: id, index }) => ({
    text: id,
    from: offset + index,
    to: offset + index + id.length,
  }));

const requirementsIn = perInline(({ text }): Piece[] => {
  const label = REQUIREMENTS.exec(text);
  return label
    ? piecesOf(text, /(?<![\w.-])\d+\.\d+(?![\w.]*\w)/g, label[0].length)
    : piecesOf(text, /\b(?:FR|SC)-\d{3}[a-z]?\b/g);
});

/** What a task's passages refer to. Only ids of the task's own series are dependencies. */
export function references(passages: readonly Passage[], ownId: string): References {
  const prefix = prefixOf(ownId);
  const dependencies: Mention[] = [];
  const requirements: Mention[] = [];
  for (const passage of passages) {
    const opening = openingIds(passage.inline);
    const listed = opening.length > 0 && isListedDependency(passage) ? opening : [];
    for (const piece of [...listed, ...dependenciesIn(passage.inline)])
      if (prefixOf(piece.text) === prefix) dependencies.push(mention(passage, piece));
    for (const piece of requirementsIn(passage.inline)) requirements.push(mention(passage, piece));
  }
  return { dependencies, requirements };
}
