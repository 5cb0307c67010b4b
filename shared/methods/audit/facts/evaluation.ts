import { spanIn, within } from '../../../base/spans';
import { perContext } from '../../../core/per-context';
import { sectionsFor, writtenPassages } from '../../../core/sections';
import type { PlanContext } from '../../../core/types';
import { parseInline, perInline } from '../../../document/inline';
import type { Passage } from '../../../document/model';
import { entriesAt } from '../../../language/entries';
import { TESTS } from '../outline';
import { notationFor } from './columns';
import type { Conflict } from './conflicts';
import { fieldOf, matrixOf } from './matrix';
import { echoes, rowsIn, rowsNamedIn, uptakeOf } from './naming';
import type { Evaluation, Field, MatrixRow, SovereigntyTest } from './types';

const isTest = (id: string | undefined): id is SovereigntyTest => TESTS.some((test) => test.id === id);

/** The rows of every table that has at least two of the tests, either way round. */
export const evaluationsOf: (context: PlanContext) => readonly Evaluation[] = perContext((context) => {
  const { plan } = context;
  const notation = notationFor(context, 'sovereignty-evaluation');
  const corners = plan.tables.flatMap(({ header }) => header.cells.slice(0, 1));
  return entriesAt(corners, plan.root, notation).flatMap(({ passages, width }) => {
    const cells = passages.slice(0, width);
    const tests = cells.map((_, index) => notation.fieldOf(passages[width + index]?.inline.text ?? ''));
    const variable = cells.find(({ inline }, index) => !isTest(tests[index]) && !/^\d*$/.test(inline.text));
    if (!variable || new Set(tests.filter(isTest)).size < 2) return [];
    const answers = cells.flatMap((cell, index) => (isTest(tests[index]) ? [[tests[index], fieldOf(cell)]] : []));
    return {
      hasOtherColumn: width > cells.indexOf(variable) + 1 + answers.length,
      variable: fieldOf(variable),
      rows: rowsNamedIn(context, [variable]),
      answers: Object.fromEntries(answers.toReversed()) as Evaluation['answers'],
    };
  });
});

/** A report without the section may answer the tests anywhere. */
function evaluatingPassages(context: PlanContext): readonly Passage[] {
  const sections = sectionsFor(context, 'sovereignty-evaluation');
  const all = context.plan.passages;
  return sections.length === 0 ? all : sections.flatMap((section) => within(all, section).slice(1));
}

const BY_NUMBER =
  /\b(?:(?:first|second|third) test|(?:pass|fail)\w* (?:the (?:first|second|third)|all three)|test [123])\b/i;
const LAYERS = [/store\b/i, /controller\b/i, /engine\b/i];

/** Within the section, a test may also go by its number or its layer. */
const testsIn = perInline(({ prose, text }) => {
  const lower = prose.toLowerCase();
  return {
    named: TESTS.filter(({ synonyms }) => synonyms.test(lower) || BY_NUMBER.test(prose)),
    byLayer: TESTS.filter((_, index) => LAYERS[index]?.test(text)),
  };
});

/** The tests of which the report says nothing. */
export const testsLeftOut: (context: PlanContext) => SovereigntyTest[] = perContext((context) => {
  const tabled = new Set(evaluationsOf(context).flatMap(({ answers }) => Object.keys(answers)));
  const read = evaluatingPassages(context).map(({ inline }) => testsIn(inline));
  const named = new Set(read.flatMap((each) => each.named));
  const layers = new Set(read.flatMap((each) => each.byLayer));
  const goesByLayer =
    sectionsFor(context, 'sovereignty-evaluation').length > 0 && tabled.size === 0 && layers.size === 3;
  return goesByLayer ? [] : TESTS.flatMap((test) => (tabled.has(test.id) || named.has(test) ? [] : test.id));
});

/** What the evaluation says under one subheading, or in one item or paragraph that opens with a name. */
export interface Block {
  readonly title: Field;
  readonly rows: readonly MatrixRow[];
  readonly lacks: readonly SovereigntyTest[];
  /** It gives its tests by their names, as in "Intent lock: fail", and says nothing that might be another. */
  readonly isLabelled: boolean;
}

/** Empty unless most of them are about a variable of the matrix. */
export const blocksOf: (context: PlanContext) => readonly Block[] = perContext((context) => {
  const own = writtenPassages(context, 'sovereignty-evaluation').filter(({ row }) => !row);
  const blocks = own.flatMap((passage): Block[] => {
    const { type, inline, item, section } = passage;
    const name = type === 'heading' ? undefined : [inline.strong[0], inline.code[0]].find((piece) => piece?.from === 0);
    const text = name?.text ?? inline.text;
    if ((!name && type !== 'heading') || testsIn(parseInline(text)).named.length > 0) return [];
    const body = within(own, name ? (item ?? passage) : section).map((each) => each.inline);
    const named = new Set(body.flatMap((each) => testsIn(each).named));
    if (body.some((each) => /\b(?:no engine|engine is not)\b/i.test(each.prose))) named.add(TESTS[2]);
    const { start, end } = name ? spanIn(passage, name) : passage;
    return [
      {
        title: { start, end, text, passage },
        rows: rowsIn(context, text),
        lacks: TESTS.flatMap((test) => (named.has(test) ? [] : test.id)),
        isLabelled:
          body.some((each) => /(?:bucket|store|lock|execution)[:?] /i.test(each.text)) &&
          !body.some((each) => /\b(?:other|rest|apply|engine|controller)\b/i.test(each.prose)),
      },
    ];
  });
  return blocks.filter(({ rows }) => rows.length > 0).length * 2 > blocks.length ? blocks : [];
});

/** The contested variables that are left out by an evaluation which goes variable by variable. */
export function untestedOf(context: PlanContext): Conflict[] {
  const contested = matrixOf(context).rows.filter((row) => row.contested && row.redundant !== false);
  const own = writtenPassages(context, 'sovereignty-evaluation');
  const tabled = evaluationsOf(context).map(({ variable }) => variable.passage);
  const keys = tabled.length > 0 ? tabled : blocksOf(context).map(({ title }) => title.passage);
  // One paragraph that opens with a name may go on to the others, where one row or item does not.
  if (rowsNamedIn(context, keys).length < (keys.some(({ row, item }) => row ?? item) ? 1 : 2)) return [];
  if (own.some(({ inline }) => /\b(?:the (?:rest|others?)|all others?|remaining \w+s)\b/i.test(inline.prose)))
    return [];
  const named = new Set(rowsNamedIn(context, own));
  const uptake = uptakeOf(context, contested, keys);
  const strangers = keys.filter((key) => rowsNamedIn(context, [key]).length === 0);
  return contested
    .filter((row) => !named.has(row) && !strangers.some(({ inline }) => echoes(inline.text, row)))
    .map((row) => ({ row, uptake: uptake(row) }))
    .filter((each) => each.uptake !== 'named');
}
