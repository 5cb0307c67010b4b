import Ajv from 'ajv';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import schema from '../../../media/planwarden.schema.json';
import { check } from '../../../shared/engine/check';
import { readConfig } from '../../../shared/engine/config';
import { DEFAULT_CONFIG } from '../../../shared/core/default-config';
import { SEEDED } from '../../support/arbitrary-markdown';

const FULL = {
  include: ['plans/**'],
  exclude: ['plans/old'],
  kinds: { 'plans/sync/*.md': 'stateful' },
  rules: { 'plan/placeholder': 'error', 'tasks/*': 'off', 'source/echo-loop': 'info' },
  headings: { ownership: ['Propriété'] },
  requiredSections: { all: ['Rollback'] },
  roots: ['../gateway'],
};
const faults = (text) =>
  readConfig(text).findings.map(({ severity, span, message }) => [severity, text.slice(span.start, span.end), message]);

it('reads every key of version 1, as the schema describes it', () => {
  expect(readConfig(JSON.stringify({ version: 1, ...FULL }))).toEqual({ config: FULL, findings: [] });
  const validate = new Ajv({ strict: false }).compile(schema);
  expect([validate(FULL), validate({ kinds: { a: 'b' } })]).toEqual([true, false]);
});

it('allows comments, trailing commas, a byte order mark and an empty file', () => {
  expect(readConfig('\uFEFF{ // ours\r\n "exclude": ["a",], }')).toEqual({
    config: { ...DEFAULT_CONFIG, exclude: ['a'] },
    findings: [],
  });
  expect(readConfig('')).toEqual({ config: DEFAULT_CONFIG, findings: [] });
});

it('points at each fault and keeps the valid part', () => {
  const text =
    '{ "exlude": [], "rules": { "plan/placeholdr": "off", "plan/empty-section": "loud" }, "roots": "a", "include": ["x"] }';
  expect(faults(text)).toEqual([
    ['warning', '"exlude"', expect.stringContaining('Did you mean "exclude"?')],
    ['warning', '"plan/placeholdr"', expect.stringContaining('"plan/placeholder"')],
    ['error', '"loud"', 'Use "error", "warning", "info" or "off".'],
    ['error', '"a"', 'Use a list of strings, in square brackets.'],
  ]);
  expect(readConfig(text).config).toEqual({ ...DEFAULT_CONFIG, include: ['x'] });
});

it('refuses broken JSON and a newer version', () => {
  expect(faults('{ "a": 1 "b": 2 }')).toEqual([['error', '"b"', expect.stringContaining('comma expected')]]);
  expect(faults('{ "version": 2, "include": ["x"] }')).toEqual([
    ['error', '2', expect.stringContaining('Update Planwarden')],
  ]);
  expect(faults('['.repeat(200_000))).toHaveLength(1);
});

it('gives a usable configuration and ranges in the text, whatever it reads', () => {
  const key = fc.constantFrom(...Object.keys(FULL), '__proto__', 'constructor', 'all', '**', '[');
  const value = fc.oneof(
    fc.jsonValue(),
    fc.dictionary(key, fc.oneof(fc.jsonValue(), fc.constantFrom('step', ['x']))),
    fc.array(fc.string()),
  );
  fc.assert(
    fc.property(fc.dictionary(key, value), fc.nat(400), (object, cut) => {
      const text = JSON.stringify(object).slice(0, cut);
      const { config, findings } = readConfig(text);
      expect(findings.filter(({ span }) => span.start > span.end || span.end > text.length)).toEqual([]);
      expect(check({ path: 'a.md', text: '# Plan: a', config }).findings.map(({ rule }) => rule)).not.toContain(
        'plan/rule-failed',
      );
    }),
    SEEDED,
  );
});
