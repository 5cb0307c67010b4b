import fs from 'node:fs';
import { expect, it } from 'vitest';
import { runRules } from '../../../../../shared/engine/run-rules';
import { stepRules } from '../../../../../shared/methods/step/rules';
import { CHECK, MISSION, sampleBlock } from '../../../../../shared/methods/step/rules/support/samples';
import { contextOf } from '../../../../support/rules';

/** Sound lines that share words with a fault, each after its place in a plan. Model-labelled. */
const rows = fs.readFileSync('test/fixtures/step/sound-lines.tsv', 'utf8').trim().split('\n');

function planWith(middle, all = {}, mission = MISSION) {
  const blocks = [
    { id: '01-add-shim' },
    { id: '02-move-callers', intro: 'Needs step 1.', ...middle },
    { id: '03-drop-old', intro: 'Needs step 2.' },
  ];
  return [mission, ...blocks.map((block) => sampleBlock({ ...all, ...block }))].join('\n');
}

const PLANS = {
  action: (text) => planWith({ actions: `- action: ${text}` }),
  criterion: (text) => planWith({ success: `${CHECK}\n- [ ] ${text}` }),
  'test-criterion': (text) => planWith({ success: `${CHECK}\n- [ ] ${text}` }, { actions: '- test: sends no fax' }),
  intro: (text) => planWith({ intro: `${text} Touches src/fax.js.` }),
  mission: (text) => planWith({}, {}, MISSION.replace('</mission>', `${text}\n</mission>`)),
  policy: (text, ...criteria) =>
    planWith(
      {},
      { success: criteria.map((line) => `- [ ] ${line}`).join('\n') },
      `<mission>\nRetire the fax.\n${text}\n</mission>\n`,
    ),
};

it.each(rows.map((row) => row.split('\t')))('gives no warning on the %s: %s', (place, ...texts) => {
  const plan = PLANS[place](...texts);
  const findings = runRules(contextOf(plan, { kind: 'step' }), stepRules).findings;
  expect(findings.filter(({ severity }) => severity !== 'info')).toEqual([]);
});
