import { describe, expect, it } from 'vitest';
import { missingScript as rule } from '../../../../../shared/checks/commands/rules/missing-script';
import { runRules } from '../../../../../shared/engine/run-rules';
import { checkDiagnostics, checkFix, contextOf, findingsOf } from '../../../../support/rules';
import { block, files, generic, mission, stateful, step, steps } from '../../citations/rules/plans';

const warns = (text, options) =>
  expect(checkDiagnostics(rule, text, options).map(({ severity }) => severity)).toEqual(['warning']);

describe('package scripts', () => {
  it.each([
    'Run npm run «lint».',
    '`pnpm «lint»` passes',
    '`yarn run «test:unit» --watch`',
    '`CI=1 bun run «lint»`',
    '`npm test && npm run «lint» -- --fix`',
    '`cd packages/web && npm «test»`',
    '```sh\ncd packages\ncd web\nnpm run «build»\n```',
    '`pnpm --filter @shop/web «build»`',
    '`npm run «build» -w packages/web`',
    '`npm --prefix packages/web run «build»`',
    '`yarn workspace @shop/web «build»`',
    '`pnpm -r «lint»`',
    '`pnpm «seed-orders»`',
    '- Modify: `package.json`, for the new version\n\nRun `npm run «lint»`.',
    '```\nnpm run «lint»: no errors\n```',
  ])('reports: %s', (text) => warns(text, generic));

  it.each([
    '`npm test`, `npm run test:e2e`, `npm ci`, `pnpm install`, `yarn add x`, `bun test`',
    '`pnpm vitest run`, `yarn tsc`, `bun run src/cart/total.ts`',
    '`npm run preview`',
    '`pnpm --filter web preview`, `cd src && npm test`',
    '`pnpm --filter @shop/new lint`, `cd elsewhere && npm run lint`, `cd /srv && npm run lint`',
    '`npm run lint --if-present`, `npm run <script>`, `npm run $TASK`, `npm run lint || true`',
    'There is no `npm run lint`.',
    'Run `npm run lint` if it exists. Then run `npm run lint` again.',
    'Run `npm run lint`, `npm run format` (if each exists).',
    '`npm run lint` is unavailable.',
    'Skipped `npm run lint`, as the package has no `lint` script.',
    'Run `npm run lint` if it exists.',
    'Add a `lint` script to package.json. Then run `npm run lint`.',
    '```json\n{ "lint": "eslint ." }\n```\n\nRun `npm run lint`.',
    'Add `npm run lint`.',
    '```\nnpm run build: no errors\n```',
    '`pnpm vitest-preview`',
    'Run `pnpm add -D @acme/seeder`, then `pnpm seed-orders`.',
    'Run `npm create vite`, then `npm run dev`.',
    '- [x] `npm run lint`\n- [ ] Ship',
    'Edit `other/app/main.c`, then `make lint`',
  ])('accepts: %s', (text) => checkDiagnostics(rule, text, generic));

  it('says so where package.json is no JSON', () => {
    const { findings, skipped } = runRules(contextOf('`npm run lint`', { files: { 'package.json': '{,}' } }), [rule]);
    expect(findings).toEqual([]);
    expect(skipped).toMatchObject([{ reason: expect.stringContaining('its package.json cannot be read') }]);
  });

  it('doubts make where there is no makefile, and nothing points to another repository', () => {
    expect(checkDiagnostics(rule, '`make «lint»`', generic)).toMatchObject([{ severity: 'info' }]);
  });

  it('looks in every package where the root has no package.json', () => {
    warns('`npm run preview`, `npm run «lint»`', { files: { 'web/package.json': files['packages/web/package.json'] } });
  });

  it('is silent where package.json cannot be read', () => {
    checkDiagnostics(rule, '`npm run lint`', { files: { 'package.json': '{' } });
  });
});

const fence = (text) => `\`\`\`sh\n${text}\n\`\`\`\n`;

describe('shell syntax', () => {
  it.each([
    '(cd packages/web && npm run preview) && npm run build',
    '(\n  cd packages/web\n  npm run preview\n)\nnpm run build',
    'pushd packages/web\nnpm run preview\npopd\nnpm run build',
    'cd packages/web\ncd -\nnpm run build',
    'echo $(cd packages/web; pwd) && npm run build',
    'cd packages/web && npm run preview &\nnpm run build',
    'cd "$APP" && npm run lint',
    'git commit -m "Drop it\nnpm run lint is gone"',
    "cat > a.md <<'END'\nnpm run lint\nEND",
    'git commit -m "$(cat <<EOF\nIt\'s gone:\nnpm run lint\nEOF\n)"',
    'docker run --rm \\\n  make lint',
  ])('accepts: %s', (text) => checkDiagnostics(rule, fence(text), generic));

  it.each([
    '(cd packages/web && npm run «build»)',
    'pushd packages/web\nnpm run «build»\npopd',
    'git commit -m "One\ntwo"\nnpm run «lint»',
    'git commit -m "One\ntwo" && npm run «lint»',
    "cat <<END\nit's text\nEND\nnpm run «lint»",
    "it's output\nnpm run «lint»",
    'for name in a b; do\n  npm run «lint» -- $name\ndone',
    'npm run build &&\n  npm run «lint»',
    'VERSION=$(npm run -s «lint»)',
    'npm run build -- <file name> && npm run «lint»',
  ])('reports, however the fence is saved or nested: %s', (text) => {
    warns(fence(text), generic);
    warns(fence(text).replaceAll('\n', '\r\n'), generic);
    warns(`1. Run:\n\n${fence(text).replace(/^(?=.)/gm, '   ')}`, generic);
    warns(fence(text).replace(/^(?=.)/gm, '> '), generic);
  });
});

describe('flags', () => {
  const options = {
    files: {
      ...files,
      'packages/db/package.json': JSON.stringify({ name: 'db', scripts: { 'db:seed': 'x' } }),
      Makefile: 'all:\n',
      'ci.mk': 'release:\n',
      'api/Makefile': 'serve:\n',
      'api/hello.cpp': '',
    },
  };
  it.each([
    'pnpm --reporter append-only test',
    'pnpm --new-flag lint test',
    'npm run --new-flag lint build',
    'pnpm build --filter web',
    'cd packages/web && pnpm -w build',
    'cd packages/web && yarn run -T build',
    'yarn workspace @shop/web run --top-level build',
    'cd packages/web && yarn db:seed',
    'make --makefile ci.mk release',
    'make --directory=api --jobs 4 serve',
    'make -sCapi -j4 serve',
    'make --include-dir lint all',
    'make -f Makefile -f ci.mk release',
    'make -C api hello',
  ])('accepts: %s', (text) => checkDiagnostics(rule, fence(text), options));

  it.each([
    'pnpm --reporter append-only «lint»',
    'npm run «lint» --new-flag',
    'cd packages/web && pnpm -w run «preview»',
    'cd packages/web && yarn run -T «lint»',
    'cd packages/web && pnpm «db:seed»',
    'yarn «db:wipe»',
    'make --makefile=ci.mk «all»',
    'make -kj4 --directory api «all»',
  ])('reports: %s', (text) => warns(fence(text), options));
});

describe('method plans', () => {
  it.each([
    'The checks are `npm test` and `npm run «lint»`, with no errors.',
    'No step is done until `npm run «lint»` passes.',
    'Never add eslint-disable; `npm run «lint»` must report 0 warnings.',
    'Each step must pass `npm test` or be reverted, and `npm run «lint»` too.',
    'After every update the scripts `npm run build` and `npm run «lint»` must pass.',
    'It lives in src/cart/total.ts. The check is `make «check»`.',
    'The proof is `pnpm «replay»`.',
  ])('reports a mission: %s', (text) => warns(mission(text) + block(1, 'Edit docs/cart.md'), step));

  it.each([
    '`npm run «lint»` → 0 errors / 0 warnings',
    'No warnings from `npm run «lint»`',
    '`npm run «lint»` exits 0, even if a file was renamed',
    '`npm run «lint»` confirms the import is gone',
    'The new target passes `npm run «lint»`',
  ])('reports a criterion: %s', (text) => warns(mission() + block(1, 'Edit docs/cart.md', `[ ] ${text}`), step));

  it('reports a test plan', () =>
    warns('## Test Plan\n\nAdd the new tests and run them with `npm run «test:sync»`.\n', stateful));

  it('reports an invented script once, however often it is run', () => {
    const [finding] = checkDiagnostics(rule, steps('Run npm run «lint»', 'Run npm run lint'), step);
    expect(finding.related).toHaveLength(1);
  });

  it('follows the order of the steps', () => {
    checkDiagnostics(rule, steps('Add `"lint": "eslint ."` to package.json', 'Run npm run lint'), step);
    warns(steps('Run npm run «lint»', 'Add a lint script to package.json'), step);
  });
});

describe('make and just', () => {
  const options = {
    files: {
      ...files,
      Makefile: 'VAR := a:b\ninclude mk/go.mk\nbuild check: deps\n\techo lint: x\ntest-%:\n',
      'mk/go.mk': 'vet:\n',
      'api/Makefile': 'serve:\n',
      'open/Makefile': 'include $(ROOT)/rules.mk\n',
      justfile: "import 'ci.just'\nalias b := bundle\nmod db\n@bundle target='x': \n  echo\n",
      'ci.just': 'ci:\n',
    },
  };
  it.each(['`make build «lint»`', 'Run make «lint».', '`make -C api «build»`', '`just «lint» src`'])(
    'reports: %s',
    (text) => warns(text, options),
  );
  it.each([
    '`make check vet test-unit V=1`',
    '`make -C api serve`',
    '`make -C open any`',
    '`make out/a.o`',
    '`just b`, `just ci`, `just db::up`, `just bundle web`',
  ])('accepts: %s', (text) => checkDiagnostics(rule, text, options));
});

it.each([
  ['`npm run type-check` and npm run type-check', '`npm run typecheck` and npm run typecheck'],
  ['`pnpm e2e`', '`pnpm test:e2e`'],
  ['`npm run biuld`', '`npm run build`'],
])('offers the nearest name for %s', (before, after) => checkFix(rule, before, after, generic));

it.each([
  ['Run from `../storefront`: `npm run «lint»`', 'info'],
  ['Working directory: ..\\storefront\n\nRun `npm run «lint»`.', 'info'],
  ['Import it from `../storefront`, then run `npm run «lint»`.', 'warning'],
])('knows when a generic plan works in a checkout beside this one: %s', (text, severity) =>
  expect(checkDiagnostics(rule, text, generic).map((finding) => finding.severity)).toEqual([severity]),
);

it('tells this repository from another', () => {
  checkDiagnostics(rule, 'Run `npm run «lint»` in the repo root.', generic);
  checkDiagnostics(rule, 'Run `npm run lint` in the billing repo.', generic);
});

it('takes names with slashes for several commands', () => {
  checkDiagnostics(rule, 'Then `npm run build/typecheck/test` is green.', generic);
});

it('only advises on a script that is named after a file to come', () => {
  const text = 'File: `src/cart/check-links.mjs`\n\nRun `npm run «check:links»`.';
  expect(checkDiagnostics(rule, text, generic).map(({ severity }) => severity)).toEqual(['info']);
});

it('does not take the verb "make" for the program', () => {
  const options = { files: { Makefile: 'build:\n' } };
  checkDiagnostics(rule, 'Write code to make test pass, and then to make lint.', options);
  checkDiagnostics(rule, 'Afterwards make «test» passes.', options);
});

it('passes over a script that an earlier plan adds', () => {
  const files = { 'package.json': '{ "scripts": { "test": "vitest" } }' };
  const found = (more) => findingsOf(rule, 'Run `npm run build:web`.', { files: { ...files, ...more } });
  expect(found({ 'plans/1-web.md': 'Run `npm run build:web`.' })).toHaveLength(1);
  expect(found({ 'plans/1-web.md': '```json\n"build:web": "vite build"\n```' })).toEqual([]);
});

it('takes no wrapped sentence in a plain block for a command', () => {
  const found = (body) => findingsOf(rule, `\`\`\`\n${body}\n\`\`\`\n`, { files: { Makefile: 'test:\n' } });
  expect(found('A row that is drawn with no text would\nmake trouble')).toEqual([]);
  expect(found('git diff --stat main and other words\nmake trouble')).toHaveLength(1);
});

it('takes no sentence that starts with "make" or "just" for a command', () => {
  const found = (body) => findingsOf(rule, `\`\`\`\n${body}\n\`\`\`\n`, { files: { Makefile: 'test:\n' } });
  expect(found('Fill the cart;\nmake a second cart beside it')).toEqual([]);
  expect(found('make room for the total')).toEqual([]);
  expect(found('make room # for the total')).toHaveLength(1);
});
