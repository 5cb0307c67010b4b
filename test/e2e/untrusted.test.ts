import { afterAll, beforeAll, expect, test } from 'vitest';
import { planCiting } from '../support/editor-plans';
import { eventually, launch, type VSCode } from '../support/vscode';

let code: VSCode;
beforeAll(async () => {
  const files = {
    'app/.planwarden.json': '{ "roots": ["../gateway"] }',
    'app/plan.md': `${planCiting('src/total.ts:9')}- [ ] Modify \`../gateway/proxy.js:9\`\n`,
    'app/src/total.ts': 'one line\n',
    'gateway/proxy.js': 'one line\n',
  };
  code = await launch({ files, folders: ['app'], trusted: false });
});
afterAll(() => code?.close());

test('an untrusted workspace is checked, but its extra roots are read only once it is trusted', async () => {
  await code.statusItem('Restricted Mode').waitFor();
  await code.openFile('app/plan.md');
  await eventually(async () => expect(await code.problems()).toEqual([expect.stringContaining('total.ts')]));

  await code.palette('Workspaces: Manage Workspace Trust');
  await code.page
    .locator('.workspace-trust-editor')
    .getByRole('button', { name: /^Trust\b/ })
    .first()
    .click();
  await eventually(async () =>
    expect(await code.problems()).toEqual([expect.stringContaining('total.ts'), expect.stringContaining('proxy.js')]),
  );
});
