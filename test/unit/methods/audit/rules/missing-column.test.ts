import { it } from 'vitest';
import { missingColumn } from '../../../../../shared/methods/audit/rules/missing-column';
import { checkDiagnostics, checkFix } from '../../../../support/rules';

const plan = (text) => `## Conflict Matrix\n\n${text}\n${'|-'.repeat(text.split('|').length - 2)}|\n`;

it.each([
  '| Variable | Current Owner | Logic Location | Redundancy | Risk |',
  '| Risk | State | Writer(s) | Write sites | Duplicated? | Notes |',
  '| # | What | Owner | Set from | Twice? | Trouble |',
])('accepts %j', (text) => {
  checkDiagnostics(missingColumn, plan(text).replace(/[«»]/g, ''));
});

it.each([
  '«| Variable | Current Owner | Logic Location | Redundancy |»',
  '«| Variable | Owner | Redundancy | Risk | Notes |»',
  '«| Variable | Proposed owner | Logic Location | Redundancy | Risk |»',
])('reports %j', (text) => {
  checkDiagnostics(missingColumn, plan(text));
});

it('adds the column at its place', () => {
  checkFix(
    missingColumn,
    '## Conflict Matrix\n\n| Variable | Owner | Redundancy | Risk |\n| :-- | :-- | :-: | --- |\n| `a` | Mixer | No | Low |\n',
    '## Conflict Matrix\n\n| Variable | Owner | Logic Location | Redundancy | Risk |\n| :-- | :-- | --- | :-: | --- |\n| `a` | Mixer | [TODO: the file and line of its logic] | No | Low |\n',
  );
});

it('adds several columns to a table without outer pipes', () => {
  checkFix(
    missingColumn,
    '## Conflict Matrix\n\nVariable | Owner | Code\n--- | --- | ---\n`a` | Mixer | `m.ts`\n',
    '## Conflict Matrix\n\nVariable | Owner | Code | Redundancy | Risk\n--- | --- | --- | --- | ---\n`a` | Mixer | `m.ts` | [TODO: whether it has a second copy] | [TODO: what can go wrong]\n',
  );
});
