import fc from 'fast-check';
import { expect, test } from 'vitest';
import { visible } from '../../../../shared/checks/criteria/report';
import { read } from './support';

const brief = ({ command, claims }) =>
  `${command}: ${claims
    .map((claim) =>
      Object.values(claim)
        .filter((value) => value !== false && value !== undefined)
        .join(' '),
    )
    .join(', ')}`;

test.each([
  ['`npm test` exits 0', 'npm test: exit 0'],
  ['`npm test` → exit code 0.', 'npm test: exit 0'],
  ['Running `make check` exits with status 2', 'make check: exit 2'],
  ['`ls legacy` exits non-zero', 'ls legacy: exit nonzero'],
  ['`npm test` passes', 'npm test: succeeds'],
  ['npm test still passes', 'npm test: succeeds'],
  ['`$ cargo test`', 'cargo test: succeeds'],
  ['`test ! -d legacy`', 'test ! -d legacy: succeeds'],
  ['All tests pass (`npm test`)', 'npm test: tests'],
  ['Build succeeds: `go build ./...`', 'go build ./...: succeeds'],
  ['`npm run lint` is clean', 'npm run lint: none errors, none warnings'],
  ['`npm run build` → 0 errors / 0 warnings', 'npm run build: none errors, none warnings'],
  ['`npm run build` exits 0 with no errors or warnings', 'npm run build: exit 0, none errors, none warnings'],
  ['`uv sync` completes without errors', 'uv sync: succeeds, none errors'],
  ['pytest tests/ -x → 12 tests pass', 'pytest tests/ -x: tests 12'],
  ['`npm test` → at least 3 tests pass, none skipped', 'npm test: tests 3 true, none skipped'],
  ['`grep -r fax src/` → 0 matches', 'grep -r fax src/: matches 0'],
  ['grep -r “fax” src/ -> no matches', 'grep -r "fax" src/: matches 0'],
  ['`rg fax` finds nothing', 'rg fax: matches 0'],
  ['`grep -n fax a.js` finds exactly one match', 'grep -n fax a.js: matches 1'],
  ['`grep -c fax a.js` → 0', 'grep -c fax a.js: prints 0'],
  ['`git status --short` prints nothing', 'git status --short: silent'],
  ['`node cli.js --version` prints `2.1.0`', 'node cli.js --version: prints 2.1.0'],
  ['`alembic current` prints "7f3a (head)"', 'alembic current: prints 7f3a (head)'],
  ['`npm ls` output does not contain `left-pad`', 'npm ls: lacks left-pad'],
  ['`grep -r "don’t" src` → 0 matches', 'grep -r "don’t" src: matches 0'],
  ['`npm run build` and `npm test` both pass', 'npm run build: succeeds; npm test: succeeds'],
  ['`make a` exits 0 and `make b` exits 1', 'make a: exit 0; make b: exit 1'],
])('a command settles: %s', (criterion, expected) => {
  const { checks, forPerson } = read(criterion);
  expect([checks.map(brief).join('; '), forPerson]).toEqual([expected, undefined]);
});

test.each([
  ['`npm test` passes and the page looks the same', 'the page looks the same'],
  ['`npm test` → 12 tests pass (same count as before)', 'same count as before'],
  ['Works on Node 22: npm test exits 0', 'Works on Node 22'],
  ['Tests pass: `npm run build` exits 0', 'Tests pass'],
  ['No caller is left (`grep -r fax src` → 0 matches)', 'No caller is left'],
])('its command runs, but a person has the last word: %s', (criterion, rest) => {
  const { checks, forPerson } = read(criterion);
  expect(checks).toHaveLength(1);
  expect(forPerson).toContain(rest);
});

test.each([
  'The page looks the same',
  'The README no longer mentions `rm -rf dist`',
  '`rm -rf dist`',
  '`rm -rf build`',
  '`npm run deploy` is gone from package.json',
  '`npm run build` no longer includes `moment`',
  '`./deploy.sh` is empty',
  '`npm start` shows the login page',
  '`npm test` passes on Windows',
  '`npm test` passes in under 10 s',
  '`npm test` passes, except for the fax suite',
  '`npm test` no longer passes',
  '`npm test` does not exit 0',
  '`npm test` fails before the change',
  '`npm test` exits 0 or 1',
  '`npm test` → N tests pass',
  '`npm test` → 0 new warnings',
  '`npm test` → 0',
  'npm test in packages/fax passes',
  '~~`npm test` passes~~',
  '[TODO: a command] `npm test` passes',
  '`formatDate` → `"1 May"`',
  '`GET /health` → 200',
  '`src/fax.js` compiles without errors',
  '`git status` is clean',
  '`gofmt -l .` passes',
  '`curl localhost:3000` succeeds',
  '`grep -r fax src` passes',
  '`npm test | tail` passes',
  '`npm test || true` passes',
  '`npm test > log` → 0 warnings',
  '`grep fax` → 0 matches',
  '`grep -q fax a.js || true` → 0 matches',
  '`! grep -r fax src` → 0 matches',
  '`test -f a.js && grep fax a.js` → 0 matches',
  '`grep -r fax src 2>/dev/null | wc -l` → 0 matches',
  '`grep fax src/**/*.js` → 0 matches',
  '`grep -rl fax src` → 2 matches',
  '`grep -r <name> src` → 0 matches',
  '`npm start &` exits 0',
])('nothing runs for: %s', (criterion) => {
  expect(read(criterion)).toMatchObject({ checks: [], forPerson: expect.any(String) });
});

test('quotes that cmd.exe would pass on are left to a person', () => {
  expect(read("`rg 'fax' src` → 0 matches", false).checks).toEqual([]);
  expect(read('`rg "fax" src` → 0 matches', false).checks).toHaveLength(1);
});

test('one unknown word anywhere keeps a criterion from being proved', () => {
  const words = ['`npm test`', 'exits', '0', 'with', '0', 'errors', '/', '0', 'warnings'];
  const extra = fc.constantFrom('not', 'never', 'quickly', 'nicht', '?', '≠', '!', '5', 'mostly', '\uE0000\uE001');
  fc.assert(
    fc.property(fc.nat(words.length), extra, (at, word) => {
      expect(read(words.toSpliced(at, 0, word).join(' ')).forPerson).toBeDefined();
    }),
    { seed: 5, numRuns: 150 },
  );
});

test('invisible characters in a command are spelt out', () => {
  expect(visible(`echo é\u202E\u200B\r\x1B[2K${' '.repeat(90)}x`)).toBe(
    'echo é\\u{202e}\\u{200b}\\u{d}\\u{1b}[2K⟨90 spaces⟩x',
  );
});
