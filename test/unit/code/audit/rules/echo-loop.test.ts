import { checkRule, host, mended } from '../audit';

const hook = {
  'use-draft.ts': `export function useDraft(saved, onSave) {
      const [draft, setDraft] = useState(saved);
      const byUser = useRef(false);
      useEffect(() => setDraft(saved), [saved]);
      useDebouncedEffect(() => { onSave(draft); }, 200, [draft]); // !
      return [draft, setDraft];
    }`,
  'app.tsx': `import { useDraft } from './use-draft';
    export function App({ save }) {
      const [title, setTitle] = useState('');
      useEvent('message', ({ data }) => { if (data.type === 'title') setTitle(data.title); });
      useDraft(title, save);
    }`,
};
const mirror = {
  'app.tsx': `const api = acquireVsCodeApi();
    export function App() {
      const [note, setNote] = useState();
      useEvent('message', ({ data }) => { if (data.type === 'note') setNote(data.note); });
      useEffect(() => { if (note) api.postMessage({ type: 'updateNote', note }); }, [note]); // !
    }`,
};
const subscription = {
  'store.ts': `import { createStore } from 'zustand/vanilla';
    const api = acquireVsCodeApi();
    const store = createStore(() => ({ shapes: [], zoom: 1 }));
    window.addEventListener('message', ({ data }) => { if (data.type === 'shapes') store.setState({ shapes: data.shapes }); });
    store.subscribe((state) => api.postMessage({ type: 'saveShapes', shapes: state.shapes })); // !`,
};
const editor = {
  'page.js': `const api = acquireVsCodeApi();
    const editor = monaco.editor.create(document.body);
    editor.onDidChangeModelContent(() => { api.postMessage({ type: 'edit', text: editor.getValue() }); }); // !
    window.addEventListener('message', ({ data }) => { if (data.type === 'text') editor.setValue(data.text); });`,
};
const replies = {
  'host.ts': `import 'vscode';
    panel.webview.onDidReceiveMessage((message) => {
      panel.webview.postMessage({ type: message.type, id: message.id }); // !
    });`,
  'page.ts': `const api = acquireVsCodeApi();
    function serve(type, run) {
      window.addEventListener('message', ({ data }) => { if (data.type === type) api.postMessage({ type, result: run() }); });
    }
    serve('title', () => document.title);`,
};
const pingPong = {
  'host.ts': host("case 'refresh': webview.postMessage({ type: 'rows' });"),
  'page.ts': `const api = acquireVsCodeApi();
    window.addEventListener('message', ({ data }) => { if (data.type === 'rows') { api.postMessage({ type: 'refresh' }); } }); // !`,
};

checkRule('source/echo-loop', {
  'a resynced draft that is saved on every change': hook,
  'a user-edit flag': mended(hook, 'onSave(draft);', 'if (byUser.current) onSave(draft);'),
  'a query that follows a resynced choice': mended(
    hook,
    'onSave(draft);',
    "acquireVsCodeApi().postMessage({ type: 'listFiles', draft });",
  ),
  'a comparison of contents': mended(hook, 'onSave(draft);', 'if (draft !== saved) onSave(draft);'),
  'mirrored state behind a mere presence check': mirror,
  'a request that only names the value': mended(mirror, "'updateNote'", "'listComments'"),
  'the report of a state that a message commanded': mended(mirror, 'setNote(data.note)', 'setNote(next())'),
  'a store subscription': subscription,
  'a subscription to another field': mended(subscription, 'subscribe(', 'subscribe((state) => state.zoom, '),
  'an editor that reports its own setValue': editor,
  'an editor with an origin flag': mended(editor, '{ api.post', '{ if (!applyingRemote) api.post'),
  'receivers that both answer in kind': replies,
  'a receiver that leaves replies alone': mended(
    replies,
    '  panel.webview.post',
    'if (message.isReply) return; panel.webview.post',
  ),
  'handlers that always answer each other': pingPong,
  'handlers that stop': mended(pingPong, '{ api.post', '{ if (data.more) api.post'),
});

const action = {
  'page.tsx': `import { create } from 'zustand';
    const api = acquireVsCodeApi();
    const usePlayer = create((set) => ({
      volume: 1,
      setVolume: (volume) => { set({ volume }); api.postMessage({ type: 'setVolume', volume }); },
    }));
    window.addEventListener('message', ({ data }) => {
      if (data.type === 'volumeChanged') usePlayer.getState().setVolume(data.volume); // !
    });
    export const Mute = () => <a onClick={() => usePlayer.getState().setVolume(0)} />;`,
};

checkRule('source/echo-loop', {
  "a message applied through the user's action": action,
  'a message written directly': mended(
    action,
    'getState().setVolume(data.volume)',
    'setState({ volume: data.volume })',
  ),
  'a command that the page carries out and reports': mended(action, 'volumeChanged', 'duck'),
});

checkRule('source/echo-loop', {
  'a callback that takes no edits': {
    'use-draft.ts': hook['use-draft.ts'].replaceAll('onSave', 'onProbe').replace('// !', ''),
  },
  'a verdict about the draft': mended(hook, 'onSave(draft)', "onSave(draft === '')"),
  'a draft that returns to local state': mended(
    hook,
    'export function',
    "function Filter() { const [text, setText] = useState(''); useDraft(text, (next) => setText(next)); }\nfunction",
  ),
  'a value that is passed on to another peer': mended(
    mirror,
    "api.postMessage({ type: 'updateNote', note })",
    "socket.send({ type: 'updateNote', note })",
  ),
});

checkRule('source/echo-loop', { 'whether there is a draft': mended(hook, 'onSave(draft)', 'onSave(Boolean(draft))') });

const page = (type: string, handler: string) => ({
  'host.ts': host(`case '${type}': ${handler}`),
  'page.tsx': `const api = acquireVsCodeApi();
    export function Page() {
      const [theme, setTheme] = useState('');
      useEvent('message', ({ data }) => { if (data.type === 'loaded') setTheme(data.theme); });
      useEffect(() => { api.postMessage({ type: '${type}', theme }); }, [theme]); // !
    }`,
});
const announce = "webview.postMessage({ type: 'loaded', theme: message.theme });";
const stored = page('theme', `data.globalState.update('theme', message.theme); ${announce}`);
const written = page('updateFile', `fs.writeFileSync(data.path, message.theme); break; case 'ready': ${announce}`);
const placeholder = {
  'prefs.tsx': `export function Prefs() {
      const [prefs, setPrefs] = useState({});
      useEffect(() => { window.api.getPrefs().then((saved) => setPrefs(saved)); }, []);
      useEffect(() => { window.api.savePrefs(prefs); }, [prefs]); // !
    }`,
};

checkRule('source/echo-loop', {
  'a type that only names the stored value': stored,
  'the same type, when nothing is stored': mended(stored, "data.globalState.update('theme', message.theme);", ''),
  'a value that is written back to its file': written,
  'a placeholder that is saved before the value has loaded': placeholder,
  'a save that waits for the load': mended(placeholder, '{ window.api.savePrefs', '{ if (loaded) window.api.savePrefs'),
  'a setter that is itself the listener of a socket': {
    'board.tsx': `import io from 'socket.io-client';
      const socket = io();
      export function Board() {
        const [board, setBoard] = useState({});
        useEffect(() => { socket.on('board', setBoard); }, []);
        useEffect(() => { socket.emit('board', board); }, [board]); // !
      }`,
  },
});

checkRule('source/echo-loop', {
  'a draft whose owner only filters by it': mended(
    hook,
    'useDraft(title, save)',
    "useDraft(title, (text) => acquireVsCodeApi().postMessage({ type: 'filter', text }))",
  ),
});
