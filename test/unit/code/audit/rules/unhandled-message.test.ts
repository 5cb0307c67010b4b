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
  ['showUndo', 'info'],
])('rates an unhandled "%s" beside a handled answer as %s', (type, severity) => {
  const sample = {
    'host.ts': host(`case 'delete': webview.postMessage({ type: 'rows' }); webview.postMessage({ type: '${type}' });`),
    'page.ts': `acquireVsCodeApi().postMessage({ type: 'delete' });
      window.addEventListener('message', ({ data }) => { if (data.type === 'rows') paint(); });`,
  };
  expect(severitiesOf('source/unhandled-message', sample)).toEqual([severity]);
});

const page = (sends: string) => `const api = acquireVsCodeApi();
  window.addEventListener('message', ({ data }) => { if (data.type === 'rows') paint(); });
  api.postMessage({ type: 'list' }); ${sends}`;
const LIST = "case 'list': webview.postMessage({ type: 'rows' }); break;";
const posts = (...types: string[]) => types.map((type) => `api.postMessage({ type: '${type}' });`).join('');
const cases = (...types: string[]) => types.map((type) => `case '${type}': break;`).join('');
const unanswered = {
  'host.ts': host(`${LIST}\ncase 'peek': webview.postMessage({ type: 'preview', html: data.html }); // !\n`),
  'page.ts': page(posts('peek')),
};
const commanded = {
  'host.ts': `${host(LIST)}
    vscode.commands.registerCommand('fold', () => panel.webview.postMessage({ type: 'foldAll' })); // !`,
  'page.ts': page(''),
};
const respelt = (...types: string[]) => ({
  'host.ts': host(LIST + cases('a', 'b', 'c', 'tag.add', 'tag.drop', 'tag.move')),
  'page.ts': page(posts('a', 'b', 'c', ...types)),
});
const bridge = {
  'main.ts': "import { ipcMain } from 'electron'; ipcMain.handle('tags:drop', () => {});",
  'preload.ts': `import { contextBridge, ipcRenderer } from 'electron';
    export const api = {
      tags: { drop: () => ipcRenderer.invoke('tags:drop') },
      notes: { drop: () => ipcRenderer.invoke('notes:drop') }, // !
    };`,
  'page.ts': 'window.desk.notes.drop();',
};

checkRule('source/unhandled-message', {
  'the only answer to a request': unanswered,
  'the answer to a request that nobody makes': mended(unanswered, posts('peek'), ''),
  'a last type that the page reads without a test': mended(
    { ...unanswered, 'page.ts': `let shown = ''; ${unanswered['page.ts']}` },
    'paint(); }',
    '{ paint(); return; } shown = data.html; }',
  ),
  'all that a command does': commanded,
  'a broadcast': mended(commanded, "commands.registerCommand('fold', ", 'window.onDidChangeActiveColorTheme('),
  'one type in another spelling': { ...respelt('tag/add'), 'page.ts': `${respelt('tag/add')['page.ts']} // !` },
  'a receiver that translates its types': respelt('tag/add', 'tag/drop', 'tag/move'),
  'a file whose every type goes unheard': {
    ...respelt(),
    'relay.ts': `const api = acquireVsCodeApi(); ${posts('offer', 'accept', 'hangUp')}`,
  },
  'a bridge member that the page calls': bridge,
  'a bridge member whose namesake the page calls': mended(bridge, 'desk.notes', 'desk.tags'),
  'a type that a template fills in': {
    'host.ts': `${host(LIST)}\nconst html = \`<script>acquireVsCodeApi().postMessage({ type: '\${kind}' });</script>\`;`,
    'page.ts': page(''),
  },
  'a handler in a feature named spec': {
    'src/spec/host.ts': host(cases('draft')),
    'src/host.ts': host(LIST),
    'src/page.ts': page(posts('draft')),
  },
});

it('gives advice on a fault in a file that nothing imports', () => {
  const parts = Array.from({ length: 12 }, (_, index) => `part${index}`);
  const sample = (more: string) => ({
    ...Object.fromEntries(parts.map((name) => [`${name}.ts`, 'export {};'])),
    'host.ts': host(LIST),
    'main.ts': `${parts.map((name) => `import './${name}';`).join('')} ${more} ${page('')}`,
    'print.tsx': `'use client';
      export const Print = () => <a onClick={() => acquireVsCodeApi().postMessage({ type: 'print' })} />;`,
  });
  expect(severitiesOf('source/unhandled-message', sample(''))).toEqual(['info']);
  expect(severitiesOf('source/unhandled-message', sample("import './print';"))).toEqual(['warning']);
});

const made = {
  'main.ts': bridge['main.ts'],
  'preload.ts': `import { ipcRenderer } from 'electron';
    const invoker = (channel) => () => ipcRenderer.invoke(channel);
    export const api = {
      dropTag: invoker('tags:drop'),
      dropNote: invoker('notes:drop'), // !
    };`,
  'page.ts': 'window.desk.dropNote();',
};

checkRule('source/unhandled-message', {
  'a member that a factory makes': made,
  'such a member that nothing uses': mended(made, 'desk.dropNote', 'desk.dropTag'),
});

it('takes the code of a Bun server for the host', () => {
  const { findings } = audit({
    'server.ts': `import { greet } from './greet'; Bun.serve({ websocket: { open: greet } });`,
    'greet.ts': "export const greet = (ws) => { ws.send({ type: 'rows' }); ws.send({ type: 'motto' }); };",
    'page.ts':
      "const socket = new WebSocket('/'); socket.onmessage = ({ data }) => data.type === 'rows' && document.open();",
  });
  expect(findings.map(({ message }) => message)).toEqual([expect.stringContaining('nothing on the view side')]);
});

const grouped = {
  ...bridge,
  'preload.ts': `import { ipcRenderer } from 'electron';
    const notesApi = () => ({ drop: () => ipcRenderer.invoke('notes:drop') }); // !
    export const api = { tags: { drop: () => ipcRenderer.invoke('tags:drop') }, notes: notesApi() };`,
};

checkRule('source/unhandled-message', {
  'a group that a function makes': grouped,
  'such a group that nothing uses': mended(grouped, 'desk.notes', 'desk.tags'),
});

const inlineWorker = {
  'sort.worker.ts': "self.onmessage = ({ data }) => { if (data.type === 'sort') self.postMessage(1); };",
  'page.ts': `const worker = new Worker(url); const code = \`\`;
    worker.postMessage({ type: 'sort' });
    worker.postMessage({ type: 'sum' }); // !`,
};

checkRule('source/unhandled-message', {
  'a type that no worker handles': inlineWorker,
  'a worker that is made from text': mended(
    inlineWorker,
    '``',
    "`onmessage = ({ data }) => data.type === 'sum' && add()`",
  ),
});

checkRule('source/unhandled-message', {
  'a group in a variable that nothing uses': {
    ...mended(grouped, 'desk.notes', 'desk.tags'),
    'preload.ts': `import { ipcRenderer } from 'electron';
      const notesApi = { drop: () => ipcRenderer.invoke('notes:drop') };
      export const api = { tags: { drop: () => ipcRenderer.invoke('tags:drop') }, notes: notesApi };`,
  },
});

const guest = {
  'main.ts': "import { ipcMain } from 'electron'; ipcMain.on('menu', showMenu);",
  'guest.ts': `import { ipcRenderer } from 'electron';
    ipcRenderer.send('menu');
    ipcRenderer.send('scrolled', 1); // !`,
};
const longJob = {
  'host.ts': host(`case 'export':
    webview.postMessage({ type: 'exportProgress', done: 0 }); // !
    webview.postMessage({ type: 'file' });`),
  'page.ts': `const api = acquireVsCodeApi(); button.onclick = () => api.postMessage({ type: 'export' });
    window.addEventListener('message', ({ data }) => { if (data.type === 'file') paint(); });`,
};

checkRule('source/unhandled-message', {
  'a guest page that sends to the main process': guest,
  'a guest page that sends to the page around it': mended(guest, "send('scrolled'", "sendToHost('scrolled'"),
  'the progress of a request, which its page never shows': longJob,
  'other news beside the answer to a request': mended(longJob, 'exportProgress', 'diskUsage'),
});

const printing = (code: string, more = {}) => ({ 'host.ts': host(LIST), 'page.ts': `${page('')}\n${code}`, ...more });
const PRINT = posts('print');
const inHook = printing(`export function usePrint() {
    const print = useCallback(() => { ${PRINT} }, []); // !
    return { print };
  }
  export function Bar() { const { print } = usePrint(); keys.addEventListener('keydown', print); }`);
const inMarkup = {
  'host.ts': `${host(LIST)}
    const html = \`<a onclick="printAll()">Print</a><script>${page('')}
      function printAll() { ${PRINT} } // !
    </script>\`;`,
};
const asksAtStart = printing(`export function App() { useEffect(() => { ${posts('getFonts')} }, []); } // !
  window.addEventListener('message', ({ data }) => { if (data.type === 'fonts') paint(); });`);
const clicked = printing(`button.onclick = () => { ${PRINT} }; // !`);

checkRule('source/unhandled-message', {
  'a callback of a hook that a component uses': inHook,
  'a callback of a hook that nothing uses': mended(inHook, "keys.addEventListener('keydown', print);", ''),
  'a function that an attribute calls': inMarkup,
  'a function that no attribute calls': mended(inMarkup, 'onclick="printAll()"', ''),
  'a question whose answer the page waits for': asksAtStart,
  'a question whose answer nothing waits for': mended(asksAtStart, "'fonts'", "'rows'"),
  'a click': clicked,
  'a second type that is handled': mended(clicked, "type: 'print'", "type: 'print', command: 'list'"),
  'a log entry': mended(clicked, "'print'", "'logClick'"),
  'a host with a part in a folder named tests': {
    ...mended(clicked, 'export function listen', "import './panels/tests/router';\nexport function listen"),
    'panels/tests/router.ts': host(cases('print')),
  },
  'a page with Vue components': mended(unanswered, 'const api', "import App from './App.vue'; const api"),
  'an answer that only acknowledges': mended(unanswered, 'html: data.html', 'ok: true'),
  'a file whose types go mostly unheard': {
    'host.ts': host(LIST + cases('a', 'b', 'c', 'd')),
    'page.ts': page(posts('a', 'b', 'c', 'd')),
    'demo.ts': `const api = acquireVsCodeApi(); ${posts('list', 'offer', 'accept', 'hangUp')}`,
  },
  'an empty string for a type': mended(clicked, "'print'", "''"),
  'a key that the page uses with its own host': {
    ...mended(otherKey, 'api.postMessage', "api.postMessage({ command: 'open' }); api.postMessage"),
    'other.ts': host(cases('open')).replace('message.type', 'message.command'),
  },
  'a socket to another server': {
    'server.ts': `import { WebSocketServer } from 'ws';
      socket.on('message', ({ type }) => { if (type === 'join') greet(); });`,
    'room.ts': "const socket = new WebSocket('/'); document.open(); socket.send({ type: 'join' });",
    'prices.ts': "const socket = new WebSocket(feed); document.open(); socket.send({ type: 'quotes' });",
  },
});

const handedOn = (use: string, mark = '') =>
  printing('', {
    'bar.tsx': `const api = acquireVsCodeApi();
      export function Bar() {
        const print = () => { ${PRINT} }; ${mark}
        return ${use};
      }`,
  });

checkRule('source/unhandled-message', {
  'a function that a library component is given': handedOn('<Menu action={print} />', '// !'),
  'a function in a list of items': handedOn('<Menu items={[{ pick: print }]} />', '// !'),
  'a top-level function that a library is given': printing(`function print() { ${PRINT} } $('a').click(print); // !`),
  'a function that is only declared': handedOn('<Menu />'),
  'the callback of a menu item': printing(`const items = [{ onClick: () => { ${PRINT} } }]; // !`),
  'an attribute that sends, in a template': {
    'host.ts': `${host(LIST)}
      const html = \`<script>${page('')}</script>
        <a onclick="api.postMessage({ type: 'print' })">Print</a>\`; // !`,
  },
});

const indexing = {
  'host.ts': host("case 'go': webview.postMessage({ type: 'a' }); webview.postMessage({ type: 'b' });"),
  'indexer.ts': `import * as vscode from 'vscode';
    export class Indexer {
      build() {
        const worker = new Worker('./worker.js');
        worker.on('message', (news) => {
          if (news.type === 'step') this.webview.postMessage({ type: 'indexProgress', done: news.done }); // !
        });
      }
    }
    new Indexer().build();`,
  'worker.ts': "import { parentPort } from 'worker_threads'; parentPort.postMessage({ type: 'step', done: 1 });",
  'page.ts': `const api = acquireVsCodeApi();
    window.addEventListener('message', ({ data }) => { if (data.type === 'a') one(); if (data.type === 'b') two(); });`,
};

checkRule('source/unhandled-message', {
  "a worker's progress that no page hears": indexing,
  'the same from a method that nothing calls': mended(indexing, 'new Indexer().build();', ''),
});
