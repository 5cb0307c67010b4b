import { afterAll, beforeAll, expect, test } from 'vitest';
import { commitRepositories, DOOR, LESSON, PLAN, REPOSITORIES } from '../support/ecosystem';
import { eventually, launch, type VSCode } from '../support/vscode';

let code: VSCode;
beforeAll(async () => {
  const plan = PLAN.replace(
    '- The heartbeat',
    '- The locker asks the service for the time: `locker/src/door.js:4`.\n$&',
  );
  code = await launch({ files: { ...REPOSITORIES, 'LESSONS_clock.md': LESSON, 'clock.md': plan } });
  commitRepositories(code.folder);
});
afterAll(() => code?.close());

test('the answers to the four questions become locked decisions', async () => {
  await code.palette('Planwarden: New Ecosystem Plan');
  await code.pick('LESSONS_clock.md');
  const first = code.page.locator('.quick-input-list .monaco-list-row').first();
  await eventually(async () => expect(await first.innerText()).toMatch(/The core in depth.*\(Recommended\)/s));
  await code.screenshot('ecosystem-question.png');
  await code.pick('The core in depth, a roadmap for the rest');
  await code.pick('The quick path');
  await code.pick('Something else…');
  await code.answer('Key rotation waits.');
  await code.pick('A proof that anyone can run again');
  await eventually(async () => expect(await code.editorText()).toContain('Entangled work: Key rotation waits.'));
  expect(await code.editorText()).toContain('Path: The change takes the short way');
  await code.screenshot('ecosystem-new.png');
  await code.palette('Planwarden: Map Ecosystem');
  await code.notification('@parcel/code-kit in locker').waitFor();
  await code.screenshot('ecosystem-map.png');
});

test('a recheck lists the verdicts, and a review without a model offers its brief', async () => {
  await code.setTheme('dark');
  await code.openFile('clock.md');
  await code.palette('Planwarden: Pin Verified Facts');
  await code.notification('Pinned 4 places in clock.pins.json').waitFor();
  code.writeFiles({
    'locker/src/door.js': `// The door.\n${DOOR}`,
    'code-kit/src/codes.js': 'const LIFETIME = 300;\n',
  });
  await code.palette('Planwarden: Recheck Facts');
  await code.page.getByText('Verified facts: 1 unchanged, 2 moved, 1 changed').waitFor();
  await code.screenshot('ecosystem-recheck.png');
  await code.page.keyboard.press('Enter');
  await code.palette('Planwarden: Advisor Review');
  await code.notification('No language model is available').waitFor();
  await code.page.getByRole('button', { name: 'Copy Brief' }).waitFor();
  await code.screenshot('ecosystem-advisor.png');
});

test('Pin Those Too corrects the citations of facts that only moved', async () => {
  await code.palette('Notifications: Clear All Notifications');
  await code.palette('Planwarden: Pin Verified Facts');
  await code.page.getByRole('button', { name: 'Pin Those Too' }).click();
  await code.notification('Pinned 4 places in clock.pins.json').waitFor();
  expect(code.readFile('clock.pins.json')).not.toContain('// The door.');
  await code.palette('Planwarden: Recheck Facts');
  await code.page.getByText('Verified facts: 4 unchanged').waitFor();
  await code.screenshot('ecosystem-pinned-again.png');
  await code.page.keyboard.press('Escape');
});
