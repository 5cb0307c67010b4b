import { it } from 'vitest';
import { mixedPlan as rule } from '../../../../../shared/methods/step/rules/mixed-plan';
import { sampleBlock, sampleIndex, samplePlan } from '../../../../../shared/methods/step/rules/support/samples';
import { checkDiagnostics } from '../../../../support/rules';

it('reports the blocks in the minority', () => {
  const text = samplePlan({ actions: '- test: adds' }, { id: '02-b' }, { id: '03-c' });
  checkDiagnostics(rule, text.replace('<red>', '«<red>»'));
});

it('reports the first item of the other kind in a list', () => {
  checkDiagnostics(rule, samplePlan({ actions: '- test: a\n«- action:» b\n- action: c' }));
});

it('sees the other parts', () => {
  const files = {
    'plans/index.md': sampleIndex('- a.md\n- plan.md'),
    'plans/a.md': sampleBlock({ actions: '- test: a' }),
  };
  checkDiagnostics(rule, sampleBlock().replace('<actions>', '«<actions>»'), { files });
});
