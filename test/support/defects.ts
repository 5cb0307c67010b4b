import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { check } from '../../shared/engine/check';

const complaints = (result) => result.findings.filter(({ severity }) => severity !== 'info');

/**
 * A sound document must be detected and get no warning. Each defect is `[rule, text to replace, replacement]`; it must
 * get that rule's finding and at most one other.
 */
export function describeDefects(kind, style, defects) {
  const path = `test/fixtures/${kind}/${style}.md`;
  const sound = fs.readFileSync(path, 'utf8').replaceAll('\r\n', '\n');

  describe(`${kind}, written as ${style}`, () => {
    it('is detected and gets no warning', () => {
      const result = check({ path, text: sound });
      expect(complaints(result).map(({ rule, line, message }) => `${line} ${rule} ${message}`)).toEqual([]);
      expect(result.kind).toBe(kind);
    });

    it.each(defects)('gets %s when %s becomes %s', (rule, before, after) => {
      const text = sound.replace(before, after);
      expect(text).not.toBe(sound);
      const rules = complaints(check({ path, text })).map((finding) => finding.rule);
      expect(rules).toContain(`${kind}/${rule}`);
      expect(rules.length).toBeLessThanOrEqual(2);
    });
  });
}

const MARK = /\{\{([\w -]+)¦(.*?)¦(.*?)\}\}/gs;

/**
 * The same for every document in `test/fixtures/KIND/marked`, which holds its own defects as `{{rule¦sound¦faulty}}`.
 * Marks with one label change together; a number after the rule tells two defects apart.
 */
export function describeMarkedDefects(kind) {
  const folder = `test/fixtures/${kind}/marked`;
  describe.each(fs.readdirSync(folder))(`${kind}, %s`, (file) => {
    const marked = fs.readFileSync(`${folder}/${file}`, 'utf8');
    const checked = (defect) =>
      check({
        path: 'plan.md',
        text: marked.replace(MARK, (_, label, sound, faulty) => (label === defect ? faulty : sound)),
      });

    it('is detected and gets no warning', () => {
      const result = checked(undefined);
      expect(complaints(result).map(({ rule, line, message }) => `${line} ${rule} ${message}`)).toEqual([]);
      expect(result.kind).toBe(kind);
    });

    it.each([...new Set([...marked.matchAll(MARK)].map(([, label]) => label))])('gets %s', (label) => {
      const rules = complaints(checked(label)).map((finding) => finding.rule);
      expect(rules).toContain(`${kind}/${label.split(' ')[0]}`);
      expect(rules.length).toBeLessThanOrEqual(2);
    });
  });
}
