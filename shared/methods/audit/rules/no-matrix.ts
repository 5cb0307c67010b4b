import { addTable } from '../../../checks/structure/add-table';
import { headingSpan, writtenPassages } from '../../../core/sections';
import type { Rule } from '../../../core/types';
import { pointsUnder } from '../../../document/points';
import { inEnglish } from '../../../language/english';
import { specOf } from '../../../language/sections';
import { matrixOf } from '../facts';
import { variablesIn } from '../facts/mentions';
import { finishedSection } from './hollow-section';
import { CONTESTED, matrix } from './sample';

export const noMatrix: Rule = {
  id: 'audit/no-matrix',
  severity: 'warning',
  kinds: ['audit'],
  summary: 'The conflict matrix has a row for each state variable.',
  why: 'Prose lets a variable slip through with its owner unnamed. A table, or a list whose entries carry labels such as `Owner:`, does not. The fix leaves your words as they are, and adds the table with the variables that they name.',
  example: {
    bad: '## Conflict Matrix\n\nThe mixer and the store both write `volume`.\n',
    good: matrix(CONTESTED),
  },
  *check(context) {
    const [section, spec] = [finishedSection(context, 'conflict-matrix'), specOf(context, 'conflict-matrix')];
    if (!section || !spec || matrixOf(context).rows.length > 0) return;
    const hasEntries =
      section.children.length > 1 ||
      pointsUnder(context.plan, section).filter(({ item, row }) => item ?? row).length > 1;
    const names = writtenPassages(context, 'conflict-matrix').flatMap(({ inline }) => variablesIn(inline));
    const rows = [...new Set(names.map(({ text }) => text))].map((variable) => ({ variable }));
    yield {
      span: headingSpan(section),
      severity: hasEntries || !inEnglish(context) ? 'info' : 'warning',
      message:
        'No variable and owner can be read from this matrix. Give each variable a table row with its owner, logic location, redundancy and risk.',
      fixes: [addTable(context, spec, section, rows)],
    };
  },
};
