import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { collectSourceFiles } from '../../../../extension/node/disk/source-files';

const root = fs.mkdtempSync(path.join(os.tmpdir(), 'planwarden-source-'));
afterAll(() => fs.rmSync(root, { recursive: true }));

const FILES = {
  '.gitignore': 'ignored.ts\n',
  'other.ts': 'other',
  'app/ignored.ts': 'ignored',
  'app/notes.md': 'notes',
  'app/main.test.ts': 'test',
  'app/main.ts': 'saved',
  'app/page.html': Buffer.from('\uFEFFpage', 'utf16le'),
  'app/segment.ts': Buffer.from([0x47, 0, 0, 0x10, 0, 1, 0xff, 0, 0, 0, 3]),
  'app/tsconfig.web.json': '{}',
};
fs.mkdirSync(path.join(root, 'app'));
for (const [name, content] of Object.entries(FILES)) fs.writeFileSync(path.join(root, name), content);

it('reads the scripts, pages and manifests of a folder, and only names its tests', () => {
  expect(collectSourceFiles(root, path.join(root, 'app'))).toEqual([
    { path: 'app/main.test.ts', text: '' },
    { path: 'app/main.ts', text: 'saved' },
    { path: 'app/page.html', text: 'page' },
    { path: 'app/tsconfig.web.json', text: '{}' },
  ]);
});

it('prefers unsaved text', () => {
  const unsaved = (file: string) => (file.endsWith('main.ts') ? 'typed' : undefined);
  expect(collectSourceFiles(root, root, { unsaved })).toContainEqual({ path: 'app/main.ts', text: 'typed' });
});
