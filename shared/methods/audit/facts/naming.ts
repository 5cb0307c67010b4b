// Which rows of the matrix a passage is about.
import { append } from '../../../base/group';
import { expandRange } from '../../../base/ordinals';
import { perText } from '../../../base/per-text';
import { perContext } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import { perInline } from '../../../document/inline';
import type { Inline, Located, Passage } from '../../../document/model';
import { statementsIn, uncommonTerms } from '../../../language/statements';
import { stemsOf, termSet, termsOf } from '../../../language/terms';
import { anyOf } from '../../../language/words';
import { matrixOf } from './matrix';
import type { MatrixRow } from './types';

/** What every audit speaks of. */
export const JARGON: ReadonlySet<string> = termSet(`store controller engine host webview extension ui view server client
  sync synchronization synchronisation race intent id lock latch stale older newer packet passive bucket command owner own
  ownership sovereign sovereignty writer source truth redundant redundancy duplicate duplication duplicated copy derive
  consolidate consolidation merge variable conflict fragile fragility split brain roadmap audit leak drop refactor`);

const ROW_NUMBERS =
  /(?:#|\b(?:rows?|conflicts?|findings?) #?)\d{1,2}\b(?:(?:, | and |, and | ?[&+–-] ?| to )#?\d{1,2}\b){0,20}/gi;
const TAG_RANGE = /\b([A-Z]{1,3}-?)(\d{1,2})(?: ?[–-] ?|\.\.| to | through )\1(\d{1,2})\b/g;

/** "#2", "rows 1–3" and "S-01–S-03" name each of their rows. A measure such as "a 3-retry limit" names no variable. */
const spelledOut = (text: string): string =>
  text
    .replace(/\b\d{1,9}-[a-z]+\b/g, '')
    .replace(ROW_NUMBERS, (list) =>
      [...list.matchAll(/(\d+)(?:(?: ?[–-] ?| to )#?(\d+))?/g)]
        .flatMap(([, first = '', last = first]) => expandRange(first, last).map((number) => ` row ${number} `))
        .join(''),
    )
    .replace(TAG_RANGE, (_, prefix: string, first: string, last: string) =>
      expandRange(first, last)
        .map((number) => prefix + number.padStart(first.length, '0'))
        .join(' '),
    );

const stemsIn = perInline(({ text }: Inline) => stemsOf(spelledOut(text)));

/** `store.activeClipId` is also called `activeClipId` and "active clip"; `isPlaying` is "the playing flag". */
const spellingsOf = perText((name) => {
  const short = stemsOf(name.split('.').at(-1) ?? name);
  const core = short.filter((word) => !/^(?:is|has|ids?|the)$/.test(word));
  return [stemsOf(name), short, ...(core.length > 1 ? [core] : ['flag', 'stat'].map((noun) => [...core, noun]))];
});

/** Bounds the work for a matrix in which a great many names begin alike. */
const MOST_NAMESAKES = 200;

const rowsByFirstWord = perContext((context) => {
  const index = new Map<string, { readonly words: readonly string[]; readonly row: MatrixRow }[]>();
  for (const row of matrixOf(context).rows)
    for (const words of [...row.names.flatMap(spellingsOf), stemsOf(row.tag ?? '')])
      if (words[0] && (index.get(words[0])?.length ?? 0) < MOST_NAMESAKES) append(index, words[0], { words, row });
  return index;
});

function rowsAmong(context: PlanContext, stems: readonly string[]): MatrixRow[] {
  const index = rowsByFirstWord(context);
  const named: MatrixRow[] = [];
  for (const [at, first] of stems.entries())
    for (const { words, row } of index.get(first) ?? [])
      if (words.at(-1) === stems[at + words.length - 1] && words.every((word, offset) => stems[at + offset] === word))
        named.push(row);
  return named;
}

export const rowsIn = (context: PlanContext, text: string): MatrixRow[] => [
  ...new Set(rowsAmong(context, stemsOf(spelledOut(text)))),
];

/** The variables of the matrix that some passages name in full. */
export const rowsNamedIn = (context: PlanContext, passages: readonly Located[]): MatrixRow[] => [
  ...new Set(passages.flatMap(({ inline }) => rowsAmong(context, stemsIn(inline)))),
];

/** The variable of exactly this name. With a qualifier, as in "the saved `a`", it is other state. */
export function rowsCalled(context: PlanContext, name: string): MatrixRow[] {
  const stems = stemsOf(name);
  const alike = rowsByFirstWord(context).get(stems[0] ?? '') ?? [];
  return [...new Set(alike.flatMap(({ words, row }) => (words.join() === stems.join() ? row : [])))];
}

const FILLER = termSet('id ids current active flag state value list ms sec seconds px use src ts tsx js jsx lib app');

/** The first letters of each telling word, so that "selection" meets `selectedIds`. A controller is named for its whole feature. */
const rootsOf: (text: string) => readonly string[] = perText((text) =>
  termsOf(text.replace(/\b\w{1,40}Controller/g, ''))
    .filter((term) => !FILLER.has(term) && !JARGON.has(term) && /^\D{3}/.test(term))
    .map((term) => term.slice(0, 6)),
);

const rootSetOf = perText((text) => new Set(rootsOf(text)));

/** Whether a text has a share of the words of a variable's name. */
export function echoes(text: string, { names }: MatrixRow, share = 0): boolean {
  const said = rootSetOf(text);
  return names.map(rootsOf).some((roots) => {
    const known = roots.filter((root) => said.has(root)).length;
    return known > 0 && known >= roots.length * share;
  });
}

/** The cures for a second copy. */
const CURE = anyOf(
  String.raw`own(?:s|ed|er\w*)?|writers?|cop(?:y|ies)|duplicat\w+|deriv\w+|selectors?|comput\w+|truth|sole|same|other|one place|collapse\w*|unif\w+`,
);
/** What takes a variable from a party. */
export const RELIEVES = anyOf(
  CURE.source,
  String.raw`\w*controller|intent|reads?|stops?|no longer|loses|remove|delete|instead`,
);
const EVERY_ROW =
  /\b(?:all|every|each)(?: of)?(?: the)? (?:\w+ ){0,2}(?:variables?|rows?|conflicts|(?:contested|redundant|duplicated) (?:state|values?|fields?))\b/i;
/** Bounds the comparisons of rows with statements. */
const MOST_COMPARED = 60;
/** With so many words of its own, a step is no routine. */
const MANY_WORDS = 5;

/**
 * - `named`: by its name, or in words of its name by a statement that names no other.
 * - `maybe`: a statement that names no variable speaks of its owners or its risk, or cures some copy.
 * - `no`: every statement is about something else.
 */
export type Uptake = 'named' | 'maybe' | 'no';

/** An item or a cell is one statement, and a paragraph is one for each sentence. */
const statementsOf = ({ item, row, inline }: Passage): readonly string[] =>
  item || row || inline.strong[0]?.from === 0 ? [inline.text] : statementsIn(inline).map(({ words }) => words.text);

const isTitle = ({ type, section }: Passage): boolean => type === 'heading' && section.blocks.length > 0;

/** How some passages take up each of some rows. Those in `about` stand under the name of a variable. */
export function uptakeOf(
  context: PlanContext,
  rows: readonly MatrixRow[],
  passages: readonly Passage[],
  about: ReadonlySet<Passage> = new Set(),
): (row: MatrixRow) => Uptake {
  const named = new Set(rowsNamedIn(context, passages));
  const open = new Set(rows.filter((row) => !named.has(row)));
  if (open.size === 0 || passages.some(({ inline }) => EVERY_ROW.test(inline.prose))) return () => 'named';
  const some = passages.slice(0, MOST_COMPARED);
  const groups = new Set(some.flatMap(({ inline }) => inline.code.map(({ text }) => text.replace(/\.\*$/, ''))));
  const spare = some
    .flatMap((passage) => (about.has(passage) || isTitle(passage) ? [] : statementsOf(passage)))
    .filter((text) => !rowsIn(context, text).some(({ contested }) => contested))
    .slice(0, MOST_COMPARED);
  // Where the others go by their names, a shared word is more often the subject of the whole report.
  const usesNames = open.size * 2 <= rows.length;
  const placesOf = ({ owners, fields }: MatrixRow): string[] =>
    [...owners, fields.location?.text ?? ''].flatMap(rootsOf);
  const taken = new Set(matrixOf(context).rows.flatMap((row) => (open.has(row) ? [] : placesOf(row))));
  const alludes = (text: string, row: MatrixRow): boolean => {
    const shared = (roots: readonly string[]): number =>
      new Set(roots.filter((root) => !taken.has(root) && rootSetOf(text).has(root))).size;
    const fewest = usesNames && !RELIEVES.test(text) ? 2 : 1;
    return echoes(text, row) || shared(placesOf(row)) >= fewest || shared(rootsOf(row.fields.risk?.text ?? '')) > 1;
  };
  const isLoose = spare.some(
    (text) =>
      (CURE.test(text) ||
        (named.size === 0 && /\b(?:in)?to (?:the )?\w+Controller\b/.test(text)) ||
        (!usesNames && uncommonTerms(text).filter((term) => !JARGON.has(term)).length >= MANY_WORDS)) &&
      ![...open].slice(0, MOST_COMPARED).some((row) => alludes(text, row)),
  );
  return (row) => {
    const isGrouped = row.names.some((name) => groups.has(name.replace(/\.?\w+$/, '')) && !/store|state/i.test(name));
    const isSpelt =
      row.names.some((name) => rootsOf(name).length > 1) && some.some(({ inline }) => echoes(inline.text, row, 1));
    const isEchoed = spare.some((text) => echoes(text, row) && (!usesNames || RELIEVES.test(text)));
    if (!open.has(row) || isGrouped || isSpelt || isEchoed) return 'named';
    return isLoose || spare.some((text) => alludes(text, row)) ? 'maybe' : 'no';
  };
}
