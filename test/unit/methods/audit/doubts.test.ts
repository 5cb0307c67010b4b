import fs from 'node:fs';
import { expect, it } from 'vitest';
import { answersWith } from '../../../support/answers';

const SOUND = fs.readFileSync('examples/plans/audit-sound.md', 'utf8').replaceAll('\r\n', '\n');
const added = (title, line) => answersWith('audit', SOUND, title, line);

it.each([
  ['Artifact Discovery', 'Logic leak: the store works out `mode`.', 'tests'],
  ['Sovereignty Roadmap', 'The dial and the store block until each has had a ready signal.', 'availability'],
  ['Sovereignty Roadmap', 'Apply each report, even one older than the pending intent.', 'controllers'],
  ['Sovereignty Roadmap', 'Let the dial and the link both keep writing `mode`.', 'resolution'],
  ['Sovereignty Roadmap', 'Next, the dial and the link will share ownership of `mode`.', 'resolution'],
])('reports under %s: %j', (title, line, id) => {
  expect(added(title, line)[id].verdict).toBe('not-met');
});

it.each([
  ['Artifact Discovery', 'The store also picks `mode` at night.', 'tests'],
  ['Sovereignty Roadmap', 'Teach the store the rules for night setback.', 'controllers'],
  ['Sovereignty Roadmap', 'Setback logic: boiler link → store', 'controllers'],
  ['Sovereignty Roadmap', 'Conflict resolution should live in the store.', 'controllers'],
  ['Sovereignty Roadmap', "On a tie the boiler's report always wins.", 'controllers'],
  ['Sovereignty Roadmap', 'The engine looks at the window sensor before it obeys.', 'controllers'],
  ['Sovereignty Roadmap', 'The dial stays disabled until the boiler confirms.', 'controllers'],
  ['Sovereignty Roadmap', 'Keep both copies of `mode` in step with an effect.', 'resolution'],
  ['Sovereignty Roadmap', 'Joint custody of `mode` from here on.', 'resolution'],
  ['Redundancy Analysis', 'Add a third copy of `target` for the graph.', 'redundancy'],
  ['Redundancy Analysis', '`mode` is not redundant.', 'redundancy'],
  ['Systemic Fragility', 'There is no race on `mode`.', 'fragility'],
])('asks about what stands under %s: %j', (title, line, id) => {
  expect(added(title, line)[id]).toMatchObject({ verdict: 'judge', notes: [expect.stringMatching(/^Line \d+ says/)] });
});

it.each([
  ['Artifact Discovery', 'Logic leak: the store works out a label from `mode`.'],
  ['Artifact Discovery', 'The store has no logic leak around `mode`.'],
  ['Sovereignty Roadmap', 'Replace the ready handshake, for which the UI waits, with a check.'],
  ['Sovereignty Roadmap', 'A report never overwrites a pending intent.'],
  ['Sovereignty Roadmap', 'The controller applies a report only if it is newer, even during a drag.'],
  ['Sovereignty Roadmap', 'Add a test that fails if the store gains any logic.'],
  ['Systemic Fragility', 'There is no race on `unit`.'],
])('leaves every question met with, under %s: %j', (title, line) => {
  const open = Object.values(added(title, line)).filter(({ verdict }) => verdict !== 'met');
  expect(open.map(({ id }) => id)).toEqual(['availability']);
});

const report = (risk, step) =>
  `## Conflict Matrix\n\n| Variable | Owner | Logic Location | Redundancy | Risk |\n|-|-|-|-|-|\n| \`gain\` | Fader + Store | Fader | Yes | ${risk} |\n\n` +
  '## Sovereignty Evaluation\n\n| Variable | Passive store? | Intent lock? | Command execution? |\n|-|-|-|-|\n| `gain` | Yes | Yes | Yes |\n\n' +
  `## Sovereignty Roadmap\n\n1. ${step}\n`;

it.each([
  ['met', 'Derive `gain` from the level.'],
  ['unread', 'Give `gain` some love.'],
])('has the resolution %s after the step %j', (verdict, step) => {
  expect(answersWith('audit', report('Jitter', step)).resolution.verdict).toBe(verdict);
});

it.each([
  ['met', 'The fader jitters'],
  ['judge', 'A stale poll erases the drag'],
])('has a claimed intent lock %s beside the risk %j', (verdict, risk) => {
  expect(answersWith('audit', report(risk, 'Derive `gain`.')).tests.verdict).toBe(verdict);
});

it('finds a missing intent lock that a sentence records', () => {
  const text = SOUND.replace(/\| Variable \| Passive[^#]*/, '`target` and `mode` have no intent lock.\n\n');
  const { obstacles } = answersWith('audit', text.replace(/1\. Tag.*\n/, '')).controllers;
  expect(obstacles).toMatchObject([{ rule: 'audit/no-intent-lock', severity: 'warning' }]);
});

it("takes a section that names only the report's subject for hollow", () => {
  const text = SOUND.replace(/The likeliest race.*/, 'Some parts of the thermostat are more delicate than others.');
  expect(answersWith('audit', text).fragility.obstacles).toMatchObject([{ rule: 'audit/hollow-section' }]);
});
