import { checkRule, host, mended } from '../audit';

const context = {
  'app.tsx': `import { createContext, useContext } from 'react';
    const api = acquireVsCodeApi();
    const Shared = createContext();
    const useShared = () => useContext(Shared);
    export function Provider() {
      const [state, setState] = useState({ mode: 'plan', revision: 0 });
      useEvent('message', ({ data }) => { if (data.type === 'state') setState(data.state); }); // !
      const value = useMemo(() => ({ ...state, setMode: (mode) => setState((old) => ({ ...old, mode })) }), [state]);
      return <Shared.Provider value={value} />;
    }
    export function Switch() {
      const { setMode: choose } = useShared();
      return <button onClick={() => { choose('act'); api.postMessage({ type: 'mode' }); }} />;
    }`,
};
const counter = {
  'host.ts': `import 'vscode';
    class Session {
      revision = 0;
      bump() { this.revision++; }
      adopt(next) { if (next === this.revision) return; this.revision = next; }
    }
    const session = new Session();
    panel.webview.onDidReceiveMessage((message) => {
      if (message.revision !== undefined) session.adopt(message.revision); // !
    });`,
};
const search = {
  'search.tsx': `import { FileServiceClient } from './rpc';
    export function Search() {
      const [query, setQuery] = useState('');
      const [hits, setHits] = useState([]);
      useEffect(() => {
        let cancelled = false;
        FileServiceClient.find({ query }).then((reply) => { setHits(reply.hits); }); // !
        return () => { cancelled = true; };
      }, [query]);
      return <input onChange={(event) => setQuery(event.target.value)} />;
    }`,
};
const owners = {
  'host.ts': host(
    "case 'run': webview.postMessage({ type: 'output', taskId: 1, text: '' }); webview.postMessage({ type: 'cost', taskId: 1, cost: 2 });",
  ),
  'task.tsx': `export function Task({ current }) {
      const [output, setOutput] = useState('');
      const [cost, setCost] = useState(0);
      useEvent('message', ({ data }) => {
        if (data.type === 'output') { if (data.taskId === current) setOutput(data.text); }
        if (data.type === 'cost') setCost(data.cost); // !
      });
      return <p />;
    }`,
};

checkRule('source/stale-sync', {
  'a snapshot over an optimistic change': context,
  'a snapshot behind a version test': mended(
    context,
    'setState(data.state)',
    'setState((old) => (data.state.revision > old.revision ? data.state : old))',
  ),
  'a counter adopted behind presence and equality checks': counter,
  'a counter adopted when greater': mended(
    counter,
    'message.revision !== undefined',
    'message.revision > session.revision',
  ),
  'a counter adopted through max': mended(
    counter,
    'this.revision = next',
    'this.revision = Math.max(this.revision, next)',
  ),
  'a number that nothing else counts': mended(counter, 'this.revision++;', ''),
  'replies taken in any order': search,
  'replies that are cancelled': mended(search, 'setHits(reply.hits);', 'if (!cancelled) setHits(reply.hits);'),
  'an owner id that one handler ignores': owners,
  'an owner id that only the declared payload shows': {
    'chat.tsx': `interface Answer { sessionId: string; text: string }
      export function Chat() {
        const [activeSessionId, choose] = useState('');
        const [text, setText] = useState('');
        useEvent('message', ({ data }) => { if (data.type === 'answer') setText((data.payload as Answer).text); }); // !
        return <Tabs onSelect={choose} />;
      }`,
  },
  'an owner id that every handler checks': mended(owners, "'cost')", "'cost' && data.taskId === current)"),
});

const finder = {
  'host.ts': `import 'vscode';
    webview.onDidReceiveMessage(async (message) => {
      if (message.type === 'search') webview.postMessage({ type: 'results', rows: await find(message.query) });
      if (message.type === 'open') webview.postMessage({ type: 'opened', note: await load(message.note) });
    });`,
  'app.tsx': `const api = acquireVsCodeApi();
    export function Search() {
      const [rows, setRows] = useState([]);
      useEvent('message', ({ data }) => { if (data.type === 'results') setRows(data.rows); }); // !
      return <input onChange={({ target }) => api.postMessage({ type: 'search', query: target.value })} />;
    }`,
};
const choice = {
  'host.ts': finder['host.ts'],
  'app.tsx': `const api = acquireVsCodeApi();
    export function Notes({ next }) {
      const [activeNoteId, setActiveNoteId] = useState(null);
      useEvent('message', ({ data }) => { if (data.type === 'opened') setActiveNoteId(data.note.id); }); // !
      return <a onClick={() => { setActiveNoteId(next); api.postMessage({ type: 'open', note: next }); }} />;
    }`,
};

checkRule('source/stale-sync', {
  'search results in any order': finder,
  'search results for the latest request': mended(
    finder,
    "=== 'results'",
    "=== 'results' && data.id === latest.current",
  ),
  'a search that is answered at once': mended(finder, 'await find', 'find'),
  'a search from a button': mended(finder, 'onChange', 'onClick'),
  'an answer that makes an earlier choice again': choice,
  'a choice that waits for its answer': mended(
    choice,
    'return <a onClick={() => {',
    'const [busy, setBusy] = useState(false); return <a onClick={() => { setBusy(true);',
  ),
  'a choice that only the answer makes': mended(choice, 'setActiveNoteId(next)', 'setActiveNoteId(null)'),
});

const overIpc = (answer: string) => ({
  'main.ts': `import { ipcMain } from 'electron'; ipcMain.handle('find', async (_event, query) => ({ hits: ${answer} }));`,
  'search.tsx': search['search.tsx']
    .replace("{ FileServiceClient } from './rpc'", "{ ipcRenderer } from 'electron'")
    .replace('FileServiceClient.find(', "ipcRenderer.invoke('find', "),
});
const polled = {
  'host.ts': "import 'vscode'; setInterval(() => panel.webview.postMessage({ type: 'board' }), 500);",
  'app.tsx': context['app.tsx'].replace("=== 'state'", "=== 'board'"),
};

checkRule('source/stale-sync', {
  'a first state over an optimistic change': mended(context, "=== 'state'", "=== 'restoreState'"),
  'a snapshot of any name that a timer sends': polled,
  'the same snapshot, sent once': mended(polled, 'setInterval', 'setImmediate'),
  'replies to picks from a list': mended(search, '<input', '<select'),
  'replies from a handler that waits': overIpc('await scan(query)'),
  'replies from a handler that answers at once': mended(overIpc('await scan(query)'), 'await ', ''),
});

checkRule('source/stale-sync', {
  'a list of all owners': {
    ...owners,
    'task.tsx': owners['task.tsx'].replace('[cost, setCost]', '[tasks, setCost]').replace('// !', ''),
  },
});

checkRule('source/stale-sync', {
  'an owner id that only the replaced record holds': {
    'host.ts': host("case 'run': webview.postMessage({ type: 'progress', jobId: 1, done: 0 });"),
    'job.tsx': `export function Job() {
        const [progress, setProgress] = useState({ jobId: 0, done: 0 });
        useEvent('message', ({ data }) => { if (data.type === 'progress') setProgress(data); });
      }`,
  },
});

const byFetch = {
  'search.tsx': search['search.tsx']
    .replace('FileServiceClient.find({ query })', 'fetch(`/find/${query}`)')
    .replace("import { FileServiceClient } from './rpc';", ''),
};

checkRule('source/stale-sync', {
  'a snapshot that only follows changes, in code that numbers none': mended(context, ', revision: 0', ''),
  'fetched replies in any order': byFetch,
  'fetches that are aborted': mended(byFetch, 'let cancelled = false;', 'const stop = new AbortController();'),
  'a search after a pause in the typing': mended(search, 'useEffect(', 'useDebouncedEffect('),
  'an answer that keeps the present choice': mended(choice, '(data.note.id)', '(activeNoteId ?? data.note.id)'),
  'a handler that sorts its messages by another key': mended(
    owners,
    'setCost(data',
    'if (isSame(data.root, root)) setCost(data',
  ),
});
