// What a plan says is so, or is to be done, whether or not its grammar could be read.
import { quote } from '../base/quote';
import { judge, type Evidence } from '../core/checklist';
import type { PlanContext } from '../core/types';
import { positionAt } from '../document/lines';
import { clausesOf, type Clause } from './clauses';
import { factIn, perEntry, type Entry, type Fact } from './entries';
import type { Sentence } from './sentences';
import { anyOf, HISTORY, isBlank, NEGATION, split, upTo } from './words';

/** Neither denied, supposed nor over. */
export const isAsserted = ({ negated, modal, tense }: Clause): boolean =>
  !negated && modal !== 'would' && tense !== 'past';

/** `sendBootstrap` and `send_bootstrap` say "send Bootstrap". */
export const spacedOut = (text: string): string => text.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ');

/** A table row, or a sentence up to a semicolon. */
export interface Assertion extends Fact {
  /** Its label and words with identifiers spaced out, and without whatever it denies, rejects or tells of today. */
  readonly said: string;
  /** The lead-ins and subheadings above it, and the headings of a row's cells. */
  readonly under: string;
}

const REJECTS = anyOf(NEGATION.source, 'without|rather than|instead of|independent of|free of');
const SETS_ASIDE = anyOf(NEGATION.source, HISTORY.source, 'negative|forbidden|violations?|avoid|rejected|removed|old');

function affirmed({ label, body }: Sentence): string {
  if (HISTORY.test(body.text) || SETS_ASIDE.test(label?.text ?? '') || isBlank(body.text)) return '';
  const clauses = clausesOf(body).filter(
    ({ negated, modal, verb }) => !negated && modal !== 'would' && verb !== 'ignore',
  );
  const parts = clauses.flatMap(({ opener, subject, whole }) => [
    opener,
    subject && subject.from < whole.from ? subject : undefined,
    upTo(whole, REJECTS),
  ]);
  return spacedOut([label, ...parts].flatMap((words) => words?.text ?? []).join(' '));
}

const read = perEntry(({ sentences, cells, frames }) => {
  if (frames.some(({ text }) => SETS_ASIDE.test(text))) return [];
  const answered = cells
    .map(({ column, sentences: own }) => ({ column, said: own.map(affirmed).join(' ').trim() }))
    .filter(({ column, said }) => said && !SETS_ASIDE.test(column.text));
  const under = [...frames, ...answered.map(({ column }) => column)].map(({ text }) => text).join(' | ');
  return cells.length > 0
    ? [{ body: undefined, under, said: answered.map(({ said }) => said).join(' | ') }]
    : sentences.flatMap((each) =>
        split(each.body, /; /g).map((body) => ({ body, under, said: affirmed({ ...each, body }) })),
      );
});

export const assertionsIn = (entries: readonly Entry[]): Assertion[] =>
  entries.flatMap((entry) =>
    read(entry).flatMap(({ body, said, under }) => (said ? Object.assign(factIn(entry, body), { said, under }) : [])),
  );

/** Leaves a question to a person, if some statement pulls against its answer. */
export const doubtOver = ({ plan }: PlanContext, statement: Fact | undefined, question: string): Evidence =>
  statement && judge(`Line ${positionAt(plan, statement.start).line} says ${quote(statement.text, 120)}. ${question}`);
