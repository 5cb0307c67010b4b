import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';

const download = vi.hoisted(() => vi.fn());
vi.mock('@vscode/test-electron', () => ({ downloadAndUnzipVSCode: download }));

// A cache that already holds code-server, so that nothing is installed.
const cache = fs.mkdtempSync(path.join(os.tmpdir(), 'planwarden-cache-'));
const entry = path.join(cache, 'planwarden/code-server-conda/share/code-server/out/node/entry.js');
fs.mkdirSync(path.dirname(entry), { recursive: true });
fs.writeFileSync(entry, '');
vi.stubEnv('XDG_CACHE_HOME', cache);
vi.stubEnv('DISPLAY', ':1');
const { findHost } = await import('../../../scripts/vscode/host.mjs');

beforeEach(() => {
  vi.stubEnv('PLANWARDEN_HOST', '');
  download.mockReset().mockRejectedValue(new Error('offline'));
});
afterAll(() => fs.rmSync(cache, { recursive: true }));

test('desktop VS Code is used where it can be downloaded', async () => {
  download.mockResolvedValue('/opt/code');
  expect(await findHost()).toEqual({ kind: 'desktop', executable: '/opt/code' });
});

test('after one failed download, code-server is used and the reason is given', async () => {
  const complaint = vi.spyOn(console, 'error').mockImplementation(() => {});
  expect([await findHost(), await findHost()]).toMatchObject([{ entry }, { entry }]);
  expect(download).toHaveBeenCalledTimes(1);
  expect(complaint).toHaveBeenCalledWith(expect.stringContaining('offline'));
});

test('a host that was asked for is never swapped for another', async () => {
  vi.stubEnv('PLANWARDEN_HOST', 'desktop');
  await expect(findHost()).rejects.toThrow('offline');
});

test('an unknown host is refused with the choices', async () => {
  vi.stubEnv('PLANWARDEN_HOST', 'vim');
  await expect(findHost()).rejects.toThrow(/"vim".*desktop, code-server/);
});
