import { describe, expect, it } from 'vitest';
import { lineOutOfRange } from '../../../shared/checks/citations/rules/line-out-of-range';
import { missingFile } from '../../../shared/checks/citations/rules/missing-file';
import { missingImport } from '../../../shared/checks/code/rules/missing-import';
import { missingMember } from '../../../shared/checks/code/rules/missing-member';
import { missingModule } from '../../../shared/checks/code/rules/missing-module';
import { unknownName } from '../../../shared/checks/code/rules/unknown-name';
import { wrongArguments } from '../../../shared/checks/code/rules/wrong-arguments';
import { doneWithOpenSubtasks } from '../../../shared/checks/tasks/rules/done-with-open-subtasks';
import { unbuiltFile } from '../../../shared/checks/work/rules/unbuilt-file';
import { runRules } from '../../../shared/engine/run-rules';
import { contextOf, findingsOf } from '../../support/rules';

const files = {
  'src/cart.ts': 'export class Cart {\n  total(rate: number) {}\n}\n',
  'src/bill.ts': `${'\n'.repeat(29)}import { Cart } from './cart.js';\n\n\n`,
  'go.mod': 'module example.com/shop\n',
  'till/till.go': 'package till\n\ntype Till struct {\n\tCash int\n}\n',
  'Cargo.toml': '[package]\nname = "shop"\n',
  'src/lib.rs': '',
  '.github/workflows/ci.yml': '',
};
const COMMITTED = { before: files };

const told = (rule, text, options = {}) =>
  findingsOf(rule, text, { kind: 'generic', files, ...options }).map(({ severity }) => severity);
const block = (lead, tag, body) => `${lead}\n\n\`\`\`${tag}\n${body}\n\`\`\`\n\n`;

describe('a missing file', () => {
  const CHANGES =
    '- Modify: `src/rates.ts`\n- Modify: `src/zones.ts`\n\n## Rates\n\n- Modify: `src/rates.ts`\n- Modify: `.github/workflows/ci.yml`\n';

  it.each([
    'The rate: `src/levy.ts`.',
    '- Fixtures: `src/orders.json`\n\nRun `cat src/orders.json`.',
    '- Modify: `src/levy.ts` is generated, so leave it',
    '- Modify: `src/TIMESTAMP-add-levy.ts`',
    'Edit `src/cart.ts`. Then `pytest tests/levy/test_rates.py` passes.',
    '合计/税额(src/cart.ts:2)保持不变',
    `Work in a separate \`acme/rates\` checkout:\n\n${CHANGES}`,
    `Run \`git clone https://example.com/tariffs.git ../tariffs\`.\n\n${CHANGES}`,
  ])('is not reported in %j', (text) => expect(told(missingFile, text)).toEqual([]));

  it('is reported where the plan names no other checkout', () =>
    expect(told(missingFile, CHANGES)).toEqual(['warning', 'warning']));

  it.each([
    [missingFile, '`src/levy.ts`'],
    [lineOutOfRange, '`src/cart.ts:90`'],
  ])('or line is passed over if the plan was committed after its work (%#)', (rule, cited) => {
    const text = `- Create: \`src/bill.ts\`\n- Create: \`src/lib.rs\`\n- Modify: ${cited}\n`;
    expect(told(rule, text)).toEqual(['warning']);
    expect(told(rule, text, COMMITTED)).toEqual([]);
    expect(told(rule, text, { before: { 'src/cart.ts': files['src/cart.ts'] } })).toEqual(['warning']);
  });
});

it('takes a line for that of the importing file, if the import is there', () => {
  const text = (line) => `\`src/bill.ts\` takes its class from \`src/cart.ts\` (line ${line}).`;
  expect(told(lineOutOfRange, text(30))).toEqual([]);
  expect(told(lineOutOfRange, text(31))).toEqual(['warning']);
});

describe('a file of a finished task', () => {
  it.each([
    '- [x] Create `src/levy.ts` (done inline)',
    '- [x] Create `src/levy.ts` - implemented in cart.ts',
    '## Output\n\n- [x] Unpack the archive:\n  - `sheets/totals.xml`',
  ])('is not missed in %j', (text) => expect(told(unbuiltFile, `${text}\n- [ ] Ship it\n`)).toEqual([]));
});

describe('code', () => {
  it('may call what a later block of its file declares', () => {
    const start =
      block('Create `src/levy.rs`:', 'rust', 'use std::fmt;\nfn check() { round_up(1); }') +
      block('Create `src/duty.rs`:', 'rust', 'use crate::levy::round_up;');
    expect(told(missingImport, start)).toEqual(['warning']);
    expect(told(missingImport, start + block('Add to `src/levy.rs`:', 'rust', 'pub fn round_up(n: u8) {}'))).toEqual(
      [],
    );
  });

  it('may leave out a helper of a Go receiver, or one for tests', () => {
    const method = (call) => block('In `till/till.go`:', 'go', `func (t *Till) Close() {\n\tt.${call}()\n}`);
    expect(told(missingMember, method('countCoins'))).toEqual(['info']);
    expect(told(missingMember, method('resetForTesting'))).toEqual([]);
  });

  it('may call a function as another plan of the series declares it', () => {
    const text = block('Create `src/levy.ts`:', 'ts', "import { Cart } from './cart.js';\nnew Cart().total(1, true);");
    const earlier = { 'work/01-plan.md': 'In `src/cart.ts`, give `total` a second parameter.' };
    expect(told(wrongArguments, text, { path: 'work/02-plan.md' })).toEqual(['warning']);
    expect(told(wrongArguments, text, { path: 'work/02-plan.md', files: { ...files, ...earlier } })).toEqual([]);
  });

  it('may wrap existing code in a new function', () => {
    const text = (remark) => block('In `src/cart.ts`:', 'ts', `sumLines(); // existing ${remark}`);
    expect(told(unknownName, text('helper'))).toEqual(['info']);
    expect(told(unknownName, text('code'))).toEqual([]);
  });

  it('may have lost a name that a committed plan removes', () => {
    const text = 'Edit `src/cart.ts`. Remove `sumLines`.';
    expect(told(unknownName, text)).toEqual(['info']);
    expect(told(unknownName, text, COMMITTED)).toEqual([]);
  });

  it('may import a module that went with the commit of the plan', () => {
    const text = block('Create `src/levy.ts`:', 'ts', "import { LIMIT } from './limits.js';");
    const context = contextOf(text, { files, ...COMMITTED });
    const changeWithPlan = (path) => (path === 'src/limits.ts' ? { change: 'deleted' } : undefined);
    const history = { ...context.history, since: () => ({ ...context.history.since(), changeWithPlan }) };
    expect(runRules(context, [missingModule]).findings).toHaveLength(1);
    expect(runRules({ ...context, history }, [missingModule]).findings).toEqual([]);
  });
});

it('lets a subtask be called optional in another language', () =>
  expect(told(doneWithOpenSubtasks, '- [x] 结算\n  - [ ] 可选：打印收据\n- [ ] 发布\n')).toEqual([]));
