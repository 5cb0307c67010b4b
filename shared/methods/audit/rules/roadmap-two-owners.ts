import type { Rule } from '../../../core/types';
import { matrixOf, roadmapOf, type Assignment, type MatrixRow } from '../facts';
import { isSubset, termsOf } from '../../../language/terms';
import { unlessNoted } from './hollow-section';
import { listed, quote } from '../../../base/quote';
import { report } from './sample';

/** Two bare names. More words tend to divide the variable between them, or to give one a lesser part. */
const SHARES = /^(?:both )?(?:the )?\w+ (?:\+|&|and) (?:the )?\w+(?: \(?(?:jointly|together|both|shared)\)?)?$/i;

export const roadmapTwoOwners: Rule = {
  id: 'audit/roadmap-two-owners',
  severity: 'error',
  kinds: ['audit'],
  wording: unlessNoted('sovereignty-roadmap'),
  summary: 'The roadmap leaves each variable with one owner.',
  why: 'A roadmap that ends with two writers, in one step or in two that disagree, rebuilds the conflict that it set out to remove. A step that is marked as temporary is not counted. A column of the matrix for the owner to come counts too.',
  example: {
    bad: report('Sovereignty Roadmap', '1. Make the controller and the mixer joint owners of `volume`.'),
    good: report('Sovereignty Roadmap', '1. Make the controller the sole owner of `volume`.'),
  },
  *check(context) {
    for (const { variable, names, future } of matrixOf(context).rows) {
      if (!future || future.owners.length < 2 || names.length > 1 || !SHARES.test(future.text)) continue;
      yield {
        span: future,
        severity: 'warning',
        message: `This leaves ${quote(variable)} with both ${listed(future.owners)}. Choose one owner and let the other read it or send commands.`,
      };
    }
    const firsts = new Map<MatrixRow, Assignment>();
    for (const assignment of roadmapOf(context).flatMap(({ assignments }) => assignments)) {
      const { row, owners } = assignment;
      const [owner = ''] = owners;
      const first = firsts.get(row);
      if (owners.length > 1) {
        yield {
          span: assignment,
          message: `This step gives ${quote(row.variable)} to both ${listed(owners)}. Choose one owner and let the other read it or send commands.`,
        };
      } else if (!first) firsts.set(row, assignment);
      else if (row.names.length === 1 && !first.owners.some((other) => isSame(owner, other))) {
        yield {
          span: assignment,
          message: `This step gives ${quote(row.variable)} to ${quote(owner)}, but an earlier one gives it to ${quote(listed(first.owners))}. Choose one owner.`,
          related: [{ span: first, message: 'The other owner is named here.' }],
        };
      }
    }
  },
};

/** "The controller" may be short for `PlaybackController`. */
const isSame = (a: string, b: string): boolean => isSubset(termsOf(a), termsOf(b)) || isSubset(termsOf(b), termsOf(a));
