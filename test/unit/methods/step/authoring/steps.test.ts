import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  addStep,
  deleteStep,
  moveStep,
  renameStepId,
  renumberSteps,
} from '../../../../../shared/methods/step/authoring';
import { author, block, MISSION, planOf } from './support';

const index = `${MISSION}<files>\n- a.md\n- b.md\n</files>\n`;
const idsIn = (text) => [...text.matchAll(/<block id="(.*)">/g)].map((match) => match[1]);

describe('renumbering', () => {
  test('changes ids, headings and references, and nothing else', () => {
    const intro = (id, number) =>
      `After step ${number} (${id}), drop 3 tables of 64-bit keys. See step 3 of the runbook.`;
    const { text, progress } = author(planOf(block('03-a'), block('07-b', { intro: intro('03-a', 3) })), renumberSteps);
    expect(text).toBe(planOf(block('01-a'), block('02-b', { intro: intro('01-a', 1) })));
    expect(progress[0].moves).toContainEqual({ from: { block: '07-b' }, to: { block: '02-b' } });
  });

  test('leaves a plan alone that is in order, from 0 or from 1', () => {
    for (const ids of [
      ['00-a', '01-b'],
      ['01-a', '02-b'],
    ]) {
      expect(author(planOf(...ids.map((id) => block(id))), renumberSteps)).toMatchObject({ files: [], progress: [] });
    }
  });

  test('refuses while a part is missing or a tag is open', () => {
    expect(author({ 'index.md': index, 'a.md': block('01-a') }, renumberSteps).refusal).toContain('b.md');
    expect(author(planOf(block('02-a').replace('</block>', '')), renumberSteps).refusal).toContain('never closed');
  });
});

describe('adding', () => {
  const plan = planOf(
    block('01-a', { criteria: ['`npm test` → 0 errors / 0 warnings'] }),
    block('02-b'),
    block('03-c', { intro: 'Needs steps 1-2.' }),
  );

  test('makes room, keeps the members of a range and repeats the checks', () => {
    const { text, added } = author(plan, (context, [a]) => addStep(context, { title: 'Café menu' }, 'after', a));
    expect(added).toBe('02-cafe-menu');
    expect(idsIn(text)).toEqual(['01-a', '02-cafe-menu', '03-b', '04-c']);
    expect(text).toContain('Needs steps 1 and 3.');
    expect(text.match(/`npm test` → 0 errors/g)).toHaveLength(2);
  });

  test('works in a plan without steps', () => {
    expect(author(MISSION, (context) => addStep(context, { title: 'One' })).text).toContain(
      '</mission>\n\n<block id="01-one">',
    );
  });

  test('refuses a hundredth step', () => {
    const full = planOf(...Array.from({ length: 99 }, (_, n) => block(`${String(n + 1).padStart(2, '0')}-a`)));
    expect(author(full, (context) => addStep(context, { title: 'x' })).refusal).toContain('99');
  });
});

test('a reference to a deleted step does not pass to its successor', () => {
  const plan = planOf(block('01-a'), block('02-b'), block('03-c', { intro: 'Needs step 1 and step 2.' }));
  expect(author(plan, (context, [a]) => deleteStep(context, a)).text).toBe(
    planOf(block('01-b'), block('02-c', { intro: 'Needs step 01-a and step 1.' })),
  );
});

test.each([
  ['step 1 (01-a)', 'step 01-a'],
  ['step 1 (`01-a`)', 'step `01-a`'],
  ['**step 1** (01-a)', '**step 01-a**'],
  ['step 1: 01-a', 'step 01-a'],
  ['`01-a` (step 1)', '`01-a`'],
  ['TDDAB-1', 'TDDAB 01-a'],
  ['step #1', 'step 01-a'],
])('a deleted step that was called %s is named once', (before, after) => {
  const plan = planOf(block('01-a'), block('02-b', { intro: `Needs ${before} first.` }));
  expect(author(plan, (context, [a]) => deleteStep(context, a)).text).toBe(
    planOf(block('01-b', { intro: `Needs ${after} first.` })),
  );
});

describe('moving', () => {
  test('takes a heading above the block along, and keeps rules between steps', () => {
    const headed = (id) => `## Step ${Number.parseInt(id)}: ${id.slice(3)}\n\n${block(id).replace(/## .*\n/, '')}`;
    const plan = (...ids) => MISSION + ids.map(headed).join('\n\n---\n\n');
    const { text } = author(plan('01-a', '02-b', '03-c'), (context, [a, , c]) => moveStep(context, c, 'before', a));
    expect(text).toBe(plan('01-c', '02-a', '03-b'));
  });

  test('crosses files, and its ticks follow', () => {
    const files = { 'index.md': index, 'a.md': `${block('01-a')}\n\n${block('02-b')}\n`, 'b.md': `${block('03-c')}\n` };
    const { after, progress } = author(files, (context, [a, , c]) => moveStep(context, a, 'after', c));
    expect(after).toMatchObject({ 'a.md': `${block('01-b')}\n`, 'b.md': `${block('02-c')}\n\n${block('03-a')}\n` });
    expect(progress.at(-1)).toEqual({
      path: 'b.md',
      source: 'a.md',
      moves: [{ from: { block: '01-a' }, to: { block: '03-a' } }],
    });
  });
});

describe('renaming an id', () => {
  const files = (id) => ({
    'a.md': block('01-a').replace('01-a', id),
    'index.md': index,
    'b.md': block('02-b', { intro: `Needs \`${id}\`, which is step 1. Not src/01-a.js.` }),
  });

  test('reaches every file of the plan', () => {
    expect(author(files('01-a'), (context, [a]) => renameStepId(context, a, '01-unwire')).after).toEqual(
      files('01-unwire'),
    );
  });

  test.each([
    ['02-b', 'taken'],
    ['Unwire', 'two digits'],
  ])('refuses %s', (id, reason) => {
    expect(author(files('01-a'), (context, [a]) => renameStepId(context, a, id)).refusal).toContain(reason);
  });
});

test('moving a step there and back, or adding and deleting one, restores every byte', () => {
  const place = fc.nat(3);
  const shape = fc.record({ eol: fc.constantFrom('\n', '\r\n'), bom: fc.boolean(), finalEol: fc.boolean() });
  fc.assert(
    fc.property(place, place, fc.constantFrom('before', 'after'), shape, (from, to, side, { eol, bom, finalEol }) => {
      const blocks = ['01-a', '02-b', '03-c', '04-d'].map((id) => block(id, { intro: 'See step 2 and 03-c.' }));
      const lines = finalEol ? planOf(...blocks) : planOf(...blocks).trimEnd();
      const plan = (bom ? '\uFEFF' : '') + lines.replaceAll('\n', eol);

      const there = author(plan, (context, steps) => moveStep(context, steps[from], side, steps[to])).text;
      const back = author(there, (context, steps) => {
        const named = (n) => steps.find(({ title }) => title === 'abcd'[n]);
        return from === 0
          ? moveStep(context, named(0), 'before', named(1))
          : moveStep(context, named(from), 'after', named(from - 1));
      });
      expect(back.text).toBe(plan);

      const grown = author(plan, (context, steps) => addStep(context, { title: 'New' }, side, steps[to]));
      const shrunk = author(grown.text, (context, steps) =>
        deleteStep(
          context,
          steps.find(({ id }) => id === grown.added),
        ),
      );
      expect(shrunk.text).toBe(plan);
    }),
    { seed: 5, numRuns: 60 },
  );
});
