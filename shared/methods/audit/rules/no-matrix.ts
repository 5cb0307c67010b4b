import type { Rule } from '../../../core/types';
import { matrixOf } from '../facts';
import { headingSpan, writtenSections } from '../../../core/sections';
import { pointsUnder } from '../../../document/points';
import { CONTESTED, matrix } from './sample';

export const noMatrix: Rule = {
  id: 'audit/no-matrix',
  severity: 'warning',
  kinds: ['audit'],
  wording: true,
  summary: 'The conflict matrix has a row for each state variable.',
  why: 'Prose lets a variable slip through with its owner unnamed. A table, or a list whose entries carry labels such as `Owner:`, does not.',
  example: {
    bad: '## Conflict Matrix\n\nSeveral values are written from more than one place.\n',
    good: matrix(CONTESTED),
  },
  *check(context) {
    const [section] = writtenSections(context, 'conflict-matrix');
    if (!section || matrixOf(context).rows.length > 0) return;
    const hasEntries =
      section.children.length > 1 ||
      pointsUnder(context.plan, section).filter(({ item, row }) => item ?? row).length > 1;
    yield {
      span: headingSpan(section),
      severity: hasEntries ? 'info' : 'warning',
      message:
        'No variable and owner can be read from this matrix. Give each variable a table row with its owner, logic location, redundancy and risk.',
    };
  },
};
