import { describe, expect, it } from 'vitest';
import { missingFile } from '../../../../../shared/checks/citations/rules/missing-file';
import { runRules } from '../../../../../shared/engine/run-rules';
import { memoryHistory } from '../../../../support/memory-history';
import { analysisOf, contextOf } from '../../../../support/rules';
import { files } from './plans';

const severities = (text, path, others = {}) =>
  analysisOf(text, { kind: 'generic', path, files: { ...files, ...others } })
    .result()
    .findings.map(({ severity }) => severity);

const WARNED = ['warning', 'warning', 'warning'];
const ADVISED = ['info', 'info', 'info'];

describe('a plan that is mostly done', () => {
  const ticks = '## Cart\n\n- [x] a\n- [x] b\n- [x] `npm run lint`\n\n## Tax\n\n';

  it('gets advice for a script that its done work has run', () => {
    expect(severities(`${ticks}- [ ] \`npm run lint\`\n- [ ] \`npm run deploy\`\n`, 'plans/a.md')).toEqual([
      'info',
      'warning',
    ]);
  });
});

describe('a fault in a task list', () => {
  const twice = (mark) => `- [x] T001 a\n- [${mark}] T001 b\n`;

  it('is a warning in an open plan, advice in a finished one, and nothing in an archived one', () => {
    expect(severities(twice(' '), 'specs/001-a/tasks.md')).toEqual(['warning']);
    expect(severities(twice('x'), 'specs/001-a/tasks.md')).toEqual(['info']);
    expect(severities(twice(' '), 'specs/archive/001-a/tasks.md')).toEqual([]);
  });

  it('is advice between two ticked tasks of a list that is mostly done', () => {
    const rest = '- [x] T002 c\n- [x] T003 d\n- [x] T004 e\n- [ ] T005 f\n';
    expect(severities(twice('x') + rest, 'specs/001-a/tasks.md')).toEqual(['info']);
    expect(severities(twice(' ') + rest, 'specs/001-a/tasks.md')).toEqual(['warning']);
  });

  it('is advice in a plan.md once work on its tasks has begun', () => {
    const gaps = '**Storage**: [NEEDS CLARIFICATION: which?]\n\n**Date**: [DATE]\n';
    const beside = (mark) => ({ 'specs/001-a/tasks.md': `- [${mark}] T001 a\n- [ ] T002 b\n` });
    expect(severities(gaps, 'specs/001-a/plan.md', beside(' '))).toEqual(['warning', 'warning']);
    expect(severities(gaps, 'specs/001-a/plan.md', beside('x'))).toEqual(['info', 'info']);
  });
});

describe('wording', () => {
  it('may leave the source folder out of a path', () => {
    expect(severities('- Modify: `web/App.tsx`\n- Modify: `src/cart/total.ts`\n', 'plans/a.md')).toEqual(['info']);
  });

  it('may leave the number of a file open', () => {
    expect(severities('- Modify: `src/cart/00XX_tax.sql`\n- Modify: `src/cart/total.ts`\n', 'plans/a.md')).toEqual([]);
  });

  it('may run the scripts of another checkout', () => {
    const four = 'Run `npm run aa:1`, `npm run bb:1`, `npm run cc:1` and `npm run dd:1`.\n';
    expect(severities(four, 'plans/a.md')).toEqual([...ADVISED, 'info']);
    expect(severities(`${four}\nThen run \`npm test\`.\n`, 'plans/a.md')).toEqual([...WARNED, 'warning']);
  });

  it('may name a lint where a symbol would stand', () => {
    expect(severities('One lint fails: `no_shadow` at `src/cart/total.ts:1`.\n', 'plans/a.md')).toEqual([]);
    expect(severities('Totals pass through `round_sum` at `src/cart/total.ts:1`.\n', 'plans/a.md')).toEqual([
      'warning',
    ]);
  });
});

describe('a plan beside a much later one', () => {
  const [path, text] = ['plans/2026-03-01-cart.md', '- Modify: `src/cart/totals.ts`\n'];
  const alone = { ...files, [path]: text };
  const both = { ...alone, 'plans/2026-04-01-tax.md': '# Tax\n' };
  const outcome = (then, more = {}) =>
    runRules({ ...contextOf(text, { path, files: both }), history: memoryHistory(then, both), ...more }, [missingFile]);

  it('is passed over if they were committed together', () => {
    expect(outcome(both).findings).toEqual([]);
    expect(outcome(both).skipped[0].reason).toContain('committed together');
  });

  it('is checked if it came first, has changed since, or the user asks', () => {
    expect(outcome(alone).findings).toHaveLength(1);
    expect(outcome({ ...both, [path]: '# Cart\n' }).findings).toHaveLength(1);
    expect(outcome(both, { evenIfOld: true }).findings).toHaveLength(1);
  });
});
