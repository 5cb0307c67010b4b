import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { applyEdits } from '../../../shared/plan/edits';
import { RULES } from '../../../shared/rules';
import { findingsOf } from '../../support/rules';

describe.each(RULES)('$id', (rule) => {
  const { bad, good, ...options } = rule.example;

  it('lives in the file of its name', () => {
    expect(fs.readFileSync(`shared/rules/${rule.id}.ts`, 'utf8')).toContain(`'${rule.id}'`);
  });

  it('reports its bad example and passes its good one', () => {
    expect(findingsOf(rule, bad, options)).not.toEqual([]);
    expect(findingsOf(rule, good, options)).toEqual([]);
  });

  it('offers only fixes that remove a finding', () => {
    const findings = findingsOf(rule, bad, options);
    const fixes = findings.flatMap((finding) => finding.fixes).filter((fix) => !fix.command);
    const useless = fixes.filter(
      (fix) => findingsOf(rule, applyEdits(bad, fix.edits), options).length >= findings.length,
    );
    expect(useless).toEqual([]);
  });
});
