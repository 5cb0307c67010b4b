import { expect, it } from 'vitest';
import { audit, checkRule, host, mended, severitiesOf } from '../audit';

const listener = (mark = '') => `import { add } from './log';
  window.addEventListener('message', ({ data }) => { if (data.type === 'line') add(data.text); }); ${mark}`;
const twice = {
  'log.ts': 'let lines = []; export function add(line) { lines.push(line); }',
  'a.ts': listener('// !'),
  'b.ts': listener(),
  'main.ts': "import './a'; import './b'; acquireVsCodeApi();",
};
const save = "case 'save': webview.postMessage({ type: 'saved' });";
const addedTwice = {
  'view.ts': `import * as vscode from 'vscode';
    export class View {
      resolveWebviewView(view) {
        this.view = view;
        view.webview.onDidReceiveMessage((message) => this.route(message)); // !
        this.listen();
      }
      listen() { this.view.webview.onDidReceiveMessage((message) => this.route(message)); }
      route(message) {
        if (message.type === 'link') vscode.env.openExternal(message.url);
        if (message.type === 'save') this.view.webview.postMessage({ type: 'saved' });
      }
    }`,
};

checkRule('source/duplicate-handler', {
  'two listeners that make the same write': twice,
  'listeners of different pages': mended(twice, "import './b';", ''),
  'listeners that do different things': mended(twice, 'add(data.text)', 'blink()'),
  'a listener that takes only its own messages': mended(
    twice,
    'add(data.text)',
    '{ if (data.paneId === paneId) add(data.text); }',
  ),
  'handlers that write different fields through one merge method': {
    'page.ts': `acquireVsCodeApi();
      class PageStore { state = { a: 0, b: 0 }; changes = 0; patch(more) { this.state = { ...this.state, ...more }; this.changes++; } }
      const store = new PageStore();
      window.addEventListener('message', ({ data }) => { if (data.type === 'stats') store.patch({ a: data.a }); });
      window.addEventListener('message', ({ data }) => { if (data.type === 'stats') store.patch({ b: data.b }); });`,
  },
  'one router added twice to a webview': addedTwice,
  'one router for two webviews': mended(addedTwice, 'listen() { this.view', 'listen() { this.preview'),
  'a second case in one switch': { 'host.ts': host(`${save} break;\ncase 'save': data.saveAll(); // !\n`) },
  'two panels of one host': { 'a.ts': host(save), 'b.ts': host(save), 'main.ts': "import './a'; import './b';" },
  'a handler that returns before the router': {
    'host.ts': `import 'vscode';
      const route = (message) => { switch (message.type) { ${save} } };
      webview.onDidReceiveMessage((message) => {
        if (message.type === 'save') { webview.postMessage({ type: 'saved' }); return; }
        route(message);
      });`,
  },
});

it('gives advice when both handlers set a React state to the same value', () => {
  const sample = {
    'app.tsx': `acquireVsCodeApi();
      export function App() {
        const [name, setName] = useState('');
        useEvent('message', ({ data }) => { if (data.type === 'name') setName(data.name); });
        return <Name setName={setName} />;
      }
      function Name({ setName }) {
        useEvent('message', ({ data }) => { if (data.type === 'name') setName(data.name); });
      }`,
  };
  expect(severitiesOf('source/duplicate-handler', sample)).toEqual(['info']);
});

const leak = {
  'log.tsx': `import { ipcRenderer } from 'electron';
    export function Log({ level }) {
      useEffect(() => {
        const hear = (_event, line) => print(level, line);
        ipcRenderer.on('line', hear); // !
      }, [level]);
    }`,
};
const redraw = {
  'panel.ts': `import * as vscode from 'vscode';
    export class Panel {
      constructor() { vscode.workspace.onDidSaveTextDocument(() => this.draw()); }
      draw() { this.panel.webview.onDidReceiveMessage((message) => run(message)); } // !
    }`,
};

checkRule('source/duplicate-handler', {
  'an effect that never removes its listener': leak,
  'an effect that cleans up': mended(
    leak,
    "'line', hear);",
    "'line', hear); return () => ipcRenderer.off('line', hear);",
  ),
  'an effect that runs once': mended(leak, '[level]', '[]'),
  'a listener added with each redraw': redraw,
  'a listener that is replaced': mended(redraw, 'draw() { this', 'draw() { this.old?.dispose(); this.old = this'),
});

const controller = (name: string) => `export class ${name} { receive(message) { switch (message.type) { ${save} } } }`;
const byJob = (job: string, mark = '') =>
  `window.addEventListener('message', ({ data }) => { if (data.type === 'done'${job}) api.postMessage({ type: 'list' }); }); ${mark}`;
const inRender = {
  'badge.tsx': `acquireVsCodeApi();
    export function Badge() {
      const [count, setCount] = useState(0);
      window.addEventListener('message', ({ data }) => setCount(data.count)); // !
    }`,
};

checkRule('source/duplicate-handler', {
  'one listener that serves either of two controllers': {
    'host.ts': `import 'vscode'; ${controller('Notes')} ${controller('Tags')}
      const current = wanted ? new Notes() : new Tags();
      webview.onDidReceiveMessage((message) => current.receive(message));`,
  },
  'one listener that is given either of two tables': {
    'page.ts': `const api = acquireVsCodeApi();
      const refresh = () => api.postMessage({ type: 'list' });
      const routes = wide ? { done: () => refresh() } : { done: () => refresh() };
      window.addEventListener('message', ({ data }) => routes[data.type](data));`,
  },
  'handlers of any job': { 'page.ts': `const api = acquireVsCodeApi();\n${byJob('', '// !')}\n${byJob('')}` },
  'handlers of one job each': {
    'page.ts': `const api = acquireVsCodeApi();\n${byJob(" && data.job === 'add'")}\n${byJob(" && data.job === 'drop'")}`,
  },
  'a listener added in each render': inRender,
  'a listener added by a component without state': mended(inRender, 'useState(0)', 'props'),
});

const asking = (channel: string, mark = '') => ({
  'page.ts': `import { ipcRenderer } from 'electron';
    ipcRenderer.on('paid', async () => paintBadge(await ipcRenderer.invoke('${channel}'))); ${mark}
    ipcRenderer.on('paid', async () => paintList(await ipcRenderer.invoke('${channel}')));`,
});
const counted = (name: string) => `export function ${name}() {
    const { bump } = useCount();
    useEvent('message', ({ data }) => { if (data.type === 'hit') bump(); });
  }`;

checkRule('source/duplicate-handler', {
  'handlers that each await a change': asking('orders:ship', '// !'),
  'handlers that each await a query': asking('orders:list'),
  'components that each have their own state of a hook': {
    'app.tsx': `acquireVsCodeApi();
      function useCount() { const [count, setCount] = useState(0); return { bump: () => setCount((old) => old + 1) }; }
      ${counted('Left')} ${counted('Right')}`,
  },
});

const mainTwice = (method: string, mark = '') => ({
  'main.ts': `import { ipcMain, shell } from 'electron';
    ipcMain.${method}('help', () => shell.openExternal(url)); ${mark}
    ipcMain.${method}('help', () => shell.openExternal(url));`,
});

checkRule('source/duplicate-handler', {
  'two listeners of the main process': mainTwice('on', '// !'),
  'two registrations of which Electron takes one': mainTwice('handle'),
});

const hearing = (target: string, mark = '') => ({
  'page.ts': `let parts = []; document.open(); const add = (part) => { parts.push(part); };
    ${target}.addEventListener('message', ({ data }) => { if (data.type === 'part') add(data.text); }); ${mark}
    ${target}.addEventListener('message', ({ data }) => { if (data.type === 'part') add(data.text); });`,
});

checkRule('source/duplicate-handler', {
  'two listeners of the window': hearing('window', '// !'),
  'listeners of two ports': hearing('new MessageChannel().port1'),
});

checkRule('source/duplicate-handler', {
  'two listeners that keep the same value': mended(twice, 'lines.push(line)', 'lines = line'),
});

const widget = (name: string, base: string, mark = '') => `class ${name} ${base} {
    start() { window.addEventListener('message', ({ data }) => { if (data.type === 'ping') api.postMessage({ type: 'seen' }); }); } ${mark}
  }`;
const widgets = (base: string, mark = '') => ({
  'page.ts': `const api = acquireVsCodeApi();\n${widget('Grid', base, mark)}\n${widget('Tree', base)}`,
});
const router = `export const route = (message) => { switch (message.type) { ${save} } };`;

checkRule('source/duplicate-handler', {
  'listeners of two classes': widgets('', '// !'),
  'listeners of two custom elements': widgets('extends HTMLElement'),
  'routers of two panels behind one helper': {
    'notes.ts': router,
    'tags.ts': router,
    'host.ts': `import 'vscode'; import * as notes from './notes'; import * as tags from './tags';
      const attach = (webview, route) => webview.onDidReceiveMessage((message) => route(message));
      attach(left, notes.route); attach(right, tags.route);`,
  },
});

const inMain = (first: string, second: string) => ({
  'main.ts': `import { ipcMain } from 'electron';
    class Cache {
      rows = [];
      constructor() { this.fill(); }
      fill() { this.rows = read(); }
    }
    const cache = new Cache();
    ipcMain.on('theme', () => { ${first}; });
    ipcMain.on('theme', () => { ${second}; });`,
});

it.each([
  ["editor.webContents.send('repaint')", "editor.webContents.send('repaint')", ['warning']],
  ["editor.webContents.send('repaint')", "dialog.webContents.send('repaint')", ['info']],
  ['cache.fill()', 'cache.fill()', ['warning']],
  ['cache.fill()', 'keep(new Cache())', []],
])('tells one target from two: %s, %s', (first, second, severities) => {
  expect(severitiesOf('source/duplicate-handler', inMain(first, second))).toEqual(severities);
});

const SHIP = "if (data.type === 'paid') api.postMessage({ type: 'ship' });";
const twoComponents = {
  'app.tsx': `const api = acquireVsCodeApi();
    function Cart() { useEvent('message', ({ data }) => { ${SHIP} }); } // !
    function Till() { useEvent('message', ({ data }) => { ${SHIP} }); }
    export const App = ({ open }) => <main><Cart /><Till /></main>;`,
};
const sharedHook = {
  'app.tsx': `const api = acquireVsCodeApi();
    function useOrders() { useEvent('message', ({ data }) => { ${SHIP} }); } // !
    function Cart() { useOrders(); }
    export function App() { useOrders(); return <Cart />; }`,
};
const awaiting = (name: string) =>
  `const ${name} = () => new Promise(() => window.addEventListener('message', ({ data }) => { ${SHIP} }));`;
const subclassed = {
  'views.ts': `import * as vscode from 'vscode';
    abstract class View {
      resolveWebviewView({ webview }) { webview.onDidReceiveMessage((message) => this.route(message)); }
      abstract route(message);
    }
    ${['A', 'B', 'C'].map((name) => `class ${name} extends View { route(message) {} }`).join(' ')}
    class Menu extends View {
      route(message) {
        switch (message.type) { case 'link': vscode.env.openExternal(message.url); break; } // !
        this.routeMore(message);
      }
      routeMore(message) { if (message.type === 'link') vscode.env.openExternal(message.url); }
    }`,
};

checkRule('source/duplicate-handler', {
  'components that are shown together': twoComponents,
  'components that take turns': mended(twoComponents, '<Cart /><Till />', '{open ? <Cart /> : <Till />}'),
  'a hook that a component and its parent call': sharedHook,
  'a hook that one component calls': mended(sharedHook, 'useOrders(); return', 'return'),
  'listeners that each wait for one answer': {
    'page.ts': `const api = acquireVsCodeApi(); ${awaiting('pay')}\n${awaiting('payLater')}`,
  },
  'two routers of one among many subclasses': subclassed,
  'a second router for the other types only': mended(
    subclassed,
    'break; } // !\n        this.routeMore(message);',
    'break; default: this.routeMore(message); }',
  ),
});

const bridged = (member: string, use: string) => ({
  'preload.ts': `import { contextBridge, ipcRenderer } from 'electron';
    contextBridge.exposeInMainWorld('desk', { onLine(callback) {
      ${member}
    } });`,
  'log.tsx': `export function Log() {
    const [lines, setLines] = useState([]);
    useEffect(() => {
      ${use}
    }, [lines]);
  }`,
});
const HEAR = 'window.desk.onLine((line) => setLines([...lines, line]));';
const removing = (removal: string) =>
  bridged(
    `const hear = (_event, line) => callback(line); ipcRenderer.on('line', hear);\nreturn () => ipcRenderer.off(${removal}`,
    `return ${HEAR}`,
  );
const reopened = {
  'panel.ts': `import * as vscode from 'vscode';
    let panel;
    export function show() {
      if (panel) { panel.reveal(); } else panel = vscode.window.createWebviewPanel('notes', 'Notes', 1);
      panel.webview.onDidReceiveMessage(run); // !
    }`,
};
const docked = {
  'main.ts': `import { app, ipcMain } from 'electron';
    function openWindow() {
      ipcMain.on('minimise', minimise); // !
    }
    app.on('window-all-closed', () => { if (process.platform !== 'darwin') app.quit(); });
    app.on('activate', () => { if (!mainWindow) openWindow(); });`,
};

checkRule('source/duplicate-handler', {
  'an effect that adds a listener through a bridge': bridged("ipcRenderer.on('line', callback);", `${HEAR} // !`),
  'a bridge that drops the last listener first': bridged(
    "ipcRenderer.removeAllListeners('line'); ipcRenderer.on('line', callback);",
    HEAR,
  ),
  'a clean-up of the same listener': removing("'line', hear);"),
  'a clean-up on another channel': removing("'row', hear); // !"),
  'a clean-up with a new function': removing("'line', () => hear()); // !"),
  'a clean-up of the callback inside the listener': bridged(
    "ipcRenderer.on('line', () => callback());\nreturn () => ipcRenderer.off('line', callback); // !",
    `return ${HEAR}`,
  ),
  'a panel that is listened to each time it is shown': reopened,
  'a panel that is only revealed': mended(reopened, 'panel.reveal(); } else', 'panel.reveal(); return; }'),
  'handlers that come with each window': docked,
  'handlers of an application that quits with its window': mended(docked, "if (process.platform !== 'darwin') ", ''),
  'a listener that a message adds again': {
    'panel.ts': redraw['panel.ts']
      .replace('vscode.workspace.onDidSaveTextDocument(() => this.draw())', 'this.draw()')
      .replace('run(message)', "message.type === 'refresh' && this.draw()"),
  },
});

it('tells two messages in one envelope apart', () => {
  const sending = (action: string) => `editor.webContents.send('app', { action: '${action}' })`;
  expect(severitiesOf('source/duplicate-handler', inMain(sending('dim'), sending('dim')))).toEqual(['warning']);
  expect(severitiesOf('source/duplicate-handler', inMain(sending('dim'), sending('redraw')))).toEqual([]);
});

const reconnecting = {
  'page.ts': `import { io } from 'socket.io-client';
    const socket = io(); document.open();
    socket.on('connect', () => {
      socket.on('line', (line) => print(line)); // !
    });`,
};
const perClick = {
  'page.ts': `acquireVsCodeApi(); const hear = () => paint();
    button.onclick = () => {
      window.addEventListener('message', () => paint()); // !
    };`,
};

checkRule('source/duplicate-handler', {
  'a listener for each reconnection': reconnecting,
  'a listener for the first connection': mended(reconnecting, "on('connect'", "once('connect'"),
  'a listener that removes itself, beside one that stays': {
    'main.ts': `import { ipcMain, shell } from 'electron';
      const first = () => { shell.openExternal(url); ipcMain.off('help', first); };
      ipcMain.on('help', first);
      ipcMain.on('help', () => shell.openExternal(url));`,
  },
  'a listener for each click': perClick,
  'the same function for each click': mended(perClick, "'message', () => paint()", "'message', hear"),
  'a listener for one message': mended(perClick, 'paint()); // !', 'paint(), { once: true });'),
});

it('leaves two handlers alone that each take one kind of an envelope', () => {
  const taking = (action: string) => `if (order.action === '${action}') cache.fill()`;
  expect(severitiesOf('source/duplicate-handler', inMain(taking('dim'), taking('redraw')))).toEqual([]);
});

it('gives one finding for two listeners that share several types', () => {
  const router = `import { add } from './log';
    window.addEventListener('message', ({ data }) => {
      if (data.type === 'line') add(data.text);
      if (data.type === 'note') add(data.text);
      if (data.type === 'hint') add(data.text);
    });`;
  const { findings } = audit({
    'log.ts': "const api = acquireVsCodeApi(); export const add = (text) => api.postMessage({ type: 'keep', text });",
    'main.ts': "import './a'; import './b';",
    'a.ts': router,
    'b.ts': router,
  });
  const doubled = findings.filter(({ rule }) => rule === 'source/duplicate-handler');
  expect(doubled.map(({ message }) => message)).toEqual([expect.stringContaining('The same goes for 2 more types.')]);
  expect(doubled[0]?.related.slice(-2).map(({ line }) => line)).toEqual([4, 5]);
});

checkRule('source/duplicate-handler', {
  'a listener in a render, below a long comment and above other clean-up': {
    'feed.tsx': `const api = acquireVsCodeApi();
      /** ${'Shows the feed. '.repeat(20)} */
      export function Feed() {
        const [rows, setRows] = useState([]);
        window.addEventListener('message', ({ data }) => setRows(data.rows)); // !
        useEffect(() => () => chart.dispose(), []);
      }`,
  },
});
