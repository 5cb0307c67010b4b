import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { saveReport } from '../../../extension/vscode/audit/report-file';
import { tempFolder } from '../../support/temp-folder';

it('takes the first free name, and reuses a file with the same text', () => {
  const folder = tempFolder({ 'state-audit.md': 'mine', 'state-audit-2.md/a.txt': '' });
  const names = ['first', 'first', 'second'].map((text) => path.basename(saveReport(folder, text)));
  expect(names).toEqual(['state-audit-3.md', 'state-audit-3.md', 'state-audit-4.md']);
  expect(fs.readFileSync(path.join(folder, 'state-audit.md'), 'utf8')).toBe('mine');
});

it('fails where the folder cannot be written', () => {
  expect(() => saveReport(path.join(tempFolder(), 'gone'), 'text')).toThrow('ENOENT');
});
