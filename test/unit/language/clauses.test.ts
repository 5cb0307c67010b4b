import { expect, test } from 'vitest';
import { parseInline } from '../../../shared/document/inline';
import { clausesOf } from '../../../shared/language/clauses';
import { sentencesIn } from '../../../shared/language/sentences';
import { isShortFor, termOf } from '../../../shared/language/terms';

const read = (text) => sentencesIn(parseInline(text)).flatMap(({ body }) => clausesOf(body));
const shown = ({ subject, base, object, negated, modal, tense }) =>
  [subject?.text, negated && 'not', modal, base, object?.text, tense].filter(Boolean).join('|');

test.each([
  ['The till owns the basket.', 'The till|own|the basket|present'],
  ['A heartbeat must never reset the basket on reconnect.', 'A heartbeat|not|must|reset|the basket|present'],
  ['The parser has no entry for a leap year.', 'The parser|not|have|no entry|present'],
  ['Everyone brought their own lunch.', 'Everyone|bring|their own lunch|past'],
  ['Nobody has reviewed this plan yet.', 'Nobody|not|review|this plan yet|past'],
  ['The pallet was released.', 'The pallet|release|past'],
  ['The build will fail until step 3.', 'The build|must|fail|future'],
  ['That would restart the stream.', 'That|would|restart|the stream|present'],
  ['Delete `src/old.ts` from the repository.', 'delete|src/old.ts|order'],
  ['Let the phone write the queue.', 'the phone|write|the queue|order'],
  ['Make the hub the only writer.', 'the hub|be|the only writer|order'],
  ['Remove the flag the worker reads.', 'remove|the flag the worker reads|order'],
  ['`npm run build` exits with 0.', 'npm run build|exit|present'],
])('reads %s', (text, expected) => {
  expect(read(text).map(shown)).toEqual([expected]);
});

test('carries the subject over, and keeps the opener and the condition apart', () => {
  const [first, second] = read('In preview mode, the desk reads the list and writes it if it is stale.');
  expect([first.opener.text, second.subject.text, second.condition.text]).toEqual([
    'In preview mode',
    'the desk',
    'if it is stale',
  ]);
});

test.each([
  ['The till writes the basket when it drifts.', true],
  ['The claim that the till owns it is not true.', false],
  ['The till writes what the office does not.', false],
  ['Heartbeats from the printer', false],
])('knows whether it read "%s" whole', (text, isWhole) => {
  expect(read(text)[0].isWhole).toBe(isWhole);
});

test('compares names by head and stem', () => {
  expect(termOf('the currently playing track').key).toBe(termOf('playingTracks').key);
  expect(isShortFor('the clock', 'the game clock')).toBe(true);
  expect(isShortFor('the position', 'the position of the cursor')).toBe(true);
  expect(isShortFor('the game', 'the game clock')).toBe(false);
});
