import { describe, expect, test } from 'vitest';
import { factStatuses, pinFacts } from '../../../../../../shared/workflows/ecosystem/pins';
import { formatPins } from '../../../../../../shared/records/pins/file';
import { changed } from '../../../../../../shared/methods/ecosystem/rules/pins/changed';
import { gone } from '../../../../../../shared/methods/ecosystem/rules/pins/gone';
import { moved } from '../../../../../../shared/methods/ecosystem/rules/pins/moved';
import { sharedPlace } from '../../../../../../shared/methods/ecosystem/rules/pins/shared-place';
import { unreadablePins } from '../../../../../../shared/methods/ecosystem/rules/pins/unreadable-file';
import { checkDiagnostics, checkFix, contextOf, findingsOf } from '../../../../../support/rules';

const SOURCE = 'function a() {\n  check();\n  return true;\n}\n\nfunction b() {\n  log();\n  return true;\n}\n';
const facts = (...lines) => `## Verified Facts\n\n${lines.map((line) => `- ${line}\n`).join('')}`;
const CHECKS = facts('It checks: `src/a.js:2`.');
const context = (plan, files, roots?) => contextOf(plan, { kind: 'ecosystem', files, roots });

/** The options for a check after `plan` was pinned against `before` and the files became `after`. */
function pinned(plan, after, before = { 'src/a.js': SOURCE }, roots?) {
  const pins = formatPins(pinFacts(context(plan.replace(/[«»]/g, ''), before, roots)).pins);
  return { files: { 'plans/plan.pins.json': pins, ...(typeof after === 'string' ? { 'src/a.js': after } : after) } };
}
const states = (plan, { files }) => factStatuses(context(plan, files)).map(({ verdict }) => verdict.state);

describe('verdicts', () => {
  test.each([
    ['the same', 2, SOURCE, 'unchanged'],
    [
      'other line ends and indentation',
      2,
      `\uFEFF${SOURCE.replaceAll('\n', '\r\n').replaceAll('  ', '\t')}`,
      'unchanged',
    ],
    ['a changed neighbour', 2, SOURCE.replace('a()', 'first()'), 'unchanged'],
    ['lines added above', 2, `// a\n${SOURCE}`, 'moved'],
    ['an edit', 2, SOURCE.replace('check', 'skip'), 'changed'],
    ['a repeated line that moved', 3, `// a\n${SOURCE}`, 'moved'],
    ['a repeated line that was edited', 3, SOURCE.replace('true', 'false'), 'changed'],
    ['a twin that slid into its place', 8, `1\n2\n3\n4\n5\n${SOURCE}`, 'moved'],
    ['a shortened file', 7, 'function a() {}\n', 'gone'],
    ['a deleted file', 2, {}, 'gone'],
    ['a deleted file with a namesake elsewhere', 2, { 'old/src/a.js': SOURCE }, 'gone'],
  ])('%s', (_name, line, after, state) => {
    const plan = facts(`It is so: \`src/a.js:${line}\`.`);
    expect(states(plan, pinned(plan, after))).toEqual([state]);
  });

  test('a pin follows its fact through new wording and corrected numbers', () => {
    expect(states(facts('Reworded, `src/a.js:2`.'), pinned(CHECKS, SOURCE.replace('check', 'skip')))).toEqual([
      'changed',
    ]);
    expect(states(facts('Reworded, `src/a.js:3`.'), pinned(CHECKS, `//\n${SOURCE}`))).toEqual(['unchanged']);
    expect(states(CHECKS.replace(':2', ':3'), pinned(CHECKS, `//\n//\n${SOURCE}`))).toEqual(['moved']);
    expect(states(`${CHECKS}- New: \`src/a.js:7\`.\n`, pinned(CHECKS, SOURCE))).toEqual(['unchanged', 'unpinned']);
  });

  test('a repository that is not here has not gone', () => {
    const plan = facts('It checks: `src/a.js:2`.');
    expect(states(plan, pinned(plan, { 'src/a.js': 'x\ny\n' }, { '../kit/src/a.js': SOURCE }, ['', '../kit']))).toEqual(
      ['unknown'],
    );
    const nested = { 'repos/kit/.git': '', 'repos/kit/src/a.js': SOURCE };
    expect(states(plan, pinned(plan, { 'repos/other/a.md': '' }, nested))).toEqual(['unknown']);
    expect(states(plan, pinned(plan, { 'repos/kit/.git': '' }, nested))).toEqual(['gone']);
  });
});

describe('pinning', () => {
  test('keeps a drifted pin until that place is accepted', () => {
    const drifted = context(CHECKS, pinned(CHECKS, SOURCE.replace('check', 'skip')).files);
    expect(pinFacts(drifted)).toMatchObject({ drifted: ['src/a.js:2'], pins: [{ says: ['check();'] }] });
    expect(pinFacts(drifted, ['src/a.js:2'])).toMatchObject({ drifted: [], pins: [{ says: ['skip();'] }] });
  });

  test('names what it cannot read, and skips commands', () => {
    const plan = facts('A: `src/b.js:1`.', 'B: `src/a.js:99`.', 'C: `node src/a.js` prints nothing.');
    expect(pinFacts(context(plan, { 'src/a.js': SOURCE }))).toMatchObject({
      pins: [],
      unreadable: ['src/b.js:1', 'src/a.js:99'],
    });
  });

  test.each(['config/local.json', 'config/.env'])('copies no text out of %s', (file) => {
    const plan = facts(`The key is set: \`${file}:1\`.`);
    const files = (text) => ({ '.gitignore': 'config/local.json', [file]: text });
    const options = pinned(plan, files('KEY=s3cret2'), files('KEY=s3cret'));
    const [{ message }] = findingsOf(changed, plan, options);
    expect(options.files['plans/plan.pins.json'] + message).not.toContain('s3cret');
  });
});

describe('findings', () => {
  test.each([
    ['`src/a.js:2`', '`src/a.js:12`'],
    ['`src/a.js:2-3`', '`src/a.js:12-13`'],
    ['`src/a.js:2:5`', '`src/a.js:12:5`'],
    ['`src/a.js#L2-L3`', '`src/a.js#L12-L13`'],
    ['`src/a.js` (lines 2–3)', '`src/a.js` (lines 12–13)'],
    ['line 2 of `src/a.js`', 'line 12 of `src/a.js`'],
    ['[the 2 checks](../src/a.js#L2)', '[the 2 checks](../src/a.js#L12)'],
    ['[a.js:2](../src/a.js#L2)', '[a.js:12](../src/a.js#L12)'],
  ])('the fix for a move changes only the numbers of %s', (before, after) => {
    const plan = facts(`It checks: ${before}.`);
    checkFix(moved, plan, facts(`It checks: ${after}.`), pinned(plan, '//\n'.repeat(10) + SOURCE));
  });

  test('a number that the author changed is not put back unseen', () => {
    const isSafe = (plan, source) => findingsOf(moved, plan, pinned(CHECKS, source))[0].fixes[0].safe;
    expect(isSafe(CHECKS, `//\n${SOURCE}`)).toBe(true);
    expect(isSafe(CHECKS.replace(':2', ':7'), SOURCE)).toBe(false);
  });

  test('a change quotes the line that took its place, and names the other fact', () => {
    const plan = facts('It checks: `«src/a.js:2»`.', 'It never checks: `«src/a.js:1-2»`.');
    const [first] = checkDiagnostics(changed, plan, pinned(plan, `//\n${SOURCE.replace('check', 'skip')}`));
    expect(first.message).toContain('it said "check();", and line 3 now says "skip();"');
    expect(first.related).toMatchObject([{ line: 4 }]);
  });

  test('an edit to a file that is cited as a whole is advice', () => {
    const plan = facts('It checks, in `«src/a.js»`.');
    expect(checkDiagnostics(changed, plan, pinned(plan, `${SOURCE}more`))[0].severity).toBe('info');
  });

  test('a finished plan is left alone', () => {
    checkDiagnostics(gone, facts('It checks: `«src/a.js:2»`.'), pinned(CHECKS, {}));
    checkDiagnostics(gone, `---\nstatus: done\n---\n\n${CHECKS}`, pinned(CHECKS, {}));
  });

  test('facts on one place are shown together, once they are pinned', () => {
    const plan = facts('It checks: `src/a.js:2`.', 'It logs: `src/a.js:7`.', 'It never checks: `«./src/a.js:1-3»`.');
    const options = pinned(plan, SOURCE);
    checkDiagnostics(sharedPlace, plan, options);
    const plain = plan.replace(/[«»]/g, '');
    checkDiagnostics(sharedPlace, plain, { files: { 'src/a.js': SOURCE } });
    expect(factStatuses(context(plain, options.files)).map(({ place }) => place)).toEqual([
      'src/a.js:2',
      'src/a.js:1-3',
      'src/a.js:7',
    ]);
  });

  test.each([
    ['', 'is empty'],
    ['{', 'not valid JSON'],
    ['<<<<<<< ours\n=======\n', 'merge conflict'],
    ['{"version":2}', 'newer'],
    ['{"version":1,"pins":[{}]}', 'pins.0.fact'],
    ['null', 'version'],
  ])('the pin file %j is reported', (text, cause) => {
    expect(findingsOf(unreadablePins, CHECKS, { files: { 'plans/plan.pins.json': text } })[0].message).toContain(cause);
  });
});

test('accepting a fact that only moved corrects its citation and keeps its text', () => {
  const moved = context(CHECKS, pinned(CHECKS, `// new\n${SOURCE}`).files);
  expect(pinFacts(moved, ['src/a.js:2'])).toMatchObject({
    corrections: [{ text: '3' }],
    pins: [{ says: ['check();'] }],
  });
  expect(pinFacts(moved, ['src/a.js:2'], true)).toMatchObject({
    corrections: [],
    pins: [{ says: ['function a() {'] }],
  });
});
