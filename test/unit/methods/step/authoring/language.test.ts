import fc from 'fast-check';
import { expect, test } from 'vitest';
import { completionsAt } from '../../../../../shared/methods/step/authoring/language/completion';
import { hoverAt } from '../../../../../shared/methods/step/authoring/language/hover';
import { definitionAt, referencesAt } from '../../../../../shared/methods/step/authoring/language/navigation';
import { outlineOf } from '../../../../../shared/methods/step/authoring/language/outline';
import { contextOf } from '../../../../support/rules';
import { block, MISSION, planOf } from './support';

const files = {
  'package.json': '{ "scripts": { "lint": "eslint ." } }',
  Makefile: 'deploy:\n',
  '.gitignore': 'src/out.js',
  'src/fax.js': '',
  'src/out.js': '',
  'plans/a.md': '',
};
/** `¦` marks the cursor. */
const at = (marked) => [contextOf(marked.replace('¦', ''), { kind: 'step', files }), marked.indexOf('¦')];
const labels = (marked, trigger) => completionsAt(...at(marked), trigger).map(({ label }) => label);
const inIntro = (intro) => planOf(block('01-a'), block('02-b', { intro }));

test.each([
  ['Run `npm run ¦', ' ', ['npm run lint']],
  ['Run `make ¦', ' ', ['make deploy']],
  ['Edit `src/¦', '/', ['fax.js']],
  ['Edit src/f¦', undefined, ['fax.js']],
  ['Requires step ¦', ' ', ['01-a']],
])('completes %s', (intro, trigger, expected) => {
  expect(labels(inIntro(intro), trigger)).toEqual(expected);
});

test.each([
  ['In this step ¦', ' '],
  ['Edit `src/fax.js`¦', '`'],
  ['Everything in src/¦', '/'],
  ['While a <¦', '<'],
])('opens no list by itself after %s', (intro, trigger) => {
  expect(labels(inIntro(intro), trigger)).toEqual([]);
});

test('offers the tags that fit the place', () => {
  expect(labels(`${MISSION}<block id="01-a">\n<intro>\nx\n</intro>\n<¦\n</block>`, '<')).toEqual([
    '<actions>',
    '<success>',
  ]);
  expect(labels(`${MISSION}<block id="01-a">\n<intro>\nx\n</¦`, '/')).toEqual(['</intro>']);
  expect(completionsAt(...at(`${planOf(block('01-a'))}<b¦`)).at(-1).snippet).toMatch(/^<block id="02-.*\n## Step 2: /);
});

test("the index completes and leads to the plan's files", () => {
  expect(labels(`${MISSION}<files>\n- ¦\n</files>`)).toContain('a.md');
  expect(definitionAt(...at(`${MISSION}<files>\n- a¦.md\n</files>`))).toMatchObject({ path: 'plans/a.md', line: 1 });
});

test('the hover of a criterion says what would run', () => {
  const hover = (criterion) => hoverAt(...at(planOf(block('01-a', { criteria: [criterion] }))), true);
  expect(hover('`npm test` pas¦ses')).toMatchObject({ title: 'Verify Step can prove this', commands: ['npm test'] });
  expect(hover('It looks ¦right')).toMatchObject({ title: 'For a person to judge', commands: [] });
});

test('every answer for a half-typed plan lies inside its text', () => {
  const whole = inIntro('After step 1 (01-a), run `npm run lint`.');
  const place = fc.nat(whole.length);
  fc.assert(
    fc.property(place, place, (cursor, resume) => {
      const [context, offset] = at(`${whole.slice(0, cursor)}¦${whole.slice(Math.max(cursor, resume))}`);
      const answers = [
        ...completionsAt(context, offset),
        ...outlineOf(context),
        hoverAt(context, offset, true) ?? [],
      ].flat();
      for (const { span } of answers)
        expect(0 <= span.start && span.start <= span.end && span.end <= context.plan.text.length).toBe(true);
      for (const { line } of referencesAt(context, offset))
        expect(line).toBeLessThanOrEqual(context.plan.lineStarts.length);
    }),
    { seed: 5, numRuns: 200 },
  );
});
