import { describe, expect, it } from 'vitest';
import { applyEdits } from '../../../../shared/base/edits';
import { missingSection as audit } from '../../../../shared/methods/audit/rules/missing-section';
import { missingSection as ecosystem } from '../../../../shared/methods/ecosystem/rules/missing-section';
import { missingSection as stateful } from '../../../../shared/methods/stateful/rules/missing-section';
import { analysisOf, checkFix, findingsOf } from '../../../support/rules';

const sections = (...headings) => headings.map((heading) => `${heading}\n\nWords.\n`).join('\n');
const missing = (rule, text) => findingsOf(rule, text).map(({ message }) => /"(.*?)"/.exec(message)[1]);
const FRAGILITY = '[TODO: where a race is most likely, the worst first]';

describe('the two stateful outlines', () => {
  const core = ['## Ownership', '## Triggers', '### Allowed', '### Forbidden', '## Reconnect semantics'];

  it('accepts either', () => {
    expect(
      missing(
        stateful,
        sections('## Goal & scope', ...core, '## Positive and Negative Invariants', '## Regression Shape'),
      ),
    ).toEqual([]);
    expect(
      missing(
        stateful,
        sections('## Summary', ...core, '## Key Changes', '## Invariants', '## Tests', '## Assumptions'),
      ),
    ).toEqual([]);
  });

  it('asks for the effect audit only of a plan with effects', () => {
    const plan = sections('## Goals', ...core, '## Invariants', '## Tests');
    expect(missing(stateful, `${plan}\nThis has the side effect of a faster start.\n`)).toEqual([]);
    expect(missing(stateful, `${plan}\nA subscription opens the socket.\n`)).toEqual(['Effect Dependency Audit']);
  });
});

describe('inserting a section', () => {
  it("takes its neighbours' level, case and numbering", () => {
    checkFix(
      audit,
      sections('### 1) Conflict matrix', '### 2) Redundancy analysis', '### 3) Roadmap', '### 9) Notes'),
      `${sections('### 1) Conflict matrix')}\n### 2) Systemic fragility\n\n${FRAGILITY}\n\n${sections('### 3) Redundancy analysis', '### 4) Roadmap', '### 9) Notes')}`,
    );
  });

  it('fills a gap in the numbering without touching the others', () => {
    const [before, after] = [sections('## 1. Conflict Matrix'), sections('## 3. Redundancy', '## 4. Roadmap')];
    checkFix(audit, `${before}\n${after}`, `${before}\n## 2. Systemic Fragility\n\n${FRAGILITY}\n\n${after}`);
  });

  it('underlines where its neighbours do, and ends a file that lacks its line end', () => {
    const before = 'Redundancy\n---\nx\n\nRoadmap\n---\nx\n\nConflict Matrix\n---\nx';
    checkFix(audit, before, `${before}\n\nSystemic Fragility\n------------------\n\n${FRAGILITY}\n`);
  });

  it.each(['stateful', 'ecosystem', 'audit'])('never makes a %s plan pass', (kind) => {
    const text = `---\nplanwarden: ${kind}\n---\n# Plan: new\n`;
    const insertAll = analysisOf(text)
      .result()
      .findings[0].fixes.find(({ title }) => title.startsWith('Insert all'));
    const fixed = applyEdits(text, insertAll.edits);
    const serious = analysisOf(fixed)
      .result()
      .findings.filter(({ severity }) => severity !== 'info');
    expect(fixed.startsWith(text)).toBe(true);
    expect(new Set(serious.map(({ rule }) => rule))).toEqual(new Set(['plan/placeholder']));
  });
});

it('places its fixes among thousands of sections', () => {
  const text = sections(...Array.from({ length: 3000 }, (_, index) => `## Workstream ${(index % 90) + 1}: Clock`));
  const risks = findingsOf(ecosystem, text).at(-1);
  expect(risks.fixes[0].edits.map(({ start }) => start)).toEqual([text.length]);
});
