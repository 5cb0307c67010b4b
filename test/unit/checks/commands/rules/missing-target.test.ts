import { describe, expect, it } from 'vitest';
import { missingTarget as rule } from '../../../../../shared/checks/commands/rules/missing-target';
import { checkDiagnostics, checkFix, findingsOf } from '../../../../support/rules';

const files = {
  'package.json': '{ "workspaces": ["apps/*"] }',
  'apps/web/package.json': '{ "name": "@shop/web" }',
  'apps/api/package.json': '{ "name": "shop-server" }',
  'apps/web/cart.test.ts': "describe('cart', () => it('rounds the total', () => {}));",
  'pyproject.toml':
    '[project.optional-dependencies]\npostgres = []\n[project.scripts]\nshop-admin = "a:b"\n[dependency-groups]\nlint = []',
  'tox.ini': '[tox]\nenvlist = py312-{unit,slow}\n[testenv:style]\n',
  'src/shop/__init__.py': '',
  'src/shop/cart.py': '',
  'tests/test_cart.py': 'class TestCart:\n    def test_total(self): pass\n',
  'go.mod': 'module shop',
  'internal/cart/cart_test.go': 'func TestTotalRounds(t *testing.T) {}',
  'Cargo.toml': '[workspace]\n[workspace.dependencies]\nserde = "1"',
  'crates/core/Cargo.toml': '[package]\nname = "shop-core"\n[[bin]]\nname = "seed"',
  'crates/core/tests/totals.rs': '',
};
const run = (command, before = '') => `# Plan\n\n${before}\n\nRun \`${command}\`.\n`;
const severities = (text) => findingsOf(rule, text, { files }).map(({ severity }) => severity);

it('only doubts a Go test that is like no other, since the plan may write it', () =>
  expect(severities(run('go test ./internal/cart -run TestTax'))).toEqual(['info']));

it('knows a test that an earlier plan writes', () => {
  const more = { ...files, 'plans/1-tax.md': '```go\nfunc TestTax(t *testing.T) {}\n```' };
  expect(findingsOf(rule, run('go test ./internal/cart -run TestTax'), { files: more })).toEqual([]);
});

it('knows a crate whose manifest the front matter lists', () =>
  expect(severities(`---\nfiles:\n  - till/Cargo.toml\n---\n${run('cargo build -p till')}`)).toEqual([]));

describe('a command', () => {
  it.each([
    'pnpm --filter «api» test',
    'pnpm --filter=«@shop/api»... build',
    'npm test -w «apps/admin»',
    'yarn workspace «web» build',
    'npx turbo run build --filter=«web»',
    'npx vitest run apps/web/cart.test.ts -t "«adds tax»"',
    'uv run pytest tests/test_cart.py::TestCart::«test_sum» -v',
    'pytest "tests/test_cart.py::«TestBasket»::test_total[1]"',
    'go test ./«internal/basket»/...',
    'go test ./internal/cart -run ^«TestTotalRonds»$',
    'cd internal && go test ./... -run «TestTotalRonds»',
    'cargo test -p «core»',
    'cargo test --test «total»',
    'cargo run --bin «serve» -- --test x',
    'tox -e style,«lint»',
    'uv sync --extra «mysql»',
    'uv run --group «docs» mkdocs build',
    'poetry install --with «docs»',
    'pip install -e ".[postgres,«mysql»]"',
    'python -m shop.«basket»',
    'cd «apps/admin» && npm test',
  ])('selects what is not there: %s', (command) =>
    expect(checkDiagnostics(rule, run(command), { files }).map(({ severity }) => severity)).toEqual(['warning']),
  );

  it.each([
    'pnpm --filter web --filter ./apps/api --filter "@shop/*" --filter <name> test',
    'pnpm test --filter other',
    'npm test -w apps/api',
    'npx vitest run apps/web/cart.test.ts -t "cart rounds"',
    'pytest tests/test_cart.py::TestCart::test_total tests/test_new.py::test_x',
    'go test ./... -run "TestTax|TestTotal/half"',
    'go test ./... -run ^$ -bench .',
    'go build -o ./bin/shop ./internal/cart',
    'cargo test -p shop-core -p serde --test totals',
    'cargo run --bin seed',
    'tox -e py313-slow',
    'uv sync --extra postgres --group lint --group dev',
    'uv run --with rich shop-admin',
    'python -m shop.cart && python -m http.server',
    'cd web && cd ../api',
    'cd ../gateway && cargo test -p proxy',
    'git clone https://example.com/kit.git && cd kit',
    'mkdir apps/admin && cd apps/admin',
  ])('is sound: %s', (command) => checkDiagnostics(rule, run(command), { files }));

  it.each([
    ['pytest tests/test_cart.py::test_sum', '```python\ndef test_sum(): pass\n```'],
    ['go test ./internal/cart -run TestTax', '- Test: `internal/cart/tax_test.go`'],
    ['go test ./internal/tax/', 'Create `internal/tax/tax.go`.'],
    ['cargo test --test tax', 'Create `crates/core/tests/tax.rs`.'],
    ['cargo test -p shop-tax', 'Create `crates/tax/Cargo.toml`.'],
    ['pnpm --filter @shop/admin test', 'Create `apps/admin/package.json`.'],
    ['tox -e lint', 'Add `lint` to `tox.ini`.'],
    ['python -m shop.tax', 'Create `src/shop/tax.py`.'],
  ])('may use what the plan adds: %s', (command, before) => checkDiagnostics(rule, run(command, before), { files }));

  it.each([
    ['pytest tests/test_cart.py::test_sum', '- Modify: `tests/test_cart.py`'],
    ['cd frontend && npm test', ''],
    ['poetry run shop-admn', ''],
  ])('is only doubted: %s', (command, before) => expect(severities(run(command, before))).toEqual(['info']));
});

it('says what is there instead', () => {
  const [{ message }] = findingsOf(rule, run('tox -e lint'), { files });
  expect(message).toContain('tox.ini has no tox environment "lint". It has "py312-{unit,slow}" and "style".');
});

it('offers the name of the package in that folder', () =>
  checkFix(rule, run('pnpm -F api test'), run('pnpm -F shop-server test'), { files }));
