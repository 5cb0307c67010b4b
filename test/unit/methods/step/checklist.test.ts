import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readinessOf } from '../../../../shared/engine/readiness';
import { runRules } from '../../../../shared/engine/run-rules';
import { stepRules } from '../../../../shared/methods/step/rules';
import { sampleBlock } from '../../../../shared/methods/step/rules/support/samples';
import { contextOf } from '../../../support/rules';

const CONTEXT =
  'Invoicer is a Node service that mails invoices. We retire its fax gateway, and mail must keep working.';
const GATES = '- [ ] `npm test` and `npm run build` → 0 errors / 0 warnings';

/** A sound plan of three steps, with some words added to the mission or to the second step. */
function planWith({ context = CONTEXT, mission = '', order = 'Needs step 1. Touches src/fax.js.', ...more } = {}) {
  const second = {
    id: '02-drop-module',
    intro: `${order} ${more.intro ?? ''}`,
    actions: `- action: Delete src/fax.js${more.action ? `\n- action: ${more.action}` : ''}`,
    success: `${more.gates ?? GATES}${more.criterion ? `\n- [ ] ${more.criterion}` : ''}`,
  };
  return [
    `<mission>\n${context}\nChecks: \`npm test\` and \`npm run build\`, at 0 errors / 0 warnings.\n${mission}\n</mission>\n`,
    sampleBlock({ intro: 'No preconditions. Unwires the fax from src/router.js and src/queue.js.', success: GATES }),
    sampleBlock(second),
    sampleBlock({ id: '03-c', intro: 'Needs step 2. Drops what is left of the fax gateway.', success: GATES }),
  ].join('\n');
}

function read(parts, config) {
  const context = contextOf(planWith(parts), { kind: 'step', config });
  const outcome = runRules(context, stepRules);
  const answers = readinessOf(context, outcome);
  return {
    answers,
    warnings: outcome.findings.filter(({ severity }) => severity !== 'info').map(({ rule }) => rule),
    open: Object.fromEntries(
      answers.filter(({ id, verdict }) => id !== 'atomic' && verdict !== 'met').map(({ id, verdict }) => [id, verdict]),
    ),
  };
}

it('shows what was read for each question that a sound plan meets', () => {
  const { answers, warnings, open } = read();
  expect([warnings, open]).toEqual([[], {}]);
  expect(Object.fromEntries(answers.map(({ id, evidence }) => [id, evidence]))).toMatchObject({
    concrete: '3 actions, each with its operation and its target',
    'clean-policy': '`npm test` and `npm run build` at 0 warnings',
    'checks-repeated': "3 steps, each ending with the mission's checks",
  });
});

it.each([
  [{ context: 'This plan covers the work that needs doing.' }, ['step/hollow-section'], 'context', 'unread'],
  [
    { order: 'Needs step 1. This part takes care of what comes next, in the usual way.' },
    ['step/hollow-section'],
    'introduced',
    'not-met',
  ],
  [{ context: CONTEXT.replace('must keep working', 'takes over') }, [], 'kept-working', 'unread'],
  [
    { action: 'Remove the mail sender from src/fax.js', context: `${CONTEXT} The mail sender stays.` },
    [],
    'kept-working',
    'judge',
  ],
  [{ order: 'Needs step 1. The callee goes last so that the build stays green.' }, [], 'introduced', 'unread'],
  [
    { action: 'Rewrite the fax case in src/fax.test.js as `xit`' },
    ['step/suppressed-check'],
    'no-suppression',
    'not-met',
  ],
  [
    { action: "Delete from src/fax.js the exports we picked out on Monday's call" },
    ['step/earlier-discussion'],
    'self-sufficient',
    'not-met',
  ],
  [{ order: 'Needs step 1.' }, [], 'introduced', 'unread'],
  [{ intro: 'The build stays red until step 3.' }, ['step/excused-failure'], 'safe-to-commit', 'not-met'],
  [{ intro: 'Callers are left dangling for now.' }, [], 'safe-to-commit', 'judge'],
  [{ mission: 'We answer only for our own mistakes.' }, [], 'no-excuses', 'judge'],
  [{ intro: 'This cannot be undone.' }, ['step/irreversible-step'], 'revertible', 'not-met'],
  [{ action: 'Run `DROP TABLE fax_log` in production' }, [], 'revertible', 'judge'],
  [{ action: 'Set the colour of `.logo` in theme/brand.css to teal' }, [], 'focused', 'judge'],
  [{ action: 'Delete fax-helpers.js' }, [], 'self-sufficient', 'judge'],
  [{ action: 'Specifics forthcoming' }, ['step/vague-action'], 'concrete', 'not-met'],
  [{ criterion: '`npm run lint` exits 0' }, [], 'clean-policy', 'judge'],
  [
    { criterion: '`npm run lint` exits 0', mission: 'There is no linter.' },
    ['step/invented-check'],
    'clean-policy',
    'not-met',
  ],
  [{ gates: '- [ ] `npm test` and `npm run build` pass' }, ['step/success-omits-check'], 'checks-repeated', 'not-met'],
])('answers %j with %j, and leaves %s as %s', (parts, rules, id, verdict) => {
  expect(read(parts)).toMatchObject({ warnings: rules, open: { [id]: verdict } });
});

it('tells what is removed from the successor that is kept', () => {
  const context = `${CONTEXT} The new sender stays.`;
  expect(read({ context, action: 'Remove the old sender from src/fax.js' }).open).toEqual({});
});

it('warns of six actions only where they stray from the subject', () => {
  const warningsOf = (...files) =>
    read({ action: files.map((file) => `Delete src/${file}.js`).join('\n- action: ') }).warnings;
  expect(warningsOf('fax/a', 'fax/b', 'fax/c', 'fax/d', 'fax/e')).toEqual([]);
  expect(warningsOf('fax/a', 'fax/b', 'fax/c', 'coupon', 'ledger')).toEqual(['step/step-size']);
});

it('does not take the lack of one tool for the lack of all', () => {
  const text = planWith({ mission: 'There is no build step.' }).replace(
    '`npm test` and `npm run build`,',
    'the usual,',
  );
  const { findings } = runRules(contextOf(text, { kind: 'step' }), stepRules);
  expect(findings).toContainEqual(expect.objectContaining({ rule: 'step/clean-policy', severity: 'warning' }));
});

it('reports an intro of one word that a plan with names of its own does not use', () => {
  const context = `${CONTEXT} Printers, ledgers, vouchers, coupons and receipts use the spooler.`;
  expect(read({ context, order: 'Self-explanatory.' }).warnings).toContain('step/hollow-section');
  expect(read({ context, order: 'Fax only.' }).warnings).not.toContain('step/hollow-section');
});

it('meets no question on the content of a plan that says nothing', () => {
  const later = 'We will work this out later.';
  const block = (id) => sampleBlock({ id, intro: later, actions: `- action: ${later}`, success: `- [ ] ${later}` });
  const context = contextOf(`<mission>\n${later}\n</mission>\n\n${block('01-a')}\n${block('02-b')}`, { kind: 'step' });
  const met = readinessOf(context, runRules(context, stepRules)).filter(({ verdict }) => verdict === 'met');
  expect(met.map(({ id }) => id)).toEqual(['well-formed', 'read-as-written', 'one-type', 'small']);
});

it("reads the team's own label for a precondition", () => {
  const config = { headings: { 'intro.depends-on': ['Setzt voraus'] } };
  expect(read({ order: 'Löscht src/fax.js. Setzt voraus: 1.' }, config)).toMatchObject({ warnings: [], open: {} });
  expect(read({ order: 'Löscht src/fax.js. Setzt voraus: 1, 3.' }, config).warnings).toEqual([
    'step/precondition-order',
  ]);
});

describe('model-labelled paraphrases', () => {
  const rows = fs
    .readFileSync('test/fixtures/step/paraphrases.tsv', 'utf8')
    .trim()
    .split('\n')
    .map((row) => row.split('\t'));
  const outcomesOf = (label) =>
    rows
      .filter((row) => row[0] === label)
      .map(([, place, text]) => ({
        text,
        ...read({ [place]: place === 'order' ? `${text} Touches src/fax.js.` : text }),
      }));

  it('get no warning if they are sound', () => {
    expect(
      outcomesOf('sound')
        .filter(({ warnings }) => warnings.length > 0)
        .map(({ text }) => text),
    ).toEqual([]);
  });

  it('leave a question unmet if they break the method', () => {
    expect(
      outcomesOf('faulty')
        .filter(({ open }) => Object.keys(open).length === 0)
        .map(({ text }) => text),
    ).toEqual([]);
  });
});
