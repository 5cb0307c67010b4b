import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  buildSequenceOf,
  lockedDecisionsOf,
  verifiedFactsOf,
  workstreamsOf,
} from '../../../../../shared/methods/ecosystem/facts';
import { invariantsOf } from '../../../../../shared/methods/ecosystem/facts/cross-cutting';
import { proofOf } from '../../../../../shared/methods/ecosystem/facts/proof';
import { textAt } from '../../../../../shared/base/spans';
import { contextOf } from '../../../../support/rules';

const read = (text) => contextOf(text, { kind: 'ecosystem' });
const fixture = (style) => read(fs.readFileSync(`test/fixtures/ecosystem/${style}.md`, 'utf8'));
const summary = (context) => workstreamsOf(context).map(({ id, name, depth }) => `${id}|${name}|${depth}`);
const edges = (context) => [
  ...new Set(
    buildSequenceOf(context).dependencies.map(
      ({ dependent, prerequisite }) => `${dependent.workstream.id}<${prerequisite.workstream.id}`,
    ),
  ),
];

describe('workstreams', () => {
  it.each([
    ['### WS1: Clock (deep)', ['WS1|Clock|deep']],
    ['### 3.1 Workstream A — Clock — deep', ['A|Clock|deep']],
    ['### Track 2 - Clock', ['Track 2|Clock|undefined']],
    ['### Workstream C..E — Apps (roadmap)', ['C|Apps|roadmap', 'D|Apps|roadmap', 'E|Apps|roadmap']],
    ['### Overview\n\nTwo parts.\n\n### Clock\n\nDepth: deep', ['Clock|Clock|deep']],
    ['- **WS-1 Clock** (deep): sync it.\n- **WS-2 App** (roadmap): show it.', ['WS-1|Clock|deep', 'WS-2|App|roadmap']],
    ['- **A. Clock (deep).** Sync it.', ['A|Clock|deep']],
    ['1. **Clock** (deep). Sync it.', ['1|Clock|deep']],
    ['| Id | Name | Depth |\n|-|-|-|\n| W1 | Clock | deep |', ['W1|Clock|deep']],
    ['| Workstream | Depth |\n|-|-|\n| Clock | deep |\n\n### Clock\n\nSync it.', ['Clock|Clock|deep']],
  ])('reads %j', (body, expected) => {
    expect(summary(read(`## Workstreams\n\n${body}\n`))).toEqual(expected);
  });

  it('gives the repository, files and tests', () => {
    const [{ repo, files, tests }] = workstreamsOf(fixture('lettered'));
    expect(repo).toBe('scalelib');
    expect(files.map(({ text }) => text)).toEqual(['scalelib/events.py', 'tests/test_pour.py']);
    expect(tests.map(({ text }) => text)).toEqual(['Covered in tests/test_pour.py']);
  });
});

describe('dependencies', () => {
  it.each([
    ['tables', ['S1<S2', 'S3<S1', 'S3<S2', 'S4<S3']],
    ['prose', ['Circulation<Catalogue', 'Kiosk<Circulation']],
    ['lettered', ['B<A', 'A<B']],
    ['labels', ['2<1', '3<2', '4<1', '4<2']],
  ])('are read from %s', (style, expected) => {
    expect(edges(fixture(style))).toEqual(expected);
  });
});

it('reads facts, decisions, invariants and the proof', () => {
  const context = fixture('tables');
  const texts = (spans) => spans.map((span) => textAt(context.plan, span));
  expect(texts(verifiedFactsOf(context).map(({ claim }) => claim))).toContain('No unit is sent by the probe');
  expect(texts(lockedDecisionsOf(context))).toContain('The move to MQTT 5');
  expect(texts(invariantsOf(context))[0]).toContain('Kelvin is the only unit');
  expect(texts(proofOf(context).commands)).toContain('make replay PALLET=feb');
  expect(proofOf(context).budget.text).toBe('3 min');
});
