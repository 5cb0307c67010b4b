import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { SHOP, TAX_PLAN } from '../support/fact-plans';
import { installPackage } from '../support/installed';
import { validateSarif as validate } from '../support/sarif';
import { tempFolder } from '../support/temp-folder';

let installed;
beforeAll(() => void (installed = installPackage()));
afterAll(() => installed?.remove());

const CLEAN = '# Plan: tidy\n\n- [x] One\n- [ ] Two\n';
const FAULTY = '# Plan: tidy\n\n- [x] One\n  - [ ] Two\n';
const UNCLOSED = `<mission>\nCafé. The check is \`node --test\`, at 0 errors / 0 warnings.\n</mission>\n\n<block id="01-a">\n<intro>\nNo preconditions.\n</intro>\n<actions>\n- action: Run \`node --test\`\n</actions>\n<success>\n- [ ] \`node --test\` → 0 errors / 0 warnings\n</success>\n`;

const check = (cwd, args, options) => installed.run(['check', ...args], { cwd, ...options });
const json = (cwd, args, options) => JSON.parse(check(cwd, [...args, '--format', 'json'], options).stdout);
const paths = (cwd, ...args) => json(cwd, args).files.map((file) => file.path);

describe('check', () => {
  it('prints the JSON of the contract', () => {
    const folder = tempFolder({ 'mes plans/été.md': FAULTY });
    expect(json(path.dirname(folder), ['--root', folder])).toMatchObject({
      version: 1,
      files: [
        {
          path: 'mes plans/été.md',
          kind: 'generic',
          dialect: 'freeform',
          suggests: [],
          tasks: { total: 2, done: 1 },
          findings: [
            {
              rule: 'tasks/done-with-open-subtasks',
              severity: 'warning',
              line: 3,
              column: 3,
              endLine: 3,
              endColumn: 6,
              related: [{ file: 'mes plans/été.md', line: 4 }],
            },
          ],
        },
      ],
    });
  });

  it('adds the facts on request', () => {
    const folder = tempFolder({ ...SHOP, 'plan.md': TAX_PLAN });
    const [plan] = json(folder, ['plan.md', '--facts']).files;
    expect(plan.touches).toContainEqual({ path: 'src/legacy.ts', action: 'delete' });
    expect(plan.facts.find(({ name }) => name === 'loadRates')).toMatchObject({
      origin: 'repository',
      definitions: [{ file: 'src/cart.ts', line: 10 }],
    });
    expect(check(folder, ['--facts']).stderr).toContain('--facts needs --format json');
  });

  it('takes files, folders, globs and standard input, and honours .gitignore', () => {
    const folder = tempFolder({
      '.gitignore': 'out\n',
      'a/one.md': CLEAN,
      'b/TWO.MD': CLEAN,
      'out/three.md': CLEAN,
      'README.md': CLEAN,
    });
    expect(paths(folder)).toEqual(['a/one.md', 'b/TWO.MD']);
    expect(paths(folder, 'a', 'README.md', 'out/three.md', 'a/one.md')).toEqual([
      'a/one.md',
      'README.md',
      'out/three.md',
    ]);
    expect(paths(folder, '**/o*.md')).toEqual(['a/one.md']);
    expect(json(folder, ['-', '--stdin-name', 'x.md'], { input: FAULTY }).files).toMatchObject([
      { path: 'x.md', findings: [{ line: 3 }] },
    ]);
  });

  it('exits with 1 at or above --fail-on', () => {
    const folder = tempFolder({ 'clean.md': CLEAN, 'faulty.md': FAULTY });
    const statuses = [['clean.md'], ['faulty.md'], ['faulty.md', '--fail-on', 'error']].map(
      (args) => check(folder, args).status,
    );
    expect(statuses).toEqual([0, 1, 0]);
  });

  it('names the cause for each bad file, exits with 2 and still checks the others', () => {
    const folder = tempFolder({
      'faulty.md': FAULTY,
      'binary.md': Buffer.from([1, 0, 0, 2, 0]),
      'deep.md': '>'.repeat(5000),
    });
    const { status, stdout, stderr } = check(folder, ['gone.md', 'binary.md', 'deep.md', 'faulty.md']);
    expect(stderr.trim().split('\n')).toEqual([
      'planwarden: gone.md: no such file or folder',
      'planwarden: binary.md: line 1 has a NUL, as in a binary file or UTF-16 without a byte order mark',
      expect.stringContaining('deep.md: nested too deeply on line 1'),
    ]);
    expect([status, stdout]).toEqual([2, expect.stringContaining('faulty.md:3:3  warning')]);
  });

  it('reports a bad configuration on itself', () => {
    const { status, stderr } = check(tempFolder({ '.planwarden.json': '{\n"rules": []\n}' }), []);
    expect([status, stderr]).toEqual([2, expect.stringContaining('.planwarden.json:2:10: "rules" must be an object')]);
  });

  it.each([[['--format', 'xml']], [['--kind', 'x']], [['--nope']], [['--root', 'gone']]])(
    'refuses %j in one line',
    (args) => {
      const { status, stdout, stderr } = check(tempFolder(), args);
      expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(/^planwarden: .*\n$/)]);
    },
  );

  it('fixes in place, keeping encoding and line ends', () => {
    const save = (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le');
    const folder = tempFolder({ 'plan.md': save(UNCLOSED) });
    expect(json(folder, ['--fix']).files[0].findings.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(fs.readFileSync(path.join(folder, 'plan.md'))).toEqual(save(`${UNCLOSED}</block>\n`));
    expect(check(folder, ['-', '--fix'], { input: UNCLOSED }).stdout).toBe(`${UNCLOSED}</block>\n`);
  });

  it("does not let a plan's text steer the terminal or a workflow", () => {
    const folder = tempFolder({ 'a,b.md': '# Plan: x\n\n[TODO: \u001b c 100% done]\n' });
    expect(check(folder, []).stdout).toContain('\\u001b c');
    expect(check(folder, ['--format', 'github']).stdout).toMatch(
      /^::warning file=a%2Cb\.md,line=3,.*title=plan\/placeholder::.*100%25 done\.\n$/,
    );
  });
});

describe('--format sarif', () => {
  it('is valid for check', () => {
    const log = JSON.parse(check(tempFolder({ 'a plan.md': FAULTY }), ['--format', 'sarif']).stdout);
    expect([validate(log), validate.errors]).toEqual([true, null]);
    expect(log.runs[0].results).toMatchObject([
      {
        level: 'warning',
        locations: [{ physicalLocation: { artifactLocation: { uri: 'a%20plan.md' }, region: { startLine: 3 } } }],
      },
    ]);
    expect(validate({ ...log, runs: [{}] })).toBe(false);
  });
});

it('has help for every command that it lists, and a version', () => {
  const names = [...installed.run(['--help']).stdout.matchAll(/^ {2}(\w+) /gm)].map((match) => match[1]);
  expect(names).toContain('check');
  for (const name of names) expect(installed.run([name, '--help']).stdout).toContain(`Usage: planwarden ${name}`);
  expect(installed.run(['--version']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  expect(installed.run(['chek']).stderr).toContain('Did you mean "planwarden check"?');
});

describe('a slip changes no file', () => {
  const unchanged = (folder) => expect(fs.readFileSync(path.join(folder, 'old/a.md'), 'utf8')).toBe(UNCLOSED);

  it('fixes nothing while the configuration, which may exclude the file, cannot be read', () => {
    const folder = tempFolder({ '.planwarden.json': '{ "exclude": ["old/**"', 'old/a.md': UNCLOSED });
    expect(check(folder, ['--fix'])).toMatchObject({ status: 2, stderr: expect.stringContaining('Nothing was fixed') });
    unchanged(folder);
  });

  it('does not take an empty path for the current folder', () => {
    const folder = tempFolder({ 'old/a.md': UNCLOSED });
    expect(check(folder, ['--fix', '']).status).toBe(2);
    unchanged(folder);
  });

  it('prints no summary in place of the fixed text', () => {
    expect(check(tempFolder({}), ['-', '--fix'], { input: 'a\0b' })).toMatchObject({ status: 2, stdout: '' });
  });

  it('does not set up the current folder when init is given another', () => {
    const folder = tempFolder({ 'app/a.md': '' });
    expect(installed.run(['init', 'app'], { cwd: folder }).status).toBe(2);
    expect(fs.readdirSync(folder)).toEqual(['app']);
  });
});

it('does not read an excluded file in a folder, even with --kind', () => {
  const folder = tempFolder({ '.planwarden.json': '{ "exclude": ["old"] }', 'old/a.md': 'a\0b', 'b.md': CLEAN });
  expect(check(folder, [])).toMatchObject({ status: 0, stderr: '' });
  expect(paths(folder, '--kind', 'generic')).toEqual(['b.md']);
});

it('review takes a comment that starts with a dash, and names comments that have lost their plan', () => {
  const cwd = tempFolder({ 'a.md': CLEAN, 'b.md': '# Other work\n' });
  const added = installed.run(['review', 'a.md', '--line', '4', '--comment', '- [ ] Three'], { cwd });
  expect(added.stdout).toContain('  - [ ] Three');
  fs.rmSync(path.join(cwd, 'a.md'));
  expect(installed.run(['review', 'b.md'], { cwd }).stderr).toContain('a.comments.json has lost its plan');
});
