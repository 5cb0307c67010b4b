import fs from 'node:fs';
import { expect, it } from 'vitest';
import { evaluationsOf, matrixOf, roadmapOf } from '../../../../../shared/methods/audit/facts';
import { contextOf } from '../../../../support/rules';

const fixture = (style) => contextOf(fs.readFileSync(`test/fixtures/audit/${style}.md`, 'utf8'), { kind: 'audit' });

it.each([
  ['tables', 'Selected stop', ['Map view', 'itinerary list']],
  ['prose', 'strokes', ['CanvasEngine', 'BoardStore']],
  ['findings', 'queue', ['QueueService', 'UploadStore']],
  ['dotted', 'cart.items', ['CartStore', 'SyncEngine']],
])('reads the first row of %s', (style, variable, owners) => {
  expect(matrixOf(fixture(style)).rows[0]).toMatchObject({ variable, owners, redundant: true, contested: true });
});

it('finds columns under other names, and leaves a legend out', () => {
  expect(matrixOf(fixture('tables')).tables[0].columns).toEqual({
    variable: 1,
    owner: 2,
    location: 3,
    redundancy: 4,
    risk: 5,
  });
  expect(matrixOf(fixture('findings')).tables).toHaveLength(1);
});

it.each([
  ['tables', [['Departure time'], ['Selected stop'], ['Total distance']]],
  ['prose', [['strokes'], ['activeTool'], ['canUndo']]],
  ['findings', [[], ['isPaused'], ['queue'], ['queue'], ['errorBanner']]],
])('ties the roadmap steps of %s to their variables', (style, expected) => {
  expect(roadmapOf(fixture(style)).map(({ rows }) => rows.map(({ variable }) => variable))).toEqual(expected);
});

it('reads the answers to the three tests', () => {
  const [{ answers }] = evaluationsOf(fixture('tables'));
  expect(Object.values(answers).map(({ text }) => text)).toEqual(['yes', 'no', 'yes']);
});
