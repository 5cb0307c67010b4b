import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { afterEdit } from '../../../../shared/workflows/audit-report/follow-edit';
import { silencingComment } from '../../../../shared/workflows/audit-report/silence';
import { rangeOf } from '../../../../shared/core/ranges';
import { indexLines } from '../../../../shared/document/lines';
import { audit } from '../../code/audit/audit';
import { EXAMPLES } from './support';

it('keeps a range on its own text through any edit beside it, and drops it for one inside', () => {
  const filler = fc.string({ unit: fc.constantFrom('a', ' ', '\n'), maxLength: 6 });
  const rangeIn = (text, start, length) => rangeOf(indexLines(text), { start, end: start + length });
  fc.assert(
    fc.property(filler, filler, filler, filler, fc.constantFrom('XX', 'X\nX'), (a, old, text, b, own) => {
      const before = a + old + b + own + old;
      const at = (a + old + b).length;
      const range = rangeIn(before, at, own.length);
      const edited = (start, length) => afterEdit(range, { ...rangeIn(before, start, length), text });
      expect(edited(a.length, old.length)).toEqual(rangeIn(a + text + b + own, (a + text + b).length, own.length));
      expect(edited(at + own.length, old.length)).toEqual(range);
      expect(edited(at + 1, 0)).toBeUndefined();
    }),
    { seed: 1 },
  );
});

describe('the silencing comment', () => {
  it.each(EXAMPLES.filter(([name]) => name.endsWith('reported')))(
    'removes its finding and no other: %s',
    (_name, files) => {
      const { findings } = audit(files);
      const [{ rule, file, line, column }] = findings;
      const lines = files[file].split('\n');
      const comment = silencingComment(rule, column, lines[line - 1], lines[line - 2] ?? '');
      lines[line - 1] =
        lines[line - 1].slice(0, comment.column - 1) + comment.text + lines[line - 1].slice(comment.column - 1);
      const others = findings.filter((other) => other.rule !== rule || other.file !== file || other.line !== line);
      expect(audit({ ...files, [file]: lines.join('\n') }).findings.map(({ message }) => message)).toEqual(
        others.map(({ message }) => message),
      );
    },
  );

  const inline = '/* planwarden-disable-line source/x */ ';
  it.each([
    ['\tconst stop = () => send();', '', { column: 1, text: '\t// planwarden-disable-next-line source/x\n' }],
    ['  <button onClick={() => send()}>', '', { column: 26, text: inline }],
    ['  Total: {send()}', '', { column: 11, text: inline }],
    ['<script>send()', '', { column: 9, text: inline }],
    ['  send();', '// @ts-expect-error', { column: 3, text: inline }],
  ])('in %j', (line, above, expected) => {
    expect(silencingComment('source/x', line.indexOf('send') + 1, line, above)).toEqual(expected);
  });

  it('is not offered beside a JSX element', () => {
    expect(silencingComment('source/x', 3, '  <Field />', '')).toBeUndefined();
  });
});
