import { it } from 'vitest';
import { missingPart as rule } from '../../../../../shared/methods/step/rules/missing-part';
import { sampleBlock, sampleIndex } from '../../../../../shared/methods/step/rules/support/samples';
import { checkDiagnostics, checkFix } from '../../../../support/rules';

const options = { path: 'plans/index.md', files: { 'plans/01-fax.md': sampleBlock(), 'plans/notes.md': '# Notes\n' } };

it('reports a missing part and one without a block', () => {
  checkDiagnostics(rule, sampleIndex('- 01-fax.md\n- «02-queue.md»\n- «notes.md»'), options);
});

it('offers the file that was renamed', () => {
  checkFix(rule, sampleIndex('- 01-telefax.md'), sampleIndex('- 01-fax.md'), options);
});

it('is silent about what lies outside the workspace', () => {
  checkDiagnostics(rule, sampleIndex('- ../../a.md'), options);
});
