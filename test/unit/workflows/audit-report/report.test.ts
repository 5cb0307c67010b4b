import { describe, expect, it } from 'vitest';
import { checkPlanAgainstCode } from '../../../../shared/workflows/audit-report/plan-check';
import { auditReport } from '../../../../shared/workflows/audit-report/report';
import { matrixOf, roadmapOf } from '../../../../shared/methods/audit/facts';
import { citationsOf, citedFile } from '../../../../shared/checks/citations/facts';
import { audit } from '../../code/audit/audit';
import { EXAMPLES, findingsIn, ODD_NAMES, opened, player, warningsIn } from './support';

const reportOn = (files, name = 'shop') => auditReport(audit(files), name);
const section = (text, title) => text.split(/^## /m).find((part) => part.startsWith(title));

describe('passes the checks of an audit', () => {
  it.each([
    ...EXAMPLES,
    ['no files', {}],
    ['no state', { 'sum.js': 'export const sum = (a, b) => a + b;' }],
    ['a file that does not parse', { 'a.ts': 'class {{{' }],
    ['two stores of one name', { 'a/player.js': player(), 'b/player.js': player() }],
  ])('%s', (_name, files) => {
    const text = reportOn(files);
    const { detection, context } = opened(text, files);
    expect([detection.kind, findingsIn(text, files)]).toEqual(['audit', []]);
    expect(checkPlanAgainstCode(context, audit(files)).findings).toEqual([]);
  });
});

it.each(EXAMPLES)('ranks every warning and gives it a step that names its file: %s', (_name, files) => {
  const text = reportOn(files);
  const warnings = audit(files).findings.filter(({ severity }) => severity === 'warning');
  for (const { file, line } of warnings) {
    expect(section(text, 'Systemic Fragility')).toContain(`(/${file}#L${line})`);
    expect(section(text, 'Sovereignty Roadmap')).toContain(`(/${file}#L${line})`);
  }
  expect(text.includes('It traced no fault')).toBe(warnings.length === 0);
});

it('gives the owners, the places, the verdicts and the flow', () => {
  const files = { 'src/player.js': player() };
  const text = reportOn(files);
  const [row] = matrixOf(opened(text, files).context).rows;
  expect(row).toMatchObject({ names: ['isPlaying'], redundant: true });
  expect(row.owners.toSorted()).toEqual(['AudioEngine', 'player']);
  expect(text).toContain('[player.js:10](/src/player.js#L10)');
  expect(section(text, 'Sovereignty Evaluation')).toMatch(/`isPlaying` in PlayerStore \| Yes\. \| \*\*No\.\*\*/);
  expect(section(text, 'State Flow')).toMatch(
    /```mermaid\nflowchart LR\n[^`]*\[\("PlayerStore"\)\]:::faulty[^`]*-->\|"isPlaying"\|/,
  );
});

it.each(ODD_NAMES)('keeps the name %j as text', (name) => {
  const files = { 'player.js': player({ field: name, type: name }) };
  const text = reportOn(files, name);
  const { plan } = opened(text, files).context;
  expect(warningsIn(text, files)).toEqual([]);
  expect(plan.tables).toHaveLength(3);
  for (const { header, rows } of plan.tables)
    for (const row of rows) expect(row.cells).toHaveLength(header.cells.length);
  const urls = plan.passages.flatMap(({ inline }) => inline.links.map(({ url }) => url));
  expect(urls.filter((url) => !/^\/player\.js#L\d+$/.test(url))).toEqual([]);
  expect([plan.comments, plan.code.length]).toEqual([[], 1]);
  expect(section(text, 'State Flow').split('\n').slice(5, -2).join('')).not.toMatch(/[`<]|\\/);
});

it.each(['my app/(shop)/[id]/café.js', 'src/_a_.js', 'todo.js', 'a and b.js'])('links to %s', (file) => {
  const files = { [file]: player() };
  const text = reportOn(files);
  const { context } = opened(text, files);
  const links = citationsOf(context).filter(({ form }) => form === 'link');
  expect(new Set(links.map((link) => citedFile(context, link)))).toEqual(new Set([file]));
  expect(warningsIn(text, files)).toEqual([]);
});

it('stays short for a large program, leads with what is contested, and counts what it leaves out', () => {
  const calm = (n) => `export class Calm${n}Store { count${n} = 0; add() { this.count${n}++; } }\nnew Calm${n}Store();`;
  const files = Object.fromEntries(
    Array.from({ length: 60 }, (_, n) => [
      [`a${n}.js`, calm(n)],
      [`p${n}.js`, player({ store: `P${n}`, field: `playing${n}`, type: `sync${n}` })],
    ]).flat(),
  );
  const text = reportOn(files);
  const { context } = opened(text, files);
  expect(warningsIn(text, files)).toEqual([]);
  expect(matrixOf(context).rows.map(({ variable }) => /^playing\d/.test(variable))).toEqual(Array(25).fill(true));
  expect(text).toMatch(/Not listed: \d+ variables of lower rank, 35 of them contested/);
  expect(text).toContain('No step is listed for 45 further findings');
  expect(roadmapOf(context).length).toBeLessThanOrEqual(35);
});

it('does not call a latched variable unlocked, whatever else raises its risk', () => {
  const [, files] = EXAMPLES.find(([name]) => name === 'source/two-writers, accepted');
  const result = audit(files);
  expect(result.variables[0].sovereignty.intentLock.result).toBe('pass');
  const variables = result.variables.map((variable) => ({ ...variable, risk: 'medium' }));
  expect(auditReport({ ...result, variables }, 'shop')).not.toContain('No intent lock');
});

it('says when the audit is incomplete', () => {
  const text = auditReport({ ...audit({}), failures: ['a.js was not read: permission denied.'] }, 'shop');
  expect(text).toContain('**The audit is incomplete.** `a.js was not read: permission denied.`');
});
