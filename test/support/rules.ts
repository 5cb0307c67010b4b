import { expect } from 'vitest';
import { analyse } from '../../shared/engine/check';
import { withMoves } from '../../shared/checks/work/facts/moves';
import { DEFAULT_CONFIG } from '../../shared/core/default-config';
import { memoryHistory } from './memory-history';
import { memoryWorkspace } from './memory-workspace';
import { symbols } from './symbols';
import { RULE_FAILED, runRules } from '../../shared/engine/run-rules';
import { applyEdits } from '../../shared/base/edits';

/** Options: `kind`, `path`, `files` (other files in the workspace), `before` (those before the work), `roots` and `config`. */
export function analysisOf(text, { kind, path = 'plans/plan.md', files = {}, roots, config, before } = {}) {
  const workspace = memoryWorkspace({ ...files, [path]: text }, roots);
  const gathered = before && {
    work: { since: 'start', changes: changesBetween(before, files) },
    history: memoryHistory(before, files),
  };
  return analyse({
    path,
    text,
    kind,
    workspace,
    gathered: { symbols, ...gathered },
    config: { ...DEFAULT_CONFIG, ...config },
  });
}

function changesBetween(before, after) {
  const paths = Object.keys({ ...before, ...after }).filter((path) => before[path] !== after[path]);
  const actionOf = (path) => (path in before ? (path in after ? 'edit' : 'delete') : 'create');
  return withMoves(paths.map((path) => ({ path, action: actionOf(path), before: before[path], after: after[path] })));
}

export const contextOf = (text, options = {}) => analysisOf(text, { kind: 'generic', ...options }).context;

/** The findings of one rule, in the first kind that it applies to unless `kind` says otherwise. */
export function findingsOf(rule, text, options = {}) {
  const kind = rule.kinds === 'all' ? (rule.example?.kind ?? 'generic') : rule.kinds[0];
  const findings = runRules(contextOf(text, { kind, ...options }), [rule]).findings;
  expect(findings.filter((finding) => finding.rule === RULE_FAILED).map((finding) => finding.message)).toEqual([]);
  return findings;
}

const withLineEnds = (text, eol) => text.replaceAll('\n', eol);

/** Expects findings exactly at the ranges marked «like this», with LF and with CRLF. Returns those for LF. */
export function checkDiagnostics(rule, marked, options) {
  const [findings] = ['\n', '\r\n'].map((eol) => {
    const expected = withLineEnds(marked, eol);
    const text = expected.replace(/[«»]/g, '');
    const found = findingsOf(rule, text, options);
    const marks = found.flatMap(({ span }) => [
      { start: span.start, end: span.start, text: '«' },
      { start: span.end, end: span.end, text: '»' },
    ]);
    expect(applyEdits(text, marks)).toBe(expected);
    return found;
  });
  return findings;
}

/** Expects the first fix (or the one whose title holds `options.title`) to give `after` and to remove its finding. */
export function checkFix(rule, before, after, options = {}) {
  for (const eol of ['\n', '\r\n']) {
    const text = withLineEnds(before, eol);
    const findings = findingsOf(rule, text, options);
    const fix = findings.flatMap((finding) => finding.fixes).find(({ title }) => title.includes(options.title ?? ''));
    expect(fix, 'a fix').toBeDefined();
    const fixed = applyEdits(text, fix.edits);
    expect(fixed).toBe(withLineEnds(after, eol));
    expect(findingsOf(rule, fixed, options).length).toBeLessThan(findings.length);
  }
}
