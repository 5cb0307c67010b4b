import { describe, expect, it } from 'vitest';
import { citationsOf, resolveCitation } from '../../../../shared/checks/citations/facts';
import { contextOf } from '../../../support/rules';

const cited = (text) => citationsOf(contextOf(text));
const slice = (text, span) => text.slice(span.start, span.end);

describe('paths', () => {
  it.each([
    ['See `src/a.ts`, docs/b.md and [c](../c%20d.md#top).', ['src/a.ts', 'docs/b.md', '../c d.md']],
    ['It is in `src\\ui\\App.tsx` (and ./Makefile).', ['src/ui/App.tsx', 'Makefile']],
    ['Look at `app/(shop)/[id]/page.tsx` and src/export/.', ['app/(shop)/[id]/page.tsx', 'src/export']],
    ['`grep -n a.ts src/b.ts` prints nothing', ['src/b.ts']],
    ['```sh\ngit rm "src/a.ts"\n```', ['src/a.ts']],
    ['Use Node.js and/or React/Next.js, e.g. v1.2, `console.log`, `process.env`.', []],
    ['`https://example.com/a.js`, example.com/a.js, `/api/users`, `@scope/name`, `src/*.ts`, `src/<name>.ts`', []],
    ["`import x from './a.js'` and ~~src/old.ts~~", []],
  ])('%s', (text, paths) => expect(cited(text).map(({ path }) => path)).toEqual(paths));

  it.each([
    ['`src/a.ts:12`', 12, 12, '12'],
    ['src/a.ts:12-20.', 12, 20, '12-20'],
    ['`src/a.ts:12:5`', 12, 12, '12:5'],
    ['`src/a.ts#L3-L9`', 3, 9, '3-L9'],
    ['[here](src/a.ts#L3)', 3, 3, 'here'],
    ['Line 12 of `src/a.ts`', 12, 12, '12'],
    ['`src/a.ts` (lines 3 to 9)', 3, 9, '3 to 9'],
    ['`src/a.ts (line 4)`', 4, 4, '4'],
  ])('reads the lines of %s', (text, first, last, written) => {
    const [{ lines, pathSpan }] = cited(text);
    expect([lines.first, lines.last, slice(text, lines), slice(text, pathSpan)]).toEqual([
      first,
      last,
      written,
      'src/a.ts',
    ]);
  });

  it.each(['`a.py::saveAll`', '`saveAll()` in `a.py`', 'the saveAll function in a.py', '`a.py` exports `saveAll`'])(
    'reads the symbol of %s',
    (text) => expect(cited(text)[0].symbols.map((symbol) => slice(text, symbol))).toEqual(['saveAll']),
  );
});

describe('intent', () => {
  it.each([
    ['Create `a.ts` and `b.ts`', 'create create'],
    ['Create the user model in src/user.py', 'create?'],
    ['Add a retry to `a.ts`', 'modify?'],
    ['Add the Flyway migration `db/V8__x.sql` with both columns', 'create?'],
    ['Add helper `src/util.ts` exporting parse', 'create?'],
    ['Delete the old files a.ts, b.ts and c.ts', 'delete delete delete'],
    ['Delete the toXml import from a.ts', 'modify'],
    ['Remove the a.ts import from b.ts', 'mention modify'],
    ['Rename a.ts to b.ts', 'move create?'],
    ['Move `parse` from a.ts into b.ts', 'modify create?'],
    ['Run `git mv a.ts b.ts`', 'move create?'],
    ['`a.ts` (new)', 'create'],
    ['`a.ts` is deleted.', 'delete'],
    ['The change retires `a.ts`.', 'delete'],
    ['`a.ts` will not be deleted.', 'mention'],
    ['`a.ts` might be deleted.', 'mention'],
    ['In `a.ts`, replace the loop', 'modify'],
    ['Create `a.ts` following `b.ts`', 'create mention'],
    ['- Modify: `a.ts`', 'modify'],
    ['## Files to create\n\n- `a.ts`: wraps `b.ts`', 'create mention'],
    ['| File | Action |\n|-|-|\n| `a.ts` | Delete |', 'delete'],
    ['The key is dropped: `a.ts:3`.', 'mention'],
  ])('%s', (text, intents) => {
    expect(
      cited(text)
        .map(({ intent, certain }) => intent + (certain ? '' : '?'))
        .join(' '),
    ).toBe(intents);
  });
});

describe('resolution', () => {
  const files = {
    'pkg/a/src/x.ts': '',
    'pkg/a/index.ts': '',
    'pkg/b/index.ts': '',
    'plans/notes.md': '',
    '../gateway/proxy.js': '',
    '.gitignore': 'dist',
  };
  const context = contextOf('', { files, roots: ['', '../gateway'] });
  it.each([
    ['src/x.ts', { status: 'found', path: 'pkg/a/src/x.ts' }],
    ['notes.md', { status: 'found', path: 'plans/notes.md' }],
    ['gateway/proxy.js', { status: 'found', path: '../gateway/proxy.js' }],
    ['pkg/a', { status: 'found', type: 'folder' }],
    ['index.ts', { status: 'ambiguous' }],
    ['src/y.ts', { status: 'missing' }],
    ['dist/y.js', { status: 'unknown' }],
    ['../../elsewhere/y.ts', { status: 'unknown' }],
  ])('%s', (path, expected) => expect(resolveCitation(context, { path })).toMatchObject(expected));
});
