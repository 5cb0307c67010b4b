import { describe, expect, it } from 'vitest';
import { analysisOf } from '../../../../support/rules';
import { files } from './plans';

const severities = (text, path, others = {}) =>
  analysisOf(text, { kind: 'generic', path, files: { ...files, ...others } })
    .result()
    .findings.map(({ severity }) => severity);
const named = (paths, text = '') => Object.fromEntries(paths.map((path) => [path, text]));

const FAULTS = '# Plan\n\n- Modify: `src/cart/tax.ts`\n- Modify: `src/cart/total.ts:90`\n\nRun `npm run lint`.\n';
const WARNED = ['warning', 'warning', 'warning'];
const ADVISED = ['info', 'info', 'info'];

describe('a dated plan', () => {
  const june = named(['plans/2024-06-01-a.md', 'plans/2024-06-02-b.md', 'specs/20240603-c/plan.md']);

  it('gets advice once three plans are some days younger', () => {
    for (const path of ['plans/2024-05-01-tax.md', 'plans/24-05-01-tax/plan.md', 'plans/240501-tax.md'])
      expect(severities(FAULTS, path, june)).toEqual(ADVISED);
    expect(severities(`${FAULTS}\nCreated: May 1, 2024\n`, 'plans/tax.md', june)).toEqual(ADVISED);
    expect(severities(`${FAULTS}\n**Date:** 2024-05-01\n`, 'plans/tax.md', june)).toEqual(ADVISED);
  });

  it('gets warnings while it is recent, or when it is taken up again', () => {
    expect(severities(FAULTS, 'plans/2024-05-29-tax.md', june)).toEqual(WARNED);
    expect(severities(`${FAULTS}\nUpdated: 2024-06-03\n`, 'plans/2024-05-01-tax.md', june)).toEqual(WARNED);
    expect(severities(`${FAULTS}\nThe outage was on 2024-05-01.\n`, 'plans/tax.md', june)).toEqual(WARNED);
  });

  it('is not aged by posts, or by the files of one other plan', () => {
    const posts = named(['a', 'b', 'c'].map((name) => `blog/2024-09-01-${name}.md`));
    const parts = named(['a', 'b', 'c'].map((name) => `plans/2024-09-01-cart/${name}.md`));
    expect(severities(FAULTS, 'plans/2024-05-01-tax.md', { ...posts, ...parts })).toEqual(WARNED);
  });
});

describe('a numbered plan', () => {
  const later = ['002-a', '003-b', '004-c'].map((name) => `specs/${name}/tasks.md`);

  it('gets advice once later ones have been worked through', () => {
    expect(severities(FAULTS, 'specs/001-tax/plan.md', named(later, '- [x] a'))).toEqual(ADVISED);
    expect(severities(FAULTS, 'specs/001-tax/plan.md', named(later, '- [ ] a'))).toEqual(WARNED);
    expect(severities(FAULTS, 'specs/005-tax/plan.md', named(later, '- [x] a'))).toEqual(WARNED);
  });

  it('gets advice once five later features have been planned, or three later files are named as done', () => {
    const five = (name) => named([2, 3, 4, 5, 6].map((number) => `specs/00${number}-a/${name}`));
    expect(severities(FAULTS, 'specs/001-tax/plan.md', five('plan.md'))).toEqual(ADVISED);
    expect(severities(FAULTS, 'specs/001-tax/plan.md', five('spec.md'))).toEqual(WARNED);
    const three = (status) => named([2, 3, 4].map((number) => `todos/00${number}-${status}-p1-a.md`));
    expect(severities(FAULTS, 'todos/001-open-p1-tax.md', three('done'))).toEqual(ADVISED);
    expect(severities(FAULTS, 'todos/001-open-p1-tax.md', three('open'))).toEqual(WARNED);
  });
});

describe('a plan that is mostly done', () => {
  const ticks = '## Cart\n\n- [x] a\n- [x] b\n- [x] `npm run lint`\n\n## Tax\n\n';

  it('gets warnings only where work is open', () => {
    const background = '## Today\n\nSee `src/cart/total.ts:90`.\n\n';
    expect(severities(`${background}${ticks}- [ ] Edit \`src/cart/tax.ts\`\n`, 'plans/a.md')).toEqual([
      'info',
      'warning',
    ]);
  });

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
