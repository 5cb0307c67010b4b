import { it } from 'vitest';
import { droppedBlock as rule } from '../../../../../../shared/methods/step/rules/cvm/dropped-block';
import {
  MISSION,
  sampleBlock,
  sampleIndex,
  samplePlan,
} from '../../../../../../shared/methods/step/rules/support/samples';
import { checkDiagnostics, checkFix } from '../../../../../support/rules';

it('moves the mission above the blocks', () => {
  checkFix(rule, sampleBlock() + MISSION, samplePlan());
});

it('reports the blocks of an index once', () => {
  const blocks = sampleBlock({ id: '«01-a»' }) + sampleBlock({ id: '02-b' });
  checkDiagnostics(rule, sampleIndex('- a.md') + blocks, { path: 'index.md' });
  checkFix(rule, sampleIndex('- a.md') + sampleBlock(), sampleIndex('- index.md\n- a.md') + sampleBlock(), {
    path: 'index.md',
  });
});
