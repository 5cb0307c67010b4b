import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { applyEdits } from '../../../shared/base/edits';
import { findingsOf } from '../../support/rules';
import { rulesOf } from '../../../shared/engine/load';

const RULE_FILES = fs
  .readdirSync('shared', { recursive: true, encoding: 'utf8' })
  .map((name) => `shared/${name.replaceAll('\\', '/')}`)
  .filter((file) => file.includes('/rules/'));

describe.each(rulesOf())('$id', (rule) => {
  const { bad, good, ...options } = rule.example;

  it('lives in the file of its name', () => {
    const named = RULE_FILES.filter((file) => file.endsWith(`/${rule.id.split('/')[1]}.ts`));
    expect(named.filter((file) => fs.readFileSync(file, 'utf8').includes(`id: '${rule.id}'`))).toHaveLength(1);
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
