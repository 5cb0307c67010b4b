import { unreadSection as unread } from '../../../checks/structure/add-table';
import type { Rule } from '../../../core/types';
import { inEnglish } from '../../../language/english';
import { specOf } from '../../../language/sections';
import { roadmapOf } from '../facts';
import { conflictsOf, copiesOf } from '../facts/conflicts';
import { finishedSection, unlessNoted } from './hollow-section';
import { report } from './sample';

const SECTIONS = [
  ['redundancy-analysis', 'what becomes of each copy', copiesOf],
  ['sovereignty-roadmap', 'who is to own each contested variable', conflictsOf],
] as const;

const ANALYSIS = 'The mixer does not need a copy.';

export const unreadSection: Rule = {
  id: 'audit/unread-section',
  severity: 'info',
  kinds: ['audit'],
  summary: 'The redundancy analysis and the roadmap can be tied to the variables of the matrix.',
  why: 'Prose is welcome, but a section that may be about a variable without naming it cannot be held against the matrix. The fix leaves your words as they are and adds a table below them, with a row for each variable. Tables are read exactly, and in any language once `headings` names their columns.',
  example: {
    bad: report('Redundancy Analysis', ANALYSIS),
    good: report(
      'Redundancy Analysis',
      `${ANALYSIS}\n\n| Variable | Merge or derive |\n| --- | --- |\n| \`volume\` | Keep the store's |`,
    ),
  },
  *check(context) {
    for (const [id, what, read] of SECTIONS) {
      const [section, spec] = [finishedSection(context, id), specOf(context, id)];
      const isUnread = read(context).some(({ uptake }) =>
        inEnglish(context) ? uptake === 'maybe' : uptake !== 'named',
      );
      if (!section || !spec || !isUnread || !unlessNoted(id)(context)) continue;
      const assignments = roadmapOf(context).flatMap((step) => step.assignments);
      const rows = read(context).map(({ row }) => ({
        variable: row.variable,
        owner: assignments.find((each) => each.row === row)?.owners.join(' + '),
      }));
      yield unread(context, spec, section, what, rows);
    }
  },
};
