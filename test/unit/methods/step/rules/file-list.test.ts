import { expect, it } from 'vitest';
import { fileList as rule } from '../../../../../shared/methods/step/rules/file-list';
import { sampleBlock, sampleIndex } from '../../../../../shared/methods/step/rules/support/samples';
import { checkDiagnostics, checkFix, findingsOf } from '../../../../support/rules';

const options = { path: 'plans/index.md', files: { 'plans/a.md': sampleBlock() } };

it.each(['* a.md', '-a.md', '1. a.md', 'a.md', '- `a.md`', '- [The first part](a.md)', '- a.md\n- ./a.md'])(
  'repairs %j',
  (list) => {
    checkFix(rule, sampleIndex(list), sampleIndex('- a.md'), options);
  },
);

it('only advises on the name of the index', () => {
  expect(findingsOf(rule, sampleIndex('- a.md'), { ...options, path: 'plans/main.md' })).toMatchObject([
    { severity: 'info' },
  ]);
});

it('reports a part that lists parts', () => {
  checkDiagnostics(rule, sampleIndex('- «a.md»'), { ...options, files: { 'plans/a.md': sampleIndex('- b.md') } });
});
