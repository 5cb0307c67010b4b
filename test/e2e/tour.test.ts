import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { installPackage } from '../support/installed';
import { git, put } from '../support/repository';

const PLAN = 'plans/discount-codes.md';
const CORRECTIONS = { percentageOf: 'percentOf', addItem: 'add', reciept: 'receipt', 'test-shop': 'test:shop' };

test('the example shows what the README says: four mistakes, then three deviations', () => {
  const installed = installPackage();
  onTestFinished(() => installed.remove());
  const cwd = path.join(installed.project, 'examples');
  fs.cpSync('examples', cwd, { recursive: true });
  git(cwd, 'init');
  git(cwd, 'add', '--all');
  git(cwd, 'commit', '--message', 'Start');
  const json = (...args) => JSON.parse(installed.run([...args, PLAN, '--format', 'json'], { cwd }).stdout);

  expect(json('check').files[0].findings.map(({ rule, severity }) => `${severity} ${rule}`)).toEqual([
    'warning code/missing-export',
    'warning code/missing-member',
    'warning workspace/missing-file',
    'warning workspace/missing-script',
  ]);
  let plan = fs.readFileSync(path.join(cwd, PLAN), 'utf8');
  for (const [wrong, right] of Object.entries(CORRECTIONS)) plan = plan.replaceAll(wrong, right);
  put(cwd, { [PLAN]: plan });
  expect(json('check').files[0]).toMatchObject({ findings: [], skipped: [] });

  git(cwd, 'apply', 'discount-codes.patch');
  put(cwd, { [PLAN]: plan.replaceAll('[ ]', '[x]') });
  expect(json('diff').findings.map(({ rule, file }) => `${rule} ${file}`)).toEqual([
    'work/unplanned-file src/shop/shipping.js',
    'work/skipped-test test/shop.test.js',
    `work/untouched-file ${PLAN}`,
  ]);
  expect(json('verify', '--yes', '--step', '1').steps[0].criteria[0].runs[0].result).toContain('exit 0');
});
