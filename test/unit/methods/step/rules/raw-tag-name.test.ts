import { it } from 'vitest';
import { rawTagName as rule } from '../../../../../shared/methods/step/rules/raw-tag-name';
import { samplePlan } from '../../../../../shared/methods/step/rules/support/samples';
import { checkDiagnostics, checkFix } from '../../../../support/rules';

it('puts a tag name in backticks', () => {
  checkFix(
    rule,
    samplePlan({ actions: '- action: Parse <red> in a.js' }),
    samplePlan({ actions: '- action: Parse `<red>` in a.js' }),
  );
});

it('reports a nested pair once', () => {
  checkDiagnostics(rule, samplePlan({ intro: '\nAs in:\n«<red>»\n- test: a\n</red>\n' }));
});

it('accepts other angle brackets, and prose between tags', () => {
  checkDiagnostics(rule, `${samplePlan({ intro: 'Drops <Fax> and List<T>.' })}\nEach <block> is a commit.\n`);
});
