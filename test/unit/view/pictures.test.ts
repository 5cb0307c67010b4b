import fs from 'node:fs';
import { expect, test } from 'vitest';
import { analyse } from '../../../shared/engine/check';
import type { Kind } from '../../../shared/core/types';
import type { Graph, Grid } from '../../../shared/core/pictures';
import { layOut } from '../../../webview/editor/pictures/layout';
import { picturesOf } from '../../../shared/engine/pictures';

const fixture = (name: string) => fs.readFileSync(`test/fixtures/plan-editor/${name}`, 'utf8');
const draw = (text: string, kind?: Kind) => picturesOf(analyse({ path: 'plan.md', text, kind }).context!);

/** Each arrow in words, with its line, and `!` if it is marked. */
function arrows(picture: unknown) {
  const { nodes, edges } = picture as Graph;
  const label = (id: string) => nodes.find((node) => node.id === id)?.label.split(':')[0];
  return edges.map(
    ({ from, to, verb, line, fault }) => `${line} ${label(from)} ${verb} ${label(to)}${fault ? '!' : ''}`,
  );
}

test('ownership marks both writers of one piece of state', () => {
  expect(arrows(draw(fixture('basket.md'))[0])).toEqual([
    '14 store server owns at startup price list',
    '15 till owns basket!',
    '16 back office owns basket!',
    '17 customer display mirrors basket',
    '18 scanner commands basket',
    '19 till caches price list',
  ]);
});

test('both ends of a clash share a cell, and a signal allowed one thing and forbidden another is no clash', () => {
  const { rows, columns } = draw(fixture('basket.md'))[1] as Grid;
  const clashes = rows.flatMap(({ label, cells }) =>
    cells.flatMap(({ clash, verdicts }, at) =>
      clash ? [[label, columns[at], ...verdicts.map(({ line }) => line)]] : [],
    ),
  );
  expect(clashes).toEqual([['printer heartbeat', 'Reset', 29, 33]]);
});

test('steps follow their preconditions, and a cycle is marked', () => {
  const text = fixture('retire-fax.md');
  expect(arrows(draw(text)[0])).toEqual(['30 Step 1 comes before Step 2', '47 Step 2 comes before Step 3']);
  const [cyclic] = draw(text.replace('No preconditions.', 'Precondition: step 2 is complete.'));
  expect(arrows(cyclic)).toEqual([
    '12 Step 2 comes before Step 1!',
    '30 Step 1 comes before Step 2!',
    '47 Step 2 comes before Step 3',
  ]);
  expect((cyclic as Graph).nodes[0]?.fault).toContain('Step 1 → Step 2 → Step 1');
});

test('workstreams follow the build sequence', () => {
  const workstreams = '## Workstreams\n\n### WS1: Gateway\n\nText.\n\n### WS2: Client\n\nText.\n\n';
  const text = `${workstreams}## Build sequence\n\n1. WS1\n2. WS2, which depends on WS1\n`;
  expect(arrows(draw(text, 'ecosystem')[0])).toEqual(['14 WS1 comes before WS2']);
});

test("an audit's matrix marks a variable with two writers", () => {
  const text =
    '## Conflict Matrix\n\n| Variable | Current Owner |\n|---|---|\n| volume | Engine + Store |\n| track | Store |\n';
  expect(arrows(draw(text, 'audit')[0])).toEqual([
    '5 Engine writes volume!',
    '5 Store writes volume!',
    '6 Store writes track',
  ]);
});

test('to-dos are laid out whatever their ids, even one that depends on itself', () => {
  const todo = (id: string, needs: string) => `  - id: ${id}\n    content: Do it\n    dependencies: [${needs}]\n`;
  const [graph] = draw(
    `---\ntodos:\n${todo('constructor', 'constructor')}${todo('__proto__', 'constructor, gone')}---\n`,
    'generic',
  );
  expect(arrows(graph)).toEqual(['5 constructor comes before constructor!', '8 constructor comes before __proto__']);
  const { boxes, arrows: paths } = layOut(graph as Graph, (text) => text.length * 7);
  expect(boxes[0]!.y).toBeLessThan(boxes[1]!.y);
  expect(paths.map(({ path }) => path).join()).not.toContain('NaN');
});

test('a plan that states no facts has no pictures', () => {
  expect(draw('# Plan\n\n- [ ] Ship\n', 'stateful')).toEqual([]);
});
