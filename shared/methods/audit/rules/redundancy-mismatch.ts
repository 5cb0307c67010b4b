import type { PlanContext, Rule } from '../../../core/types';
import { matrixOf, type MatrixRow } from '../facts';
import { writtenPassages } from '../../../core/sections';
import { paraphraseTest, rowsNamedIn } from '../facts/naming';
import { perContext } from '../../../core/per-context';
import { cellsUnder, cue, saysNothing } from '../../../document/points';
import { replace } from '../../../base/edits';
import { listed, quote } from '../../../base/quote';
import { answerIn, rowText } from './cells';
import { CONTESTED, matrix } from './sample';

const BARE_YES = /^\W*(?:yes|y|true|both)?(?:\W+both)?\W*$/i;
/** A reason why two owners are not two copies. */
const ONE_AT_A_TIME =
  /\b(?:read\w*|mirror\w*|passive\w*|only(?! one (?:copy|owner|source))|derive\w*|disjoint|different|separate|per|modes?|phases?|exclusive\w*|hand(?:s|ed)? ?over|never)\b/i;
const SEVERAL =
  /\b(?:each|every|all|both|two|three|several|multiple|many|per|shared|split|contested|mixed|or)\b|[a-z]{3}(?<!s|u)s$|[×(→←>,;]/i;
const EXPLAINED = /\b(?:deriv|comput|cop(?:y|ies)|duplicat|mirror|cache|same as|repeats|restates|shadow)/i;

export const redundancyMismatch: Rule = {
  id: 'audit/redundancy-mismatch',
  severity: 'error',
  kinds: ['audit'],
  wording: true,
  summary: 'The owners of a variable and its Redundancy agree.',
  why: `Two owners are a redundancy by definition, so "No" beside them hides a conflict from the roadmap. A bare "Yes" beside one owner leaves the second copy unnamed; that is a warning.

Components that are said only to read a value are not counted as owners, and a "Yes" that names the copy or its source is accepted. A "No" with a reason gets advice at most, and so does a "Yes" whose copy the redundancy analysis names.`,
  example: {
    bad: matrix('`volume` | Mixer + Store | `mixer.ts:8` | No | A late sync undoes a change'),
    good: matrix(CONTESTED),
  },
  *check(context) {
    for (const row of matrixOf(context).rows) {
      const { owner, redundancy } = row.fields;
      if (!owner || !redundancy || answerIn(row, 'owner') !== 'given') continue;
      const related = [{ span: owner, message: 'The owners are listed here.' }];
      if (row.owners.length > 1 && row.redundant === false && !ONE_AT_A_TIME.test(redundancy.text)) {
        yield {
          span: redundancy,
          severity: givesReason(redundancy.text) ? 'info' : 'error',
          message: `${quote(row.variable)} is owned by ${listed(row.owners)}, yet its Redundancy is ${quote(redundancy.text)}. Change it to "Yes", or name the one owner.`,
          related,
          fixes: [{ title: 'Change Redundancy to "Yes"', edits: [replace(context.plan, redundancy, 'Yes')] }],
        };
      } else if (hasUnnamedCopy(context, row)) {
        yield {
          span: redundancy,
          severity: analysed(context).has(row) || mayNameCopy(row) ? 'info' : 'warning',
          message: `${quote(row.variable)} is marked as redundant but has one owner, ${quote(owner.text)}. Name the second copy, or change it to "No".`,
          related,
        };
      }
    }
  },
};

/** Whether a "No" goes on to say something other than that there is one owner, or two that are kept in sync. */
function givesReason(answer: string): boolean {
  return answer.split(' ').length > 2 && !/\b(?:single|one|sole) (?:owner|writer|source|copy)\b|sync/i.test(answer);
}

/** The second copy may be named in the logic location or a further column, or the owner may be the rightful one. */
function mayNameCopy({ fields }: MatrixRow): boolean {
  const { row } = fields.variable.passage;
  const isElsewhere =
    row &&
    cellsUnder(row, /^sovereign|^source of truth|^(?:notes?|comments?|also|held|stored)\b/).some(
      ({ inline }) => !saysNothing(inline),
    );
  return Boolean(isElsewhere) || / (?:and|\+|&) /.test(fields.location?.text ?? '');
}

const namesCopy = cue(/\b(?:cop(?:y|ies)|duplicat|mirror|cache|shadow|also|twice|again|second|own)/i);

/** The variables whose copy or source the redundancy analysis may be naming. */
const analysed = perContext(
  (context) =>
    new Set(
      writtenPassages(context, 'redundancy-analysis').flatMap((passage) => {
        const named = rowsNamedIn(context, [passage]);
        const namesSource = passage.inline.code.length > 1 || named.some(({ contested }) => !contested);
        return namesSource || namesCopy(passage.inline) ? named : [];
      }),
    ),
);

function hasUnnamedCopy(context: PlanContext, row: MatrixRow): boolean {
  const { owner, redundancy } = row.fields;
  if (!owner || !row.redundant || row.owners.length !== 1 || !BARE_YES.test(redundancy?.text ?? '')) return false;
  if (owner.passage.row && owner.passage.inline.code.length > 1) return false;
  if (owner.text.split(' ').length > 3 || SEVERAL.test(owner.text) || EXPLAINED.test(rowText(row))) return false;
  // One owner can hold a value that follows from other state; the analysis then says so.
  return !derivable(context)(row);
}

const saysDerived = cue(
  /\b(?:deriv|(?:re)?comput|calculat|follows from|selector|same as|duplicates|repeats|restates)/i,
);

const derivable = perContext((context) => {
  const statements = writtenPassages(context, 'redundancy-analysis').filter(({ inline }) => saysDerived(inline));
  return paraphraseTest(statements.flatMap((passage) => passage.row?.cells ?? [passage]));
});
