import { it } from 'vitest';
import { emptySection } from '../../../../shared/rules/plan/empty-section';
import { checkDiagnostics } from '../../../support/rules';

it.each([
  'TBD',
  'tbd.',
  '_To be decided_',
  '(todo)',
  '...',
  'TODO: ask the platform team',
  '[list them here]',
  'Coming soon',
])('reports %j', (filler) => {
  checkDiagnostics(emptySection, `## Forbidden Triggers\n\n- «${filler}»\n`);
});

it.each(['', '<!-- later -->\n', '### Soon\n', '| Signal | Action |\n| - | - |\n'])(
  'reports a section that holds only %j',
  (body) => {
    checkDiagnostics(emptySection, `## «Forbidden Triggers»\n\n${body}`);
  },
);

it.each([
  'None: nothing is cached.',
  'Pending edits are kept.',
  'Todo items never reset.',
  '```\nping -> nothing\n```',
  '[TODO: left to plan/placeholder]',
])('accepts %j', (body) => void checkDiagnostics(emptySection, `## Forbidden Triggers\n\n${body}\n`));
