import { describe, expect, test } from 'vitest';
import { judge } from '../../../../shared/checks/criteria/judge';
import { read } from './support';

/** Each row is an outcome, an exit status, standard output and standard error. */
function judging(criterion, rows) {
  describe(criterion, () => {
    test.each(rows.map(([outcome, code, stdout = '', stderr = '']) => [outcome, code, stdout, stderr]))(
      '%s for exit %i, %j, %j',
      (outcome, exitCode, stdout, stderr) => {
        const run = { ended: 'exited', exitCode, stdout, stderr, truncated: false, pipeStatuses: [0, exitCode] };
        expect(judge(read(criterion).checks[0], run).outcome).toBe(outcome);
      },
    );
  });
}

judging('`grep -r fax src` → 0 matches', [
  ['passed', 1],
  ['failed', 0, 'src/a.js:fax\n'],
  ['failed', 2, '', 'grep: src: No such file or directory'],
  ['failed', 127],
  ['undecided', 1, '', "'grep' is not recognized as an internal or external command"],
]);
judging('`grep -rq fax src` prints nothing', [
  ['failed', 0],
  ['passed', 1],
]);
judging('`grep -rc fax src` → 0 matches', [
  ['passed', 1, 'a:0\nb:0\n'],
  ['failed', 0, 'a:0\nb:2\n'],
]);
judging('`grep -c fax a.js` prints 0', [
  ['passed', 1, '0\n'],
  ['failed', 0, '10\n'],
  ['failed', 2],
]);
judging('`grep -r fax src | wc -l` → 0', [
  ['passed', 0, '   0\n'],
  ['undecided', 0, '0\n', 'grep: src: No such file'],
]);
judging('`! grep -r fax src` exits 0', [
  ['passed', 0],
  ['undecided', 0, '', 'grep: src: No such file'],
]);
judging('`grep -n fax a.js` → 2 matches', [
  ['passed', 0, '1:fax\n2:fax\n'],
  ['failed', 0, '1:fax\n'],
  ['failed', 1],
]);
judging('`find . -name "*.fax"` → no results', [
  ['passed', 0],
  ['failed', 0, './a.fax\n'],
  ['failed', 1],
]);
judging('`make lint` passes', [
  ['passed', 0, 'rm -f out || true\nruff check\n'],
  ['undecided', 0, 'ruff check || true\n'],
  ['undecided', 0, 'ruff check\n', 'make: [Makefile:2: lint] Error 1 (ignored)\n'],
]);
judging('`bazel build //tax/...` exits 0', [['undecided', 0, '', 'INFO: Found 0 targets...']]);
judging('`ls legacy` fails', [
  ['passed', 2],
  ['failed', 0],
  ['failed', 127],
]);
judging('`node a.js` prints `ok`', [
  ['passed', 0, 'starting\r\nok\r\n'],
  ['undecided', 0, 'not ok\n'],
  ['failed', 0, 'no\n'],
  ['failed', 1, 'ok\n'],
]);
judging('`npm run build` → `dist/app.js`', [['undecided', 0, 'done']]);
judging('`npm test` passes', [
  ['undecided', 0],
  ['passed', 0, '\n> shop@1.0.0 test\n> node check.js\n\n'],
  ['undecided', 0, '\n> shop@1.0.0 test\n> node check.js || true\n\n'],
  ['undecided', 0, '\n> test\n> echo "none yet"\n\nnone yet'],
  ['failed', 1],
  ['undecided', 0, 'ok  example.com/fax 0.01s [no tests to run]'],
  ['undecided', 0, 'Tests:  1 failed, 2 passed, 3 total'],
]);
judging('`npm test` → all tests pass', [
  ['undecided', 0, 'fine'],
  ['undecided', 0, '# pass 0\n# fail 0'],
  ['undecided', 0, 'No tests found'],
]);
judging('`npm test` → 3 tests pass, none skipped', [
  ['passed', 0, ' Test Files  1 passed (1)\n      Tests  3 passed (3)'],
  ['passed', 0, 'Test Suites: 2 passed, 2 total\nTests:       3 passed, 3 total'],
  ['passed', 0, '===== 3 passed in 0.12s ====='],
  ['passed', 0, '  3 passing (8ms)'],
  ['passed', 0, 'ℹ tests 3\nℹ pass 3\nℹ fail 0\nℹ skipped 0'],
  ['passed', 0, 'test result: ok. 2 passed; 0 failed; 0 ignored\ntest result: ok. 1 passed; 0 failed; 0 ignored'],
  ['passed', 0, 'Passed!  - Failed:     0, Passed:     3, Skipped:     0, Total:     3'],
  ['failed', 0, ' Test Files  3 passed (3)\n      Tests  13 passed (13)'],
  ['failed', 0, '3 passed, 1 skipped in 0.1s'],
  ['undecided', 0, 'ok  example.com/fax 0.01s'],
]);
judging('`npm run lint` → 0 errors / 0 warnings', [
  ['passed', 0, '> eslint --max-warnings 0 .\n'],
  ['passed', 0, 'Found 0 warnings and 0 errors.'],
  ['passed', 0, '    0 Warning(s)\n    0 Error(s)'],
  ['passed', 0, '✔ No ESLint warnings or errors'],
  ['passed', 0, 'built src/errors.ts and error-page.js\n✓ shows a warning\nok 2 - rejects with an error'],
  ['failed', 1],
  ['failed', 0, '✖ 2 problems (0 errors, 2 warnings)'],
  ['failed', 0, '  3:1  warning  Unexpected console statement'],
  ['failed', 0, '', 'warning: unused variable `x`'],
  ['failed', 0, 'a.cs(1,1): warning CS0168: unused'],
  ['failed', 0, '', 'npm warn config production'],
  ['failed', 0, '[WARNING] Using platform encoding'],
  ['failed', 0, '    10 Warning(s)'],
  ['failed', 0, 'a.ts(1,1): error TS2304: Cannot find name'],
  ['undecided', 0, '', '(node:1) DeprecationWarning: old'],
  ['undecided', 0, '(!) Some chunks are larger than 500 kB'],
  ['undecided', 0, 'Compiled with warnings.'],
  ['undecided', 0, '✔ Built with 3 warnings'],
  ['failed', 0, 'a.py:3:0 warning: unused'],
  ['failed', 0, 'warning: 0 files matched'],
  ['undecided', 0, 'WARN Unsupported engine'],
]);

test('output that was cut proves no absence, and a command that was stopped proves nothing', () => {
  const [check] = read('`make` → 0 warnings').checks;
  const run = { ended: 'exited', exitCode: 0, stdout: '', stderr: '', truncated: true };
  expect(judge(check, run).outcome).toBe('undecided');
  expect(judge(read('`make` fails').checks[0], { ...run, ended: 'timeout', exitCode: undefined }).outcome).toBe(
    'failed',
  );
});

judging('`./check.sh` all tests pass', [
  ...[
    '?   \tshop/cart\t[no test files]',
    'Ran 3 tests in 0.001s\n\nOK (skipped=3)',
    '0 examples, 0 failures',
    'No tests executed!',
    'No tests were found!!!',
    'No test matches the given testcase filter `Cart`',
    'Tests run: 5, Failures: 2, Errors: 0, Skipped: 0',
    '5 examples, 2 failures',
    '--- FAIL: TestCart (0.00s)',
    '===== 3 passed, 1 error in 0.12s =====',
    'Test Suites: 1 failed, 2 passed, 3 total\nTests:       5 passed, 5 total',
    '      Tests  3 passed (3)\n     Errors  1 error',
  ].map((output) => ['undecided', 0, output]),
  ...[
    '?   \tshop/cmd\t[no test files]\nok  \tshop/pay\t0.1s [no tests to run]\nok  \tshop/cart\t0.2s',
    'Ran 3 tests in 0.001s\n\nOK (skipped=1)',
    'Tests run: 5, Failures: 0, Errors: 0, Skipped: 0',
    '10 examples, 0 failures',
  ].map((output) => ['passed', 0, output]),
]);
judging('`npm run e2e` fails', [
  ['passed', 1, '1 failing'],
  ['undecided', 1, '', 'npm error Missing script: "e2e"'],
]);
judging('`npm run greet` output contains `hello`', [
  ['failed', 0, '\n> shop@1.0.0 greet\n> node hello.js\n\nbye\n'],
  ['passed', 0, '\n> shop@1.0.0 greet\n> node greet.js\n\nhello\n'],
]);
judging('`npm run unused` prints nothing', [['passed', 0, '\n> unused\n> knip\n\n']]);

describe('a command that would pass whatever the truth', () => {
  test.each([
    '`npm test 2>&1 | tail -5` exits 0',
    '`npm test || true` exits 0',
    '`npm run lint --if-present` passes',
    '`grep -r fax src 2>/dev/null | wc -l` prints 0',
    '`grep -rs fax src | wc -l` → 0 matches',
    '`find src -name "*.fax" 2>/dev/null | wc -l` → 0',
    '`! grep -rq fax src 2>/dev/null` exits 0',
    '`! grep -rqs fax src` succeeds',
  ])('%s is left to a person', (criterion) => {
    expect(read(criterion)).toMatchObject({ checks: [], forPerson: expect.any(String) });
  });

  test.each([
    '`node a.js | grep -q ready` exits 0',
    '`echo "{}" | node a.js` exits 0',
    '`grep -rs fax src` → 0 matches',
    '`grep -r fax src 2>/dev/null | wc -l` prints 3',
  ])('%s is not one', (criterion) => expect(read(criterion).checks).toHaveLength(1));
});

describe.each([
  ['pnpm --filter rates test', 'No projects matched the filters in "/app"', 'pkg/a test:       Tests  2 passed (2)'],
  ['pnpm -r build', 'Scope: 2 of 3 workspace projects', 'pkg/a build$ tsc\npkg/a build: Done'],
  ['yarn workspaces foreach -A run lint', 'Done in 0s 5ms', '[a]: Process exited (exit code 0)'],
  ['npx turbo run build --filter=a', ' Tasks:    0 successful, 0 total', ' Tasks:    2 successful, 2 total'],
  ['npx nx affected -t lint', ' NX   No tasks were run', ' NX   Successfully ran target lint for 2 projects'],
  [
    './gradlew test',
    '> Task :compileTest\n> Task :test NO-SOURCE\nBUILD SUCCESSFUL',
    '> Task :a:test\nBUILD SUCCESSFUL',
  ],
  ['./gradlew lint', '> Task :lint SKIPPED', '> Task :lint'],
  ['mvn -q test -DskipTests', '', 'Tests run: 2, Failures: 0, Errors: 0, Skipped: 1'],
  ['go test -run X ./...', 'ok  \tshop\t0.1s [no tests to run]', 'ok  \tshop\t(cached)'],
  ['cargo test x', 'test result: ok. 0 passed; 0 failed; 0 ignored', 'test result: ok. 1 passed; 0 failed; 0 ignored'],
  ['dotnet test', 'Determining projects to restore...', 'Passed!  - Failed: 0, Passed: 3, Skipped: 0'],
  ['pytest --collect-only', '3 tests collected in 0.01s', '3 passed in 0.01s'],
  ['bundle exec rspec', '2 examples, 0 failures, 2 pending', '2 examples, 0 failures, 1 pending'],
  ['ctest -R x', 'No tests were found!!!', '100% tests passed, 0 tests failed out of 2'],
  ['node --test', 'ok 1 - /app/a.test.mjs\n# pass 1', 'ok 1 - adds\n# pass 1'],
  ['bash -c "jest -t x"', '', 'Tests:  1 passed, 1 total'],
  ['make lint', "make: Nothing to be done for 'lint'.", 'eslint .'],
  ['ruff check src', 'warning: No Python files found under the given path(s)', 'All checks passed!'],
])('%s', (command, idle, working) => {
  test.each(['exits 0', 'passes'])('%s only if it ran on something', (claim) => {
    const [check] = read(`\`${command}\` ${claim}`).checks;
    const outcome = (stdout) =>
      judge(check, { ended: 'exited', exitCode: 0, stdout, stderr: '', truncated: false }).outcome;
    expect([outcome(idle), outcome(working)]).toEqual(['undecided', 'passed']);
  });
});

judging('`pytest tests/test_a.py` fails', [
  ['undecided', 4, '', 'ERROR: file or directory not found: tests/test_a.py'],
  ['undecided', 5, '3 deselected in 0.01s'],
  ['undecided', 2, '1 error in 0.01s'],
  ['passed', 1, '1 failed in 0.01s'],
]);

test('on Windows a missing program is no failure of the check, in any language', () => {
  const run = {
    ended: 'exited',
    exitCode: 1,
    stdout: '',
    stderr: 'Der Befehl "ls" ist falsch geschrieben',
    truncated: false,
  };
  expect(judge(read('`ls legacy` fails', false).checks[0], run).outcome).toBe('undecided');
});

test.each([
  '`npm test; test -f a` exits 0',
  '`npm test || exit 0` exits 0',
  '`npm test || echo ok` prints "ok"',
  '`(npm test; true) && test -f a` exits 0',
  '`npm test | cat && test -f a` exits 0',
  '`bash -c "npm test || true"` exits 0',
  '`test -n "$(npm test)"` exits 0',
  '`make -i lint` exits 0',
  '`find src -name a.js` exits 0',
  '`find src -name "*.ts" | xargs grep fax | wc -l` → 0',
  '`npm run build && npm test` fails',
  '`grep -rE "a\\|b" src` → 0 matches',
  '`rg "a\\|b" src` → 0 matches',
  '`grep -r "a|b" src` → 0 matches',
  '`! grep -re "v\\d" src` exits 0',
])('%s is not run', (criterion) =>
  expect(read(criterion)).toMatchObject({ checks: [], forPerson: expect.any(String) }),
);

judging('`npm test && pnpm --filter a test` passes', [
  ['undecided', 0, '# pass 2\nNo projects matched the filters'],
  ['undecided', 0, '# pass 2\n# pass 0'],
  ['passed', 0, '# pass 2\n# pass 1'],
]);
judging('`node a.js` exits 1 and output contains "Error"', [
  ['undecided', 1, '', "Error: Cannot find module 'a.js'"],
  ['passed', 1, '', 'Error: the rate is negative'],
]);
