import { expect, it } from 'vitest';
import { audit, checkRule, host, mended, severitiesOf } from '../audit';

const lost = {
  'wire.ts': "export enum Out { Save = 'save', Rate = 'rateChanged' }\nexport type Message = { type: 'rateChanged' };",
  'page.ts': `import { Out } from './wire'; const api = acquireVsCodeApi();
    const post = (type) => api.postMessage({ type });
    post(Out.Save);
    post(Out.Rate); // !`,
  'host.ts': host("case 'save': break; case 'rateChange': break; /* case 'rateChanged': */"),
};

checkRule('source/unhandled-message', {
  'a type that only a union and a comment mention': lost,
  'a handled type': mended(lost, "'rateChange':", "'rateChanged':"),
  'a receiver outside the audit': { 'page.ts': lost['page.ts'].replace('// !', ''), 'wire.ts': lost['wire.ts'] },
  'a use that the model cannot follow': mended(
    lost,
    'export function listen',
    "router.add('rateChanged', run);\nexport function listen",
  ),
  'a receiver that passes everything on': mended(
    lost,
    'switch (message.type)',
    'data.worker.postMessage(message);\nswitch (message.type)',
  ),
  'a reply that is matched by id': {
    'page.ts': `const api = acquireVsCodeApi(); api.postMessage({ type: 'read', requestId: 1 });
      window.addEventListener('message', ({ data }) => { if (data.type === 'theme') paint(); else waiting.get(data.requestId)(data); });`,
    'host.ts': host(
      "case 'read': webview.postMessage({ type: 'theme' }); webview.postMessage({ type: 'text', requestId: message.requestId });",
    ),
  },
  'an Electron channel': {
    'main.ts': "import { ipcMain } from 'electron'; ipcMain.handle('file:read', read); function read() {}",
    'page.ts':
      "import { ipcRenderer } from 'electron'; ipcRenderer.invoke('file:read');\nipcRenderer.invoke('file:write'); // !",
  },
  'a function that nothing calls': mended(lost, 'post(Out.Rate);', 'function unused() { post(Out.Rate); }'),
});

it('points to the handler that was probably meant', () => {
  expect(audit(lost).findings.find(({ severity }) => severity === 'warning')?.related[0]?.message).toContain(
    '"rateChange"',
  );
});

const otherKey = {
  'host.ts': host("case 'save': break;"),
  'page.ts': "const api = acquireVsCodeApi();\napi.postMessage({ command: 'save' }); // !",
};

checkRule('source/unhandled-message', {
  'a type under a key that the handler does not test': otherKey,
  'a type under both keys': mended(otherKey, "command: 'save'", "command: 'save', type: 'save'"),
  'a receiver that takes either key': mended(otherKey, '(message.type)', '(message.type ?? message.command)'),
});

it.each([
  ['rowDeleted', 'info'],
  ['deleteFailed', 'warning'],
  ['showUndo', 'warning'],
])('rates an unhandled "%s" to a page as %s', (type, severity) => {
  const sample = {
    'host.ts': host(`case 'delete': webview.postMessage({ type: 'rows' }); webview.postMessage({ type: '${type}' });`),
    'page.ts': `acquireVsCodeApi().postMessage({ type: 'delete' });
      window.addEventListener('message', ({ data }) => { if (data.type === 'rows') paint(); });`,
  };
  expect(severitiesOf('source/unhandled-message', sample)).toEqual([severity]);
});
