import fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyse } from '../../../../../shared/engine/check';
import { RULE_FAILED } from '../../../../../shared/engine/run-rules';
import {
  effectsOf,
  invariantsOf,
  ownershipOf,
  testsOf,
  triggersOf,
} from '../../../../../shared/methods/stateful/facts';
import { contextOf } from '../../../../support/rules';
import { fixture, table } from '../../../../support/stateful';

const read = (facts, heading, text) => facts(contextOf(`## ${heading}\n\n${text}\n`));
const line = (...parts) =>
  parts
    .map((part) => part?.text ?? part ?? '-')
    .join(' / ')
    .toLowerCase();

describe('ownership', () => {
  const owners = (text) =>
    read(ownershipOf, 'Ownership', text).map((fact) => line(fact.owner, fact.role, fact.domain, fact.mode));

  it.each([
    'The hub owns the queue.',
    '- The queue is owned by the hub.',
    '- The hub is the single writer of the queue.',
    '- The owner of the queue is the hub.',
    '- Once running, the queue has exactly one writer: the hub.',
    '- Queue owner: the hub.',
    '- **Hub**: owns the queue.',
    '- **Queue**: written by the hub.',
    'The hub owns:\n\n- the queue',
    '### Hub\n\n- Single writer of the queue.',
    table('State | Owner', 'Queue | Hub'),
    table('Component | Owns', 'Hub | queue'),
    table('Party | Role | State', 'Hub | steady-state owner | queue'),
  ])('reads %j, also in a generic plan', (text) => {
    expect(owners(text)).toEqual(['hub / steady-state / queue / -']);
  });

  it('reads each role and mode', () => {
    const text = [
      '- The phone seeds the queue.',
      '- In solo mode the phone owns the queue and the volume.',
      '- The watch mirrors the queue.',
      '- The remote sends commands for the queue.',
      '- The relay caches the queue.',
    ];
    expect(owners(text.join('\n'))).toEqual([
      'phone / startup / queue / -',
      'phone / steady-state / queue / in solo mode',
      'phone / steady-state / volume / in solo mode',
      'watch / mirror / queue / -',
      'remote / command / queue / -',
      'relay / cache / queue / -',
    ]);
  });
});

it.each([
  '- A status from the hub may refresh the cache.',
  '- The cache is refreshed by a status from the hub.',
  '- Cache refresh: a status from the hub.',
  '- Status from the hub → refresh the cache',
  table('Signal | Source | Action', 'Status | Hub | Refresh the cache'),
])('reads the trigger in %j', (text) => {
  const triggers = read(triggersOf, 'Allowed Triggers', text);
  expect(triggers.map(({ verdict, signal, source, kind }) => line(verdict, signal.terms[0], source, kind))).toEqual([
    'allowed / status / hub / cache',
  ]);
});

it('reads a ban under its own subheading once', () => {
  const triggers = read(
    triggersOf,
    'Triggers',
    '### Allowed\n\n- A tap may send a command.\n\n### Forbidden\n\n- Telemetry',
  );
  expect(triggers.map(({ verdict, signal, kind }) => line(verdict, signal, kind))).toEqual([
    'allowed / tap / send',
    'forbidden / telemetry / bootstrap',
  ]);
});

it('reads what an effect does and does not depend on', () => {
  expect(
    read(effectsOf, 'Effects', '- Mode-entry only: the join effect depends on `room` and `link`, not `status`.'),
  ).toMatchObject([
    {
      name: { text: 'join effect' },
      policy: 'mode-entry',
      dependencies: [{ text: 'room' }, { text: 'link' }],
      banned: [{ text: 'status' }],
    },
  ]);
});

it('reads the polarity of invariants', () => {
  const invariants = read(
    invariantsOf,
    'Invariants',
    '- The queue is sorted.\n- A song never repeats.\n- Only the hub writes.',
  );
  expect(invariants.map(({ polarity }) => polarity)).toEqual(['positive', 'negative', 'either']);
});

it('reads the kind of each test', () => {
  const tests = testsOf(contextOf(fs.readFileSync('examples/plans/stateful-sound.md', 'utf8')));
  expect(tests.flatMap(({ kinds }) => kinds)).toEqual([
    'positive',
    'no-loop',
    'reconnect',
    'stale-session',
    'mode-transition',
    'smoke',
  ]);
});

describe('on damaged plans', () => {
  const scraps = fc.constantFrom(
    '',
    '\n',
    '\n\n',
    '|',
    '(',
    ': ',
    '**',
    '`',
    ' not ',
    ' and ',
    '\n- ',
    '\n### ',
    'é',
    '→',
  );
  const edit = fc.record({ at: fc.nat(3500), length: fc.nat(40), text: scraps });
  const plans = fc.constantFrom(...['tables', 'prose', 'labels'].map(fixture));
  const factsOf = ({ context }) =>
    [ownershipOf, triggersOf, effectsOf, invariantsOf, testsOf].flatMap((facts) => facts(context));

  it('never fails, stays inside the text, and reads the same after an edit as afresh', () => {
    const property = fc.property(plans, fc.array(edit, { minLength: 1, maxLength: 8 }), (plan, edits) => {
      const before = analyse({ path: 'plan.md', text: plan, kind: 'stateful' });
      before.result();
      const text = edits.reduce(
        (all, { at, length, text: scrap }) => all.slice(0, at) + scrap + all.slice(at + length),
        plan,
      );
      const edited = analyse({ path: 'plan.md', text, kind: 'stateful', previous: before.plan() });
      const fresh = analyse({ path: 'plan.md', text, kind: 'stateful' });
      expect(factsOf(edited)).toEqual(factsOf(fresh));
      expect(edited.result().findings.filter(({ rule }) => rule === RULE_FAILED)).toEqual([]);
      expect(factsOf(fresh).filter(({ start, end }) => !(start >= 0 && start <= end && end <= text.length))).toEqual(
        [],
      );
    });
    fc.assert(property, { seed: 3, numRuns: 40 });
  }, 30_000);
});
