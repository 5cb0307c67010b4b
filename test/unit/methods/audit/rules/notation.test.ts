import { expect, it } from 'vitest';
import { applyEdits } from '../../../../../shared/base/edits';
import { readinessOf } from '../../../../../shared/engine/readiness';
import { runRules } from '../../../../../shared/engine/run-rules';
import { matrixOf } from '../../../../../shared/methods/audit/facts';
import { auditRules } from '../../../../../shared/methods/audit/rules';
import { missingColumn } from '../../../../../shared/methods/audit/rules/missing-column';
import { noMatrix } from '../../../../../shared/methods/audit/rules/no-matrix';
import { CONTESTED, matrix, report } from '../../../../../shared/methods/audit/rules/sample';
import { unreadSection } from '../../../../../shared/methods/audit/rules/unread-section';
import { checkFix, contextOf, findingsOf } from '../../../../support/rules';

const rowsOf = (text) =>
  matrixOf(contextOf(`## Conflict Matrix\n\n${text}\n`, { kind: 'audit' })).rows.map(
    ({ variable, owners, redundant }) => [variable, owners, redundant],
  );

it.each([
  '| | `volume` |\n|-|-|\n| Current Owner | Mixer + Store |\n| Logic Location | a.ts |\n| Redundancy | Yes |\n| Risk | Jumps |',
  '| Variable | `volume` |\n|-|-|\n| Owner | Mixer + Store |\n| Redundancy | Yes |',
  '### `volume`\n\n| Aspect | Finding |\n|-|-|\n| Owner | Mixer + Store |\n| Redundancy | Yes |',
  '- `volume` — Owner: Mixer + Store; Redundancy: yes',
  '### `volume`\n\n**Owner:** Mixer + Store\n\n**Redundancy:** Yes',
])('reads the row of %j', (text) => {
  expect(rowsOf(text)).toEqual([['volume', ['Mixer', 'Store'], true]]);
});

it.each(['`Player/Audio/Engine`', 'Player/Audio/Engine', '`Player/Engine`'])('takes %s for one owner', (owner) => {
  expect(matrixOf(contextOf(matrix(`\`a\` | ${owner} | x | No | Low`), { kind: 'audit' })).rows[0].owners).toHaveLength(
    1,
  );
});

it('adds a row to a transposed matrix', () => {
  const table =
    '## Conflict Matrix\n\n| | `a` |\n|-|-|\n| Owner | Mixer |\n| Logic Location | a.ts |\n| Redundancy | No |\n';
  checkFix(missingColumn, table, `${table}| Risk | [TODO: what can go wrong] |\n`);
});

it.each([
  [noMatrix, '## Conflict Matrix\n\nThe mixer and the store both write `volume`.\n'],
  [unreadSection, report('Sovereignty Roadmap', '1. Leave the mixer without a copy.')],
])('adds a table with the variables that were read: %#', (rule, text) => {
  const fixed = applyEdits(text, findingsOf(rule, text)[0].fixes[0].edits);
  expect(fixed.startsWith(text.trimEnd())).toBe(true);
  expect(fixed.slice(text.length)).toMatch(/\| volume \|/);
  expect(findingsOf(rule, fixed)).toEqual([]);
});

const headings = {
  'conflict-matrix': ['Konflikte'],
  'conflict-matrix.variable': ['Wert'],
  'conflict-matrix.owner': ['Besitzer'],
  'conflict-matrix.location': ['Ort'],
  'conflict-matrix.redundancy': ['Doppelt'],
  'conflict-matrix.risk': ['Gefahr'],
  'sovereignty-roadmap': ['Schritte'],
  'sovereignty-roadmap.variable': ['Wert'],
  'sovereignty-roadmap.owner': ['Neuer Besitzer'],
};
const german = (doubled, variable, owner) => `# Prüfung

Der Regler springt zurück, und das ist nicht gut für die Nutzer, die mit der App arbeiten.

## Konflikte

| Wert | Besitzer | Ort | Doppelt | Gefahr |
|-|-|-|-|-|
| \`pegel\` | Mischer + Speicher | a.ts | ${doubled} | Der Wert wird von der Leitung überschrieben |

## Schritte

| Schritt | Wert | Neuer Besitzer |
|-|-|-|
| Die Kopie wird aus dem Speicher entfernt | ${variable} | ${owner} |
`;

it.each([
  [[], 'Ja', '`pegel`', 'Regler'],
  [['audit/redundancy-mismatch'], 'Nein', '`pegel`', 'Regler'],
  [['audit/roadmap-two-owners'], 'Ja', '`pegel`', 'Regler + Mischer'],
])('finds %j in the notation of another language', (expected, ...cells) => {
  const context = contextOf(german(...cells), { kind: 'audit', config: { headings } });
  const outcome = runRules(context, auditRules.slice(1));
  expect(outcome.findings.map(({ rule }) => rule)).toEqual(expected);
  expect(readinessOf(context, outcome).find(({ id }) => id === 'matrix').evidence).toBe('1 variable, with its owner');
});

it.each([
  ['met', '1. The controller owns `volume`.'],
  ['unread', '1. Add a test for `volume`.'],
  ['unread', '1. Leave the mixer without a copy.'],
])('answers %s for the roadmap %j', (expected, steps) => {
  const context = contextOf(`${matrix(CONTESTED)}\n## Sovereignty Roadmap\n\n${steps}\n`, { kind: 'audit' });
  const answers = readinessOf(context, runRules(context, auditRules));
  expect(answers.find(({ id }) => id === 'resolution').verdict).toBe(expected);
});
