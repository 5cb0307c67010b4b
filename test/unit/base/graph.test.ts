import { expect, it } from 'vitest';
import { findCycles } from '../../../shared/base/graph';

const cyclesOf = (graph) => findCycles(Object.keys(graph), (node) => graph[node]).map((cycle) => cycle.join(''));

it('finds each tangle once, and none in a diamond', () => {
  expect(cyclesOf({ a: 'bc', b: 'd', c: 'd', d: '' })).toEqual([]);
  expect(cyclesOf({ a: 'b', b: 'ac', c: 'b', d: 'd' })).toEqual(['ab', 'd']);
});

it('follows a chain longer than the call stack', () => {
  expect(findCycles([0], (node) => [(node + 1) % 50_000])[0]).toHaveLength(50_000);
});
