import { describe, expect, it } from 'vitest';
import { check } from '../../../shared/engine/check';
import { LIMITS, Refusal } from '../../../shared/core/limits';
import { runRules } from '../../../shared/engine/run-rules';
import { disableFixes } from '../../../shared/core/suppressions';
import { applyEdits } from '../../../shared/base/edits';
import { parsePlan } from '../../../shared/document/parse';
import { contextOf, findingsOf } from '../../support/rules';

const rule = {
  id: 'demo/bad',
  severity: 'warning',
  kinds: 'all',
  *check({ plan }) {
    for (const { index } of plan.text.matchAll(/BAD/g))
      yield { span: { start: index, end: index + 3 }, message: 'Bad.' };
  },
};
const linesOf = (text, options) => findingsOf(rule, text, options).map(({ line }) => line);

it('takes severity from the rule id before its family', () => {
  const severity = (rules) => findingsOf(rule, 'BAD', { config: { rules } })[0]?.severity;
  expect([severity({}), severity({ 'demo/*': 'off' }), severity({ 'demo/*': 'off', 'demo/bad': 'error' })]).toEqual([
    'warning',
    undefined,
    'error',
  ]);
});

it('reports a rule that throws and still runs the others', () => {
  const broken = { ...rule, id: 'demo/broken', check: () => JSON.parse('{') };
  const findings = runRules(contextOf('BAD'), [broken, rule]).findings;
  expect(findings.map((finding) => finding.rule).sort()).toEqual(['demo/bad', 'plan/rule-failed']);
});

it('runs wording rules on English only', () => {
  const count = (text) => findingsOf({ ...rule, wording: true }, `BAD\n\n${text}`).length;
  expect(count('The host owns the cart and the view is a mirror of it.')).toBe(1);
  expect(count('Der Host besitzt den Warenkorb und die Ansicht ist nicht schreibend.')).toBe(0);
  expect(count('El servidor es el dueño de la cesta y la vista es una copia.')).toBe(0);
  expect(count('主机拥有购物车，视图只是它的镜像，从不写入。')).toBe(0);
});

describe('comments', () => {
  it('silence a line, the next line or the file, for the rules that they name', () => {
    expect(
      linesOf('BAD <!-- planwarden-disable-line -->\n\nBAD <!-- planwarden-disable-line other/rule -->\n'),
    ).toEqual([3]);
    expect(linesOf('<!-- planwarden-disable-next-line demo/bad -- known -->\n\n- BAD\n  BAD\n- BAD\n')).toEqual([5]);
    expect(linesOf('BAD\n\n<!-- planwarden-disable-file demo/* -->\n')).toEqual([]);
    expect(linesOf('BAD `<!-- planwarden-disable-file -->`\n')).toEqual([1]);
  });

  it.each([
    '- a\n- BAD and\n  more\n- b\n',
    '## BAD\n',
    '| a | b |\n| - | - |\n| BAD | c |\n',
    '```\nBAD\n```\n',
    '---\nkey: BAD\n---',
    '<block id="01-a">\r\n<actions>\r\n- action: BAD\r\n</actions>\r\n</block>\r\n',
  ])('are written by a quick fix without changing what %j says', (text) => {
    const says = ({ passages, tagged, code }) => [
      passages.map(({ inline }) => inline.text),
      code.length,
      tagged.steps.map((s) => s.parts.map((p) => p.end - p.start)),
    ];
    for (const fix of disableFixes(parsePlan(text), findingsOf(rule, text)[0])) {
      const fixed = applyEdits(text, fix.edits);
      expect(linesOf(fixed)).toEqual([]);
      expect(says(parsePlan(fixed))).toEqual(says(parsePlan(text)));
    }
  });
});

describe('limits', () => {
  it.each([
    ['too large', 'a'.repeat(LIMITS.planCharacters + 1)],
    ['too long', '\n'.repeat(LIMITS.planLines + 1)],
    ['nested too deeply on line 2', `a\n${'>'.repeat(5000)} a`],
  ])('refuse a text that is %s', (cause, text) => {
    expect(() => check({ path: 'plan.md', text })).toThrow(Refusal);
    expect(() => check({ path: 'plan.md', text })).toThrow(cause);
  });

  it.each(['```\nDEEP\n```', '- a\n\n  ~~~\n  DEEP\n  ~~~', '<!--\nDEEP\n-->'])(
    'take markers in %j for text',
    (block) => {
      const deep = `${'>'.repeat(40)} traceback`;
      const text = `# Plan: a\n\n${block.replace('DEEP', deep)}\n\n- [ ] One\n`;
      expect(check({ path: 'plan.md', text }).tasks.total).toBe(1);
      expect(() => check({ path: 'plan.md', text: `${text}\n${deep}` })).toThrow('nested too deeply');
    },
  );

  it('cut off a flood of findings and say so', () => {
    const findings = findingsOf(rule, 'BAD '.repeat(1000));
    expect(findings).toHaveLength(LIMITS.findingsPerRule);
    expect(findings.at(-1).message).toContain('not listed');
  });
});
