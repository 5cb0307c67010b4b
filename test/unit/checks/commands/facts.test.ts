import { describe, expect, it } from 'vitest';
import { memoryWorkspace } from '../../../support/memory-workspace';
import { projectChecks, scriptCalls } from '../../../../shared/checks/commands/facts';
import { contextOf } from '../../../support/rules';
import { commandLinesOf } from '../../../../shared/checks/shell/find';
import { parseShell, readScript } from '../../../../shared/checks/shell/shell';

describe('command lines', () => {
  it.each([
    ['Run npm test and then npm run lint:css.', ['npm test', 'npm run lint:css']],
    ['Run make check, and make sure that we just test it.', ['make check']],
    ['pytest tests/a.py -q passes', ['pytest tests/a.py -q']],
    ['`$ cd web && pnpm build` or `a + b` or `test = 1` or `npm`', ['cd web && pnpm build']],
    [
      '```sh\n# note\ncat > a <<EOF\nnpm run no\nEOF\nnpm run \\\n  yes\n```',
      ['cat > a <<EOF\nnpm run no\nEOF', 'npm run \\\n  yes'],
    ],
    ['```\n$ cargo test\nrunning 3 tests\n```\n\n```js\nnpm test\n```', ['cargo test']],
  ])('%s', (text, expected) => {
    expect(commandLinesOf(contextOf(text)).map(({ start, end }) => text.slice(start, end))).toEqual(expected);
  });

  it('splits a line and sees through wrappers', () => {
    const commands = parseShell('CI=1 npx -y tsc -p "a b" 2>&1 | tee log && (uv run pytest > out.txt) # done');
    expect(
      commands.map(({ program, args, outputs }) => [program, ...[...args, ...outputs].map(({ text }) => text)]),
    ).toEqual([
      ['tsc', '-p', 'a b'],
      ['tee', 'log'],
      ['pytest', 'out.txt'],
    ]);
  });

  it.each([
    ['npm run lint -w web -- --fix', [{ name: { text: 'lint' }, packages: ['web'] }]],
    ['npm --prefix=web test', [{ name: { text: 'test' }, folder: 'web' }]],
    ['yarn workspace web build', [{ name: { text: 'build' }, packages: ['web'] }]],
    ['make -j 4 -C api a V=1 b', [{ name: { text: 'a' }, folder: 'api' }, { name: { text: 'b' } }]],
    ['pnpm install', []],
    ['bun test', []],
  ])('finds the scripts of %s', (line, calls) => expect(scriptCalls(parseShell(line)[0])).toMatchObject(calls));
});

describe('how commands are joined', () => {
  it.each([
    ['a && b', [[], []]],
    ['a && b || c', [['||'], ['||'], []]],
    ['(a && b) | c', [['|'], ['|'], []]],
    ['a\nb;', [[';'], []]],
    ['a & b', [['&'], []]],
    ['b "$(a)"', [['substitution'], []]],
    ['if a; then b; fi', [['control'], ['control']]],
  ])('knows what hides a failure in %j', (line, hiddenBy) =>
    expect(parseShell(line).map((command) => command.hiddenBy)).toEqual(hiddenBy),
  );

  it('gives each command the negation and redirections around it', () => {
    expect(parseShell('! { a | b; } 2>log || c <in')).toMatchObject([
      { negated: true, fed: false, divertsErrors: true, outputs: [{ text: 'log' }] },
      { negated: true, fed: true, joiner: '||' },
      { negated: false, fed: true, fallback: true, divertsErrors: false },
    ]);
  });

  it.each(['a "b', '(a', 'a &&', 'cat <<END', 'a $(b'])('knows that %j is incomplete', (line) =>
    expect(readScript(line).valid).toBe(false),
  );
});

describe('project checks', () => {
  const scripts = (names) => JSON.stringify({ scripts: names });
  it.each([
    [
      { 'package.json': scripts({ test: 'vitest', build: 'tsc' }), 'pnpm-lock.yaml': '' },
      ['pnpm run build', 'pnpm test'],
    ],
    [{ 'package.json': scripts({ test: 'vitest' }), 'bun.lock': '', Makefile: 'test:\n' }, ['bun run test']],
    [{ 'package.json': scripts({ test: 'echo "Error: no test specified" && exit 1' }) }, []],
    [{ 'package.json': '{' }, []],
    [
      { 'pyproject.toml': 'dev = ["pytest>=8"]\n[tool.ruff]\n', 'uv.lock': '' },
      ['uv run ruff check .', 'uv run pytest'],
    ],
    [{ 'Cargo.toml': '[package]', justfile: 'lint:\n  cargo clippy' }, ['cargo build', 'just lint', 'cargo test']],
    [
      { 'go.mod': '', Makefile: 'include t.mk', 't.mk': 'test: build' },
      ['go build ./...', 'go vet ./...', 'make test'],
    ],
    [{ 'App.csproj': '<Project/>' }, ['dotnet build']],
  ])('%j', (files, commands) => {
    expect(projectChecks(memoryWorkspace(files)).map(({ command }) => command)).toEqual(commands);
  });
});
