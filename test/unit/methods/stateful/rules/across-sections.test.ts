import { expect, it } from 'vitest';
import { readinessOf } from '../../../../../shared/engine/readiness';
import { runRules } from '../../../../../shared/engine/run-rules';
import { statefulRules } from '../../../../../shared/methods/stateful/rules';
import { contextOf } from '../../../../support/rules';

const plan = (change) => `## Ownership Model

- Startup owner: the back office.
- Steady-state owner: the till, sole writer of basket contents.
- Mirror-only: the customer screen.
- Cache-only: the link module.

## Allowed Triggers

- Signing in at the till may send bootstrap.

## Forbidden Triggers

- Printer heartbeats must not reset basket contents.
- A cache refresh must not cause a send.

## Key Changes

- ${change}
`;
const rules = statefulRules.filter(({ id }) => /two-owners|mirror-writes|trigger-conflict/.test(id));
const found = (change) =>
  runRules(contextOf(plan(change), { kind: 'stateful' }), rules).findings.filter(({ severity }) => severity !== 'info');

it.each([
  'The back office writes basket contents whenever a price is changed.',
  'Let the back office update basket contents from its own price list.',
  'The customer screen corrects basket contents when they look wrong.',
  'The link module overwrites basket contents if the two differ.',
  '`src/print.ts`: reset basket contents after each printer heartbeat.',
  '`src/link.ts`: push the basket to the till on every cache refresh.',
])('reports the change %j', (change) => {
  expect(found(change)).toHaveLength(1);
});

it.each([
  'The back office writes basket contents once, at start-up.',
  'The link module overwrites basket contents in its cache.',
  'The customer screen updates basket contents on each report.',
  'Skip reset after each printer heartbeat.',
  'Stop resetting basket contents after each printer heartbeat.',
  'The till corrects basket contents when a price is changed.',
])('accepts the change %j', (change) => {
  expect(found(change)).toEqual([]);
});

it('asks about what was not read, and does not call it met', () => {
  const context = contextOf(plan('Split `link.ts`.'), { kind: 'stateful' });
  expect(readinessOf(context, runRules(context, statefulRules)).find(({ id }) => id === 'roles')).toMatchObject({
    verdict: 'judge',
    notes: [expect.stringContaining('also need commands?')],
  });
});
