import { replace } from '../../../base/edits';
import { listed, quote } from '../../../base/quote';
import type { PlanContext, Rule } from '../../../core/types';
import { inEnglish } from '../../../language/english';
import { COLUMNS, matrixOf, type MatrixRow } from '../facts';
import { copiesOf, rowText } from '../facts/conflicts';
import { answerIn } from './cells';
import { CONTESTED, matrix } from './sample';

const BARE_YES = /^\W*(?:yes|y|true|both)?(?:\W+both)?\W*$/i;
/** A reason why two owners are not two copies. */
const ONE_AT_A_TIME =
  /\b(?:read\w*|mirror\w*|passive\w*|only(?! one (?:copy|owner|source))|derive\w*|disjoint|different|separate|per|modes?|phases?|exclusive\w*|hand(?:s|ed)? ?over|never)\b/i;
const SEVERAL =
  /\b(?:each|every|all|both|two|three|several|multiple|many|per|shared|split|contested|mixed|or)\b|[a-z]{3}(?<!s|u)s$|[×(→←>,;/]/i;
const EXPLAINED = /\b(?:deriv|comput|cop(?:y|ies)|duplicat|mirror|cache|same as|repeats|restates|shadow)/i;

export const redundancyMismatch: Rule = {
  id: 'audit/redundancy-mismatch',
  severity: 'error',
  kinds: ['audit'],
  summary: 'The owners of a variable and its Redundancy agree.',
  why: `Two owners are a redundancy by definition, so "No" beside them hides a conflict from the roadmap. A bare "Yes" beside one owner leaves the second copy unnamed; that is a warning.

Components that are said only to read a value are not counted as owners, and a "Yes" that names the copy or its source is accepted. A "No" with a reason gets advice at most, and so does a "Yes" that the redundancy analysis takes up.`,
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
          fixes: inEnglish(context)
            ? [{ title: 'Change Redundancy to "Yes"', edits: [replace(context.plan, redundancy, 'Yes')] }]
            : [],
        };
      } else if (inEnglish(context) && hasUnnamedCopy(row)) {
        yield {
          span: redundancy,
          severity: mayNameCopy(context, row) ? 'info' : 'warning',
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

/** One plain name beside a bare "Yes", and no word in the row of where the second copy is. */
function hasUnnamedCopy(row: MatrixRow): boolean {
  const { owner, redundancy } = row.fields;
  if (!owner || !row.redundant || row.owners.length !== 1 || !BARE_YES.test(redundancy?.text ?? '')) return false;
  if (owner.passage.row && owner.passage.inline.code.length > 1) return false;
  return owner.text.split(' ').length <= 3 && !SEVERAL.test(owner.text) && !EXPLAINED.test(rowText(row));
}

/** The analysis, the logic location or a further column may name the copy, or what the value follows from. */
function mayNameCopy(context: PlanContext, row: MatrixRow): boolean {
  const cells = row.fields.variable.passage.row?.cells.length ?? 0;
  return (
    cells > COLUMNS.length + 1 ||
    / (?:and|\+|&) /.test(row.fields.location?.text ?? '') ||
    copiesOf(context).some((copy) => copy.row === row && copy.uptake !== 'no')
  );
}
