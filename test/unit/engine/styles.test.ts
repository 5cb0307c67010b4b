import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { check } from '../../../shared/engine/check';

const FOLDER = 'test/fixtures/styles';
const read = (name) => fs.readFileSync(`${FOLDER}/${name}`, 'utf8').replaceAll('\r\n', '\n');
const serious = (text) => check({ path: 'plan.md', text }).findings.filter(({ severity }) => severity !== 'info');

/** The section, block or mission that holds an offset. */
function partAround(text, offset, kind) {
  const starts = [...text.matchAll(kind === 'step' ? /^<(?:block|mission)/gm : /^## /gm)].map(({ index }) => index);
  return { start: starts.findLast((start) => start < offset) ?? 0, end: starts.find((start) => start >= offset) };
}

describe.each(fs.readdirSync(FOLDER).filter((name) => name.endsWith('.md')))('%s', (name) => {
  const good = read(name);
  const [kind] = name.split('-');

  it('is recognised and gets no warning', () => {
    expect(check({ path: 'plan.md', text: good }).kind).toBe(kind);
    expect(serious(good)).toEqual([]);
  });

  it.each(JSON.parse(read(name.replace(/md$/, 'defects.json'))))(
    'is sent back if $from becomes $to',
    ({ from, to }) => {
      const text = good.replace(from, () => to);
      const findings = serious(text);
      // The absence of a whole section is reported at the title.
      const { start, end = Infinity } = from.startsWith('## ')
        ? { start: 0 }
        : partAround(text, good.indexOf(from), kind);
      expect(findings.filter(({ span }) => span.start >= start && span.start < end)).not.toEqual([]);
      expect(findings.length).toBeLessThanOrEqual(4);
    },
  );
});
