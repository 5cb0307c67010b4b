import * as prettier from 'prettier';
import { describe, expect, test } from 'vitest';
import { mapIntoPlan } from '../../../../shared/workflows/ecosystem/map/into-plan';
import { applyEdits } from '../../../../shared/base/edits';
import { parsePlan } from '../../../../shared/document/parse';
import { analysisOf, contextOf } from '../../../support/rules';

const repository = (name, branch = 'main', more = {}) => ({
  name,
  path: name,
  git: {
    branch,
    commit: 'abc1234',
    remote: `git.corp.internal:team/${name}.git`,
    changedFiles: 0,
    ahead: 0,
    behind: 0,
  },
  packages: [],
  services: [],
  ...more,
});
const mapOf = (repositories, notes = []) => ({ repositories, dependencies: [], installed: [], notes });
const FIRST = mapOf([repository('kit'), repository('app')]);
const SECOND = mapOf([repository('kit', 'next'), repository('app'), repository('web')], ['A note.']);

function mapped(text, map) {
  const { edits, kept } = mapIntoPlan(contextOf(text, { kind: 'ecosystem' }), map);
  return { text: applyEdits(text, edits), kept, edits };
}

describe.each(['\n', '\r\n'])('with line ends %j', (eol) => {
  const PLAN = '# Plan\n\n## Context\n\nIt broke.\n\n## Verified Facts\n\n- One.\n'.replaceAll('\n', eol);
  const once = mapped(PLAN, FIRST).text;

  test('a first run only inserts, and a second with nothing new changes nothing', () => {
    expect(once.replace(/## Ecosystem Map[^]*(?=## Verified)/, '')).toBe(PLAN);
    expect(new Set(once.match(/\r?\n/g))).toEqual(new Set([eol]));
    expect(mapped(once, FIRST).edits).toEqual([]);
  });

  test('parts are replaced, added and removed', () => {
    const twice = mapped(once, SECOND).text;
    expect(twice).toBe(mapped(PLAN, SECOND).text);
    expect(mapped(twice, FIRST).text).toBe(once);
  });

  test("the author's notes and edits stay, run after run", () => {
    const edit = (text) => text.replace('```mermaid', `My note.${eol}${eol}$&`).replace('flowchart LR', 'flowchart TD');
    const { text, kept } = mapped(edit(once), SECOND);
    expect(kept).toEqual(['diagram']);
    expect(text).toContain('`next`');
    expect(text).toContain(edit(once).slice(edit(once).indexOf('My note.'), edit(once).indexOf('## Verified')));
    expect(mapped(text, SECOND)).toMatchObject({ edits: [], kept: ['diagram'] });
  });

  test('a removed part stays away, unless all are removed', () => {
    expect(mapped(once.replace(/```[^]*```/, ''), SECOND).text).not.toContain('mermaid');
    expect(mapped(once.replace(/(?<= -->)[^]*```/, ''), FIRST).text).toBe(once);
  });
});

test('a formatter does not count as the author', async () => {
  const formatted = await prettier.format(mapped('# Plan\n', FIRST).text, { parser: 'markdown' });
  expect(mapped(formatted, SECOND).kept).toEqual([]);
});

test.each([
  '## Repositories\n\n- mine',
  '## Repositories\n- mine\n## Facts\n',
  '## Repositories',
  '## Repositories\n### Mine\n',
])('the map follows what %j already holds', (plan) => {
  const { text, edits } = mapped(plan, FIRST);
  expect(edits.every(({ start, end }) => start === end)).toBe(true);
  expect(parsePlan(text).sections).toHaveLength(parsePlan(plan).sections.length);
  expect(mapped(text, SECOND).kept).toEqual([]);
});

test('a newer map is refused', () => {
  expect(() => mapped('<!-- planwarden-map 2 -->\n', FIRST)).toThrow('newer Planwarden');
});

test('odd names stay text', () => {
  const name = 'a|b"] <img> `c`\n# d';
  const plan = parsePlan(mapped('# Plan\n', mapOf([repository(name), repository('app')])).text);
  const cells = plan.tables[0].rows[0].cells.map(({ inline }) => inline.text);
  expect([cells[0], cells.length]).toEqual([name.replace('\n', ' '), 6]);
  expect(plan.text).toContain('r1["a#124;b#34;#93; #60;img#62; #96;c#96;#10;#35; d"]');
});

test('names that look like files raise no finding', () => {
  const packages = ['app.js', 'corp.internal/team/kit.go', '@team/kit'].map((name) => ({
    name,
    manifest: 'kit/package.json',
    entryPoints: [{ name: 'run.py', target: 'dist/run.js' }],
  }));
  const services = ['./bin/start.sh', '/usr/bin/node /opt/kit/main.js', 'npm', 'team/kit:1.2'].map((runs) => ({
    name: 'api',
    file: 'kit/package.json',
    runs,
    needs: [],
  }));
  const map = mapOf([repository('kit', 'kit/fix-codes.js', { packages, services })]);
  const sources = Array.from({ length: 9 }, (_, index) => `kit/src/part${index}.js`);
  const files = Object.fromEntries(['kit/package.json', 'package.json', ...sources].map((file) => [file, '{}']));
  const rules = (text) =>
    analysisOf(text, { kind: 'ecosystem', files })
      .result()
      .findings.map(({ message }) => message);
  const plan = `# Plan\n\n## Verified Facts\n\n${sources.map((file) => `- It is so: \`${file}:1\`.\n`).join('')}`;
  expect(rules(mapped(plan, map).text)).toEqual(rules(plan));
});
