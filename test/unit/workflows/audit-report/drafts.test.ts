import { describe, expect, it } from 'vitest';
import { checkPlanAgainstCode } from '../../../../shared/workflows/audit-report/plan-check';
import { auditReport } from '../../../../shared/workflows/audit-report/report';
import { statefulDraft } from '../../../../shared/workflows/audit-report/stateful-draft';
import { stepDraft } from '../../../../shared/workflows/audit-report/step-draft';
import { compile } from '../../../../shared/workflows/compile';
import { effectsOf, ownershipOf } from '../../../../shared/methods/stateful/facts';
import { template } from '../../../../shared/engine/templates';
import { audit } from '../../code/audit/audit';
import { EXAMPLES, findingsIn, ODD_NAMES, opened, player, SOUND_AUDIT, warningsIn } from './support';

const ODD = ODD_NAMES.map((name) => [name.slice(0, 20), { 'player.js': player({ field: name, type: name }) }] as const);

describe('a stateful plan from code', () => {
  it.each([...EXAMPLES, ...ODD])('has only placeholders, and faults that the code has: %s', (_name, files) => {
    const result = audit(files);
    const text = statefulDraft(result);
    const retriggers = result.effects.some(
      ({ startUp, dependencies }) => startUp && dependencies.some((each) => each.mirrored),
    );
    const expected = retriggers ? /^(?:plan\/placeholder|stateful\/effect-on-mirror)/ : /^plan\/placeholder/;
    expect(warningsIn(text, files).filter((warning) => !expected.test(warning))).toEqual([]);
    expect(checkPlanAgainstCode(opened(text, files).context, result).findings).toEqual([]);
  });

  it('links from another workspace folder', () => {
    expect(statefulDraft(audit({ 'player.js': player() }), '../app')).toContain('](../app/player.js#L10)');
  });

  it('is the plain template where the code has no state', () => {
    expect(statefulDraft(audit({}))).toBe(template('stateful'));
  });

  it('names a sole writer, and leaves the choice among several to the author', () => {
    const counter = 'export class TillStore { total = 0; add() { this.total++; } }\nnew TillStore();';
    const text = statefulDraft(audit({ 'player.js': player(), 'till.js': counter }));
    expect(ownershipOf(opened(text).context)).toContainEqual(
      expect.objectContaining({
        role: 'steady-state',
        owner: expect.objectContaining({ text: 'TillStore' }),
        domain: expect.objectContaining({ text: 'TillStore.total' }),
      }),
    );
    expect(text).toContain('- `PlayerStore.isPlaying`: [TODO: choose one writer; the code has AudioEngine and player]');
  });

  it('does not give two owners to names that read alike', () => {
    const store = (name, field) => `export class ${name} { ${field} = 0; add() { this.${field}++; } }\nnew ${name}();`;
    const files = { 'a.js': store('CartStore', 'itemCount'), 'b.js': store('CartItemStore', 'count') };
    const text = statefulDraft(audit(files));
    expect(text).toContain('[TODO: choose the original; CartStore and CartItemStore write state of this name]');
    expect(warningsIn(text, files).filter((warning) => !warning.startsWith('plan/placeholder'))).toEqual([]);
  });

  it('shows a start-up effect that depends on mirrored state, which the checks then report', () => {
    const [, files] = EXAMPLES.find(([name]) => name === 'source/effect-retrigger, reported');
    const text = statefulDraft(audit(files));
    expect(effectsOf(opened(text).context).map(({ policy }) => policy)).toContain('must-not-mirror');
    expect(findingsIn(text, files).map(({ rule }) => rule)).toContain('stateful/effect-on-mirror');
  });
});

describe('a step plan from a roadmap', () => {
  const draftOf = (text, files = {}) => stepDraft(opened(text, files).context);
  const roadmap = (body) => `${SOUND_AUDIT.split('## Sovereignty Roadmap')[0]}## Sovereignty Roadmap\n\n${body}\n`;
  function blocksOf(text) {
    const input = {
      path: 'p.md',
      givenPath: 'p.md',
      text,
      files: undefined,
      version: 'current',
      absolute: (path) => path,
    };
    const { uplan, refusals } = compile(input);
    expect(refusals).toBeUndefined();
    return uplan.blocks;
  }

  it.each([...EXAMPLES, ...ODD])('compiles, from the report on %s', (_name, files) => {
    const report = auditReport(audit(files), 'shop');
    const steps = report.split('## Sovereignty Roadmap')[1].match(/^\d+\. /gm)?.length;
    const draft = draftOf(report, files);
    expect(draft && blocksOf(draft).length).toBe(steps);
    expect(findingsIn(draft ?? '', files).filter(({ severity }) => severity === 'error')).toEqual([]);
  });

  it("spells links out as paths from the root, and adds the project's checks", () => {
    const files = { 'package.json': '{ "scripts": { "test": "node --test" } }' };
    const draft = draftOf(roadmap('1. Drop the write at [here](../../src/a%20b.js#L4), then `npm test`.'), files);
    expect(draft).toContain('- action: Drop the write at `src/a b.js:4`, then `npm test`.');
    expect(draft).toContain('- [ ] `npm test` → 0 errors / 0 warnings');
  });

  it('makes an action of each instruction, and moves explanations to the intro', () => {
    const draft = draftOf(roadmap('1. Add a lock. Drop `a. B` packets. This ends the race.'));
    expect(draft).toContain(
      'roadmap. This ends the race.\n</intro>\n\n<actions>\n- action: Add a lock.\n- action: Drop `a. B` packets.\n</actions>',
    );
  });

  it('takes the place from the matrix where a step names no file', () => {
    expect(draftOf(SOUND_AUDIT)).toContain('The audit places this state at `src/thermostat/boiler-link.js:4`.');
  });

  it.each([
    ['a list', '- Add a lock\n  - in the dial\n- Move the cap'],
    ['tasks, without the done ones', '- [x] Read it\n- [ ] Add a lock\n- [ ] Move the cap'],
    ['a table', '| # | Step | Who |\n| - | - | - |\n| 1 | Add a lock | Al |\n| 2 | Move the cap | Bo |'],
    ['subsections', '### Step 1: Add a lock\n\nTag commands.\n\n### Step 2: Move the cap\n\nTo the controller.'],
    ['paragraphs', 'Add a lock. It drops </block> packets.\r\n\r\nMove the cap.'],
  ])('reads %s', (_name, body) => {
    const titles = blocksOf(draftOf(roadmap(body))).map(({ title }) => title);
    expect(titles).toEqual(['Add a lock', 'Move the cap']);
  });

  it('drafts nothing from an unwritten roadmap', () => {
    expect(draftOf(template('audit'))).toBeUndefined();
  });
});
