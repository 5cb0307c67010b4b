import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { PlanIndex } from '../../../extension/worker/checklist/plan-index';
import { tempFolder } from '../../support/temp-folder';

const plan = (tasks) => `---\nplanwarden: generic\n---\n\n${tasks}`;
const example = (name) => fs.readFileSync(`examples/plans/${name}.md`, 'utf8');

/** An index that has made its first scan. Every later update is compared with a fresh scan. */
function scanned(files) {
  const root = tempFolder({ 'README.md': '# Library\n', 'plans/other.md': plan('- [x] Rest\n'), ...files });
  const at = (file) => path.join(root, file);
  const fresh = () => new PlanIndex({ folders: [root], trusted: true });
  const index = fresh();
  const update = ({ changed = [], addedOrRemoved = [], unsaved = {} } = {}) => {
    const texts = new Map(Object.entries(unsaved).map(([file, text]) => [at(file), text]));
    const news = { changed: changed.map(at), addedOrRemoved: addedOrRemoved.map(at), unsaved: texts };
    const { plans, read, failures } = index.update(news);
    expect(plans).toEqual(fresh().update(news).plans);
    const line = ({ file, progress }) => `${path.basename(file)} ${progress.done}/${progress.total}`;
    return { read, plans, failures, lines: plans.map(line) };
  };
  const write = (file, text) => {
    fs.mkdirSync(path.dirname(at(file)), { recursive: true });
    fs.writeFileSync(at(file), text);
  };
  return { first: update(), update, write, at };
}

test('lists the plans that git does not ignore', () => {
  const { first, update, write } = scanned({ '.gitignore': 'out/\n', 'out/copy.md': plan('- [ ] A\n') });
  expect(first.lines).toEqual(['other.md 1/1']);
  write('out/more.md', plan(''));
  expect(update({ addedOrRemoved: ['out/more.md'] })).toMatchObject({ read: 0, lines: ['other.md 1/1'] });
  write('.gitignore', '');
  expect(update({ changed: ['.gitignore'] }).plans).toHaveLength(3);
});

test('reads only the file that was changed, added or typed in', () => {
  const { update, write, at } = scanned({ 'plans/a.md': plan('- [ ] A\n') });
  write('plans/a.md', plan('- [x] A\n'));
  expect(update({ changed: ['plans/a.md'] })).toMatchObject({ read: 1, lines: ['a.md 1/1', 'other.md 1/1'] });
  write('plans/b.md', plan('- [ ] B\n'));
  expect(update({ addedOrRemoved: ['plans/b.md'] })).toMatchObject({
    read: 1,
    lines: ['a.md 1/1', 'b.md 0/1', 'other.md 1/1'],
  });
  fs.rmSync(at('plans/b.md'));
  expect(update({ addedOrRemoved: ['plans/b.md'], changed: ['src/x.ts'] }).read).toBe(0);
  const unsaved = { 'plans/a.md': plan('- [ ] A\n- [ ] B\n') };
  expect(update({ changed: ['plans/a.md'], unsaved })).toMatchObject({ read: 1, lines: ['a.md 0/2', 'other.md 1/1'] });
});

test('follows a folder that is renamed, which is reported without its files', () => {
  const { update, at } = scanned({ 'v1.0/a.md': plan('- [ ] A\n') });
  fs.renameSync(at('v1.0'), at('v2.0'));
  expect(update({ addedOrRemoved: ['v1.0', 'v2.0'] }).plans[1].file).toBe(at('v2.0/a.md'));
});

test('checks a plan again when a file that it cites changes', () => {
  const { first, update, write } = scanned({ 'plans/a.md': plan('- [ ] Fix `src/a.ts:40`\n'), 'src/a.ts': 'one\n' });
  expect(first.plans[0].findings).toMatchObject([{ rule: 'workspace/line-out-of-range' }]);
  write('src/a.ts', 'line\n'.repeat(50));
  expect(update({ changed: ['src/a.ts'] })).toMatchObject({ read: 1, plans: [{ findings: [] }, {}] });
});

test("counts a tagged plan's steps, with those that CVM finishes in an ignored folder", () => {
  const { first, update, write } = scanned({ 'plans/a.md': example('step-sound'), '.gitignore': '.cvm\n' });
  expect(first.lines[0]).toBe('a.md 0/2');
  write('.cvm/uplan.json', '{"sourceFile":"plans/a.md"}');
  write('.cvm/uplan-progress.json', '["01-stop-printing"]');
  expect(update({ addedOrRemoved: ['.cvm', '.cvm/uplan.json', '.cvm/uplan-progress.json'] }).lines[0]).toBe('a.md 1/2');
});

test('gives an index its parts', () => {
  const names = ['01-settings', '02-loans', 'index'];
  const { first, at } = scanned(
    Object.fromEntries(names.map((name) => [`p/${name}.md`, example(`multi-file/${name}`)])),
  );
  expect(first.plans.map(({ parts }) => parts)).toEqual([[], [], [at('p/01-settings.md'), at('p/02-loans.md')], []]);
});

test('names a file that it cannot read, and lists the rest', () => {
  const { first, at } = scanned({ 'plans/binary.md': Buffer.from([0, 1, 2, 0, 0, 255]) });
  expect([[...first.failures.keys()], first.lines]).toEqual([[at('plans/binary.md')], ['other.md 1/1']]);
});
