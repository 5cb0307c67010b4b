import { expect, it } from 'vitest';
import { audit, checkRule, host, mended, severitiesOf } from '../audit';

const panel = (first: string, cases = '') => ({
  'panel.ts': `import * as vscode from 'vscode';
    export class Panel {
      async resolveWebviewView(view) {
        this.view = view;
        this.render();
        view.webview.onDidReceiveMessage((message) => { switch (message.type) { ${cases} } });
        ${first}
      }
      render() { this.view.webview.html = page(); }
      publish() { this.view.webview.postMessage({ type: 'state' }); }
    }`,
});
const TIMER = 'setTimeout(() => this.publish(), 100); // !';
const READY = "case 'webviewReady': this.publish();";
const reactPage = `export function App() {
    useEffect(() => window.addEventListener('message', ({ data }) => data.type === 'state' && paint()), []);
  }`;
const deadlock = {
  'host.ts': host("case 'ready': webview.postMessage({ type: 'init' }); // !\n"),
  'page.ts': `const api = acquireVsCodeApi();
    window.addEventListener('message', ({ data }) => { if (data.type === 'init') api.postMessage({ type: 'ready' }); });`,
};
const hasty = {
  'host.ts': host("case 'ready': webview.postMessage({ type: 'state' });"),
  'app.tsx': reactPage,
  'main.tsx': "const api = acquireVsCodeApi(); render(<App />);\napi.postMessage({ type: 'ready' }); // !",
};

checkRule('source/handshake', {
  'a timer instead of a ready message': panel(TIMER),
  'a timer as well as a ready message': panel(TIMER, READY),
  'a sleep': panel('await new Promise((resolve) => setTimeout(resolve, 300));\nthis.publish(); // !'),
  'a timer inside the ready handler': panel('', "case 'ready': setTimeout(() => this.publish(), 100);"),
  'a timer that sends nothing': panel('setTimeout(() => view.show(), 100);'),
  'a queue': mended(panel(TIMER), 'publish() { this', 'publish() { if (!this.isReady) return this.queue.push(1); this'),
  'a debounce': panel('clearTimeout(this.timer); this.timer = setTimeout(() => this.publish(), 100);'),
  'a send before a listener in an effect': { ...panel('this.publish(); // !'), 'app.tsx': reactPage },
  'the same send, when the page also asks': { ...panel('this.publish();', READY), 'app.tsx': reactPage },
  'a send to a listener that is there from the start': {
    ...panel('this.publish();'),
    'page.js': "window.addEventListener('message', ({ data }) => data.type === 'state' && paint());",
  },
  'a window that has not loaded': {
    'main.ts': `import { BrowserWindow } from 'electron';
      export function open(win) {
        win.loadFile('index.html');
        win.webContents.send('config'); // !
        win.webContents.on('did-finish-load', () => win.webContents.send('theme'));
      }`,
    'page.ts':
      "import { ipcRenderer } from 'electron'; ipcRenderer.on('config', () => {}); ipcRenderer.on('theme', () => {});",
  },
  'a second delivery that appends again': {
    ...panel('this.publish(); // !', READY),
    'app.tsx': `export function App() {
      const [lines, setLines] = useState([]);
      useEffect(() => window.addEventListener('message', ({ data }) => {
        if (data.type === 'state') setLines((old) => [...old, data.line]);
      }), []);
    }`,
  },
  'a timer that only asks for the focus': mended(panel(TIMER), "'state'", "'focusInput'"),
  'a ready message before the listener': hasty,
  'a ready message after the listener': {
    ...mended(
      hasty,
      'render(<App />);',
      "window.addEventListener('message', ({ data }) => data.type === 'state' && paint());",
    ),
    'app.tsx': '',
  },
  'a ready message that nobody sends': {
    'host.ts': host("case 'save': break; case 'ready': webview.postMessage({ type: 'state' }); // !\n"),
    'page.ts': "acquireVsCodeApi().postMessage({ type: 'save' });",
  },
  'two sides that wait for each other': deadlock,
  'a page that speaks first': mended(
    deadlock,
    'const api = acquireVsCodeApi();',
    "const api = acquireVsCodeApi(); api.postMessage({ type: 'ready' });",
  ),
});

it('tells a lost message from a doubled one', () => {
  expect(audit(panel(TIMER)).findings[0]?.message).toContain('misses it');
  expect(audit(panel(TIMER, READY)).findings[0]?.message).toContain('arrives twice');
});

it('gives advice on state that is set at creation and again when ready', () => {
  expect(severitiesOf('source/handshake', { ...panel('this.publish();', READY), 'app.tsx': reactPage })).toEqual([
    'info',
  ]);
});

const atOnce = { ...panel('this.publish(); // !'), 'app.tsx': reactPage };

checkRule('source/handshake', {
  'an early send that waits for its data': mended(atOnce, 'publish() { this', 'async publish() { await read(); this'),
  'an early send that any request repeats': mended(
    atOnce,
    '(message.type) {',
    "(message.type) { case 'reload': this.publish();",
  ),
  'a backlog that is replayed': mended(atOnce, 'publish() { this', 'publish() { for (const row of this.rows) this'),
  'a timer that only clears the page': mended(panel(TIMER), "'state'", "'clearErrors'"),
  'a timer that keeps a schedule': mended(panel(TIMER), ', 100)', ', midnight - Date.now())'),
  'a ready message from an attribute': {
    'host.ts': host("case 'save': break; case 'ready': webview.postMessage({ type: 'state' });"),
    'page.ts': "acquireVsCodeApi().postMessage({ type: 'save' });",
    'page.html': `<body onload="vscode.postMessage({ type: 'ready' })"></body>`,
  },
});

checkRule('source/handshake', {
  'a timer that steps in only if the page has not asked': panel(
    'setTimeout(() => { if (!this.served) this.publish(); }, 500);',
    "case 'refresh': this.served = true; this.publish();",
  ),
});

const desktop = (after: string) => ({
  'main.ts': `import { BrowserWindow } from 'electron';
    export function open(win) {
      const loading = win.loadURL(address);
      ${after}
    }`,
  'page.ts': "import { ipcRenderer } from 'electron'; ipcRenderer.on('address', show);",
});
const TELL = "win.webContents.send('address', address)";

checkRule('source/handshake', {
  'a send while a window loads': desktop(`${TELL}; // !`),
  'a send once the load has failed': desktop(`loading.catch(() => ${TELL});`),
  'a send in place of a load': mended(
    desktop(`${TELL};`),
    'const loading = win.loadURL(address);',
    'if (isBlank) { win.loadURL(address); return; }',
  ),
  'a send once the load has ended': desktop(`loading.finally(() => ${TELL});`),
});

const LISTEN = "window.addEventListener('message', ({ data }) => data.type === 'state' && paint());";
const slowHost = {
  'panel.ts': `import 'vscode';
    export async function open({ webview }) {
      webview.html = page();
      const rows = await readRows();
      webview.onDidReceiveMessage((message) => message.type === 'ready' && show(rows)); // !
    }`,
  'page.js': "acquireVsCodeApi().postMessage({ type: 'ready' });",
};

checkRule('source/handshake', {
  'a timer for a bundle': { ...panel(TIMER), 'page.ts': `import './chart'; ${LISTEN}` },
  'a timer for a plain script': { ...panel('setTimeout(() => this.publish(), 100);'), 'page.js': LISTEN },
  'a timer for a page that also asks as it loads': {
    ...panel('setTimeout(() => this.publish(), 100);', "case 'list': this.publish();"),
    'page.ts': `import './chart'; ${LISTEN} acquireVsCodeApi().postMessage({ type: 'list' });`,
  },
  'a timer in work that comes before the load': mended(
    panel('} save() { setTimeout(() => this.publish(), 100);'),
    'this.render();',
    'this.save(); this.render();',
  ),
  'a send before a listener in a class component': {
    ...atOnce,
    'app.tsx': `export class App extends React.Component { componentDidMount() { ${LISTEN} } }`,
  },
  'a send before a listener that an effect adds through a wrapper': {
    ...atOnce,
    'app.tsx': `function listen() { ${LISTEN} } export function App() { useEffect(() => listen(), []); }`,
  },
  'a host that listens after a wait': slowHost,
  'a host that listens at once': mended(slowHost, 'await readRows', 'readRows'),
  'a host that listens late to a page that waits for a click': mended(slowHost, 'acquire', 'a.onclick = () => acquire'),
});

const revealing = {
  'commands.ts': `import * as vscode from 'vscode';
    export async function quote(view, text) {
      await vscode.commands.executeCommand('notes.side.focus');
      setTimeout(() => view.webview.postMessage({ type: 'state', text }), 300); // !
    }`,
  'app.tsx': reactPage,
};

checkRule('source/handshake', {
  'a debounce with a cast': panel('clearTimeout(this.timer); this.timer = setTimeout(() => this.publish(), 9) as any;'),
  'a send in a callback that is kept': { ...panel('bus.hook(() => this.publish());'), 'app.tsx': reactPage },
  'a timer and a ready handler that share what is pending': {
    ...panel('setTimeout(() => { if (this.pending) this.publish(); }, 100);', READY),
    'app.tsx': reactPage.replace('paint()', "acquireVsCodeApi().postMessage({ type: 'seen' })"),
  },
  'a sleep in a loop that polls': panel('while (!view.visible) await sleep(50);\nthis.publish();'),
  'a timer after a view is revealed': revealing,
  "a timer after one of the editor's own parts is focused": mended(revealing, 'notes.side', 'workbench.panel.output'),
});

const report = {
  'panel.ts': `import * as vscode from 'vscode';
    export function show(rows) {
      const panel = vscode.window.createWebviewPanel('report', 'Report', 1, { enableScripts: true });
      panel.webview.html = page();
      panel.webview.postMessage({ type: 'rows', rows }); // !
    }`,
  'page.js': `const api = acquireVsCodeApi();
    window.addEventListener('message', ({ data }) => { if (data.type === 'rows') paint(data.rows); });`,
};
const onShowing = (work: string) =>
  mended(report, 'panel.webview.html', `panel.onDidChangeViewState(() => { ${work} }); panel.webview.html`);

checkRule('source/handshake', {
  'state that a reloaded page does not get again': report,
  'a page that is kept while hidden': mended(report, 'enableScripts', 'retainContextWhenHidden: true, enableScripts'),
  'options that are made elsewhere': mended(report, 'enableScripts', '...shared, enableScripts'),
  'a page that saves its state': mended(report, 'window.add', 'paint(api.getState()); window.add'),
  'a page that speaks as it starts': mended(report, 'window.add', "api.postMessage({ type: 'hi' }); window.add"),
  'state that is sent again on showing': onShowing("panel.webview.postMessage({ type: 'rows', rows });"),
  'a page that is made again on showing': onShowing('panel.webview.html = page(rows);'),
  'news that holds only for a moment': mended(report, "'rows'", "'loading'"),
});
