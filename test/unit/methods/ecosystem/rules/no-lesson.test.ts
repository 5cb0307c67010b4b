import { it } from 'vitest';
import { noLesson } from '../../../../../shared/methods/ecosystem/rules/no-lesson';
import { checkDiagnostics } from '../../../../support/rules';

const plan = (text) => `## «Context»\n\n${text}\n`;

it.each([
  'On 3 May the lockers stayed shut.',
  'See `docs/LESSONS_lockers.md`.',
  'The March outage is the reason for this plan.',
  'A courier waited an hour at a locker.',
  '| What happened | Codes were refused |\n|-|-|\n| When | Friday |',
  'TBD',
  '[TODO: what really happened]',
])('accepts %j', (text) => {
  checkDiagnostics(noLesson, plan(text).replace(/[«»]/g, ''));
});

it.each([
  'Distributed systems should be stateless.',
  'We want a unified, well-designed platform.\n\nLocked decisions: the migration was agreed to be separate.',
  'Better observability is needed to reduce incidents.',
])('reports %j', (text) => {
  checkDiagnostics(noLesson, plan(text));
});
