import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { check } from '../../../shared/engine/check';
import { readConfig } from '../../../shared/engine/config';
import { runRules } from '../../../shared/engine/run-rules';
import { skippedLine, tally } from '../../../shared/view/protocol/words';
import { unknownRule } from '../../../shared/checks/structure/rules/unknown-rule';
import { memoryWorkspace } from '../../support/memory-workspace';
import { analysisOf, checkDiagnostics, checkFix, contextOf } from '../../support/rules';
import { files } from '../checks/citations/rules/plans';
import { rulesOf } from '../../../shared/engine/load';

const resultOf = (text, options) => analysisOf(text, { kind: 'generic', files, ...options }).result();
const warnedLines = ({ findings }) => findings.filter(({ severity }) => severity !== 'info').map(({ line }) => line);
const WRONG_LINE = 'Edit `src/cart/total.ts:90`.\n';

describe('skipped', () => {
  it('is empty when everything ran, or when the user switched a rule off', () => {
    expect(resultOf(WRONG_LINE).skipped).toEqual([]);
    expect(
      resultOf(`Status: done\n\n${WRONG_LINE}`, { config: { rules: { 'workspace/*': 'off', 'code/*': 'off' } } })
        .skipped,
    ).toEqual([]);
    expect(resultOf('Edit `../api/a.ts`. <!-- planwarden-disable-line -->').skipped).toEqual([]);
  });

  it('names the line that ends a plan, and is never told as "no problems"', () => {
    const { findings, skipped } = resultOf(`# Tax\n\nStatus: done\n\n${WRONG_LINE}`);
    expect(skipped).toEqual([
      {
        rules: expect.arrayContaining(['workspace/*', 'code/*']),
        reason: 'line 3 says that the plan is finished',
        extent: 'whole',
      },
    ]);
    expect(tally(findings, skipped)).toBe('partly checked');
    expect(skippedLine(skipped[0])).toBe(
      'Not checked: files and scripts, names in code, because line 3 says that the plan is finished.',
    );
  });

  it.each([
    ['lies in the folder "archive"', 'whole', WRONG_LINE, { path: 'plans/archive/a.md' }],
    ['another language', 'whole', 'Der Server ist für die Liste zuständig und wird nicht ersetzt.'],
    ['another repository (line 1)', 'part', 'Edit `billing/api/invoice.py`.'],
    ['outside the folders that may be read (lines 1 and 2)', 'part', '- Edit `../api/a.ts`\n- Edit `../api/b.ts`'],
    ['git ignores', 'part', 'Edit `generated/api.ts:3`.'],
    ['marked as done', 'part', '- [x] Edit `src/cart/tax.ts`\n- [ ] Ship'],
    ['several repositories', 'advice', 'This spans two repos. Edit `src/cart/tax.ts`.'],
    ['an earlier step may add', 'part', '1. Edit `src/cart/total.ts`.\n2. Edit `src/cart/total.ts:20`.'],
  ])('says "%s"', (reason, extent, text, options) => {
    const result = resultOf(text, options);
    expect(warnedLines(result)).toEqual([]);
    expect(result.skipped).toMatchObject([{ reason: expect.stringContaining(reason), extent }]);
  });

  it('tells of a workspace that is absent or too large', () => {
    const reasons = (workspace) =>
      check({ path: 'a.md', text: 'Edit `src/cart/tax.ts`.', kind: 'generic', workspace }).skipped.map((s) => s.reason);
    expect(reasons(undefined)).toEqual([expect.stringContaining('no workspace')]);
    expect(reasons({ ...memoryWorkspace(files), files: () => undefined })).toEqual([
      expect.stringContaining('too many files'),
    ]);
  });

  it('names a rule that failed', () => {
    const broken = { id: 'demo/broken', severity: 'warning', kinds: 'all', check: () => JSON.parse('{') };
    expect(runRules(contextOf('a'), [broken]).skipped).toMatchObject([{ rules: ['demo/broken'] }]);
  });
});

describe('more mistakes never mean fewer findings', () => {
  const MISTAKES = [
    ...['totals', 'totl', 'xm', 'shipping', 'coupons', 'refunds'].map((name) => `Edit \`src/cart/${name}.ts\`.`),
    ...['scr/cart/total.ts', 'scr/cart/xml.ts', 'src/crat/total.ts', 'src/carts/xml.ts', 'pakages/web/src/App.tsx'].map(
      (path) => `Edit \`${path}\`.`,
    ),
    ...['biuld', 'typechek', 'tets', 'test:e3e'].map((name) => `Run \`npm run ${name}\`.`),
    'Edit `docs/cart.md:900`.',
  ];
  /** These are no warnings themselves, and must hide none. */
  const OTHERS = [
    ...['Ap', 'Apps', 'Appp'].map((name) => `Delete \`packages/web/src/${name}.tsx\`.`),
    ...['a', 'b', 'c', 'd'].map((name) => `Edit \`billing/api/${name}.py\`.`),
    '<!-- planwarden-disable-file missing-file -->',
  ];

  it.each(['generic', 'stateful'])('in a %s plan', (kind) => {
    const property = fc.property(fc.shuffledSubarray([...MISTAKES, ...OTHERS]), (steps) => {
      const text = steps.map((step, index) => `${index + 1}. ${step}\n`).join('');
      const rules = rulesOf().filter(({ id }) => id.startsWith('workspace/'));
      const expected = steps.flatMap((step, index) => (MISTAKES.includes(step) ? index + 1 : []));
      expect(warnedLines(runRules(contextOf(text, { kind, files }), rules))).toEqual(expect.arrayContaining(expected));
    });
    fc.assert(property, { seed: 11, numRuns: 100 });
  });

  it('and a line stays wrong after an edit that cannot have added it', () => {
    const steps = (code) => `1. Edit \`src/cart/total.ts\`.\n${code}2. ${WRONG_LINE}`;
    expect(warnedLines(resultOf(steps('')))).toEqual([2]);
    expect(warnedLines(resultOf(steps(`   \`\`\`ts\n${'   a();\n'.repeat(60)}   \`\`\`\n`)))).toEqual([]);
  });
});

describe('a mistyped comment', () => {
  it.each([
    'planwarden-disable-file «missing-script»',
    'planwarden-disable-file «workspace»',
    'planwarden-disable-file «workspace/line-out-of-rnage» -- old',
    'planwarden-disable-file plan/placeholder, «source/ecko-loop»',
    'planwarden-disable «next-line»',
    '«planwarden-disable-nextline» workspace/*',
  ])('is reported and silences nothing: %s', (words) => {
    const text = `<!-- ${words} -->\n\n${WRONG_LINE}`;
    checkDiagnostics(unknownRule, text);
    expect(warnedLines(resultOf(text.replace(/[«»]/g, '')))).toEqual([1, 3]);
  });

  it.each(['', ' -- old', ' `Workspace/*`', ' workspace/line-out-of-range as it is old'])('is not: %j', (words) =>
    expect(warnedLines(resultOf(`<!-- planwarden-disable-file${words} -->\n\n${WRONG_LINE}`))).toEqual([]),
  );

  it('is corrected by its fix', () =>
    checkFix(
      unknownRule,
      '<!-- planwarden-disable missing-file -->\n',
      '<!-- planwarden-disable workspace/missing-file -->\n',
    ));
});

describe('the configuration', () => {
  it('changes nothing by setting each rule to its own severity', () => {
    const rules = Object.fromEntries(rulesOf().map(({ id, severity }) => [id, severity]));
    const text = `Delete \`src/cart/tax.ts\`. ${WRONG_LINE}`;
    expect(resultOf(text).findings.map(({ severity }) => severity)).toEqual(['info', 'warning']);
    expect(resultOf(text, { config: { rules } })).toEqual(resultOf(text));
  });

  it('reports a mistyped source rule', () => {
    const { findings } = readConfig(
      '{"rules": {"source/ecko-loop": "off", "source/*": "info", "source/handshake": "off"}}',
    );
    expect(findings.map(({ message }) => message)).toEqual([expect.stringContaining('"source/echo-loop"?')]);
  });
});
