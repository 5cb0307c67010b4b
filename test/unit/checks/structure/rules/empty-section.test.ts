import { it } from 'vitest';
import { emptySection } from '../../../../../shared/checks/structure/rules/empty-section';
import { checkDiagnostics } from '../../../../support/rules';

it.each([
  'TBD',
  'tbd.',
  '_To be decided_',
  '(todo)',
  '...',
  'TODO: ask the platform team',
  '[list them here]',
  'Coming soon',
  'Will fill in after the repro.',
  '_To be filled in once the prototype runs._',
  'This section will be written after the spike',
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
  'Retries: to be decided after the trial.',
  'The basket is to be written after each scan.',
  '```\nping -> nothing\n```',
  '[TODO: left to plan/placeholder]',
])('accepts %j', (body) => void checkDiagnostics(emptySection, `## Forbidden Triggers\n\n${body}\n`));

it('reports an empty section, though a heading above others could stand for it', () => {
  const findings = '## Findings\n\n### Conflict Matrix\n\nThe store and the engine both write `rate`.\n';
  checkDiagnostics(emptySection, `${findings}\n## Systemic Fragility\n\n«TODO»\n`, { kind: 'audit' });
});

it.each(['«To be written later.»', '—', ''])(
  'reports a section that need not be there only if it is put off: %j',
  (text) => {
    checkDiagnostics(emptySection, `## Assumptions\n\n${text}\n`, { kind: 'stateful' });
  },
);
