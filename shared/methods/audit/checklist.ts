import { counted, countOf, listed, quote } from '../../base/quote';
import { judge, unread, type ChecklistItem, type Evidence } from '../../core/checklist';
import { writtenPassages } from '../../core/sections';
import type { PlanContext } from '../../core/types';
import { stancesOn } from '../../language/denial';
import { isStatement } from '../../language/entries';
import { recordsFor } from '../../language/notation';
import { entriesFor } from '../../language/sections';
import { mentions } from '../../language/terms';
import { evaluationsOf, matrixOf, roadmapOf, testsLeftOut, type MatrixRow } from './facts';
import { conflictsOf, copiesOf, type Conflict } from './facts/conflicts';
import { denialIn, doubtAboutCopies, doubtAboutLayers, doubtAboutTests } from './facts/doubts';
import { guardsOf } from './facts/guards';
import { echoes, rowsNamedIn } from './facts/naming';
import type { RoadmapStep } from './facts/types';

const ids = (...names: readonly string[]): string[] => names.map((name) => `audit/${name}`);
const named = (rows: readonly MatrixRow[]): string => listed(rows.slice(0, 4).map(({ variable }) => quote(variable)));

const CONTAINER = /store|controller|engine|reducer|slice|service|\w\.[a-z]{1,4}\b/i;

const RACES = stancesOn(/\b(?:races?|fragil\w+)\b/);
const COPIES = stancesOn(/\b(?:redundan|consolidat|deriv)\w+/);
const VERDICT =
  /\b(?:deriv|merg|consolidat|collaps|comput|calculat|ke(?:ep|pt)|drop|remov|delet|replac|read|follow|selector|single|one\b|once|go\b|need)/i;

function containers(context: PlanContext): Evidence {
  const entries = entriesFor(context, 'discovery').filter(
    (entry) =>
      isStatement(entry) &&
      entry.passages
        .slice(0, entry.width || 1)
        .some(({ inline, item, row }) => inline.code.length > 0 || ((item ?? row) && CONTAINER.test(inline.text))),
  );
  return entries.length > 0 ? `containers or their files are named in ${counted(entries.length, 'place')}` : undefined;
}

/** Met if a section takes up each of some rows. With no such row, whether the matrix is right is all that is left. */
function eachOf(context: PlanContext, all: readonly Conflict[], noun: string, tail: string): Evidence {
  const open = all.flatMap(({ row, uptake }) => (uptake === 'named' ? [] : row));
  if (open.length > 0) return unread(`Nothing could be read about ${named(open)}.`);
  if (all.length > 0) return `${counted(all.length, noun)}, ${all.length > 1 ? 'each ' : ''}${tail}`;
  return matrixOf(context).rows.length > 0 ? judge(`The matrix shows no ${noun}.`) : undefined;
}

/** To name a conflict is not to settle it: some step about it has to speak of an owner, or of what becomes of a copy. */
function settled(context: PlanContext): Conflict[] {
  return conflictsOf(context).map(({ row, uptake }) => {
    const steps = roadmapOf(context).filter(({ rows }) => rows.includes(row));
    const settles = ({ text, assignments }: RoadmapStep): boolean =>
      assignments.length > 0 ||
      [CONTAINER, VERDICT, /\b(?:own|writ|intent)/i].some((cue) => cue.test(text)) ||
      row.owners.some((owner) => mentions(text, owner));
    return { row, uptake: steps.length === 0 || steps.some(settles) ? uptake : 'maybe' };
  });
}

/** The audit's three phases and three conclusions, in the order of the work. */
export const auditChecklist: readonly ChecklistItem[] = [
  {
    id: 'containers',
    question: 'Are the stores, controllers and engines listed?',
    sections: ['discovery'],
    evidence: containers,
  },
  {
    id: 'availability',
    question: 'Does each component work while what it depends on is still loading?',
    rules: ids('added-handshake'),
  },
  {
    id: 'matrix',
    question: 'Does every state variable have a full row with its owner?',
    sections: ['conflict-matrix'],
    rules: ids(
      'no-matrix',
      'missing-column',
      'row-without-owner',
      'incomplete-row',
      'duplicate-row',
      'unlisted-variable',
    ),
    evidence(context) {
      const { rows } = matrixOf(context);
      const partial = rows.filter(({ fields, table }) => !table && Object.keys(fields).length < 5);
      if (partial.length > 0) return unread(`Not all five labels could be read for ${named(partial)}.`);
      return countOf(rows, 'variable', `, ${rows.length > 1 ? 'each ' : ''}with its owner`);
    },
  },
  {
    id: 'agreement',
    question: 'Do the owners and the Redundancy column agree?',
    sections: ['conflict-matrix'],
    rules: ids('redundancy-mismatch'),
    hint: { text: 'Fill in the Redundancy column of the conflict matrix.' },
    evidence(context) {
      const { rows } = matrixOf(context);
      const open = rows.filter(({ redundant, owners }) => redundant === undefined && owners.length > 1);
      if (open.length > 0) return unread(`Neither yes nor no could be read for ${named(open)}.`);
      const answered = rows.filter(({ redundant }) => redundant !== undefined);
      return countOf(answered, 'row', `, ${answered.filter(({ redundant }) => redundant).length} of them redundant`);
    },
  },
  {
    id: 'tests',
    question: 'Are the three sovereignty tests answered?',
    rules: ids('sovereignty-tests'),
    hint: { text: 'Answer each of the three sovereignty tests.', section: 'sovereignty-evaluation' },
    evidence(context) {
      const passages = writtenPassages(context, 'sovereignty-evaluation');
      const rows = new Set([...evaluationsOf(context).flatMap((each) => each.rows), ...rowsNamedIn(context, passages)]);
      if (testsLeftOut(context).length > 0 || matrixOf(context).rows.length === 0) return undefined;
      const unnamed = matrixOf(context).rows.filter((row) => rows.size > 0 && row.contested && !rows.has(row));
      if (unnamed.length > 0) return unread(`No answers could be read for ${named(unnamed)}.`);
      return rows.size > 0
        ? (doubtAboutTests(context) ?? `all three, for ${counted(rows.size, 'variable')}`)
        : judge('The report speaks of all three tests, but not variable by variable.');
    },
  },
  {
    id: 'fragility',
    question: 'Does the report say where a race is most likely?',
    sections: ['systemic-fragility'],
    hint: { text: 'Name the variable of the matrix, or the code, where the race is.' },
    evidence(context) {
      const passages = writtenPassages(context, 'systemic-fragility').slice(0, 60);
      const { rows } = matrixOf(context);
      // Where something is contested, a race on anything else is not the likeliest.
      const suspects = rows.some(({ contested }) => contested) ? rows.filter(({ contested }) => contested) : rows;
      const exact = new Set(rowsNamedIn(context, passages));
      const meant = suspects
        .slice(0, 60)
        .filter((row) => exact.has(row) || passages.some(({ inline }) => echoes(inline.text, row, 1)));
      const denial = denialIn(context, 'systemic-fragility', RACES);
      if (meant.length > 0) return denial ?? `it points at ${named(meant)}`;
      const places = passages.flatMap(({ inline }) => [
        ...inline.code.filter(({ text }) => /[./(]/.test(text)),
        ...inline.links,
      ]);
      return denial ?? countOf(places, 'place', ' in the code');
    },
  },
  {
    id: 'redundancy',
    question: 'Does it say which copies to merge or derive?',
    sections: ['redundancy-analysis'],
    rules: ids('unanalysed-redundancy'),
    hint: { text: 'Say of each redundant variable which copy stays, or what it follows from.' },
    evidence(context) {
      const hasVerdict =
        recordsFor(context, 'redundancy-analysis').some(({ values }) => values.get('verdict')?.text) ||
        writtenPassages(context, 'redundancy-analysis').some(({ inline }) => VERDICT.test(inline.prose));
      const copies = copiesOf(context);
      if (!hasVerdict && copies.length > 0) return undefined;
      return (
        denialIn(context, 'redundancy-analysis', COPIES) ??
        doubtAboutCopies(context, 'redundancy-analysis') ??
        eachOf(context, copies, 'redundant variable', 'taken up')
      );
    },
  },
  {
    id: 'resolution',
    question: 'Does the roadmap give every contested variable one owner?',
    sections: ['conflict-matrix', 'sovereignty-roadmap'],
    rules: ids('conflict-not-in-roadmap', 'roadmap-two-owners'),
    evidence: (context) =>
      doubtAboutCopies(context, 'sovereignty-roadmap') ?? eachOf(context, settled(context), 'conflict', 'with a step'),
  },
  {
    id: 'controllers',
    question: 'Does the roadmap move logic to controllers and guard pending intents?',
    sections: ['sovereignty-roadmap'],
    rules: ids('logic-into-store', 'no-intent-lock'),
    hint: {
      text: 'No step could be read that gives work to a controller, or none that guards against an older update.',
    },
    evidence(context) {
      const steps = roadmapOf(context).filter(({ text }) => /controller/i.test(text));
      const guards = guardsOf(context).length;
      if (guards === 0) return undefined;
      return (
        doubtAboutLayers(context) ?? countOf(steps, 'step', ` for a controller, and ${guards} against older updates`)
      );
    },
  },
];
