import { it } from 'vitest';
import { unknownStep as rule } from '../../../../../shared/methods/step/rules/unknown-step';
import { sampleBlock, sampleIndex, samplePlan } from '../../../../../shared/methods/step/rules/support/samples';
import { checkDiagnostics, checkFix } from '../../../../support/rules';

const planWith = (intro) => samplePlan({}, { id: '02-drop-queue', intro });

it.each([
  'Precondition: step «7».',
  'Precondition: step «7» (07-backup).',
  'Precondition: step 1 («01-remove-fax»).',
  'Depends on «00-take-backup».',
  'Wait a day after step «7», then drop the queue.',
  "Make sure you've finished step «7».",
  'deps: 01, «07»',
  'Precondition: step «07-backup» (07-backup).',
  'Depends on «07-backup» (step 7).',
  'Precondition: step «7». Requires step 7 in production.',
])('reports once: %s', (intro) => {
  checkDiagnostics(rule, planWith(intro));
});

it.each([
  'Requires a 64-bit runner.',
  'Requires the 24-hour-old backup.',
  'Requires step 7 of docs/runbook.md.',
  'Depends on 03-schema.sql being applied.',
  'Requires the export of 2026-01-05.',
  'The wizard loses its step 7.',
  'This follows the upstream guide, steps 4 to 6.',
])('accepts: %s', (intro) => {
  checkDiagnostics(rule, planWith(intro));
});

it('offers the id that was meant', () => {
  checkFix(rule, planWith('Depends on 01-remove-fax.'), planWith('Depends on 01-drop-fax.'));
});

it('is silent while a part is missing', () => {
  const files = { 'plans/index.md': sampleIndex('- gone.md\n- plan.md') };
  checkDiagnostics(rule, sampleBlock({ intro: 'Depends on step 7.' }), { files });
});

it.each([
  'Depends on all earlier blocks (01-05).',
  'Requires step 7 in [the guide](a.md).',
  "Requires the wizard's step 7.",
])('takes no step of this plan from: %s', (intro) => {
  checkDiagnostics(rule, samplePlan({}, { id: '02-b', intro }));
});
