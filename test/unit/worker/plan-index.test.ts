import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { PlanIndex } from '../../../extension/worker/checklist/plan-index';
import { tempFolder } from '../../support/temp-folder';

const plan = (tasks) => `---\nplanwarden: generic\n---\n\n${tasks}`;
const example = (name) => fs.readFileSync(`examples/plans/${name}.md`, 'utf8');

/** An index that has made its first scan. Every later update is compared with a fresh scan. */
async function scanned(files) {
  const root = tempFolder({ 'README.md': '# Library\n', 'plans/other.md': plan('- [x] Rest\n'), ...files });
  const at = (file) => path.join(root, file);
  const fresh = () => new PlanIndex({ folders: [root], trusted: true });
  const index = fresh();
  const update = async ({ changed = [], addedOrRemoved = [], unsaved = {} } = {}) => {
    const texts = new Map(Object.entries(unsaved).map(([file, text]) => [at(file), text]));
    const news = { changed: changed.map(at), addedOrRemoved: addedOrRemoved.map(at), unsaved: texts };
    const { plans, read, failures } = await index.update(news);
    expect(plans).toEqual((await fresh().update(news)).plans);
    const line = ({ file, progress }) => `${path.basename(file)} ${progress.done}/${progress.total}`;
    return { read, plans, failures, lines: plans.map(line) };
  };
  const write = (file, text) => {
    fs.mkdirSync(path.dirname(at(file)), { recursive: true });
    fs.writeFileSync(at(file), text);
  };
  return { first: await update(), update, write, at };
}

test('lists the plans that git does not ignore', async () => {
  const { first, update, write } = await scanned({ '.gitignore': 'out/\n', 'out/copy.md': plan('- [ ] A\n') });
  expect(first.lines).toEqual(['other.md 1/1']);
  write('out/more.md', plan(''));
  expect(await update({ addedOrRemoved: ['out/more.md'] })).toMatchObject({ read: 0, lines: ['other.md 1/1'] });
  write('.gitignore', '');
  expect((await update({ changed: ['.gitignore'] })).plans).toHaveLength(3);
});

test('reads only the file that was changed, added or typed in', async () => {
  const { update, write, at } = await scanned({ 'plans/a.md': plan('- [ ] A\n') });
  write('plans/a.md', plan('- [x] A\n'));
  expect(await update({ changed: ['plans/a.md'] })).toMatchObject({ read: 1, lines: ['a.md 1/1', 'other.md 1/1'] });
  write('plans/b.md', plan('- [ ] B\n'));
  expect(await update({ addedOrRemoved: ['plans/b.md'] })).toMatchObject({
    read: 1,
    lines: ['a.md 1/1', 'b.md 0/1', 'other.md 1/1'],
  });
  fs.rmSync(at('plans/b.md'));
  expect((await update({ addedOrRemoved: ['plans/b.md'], changed: ['src/x.ts'] })).read).toBe(0);
  const unsaved = { 'plans/a.md': plan('- [ ] A\n- [ ] B\n') };
  expect(await update({ changed: ['plans/a.md'], unsaved })).toMatchObject({
    read: 1,
    lines: ['a.md 0/2', 'other.md 1/1'],
  });
});

test('follows a folder that is renamed, which is reported without its files', async () => {
  const { update, at } = await scanned({ 'v1.0/a.md': plan('- [ ] A\n') });
  fs.renameSync(at('v1.0'), at('v2.0'));
  expect((await update({ addedOrRemoved: ['v1.0', 'v2.0'] })).plans[1].file).toBe(at('v2.0/a.md'));
});

test('checks a plan again when a file that it cites changes', async () => {
  const { first, update, write } = await scanned({
    'plans/a.md': plan('- [ ] Fix `src/a.ts:40`\n'),
    'src/a.ts': 'one\n',
  });
  expect(first.plans[0].findings).toMatchObject([{ rule: 'workspace/line-out-of-range' }]);
  write('src/a.ts', 'line\n'.repeat(50));
  expect(await update({ changed: ['src/a.ts'] })).toMatchObject({ read: 1, plans: [{ findings: [] }, {}] });
});

test("counts a tagged plan's steps, with those that CVM finishes in an ignored folder", async () => {
  const { first, update, write } = await scanned({ 'plans/a.md': example('step-sound'), '.gitignore': '.cvm\n' });
  expect(first.lines[0]).toBe('a.md 0/2');
  write('.cvm/uplan.json', '{"sourceFile":"plans/a.md"}');
  write('.cvm/uplan-progress.json', '["01-stop-printing"]');
  expect((await update({ addedOrRemoved: ['.cvm', '.cvm/uplan.json', '.cvm/uplan-progress.json'] })).lines[0]).toBe(
    'a.md 1/2',
  );
});

test('gives an index its parts', async () => {
  const names = ['01-settings', '02-loans', 'index'];
  const { first, at } = await scanned(
    Object.fromEntries(names.map((name) => [`p/${name}.md`, example(`multi-file/${name}`)])),
  );
  expect(first.plans.map(({ parts }) => parts)).toEqual([[], [], [at('p/01-settings.md'), at('p/02-loans.md')], []]);
});

test('names a file that it cannot read, and lists the rest', async () => {
  const { first, at } = await scanned({ 'plans/binary.md': Buffer.from([0, 1, 2, 0, 0, 255]) });
  expect([[...first.failures.keys()], first.lines]).toEqual([[at('plans/binary.md')], ['other.md 1/1']]);
});
