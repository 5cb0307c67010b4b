import { describe, expect, test } from 'vitest';
import { declareKind } from '../../../extension/worker/checking/declare-kind';
import { check } from '../../../shared/engine/check';
import { applyEdits } from '../../../shared/base/edits';
import { parsePlan } from '../../../shared/document/parse';

const declared = (text, kind) => applyEdits(text, declareKind(parsePlan(text), kind));

describe.each(['\n', '\r\n'])('with %j line ends', (eol) => {
  const inEol = (text) => text.replaceAll('\n', eol);

  test.each([
    ['# Plan\n', '---\nplanwarden: audit\n---\n\n# Plan\n'],
    ['\n# Plan\n', '---\nplanwarden: audit\n---\n\n\n# Plan\n'],
    ['---\n\nA rule above.\n', '---\nplanwarden: audit\n---\n\n---\n\nA rule above.\n'],
    ['---\nname: x\n---\n# Plan\n', '---\nname: x\nplanwarden: audit\n---\n# Plan\n'],
    ['---\ntodos:\n  - id: a\n---', '---\ntodos:\n  - id: a\nplanwarden: audit\n---'],
  ])('a kind is added to %j, and taking it out restores the bytes', (before, after) => {
    expect(declared(inEol(before), 'audit')).toBe(inEol(after));
    expect(check({ path: 'a.md', text: inEol(after) }).kind).toBe('audit');
    expect(declared(inEol(after), undefined)).toBe(inEol(before));
  });

  test.each([
    ['planwarden: step', 'planwarden: audit'],
    ['Planwarden:  "step" # chosen', 'Planwarden:  "audit" # chosen'],
    ['planwarden:', 'planwarden: audit'],
  ])('only the value changes in %j', (before, after) => {
    const file = (field) => inEol(`---\nname: x\n${field}\n---\n`);
    expect(declared(file(before), 'audit')).toBe(file(after));
  });
});

test('nothing changes where no kind was given', () => {
  expect(declareKind(parsePlan('---\nname: x\n---\n'), undefined)).toEqual([]);
});

test('TOML front matter is not pushed off the first line', () => {
  expect(() => declared('+++\ntitle = "x"\n+++\n', 'audit')).toThrow(/TOML/);
});
