import { checkRule, host, mended } from '../audit';

const listener = (mark = '') => `import { add } from './log';
  window.addEventListener('message', ({ data }) => { if (data.type === 'line') add(data.text); }); ${mark}`;
const twice = {
  'log.ts': 'let lines = []; export function add(line) { lines.push(line); }',
  'a.ts': listener('// !'),
  'b.ts': listener(),
  'main.ts': "import './a'; import './b'; acquireVsCodeApi();",
};
const save = "case 'save': webview.postMessage({ type: 'saved' });";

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
