import { describe, expect, test } from 'vitest';
import { splitIntoFiles, splitStep } from '../../../../../shared/methods/step/authoring';
import { author, block, MISSION, planOf } from './support';

describe('splitting a step', () => {
  const plan = planOf(
    block('01-a', { actions: ['Delete a.js', 'Delete b.js, which step 2 replaces'], criteria: ['No a', 'No b'] }),
    block('02-z'),
  );
  const split = (criteria, from = 1) =>
    author(plan, (context, [a]) => splitStep(context, a, { title: 'B', from, criteria }));

  test('moves the later actions and the chosen criteria, with their ticks', () => {
    const { text, progress } = split([1]);
    expect(text).toContain(block('01-a', { actions: ['Delete a.js'], criteria: ['No a'] }));
    expect(text).toMatch(/<block id="02-b">[^]*- action: Delete b.js, which step 3 replaces\n[^]*- \[ \] No b\n/);
    expect(text).toContain(block('03-z'));
    expect(progress[0].moves).toContainEqual({
      from: { block: '01-a', criterion: 'No b' },
      to: { block: '02-b', criterion: 'No b' },
    });
  });

  test.each([[[]], [[0, 1]]])('leaves a placeholder in the half that gets no criterion: %j', (criteria) => {
    expect(split(criteria).text.match(/- \[ \] \[TODO/g)).toHaveLength(1);
  });

  test('refuses to part an action from its sample code', () => {
    const withCode = planOf(block('01-a', { actions: ['Delete a.js', 'Write b.py:\n  ```py\n  b()\n  ```'] }));
    const { refusal } = author(withCode, (context, [a]) =>
      splitStep(context, a, { title: 'B', from: 1, criteria: [] }),
    );
    expect(refusal).toContain('under line 14 would stay behind');
  });

  test('refuses an empty half', () => {
    expect(split([], 0).refusal).toContain('at least one action');
  });
});

describe('splitting a plan into files', () => {
  const intro = (up) => `See [notes](${up}notes.md), [the site](https://example.com) and [above](#top).`;
  const plan = `${planOf(block('01-a', { intro: intro('') }), 'Then:', block('02-b'))}\n[End](end.md)\n`;

  test('gives each part the link definitions that it uses', () => {
    const steps = planOf(block('01-a', { intro: 'See [the spec][Spec].' }), block('02-b'));
    const { text, created } = author({ 'plans/fax.md': `${steps}\n[spec]: spec.md "Spec"\n` }, splitIntoFiles);
    for (const each of [text, created[0].text]) expect(each).toMatch(/\n\n\[spec\]: \.\.\/spec\.md "Spec"\n$/);
    expect(created[1].text).toBe(`${block('02-b')}\n`);
  });

  test('loses no text and keeps relative links working', () => {
    const { text, created, renamed } = author({ 'plans/fax.md': plan }, splitIntoFiles);
    expect(renamed).toEqual({ from: 'plans/fax.md', to: 'plans/fax/index.md' });
    expect(text).toBe(`${MISSION}<files>\n- 01-a.md\n- 02-b.md\n</files>\n\n[End](../end.md)\n`);
    expect(created).toEqual([
      { path: 'plans/fax/01-a.md', text: `${block('01-a', { intro: intro('../') })}\n` },
      { path: 'plans/fax/02-b.md', text: `Then:\n\n${block('02-b')}\n` },
    ]);
  });

  test('leaves an index.md where it is', () => {
    const { created, renamed } = author({ 'fax/index.md': plan }, splitIntoFiles);
    expect(renamed).toBeUndefined();
    expect(created[0]).toEqual({ path: 'fax/01-a.md', text: `${block('01-a', { intro: intro('') })}\n` });
  });

  test('overwrites nothing, and makes no file name from an invalid id', () => {
    expect(author({ 'fax.md': plan, 'fax/02-b.md': 'mine' }, splitIntoFiles).refusal).toContain('fax/02-b.md exists');
    expect(author(plan.replace('"02-b"', '"../b"'), splitIntoFiles).refusal).toContain('valid id');
  });
});
