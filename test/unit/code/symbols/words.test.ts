import path from 'node:path';
import { expect, test } from 'vitest';
import { DiskWorkspace } from '../../../../extension/node/disk/disk-workspace';
import { filesWith, filesWithEach } from '../../../../shared/code/symbols/words';
import { put } from '../../../support/repository';
import { tempFolder } from '../../../support/temp-folder';

test('whole words are found in source and configuration, and not in documents', () => {
  const root = tempFolder({ 'a.ts': 'loadRates(rate)', 'b.yml': 'rate: 1', 'c.md': 'saveRates' });
  const found = filesWithEach(new DiskWorkspace(root), ['rate', 'Rates', 'saveRates'], 5);
  expect(Object.fromEntries(found)).toEqual({ rate: ['a.ts', 'b.yml'], Rates: [], saveRates: [] });
});

test('an answer follows an edit of a file', () => {
  const root = tempFolder({ 'a.ts': 'loadRates()' });
  const workspace = new DiskWorkspace(root);
  const answers = () => [filesWith(workspace, 'loadRates'), filesWith(workspace, 'saveRates')];
  expect(answers()).toEqual([['a.ts'], []]);
  put(root, { 'a.ts': 'saveRates()' });
  workspace.forget(path.join(root, 'a.ts'));
  expect(answers()).toEqual([[], ['a.ts']]);
});
