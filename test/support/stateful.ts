import fs from 'node:fs';
import { expect, it } from 'vitest';
import { check } from '../../shared/engine/check';
import { findingsOf } from './rules';

export const fixture = (style) =>
  fs.readFileSync(`test/fixtures/stateful/${style}.md`, 'utf8').replaceAll('\r\n', '\n');

export const seriousFindings = (text) =>
  check({ path: 'plan.md', text, kind: 'stateful' }).findings.filter(({ severity }) => severity !== 'info');

/** Applies one defect. It is caught if one to four findings are new and one of them lies in the section at fault. */
export function withDefect(good, { from, to, section }) {
  const text = good.replace(from, to);
  if (text === good) throw new Error(`The plan does not hold ${from}`);
  const before = seriousFindings(good);
  const all = seriousFindings(text);
  const count = (findings, id) => findings.filter(({ rule }) => rule === id).length;
  const fresh = all.filter(({ rule }) => count(all, rule) > count(before, rule));
  const start = section ? text.indexOf(`## ${section}`) : 0;
  const next = section ? text.indexOf('\n## ', start) : -1;
  const inPlace = fresh.filter(({ span }) => span.start >= start && (next < 0 || span.start < next));
  return { fresh, inPlace, caught: fresh.length <= 4 && inPlace.length > 0 };
}

/** Tests one rule on many phrasings, each placed in a plan by `frame`. Advice counts as acceptance. */
export function phrasings(rule, frame, { accepted, reported }) {
  const found = (text) => findingsOf(rule, frame(text)).filter(({ severity }) => severity !== 'info');
  for (const text of accepted) it(`accepts ${JSON.stringify(text)}`, () => expect(found(text)).toEqual([]));
  for (const text of reported) it(`reports ${JSON.stringify(text)}`, () => expect(found(text)).toHaveLength(1));
}

export const under =
  (heading, before = '') =>
  (text) =>
    `${before}\n\n## ${heading}\n\n${text}\n`;

export const table = (...rows) =>
  [rows[0], rows[0].replace(/[^|]+/g, '---'), ...rows.slice(1)].map((row) => `| ${row} |`).join('\n');
