import { describe, expect, test } from 'vitest';
import { withValue } from '../../../extension/cli/init/json-file';

const keepsEveryCharacter = (before, after) =>
  before.split('').reduce((at, character) => (at < 0 ? at : after.indexOf(character, at) + 1 || -1), 0) >= 0;

describe('adding to a settings file', () => {
  test('leaves the layout of the entry before it alone', () => {
    const before = '{\r\n\t"servers": {\r\n\t\t"a": { "args": ["1", "2"] }\r\n\t}\r\n}';
    expect(withValue(before, ['servers', 'b'], { on: true })).toBe(
      '{\r\n\t"servers": {\r\n\t\t"a": { "args": ["1", "2"] },\r\n\t\t"b": {\r\n\t\t\t"on": true\r\n\t\t}\r\n\t}\r\n}',
    );
  });

  test('lays out a new file as JSON.stringify would', () => {
    expect(withValue('', ['hooks', 'Pre', -1], 'x')).toBe(`${JSON.stringify({ hooks: { Pre: ['x'] } }, null, 2)}\n`);
  });

  test.each(['{}', '', '{"allow":["a","b"]}', '{ "hooks": {} }', '{"hooks":{"Pre":[]}}', '{"hooks":{"Pre":[1 \n]} }'])(
    'only inserts into %j',
    (before) => {
      const after = withValue(before, ['hooks', 'Pre', -1], 'x');
      expect(JSON.parse(after)).toMatchObject({ hooks: { Pre: expect.arrayContaining(['x']) } });
      expect(keepsEveryCharacter(before, after)).toBe(true);
    },
  );
});
