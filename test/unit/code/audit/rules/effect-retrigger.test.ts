import { expect, it } from 'vitest';
import { checkRule, host, mended, severitiesOf } from '../audit';

const roundTrip = {
  'host.ts': host("case 'refresh': webview.postMessage({ type: 'state', state: data });"),
  'app.tsx': `import { createContext, useContext } from 'react';
    const api = acquireVsCodeApi();
    const Shared = createContext();
    export function Provider() {
      const [state, setState] = useState({ config: {}, name: '' });
      useEvent('message', ({ data }) => { if (data.type === 'state') setState(data.state); });
      return <Shared.Provider value={{ ...state }} />;
    }
    export function Panel() {
      const { config: settings, name } = useContext(Shared);
      const asked = useRef(false);
      const refresh = useCallback(() => api.postMessage({ type: 'refresh' }), [settings]);
      useEffect(() => { refresh(); }, [refresh]); // !
    }`,
};
const socket = {
  'store.ts': `import { create } from 'zustand';
    export const useLink = create((set) => ({
      status: 'closed', url: '',
      open() { const socket = new WebSocket('/'); socket.onopen = () => set({ status: 'open' }); },
    }));`,
  'app.tsx': `import { useLink } from './store';
    export function App() {
      const { status, url, open } = useLink();
      useEffect(() => { open(); }, [status]); // !
    }`,
};
const bootstrap = {
  'stage.tsx': `import { ipcRenderer } from 'electron';
    export function Stage() {
      const [report, setReport] = useState(null);
      useEffect(() => { ipcRenderer.on('stage:report', (_event, next) => setReport(next)); }, [report]);
      const payload = useMemo(() => ({ fps: report?.fps }), [report]);
      useEffect(() => { ipcRenderer.send('stage:bootstrap', payload); }, [payload]); // !
    }`,
};
const own = {
  'list.tsx': `export function List() {
      const [rows, setRows] = useState([]);
      useEffect(() => { setRows(rows.filter(Boolean)); }, [rows]); // !
    }`,
};
const inline = {
  'app.tsx': `export function App() {
      const [size, setSize] = useState({});
      return <Box onMeasure={(width) => setSize({ width })} />;
    }
    function Box({ onMeasure }) {
      useEffect(() => { onMeasure(1); }, [onMeasure]); // !
    }`,
};
const remote = {
  'app.tsx': `import { RuleServiceClient } from './rpc';
    export function Rules() {
      const [rules, setRules] = useState([]);
      useEffect(() => { (async () => setRules((await RuleServiceClient.list()).rules))(); }, [rules]); // !
    }`,
};
const unseen = {
  'app.tsx': `const api = acquireVsCodeApi();
    export function Models() {
      const [models, setModels] = useState([]);
      useEvent('message', ({ data }) => { if (data.type === 'modelsLoaded') setModels(data.models); });
      useEffect(() => { api.postMessage({ type: 'getModels' }); }); // !
    }`,
};

const options = {
  'app.tsx': `function useSocket({ onOpen }) {
      useEffect(() => { const socket = new WebSocket('/'); socket.onopen = () => onOpen(); return () => socket.close(); }, [onOpen]); // !
    }
    export function App() {
      const [openedAt, setOpenedAt] = useState(0);
      useSocket({ onOpen: () => setOpenedAt(Date.now()) });
    }`,
};
const bridge = {
  'app.tsx': `export function Desk({ mode }) {
      const [status, setStatus] = useState(null);
      const canvas = useRef(null);
      useEffect(() => window.desktopApi.onStatus(setStatus), []);
      useEffect(() => { if (mode === Mode.Live && canvas.current) window.desktopApi.initStage({ status }); }, [mode, status]); // !
    }`,
};

checkRule('source/effect-retrigger', {
  'a reply that replaces what a callback depends on': roundTrip,
  'a dependency left out on purpose': mended(roundTrip, '[refresh]', '[]'),
  'a string, which the same reply leaves as it is': mended(roundTrip, '[settings]', '[name]'),
  'a once-flag': mended(roundTrip, 'refresh();', 'if (asked.current) return; asked.current = true; refresh();'),
  'a request only for what is missing': mended(roundTrip, 'refresh();', 'if (!settings) refresh();'),
  'a send that is not answered': mended(roundTrip, "case 'refresh'", "case 'refresh': break; case 'other'"),
  'a connection whose own events write the dependency': socket,
  'a connection that depends on its address': mended(socket, '[status]', '[url]'),
  'start-up that depends on mirrored state, beside a mere listener swap': bootstrap,
  'a write of a new array': own,
  'a write of the same reference': mended(
    own,
    'setRows(rows.filter(Boolean))',
    'setRows((old) => (old.length > 9 ? [] : old))',
  ),
  'a new record whose field stays the same': {
    'find.tsx': `export function Find({ change }) {
        const [search, setSearch] = useState({ hits: [], outdated: false });
        useEffect(() => { setSearch((old) => ({ ...old, ...change })); }, [search.outdated]);
      }`,
  },
  'an inline callback that renders its parent': inline,
  'a memoised callback': mended(
    inline,
    '(width) => setSize({ width })',
    'useCallback((width) => setSize({ width }), [])',
  ),
  'a connection that depends on an inline callback': options,
  'start-up over a bridge, behind tests that stop nothing': bridge,
  'start-up that depends on the mode alone': mended(bridge, '[mode, status]', '[mode]'),
  'an awaited reply': remote,
  'a dependency on the length only': mended(remote, '[rules])', '[rules.length])'),
  'no dependency list, and a host outside the audit': unseen,
  'an answer about something else': mended(unseen, "'getModels'", "'getThemes'"),
});

const greeting = {
  'host.ts': host("case 'ready': webview.postMessage({ type: 'settings', tab: data.tab });"),
  'app.tsx': `const api = acquireVsCodeApi();
    export function App() {
      const [tab, setTab] = useState('home');
      const hear = useCallback(({ data }) => { if (data.type === 'settings') setTab(data.tab); }, [tab]);
      useEffect(() => { // !
        window.addEventListener('message', hear);
        api.postMessage({ type: 'ready' });
      }, [hear]);
    }`,
};

checkRule('source/effect-retrigger', {
  'a greeting that depends on a string which its answer sets': greeting,
  'a greeting that is sent once': mended(greeting, '[tab]);', '[]);'),
  'a greeting that names the value': mended(greeting, "{ type: 'ready' }", "{ type: 'ready', tab }"),
});

const dialling = {
  'app.tsx': `export function App({ line }) {
      const [peer, setPeer] = useState({});
      useEvent('message', ({ data }) => { if (data.type === 'peer') setPeer(data.peer); });
      useEffect(() => { if (!line.connected) line.connect(); return () => line.close(); }, [peer]); // !
    }`,
};

checkRule('source/effect-retrigger', {
  'a connection that each run closes': dialling,
  'a connection that is opened only when missing': mended(dialling, 'return () => line.close();', ''),
  'an answer that is known as an echo': mended(
    roundTrip,
    "=== 'state')",
    "=== 'state' && data.editId !== sent.current)",
  ),
  'a request that the effect clears': mended(
    roundTrip,
    'useEffect(() => { refresh(); }',
    'const [job, setJob] = useState(first); useEffect(() => { if (!job) return; refresh(); setJob(null); }',
  ),
  'an object that a ref keeps': {
    'app.tsx': `export function App() {
        const [part, setPart] = useState();
        const kept = useRef();
        if (!kept.current) kept.current = { size: 1 };
        const options = kept.current;
        useEffect(() => { setPart(new Part(options)); }, [options]);
      }`,
  },
});

const defaulted = {
  'list.tsx': `export function List(props) {
      const [rows, setRows] = useState([]);
      const extra = [props.last];
      useEffect(() => { setRows([...extra]); }, [extra]); // !
    }`,
};

checkRule('source/effect-retrigger', {
  'an own write behind a presence check': {
    'list.tsx': own['list.tsx'].replace('{ setRows', '{ if (enabled) setRows'),
  },
  'an own write behind a test of the page': mended(own, '{ setRows', "{ if (document.querySelector('.late')) setRows"),
  'a list that each render makes': defaulted,
  'a list that is only a fallback': mended(defaulted, '[props.last]', 'props.extra ?? []'),
});

checkRule('source/effect-retrigger', {
  'a connection that is opened only when closed': mended(
    socket,
    '{ open(); }',
    "{ if (line.phase === 'closed') open(); }",
  ),
  'a callback that is only stored': mended(
    own,
    'setRows(rows.filter(Boolean));',
    'updateKeyHandler(() => setRows([]));',
  ),
});

const patchedByHelper = {
  'app.tsx': `import { create } from 'zustand';
    const patchFor = (tab) => ({ open: [tab] });
    const useTabs = create((set) => ({ open: null, show: (tab) => set({ ...patchFor(tab) }) }));
    export function Tabs({ first }) {
      const { open, show } = useTabs();
      useEffect(() => { show(first); }, [open]); // !
    }`,
};

checkRule('source/effect-retrigger', {
  'a new list that a helper puts in a patch': patchedByHelper,
  'a value that a helper only passes on': mended(patchedByHelper, '[tab]', 'tab'),
});

it.each([
  ['pins.find((pin) => pin.id === id)', ['warning']],
  ['pins.find((pin) => pin.id !== marker.id)', []],
])('takes a look-up for a guard only if it reads the state: %s', (lookUp, severities) => {
  const page = `export function Chart({ pins, id }) {
    const [marker, setMarker] = useState({});
    useEffect(() => {
      const found = ${lookUp};
      if (found) setMarker({ id: found.id });
    }, [pins, id, marker]);
  }`;
  expect(severitiesOf('source/effect-retrigger', { 'chart.tsx': page })).toEqual(severities);
});

const list = (setUp: string, effect: string) => ({
  'list.tsx': `export function List({ tags = [], limit }) {
      const [rows, setRows] = useState([]);
      ${setUp}
      useEffect(${effect}); // !
    }
    export const Page = () => <List limit={3} />;`,
});
const present = list('', '() => { if (rows) setRows([...rows].sort()); }, [rows]');
const filled = list('', '() => { if (rows.length > 0) setRows(rows.map(trim)); }, [rows]');
const either = list('', '() => { if (rows.length > 9 || limit > 2) setRows([...rows]); }, [rows]');
const fetched = list('', "() => { fetch('/rows').then(async (reply) => setRows(await reply.json())); }, [rows]");
const filtered = list('const shown = tags.filter(Boolean);', '() => { setRows(shown); }, [shown]');
const memoised = list(
  'const shown = useMemo(() => rows.filter(Boolean), [rows]);',
  '() => { setRows([...shown]); }, [shown]',
);
const omitted = list('', '() => { setRows([...tags]); }, [tags]');
const relayed = list(
  'const [copy, setCopy] = useState([]); useEffect(() => { setCopy([...rows]); }, [rows]);',
  '() => { setRows(copy); }, [copy]',
);
const asked = {
  ...roundTrip,
  'app.tsx': roundTrip['app.tsx'].replace('{ refresh(); }', "{ if (settings.vendor === 'local') refresh(); }"),
};
const classParent = {
  'form.tsx': `function Files({ onPick }) {
      const [files] = useState([]);
      useEffect(() => { onPick(files); }, [files, onPick]); // !
    }
    class Base extends Component {
      edit = (files) => {};
      render() { return <Files onPick={(files) => this.edit(files)} />; }
    }
    export class Form extends Base {
      edit = (files) => { this.setState({ files }); };
    }`,
};
const contextParent = {
  'stack.tsx': `import { createContext, useContext } from 'react';
    const Stack = createContext();
    export function Provider() {
      const [layers, setLayers] = useState([]);
      const push = useCallback((layer) => setLayers((all) => [...all, layer]), []);
      return <Stack.Provider value={{ layers, push }} />;
    }
    export const useStack = () => useContext(Stack);`,
  'sheet.tsx': `import { useStack } from './stack';
    export function Sheet({ onClose }) {
      const { push } = useStack();
      useEffect(() => { push({ onClose }); }, [push, onClose]); // !
    }`,
  'app.tsx': `import { lazy } from 'react';
    import { useStack } from './stack';
    const Sheet = lazy(() => import('./sheet').then((all) => ({ default: all.Sheet })));
    export function App() {
      const { layers } = useStack();
      return <Sheet onClose={() => hide()} />;
    }`,
};

checkRule('source/effect-retrigger', {
  'a write while the dependency is present': present,
  'a write while it is absent': mended(present, 'if (rows)', 'if (!rows)'),
  'a write that keeps a list filled': filled,
  'a write that drains a list': mended(filled, 'rows.map(trim)', 'rows.slice(1)'),
  'an alternative that the effect cannot change': either,
  'a test of the dependency that is needed as well': mended(either, '||', '&&'),
  'a parsed response': fetched,
  'a list that is filtered in each render': filtered,
  'a memoised list of the state itself': memoised,
  'a memoised list of something else': mended(memoised, 'rows.filter(Boolean), [rows]', 'all.filter(Boolean), [limit]'),
  'the default of an omitted prop': omitted,
  'a default that no caller takes': mended(omitted, 'limit={3}', 'tags={TAGS}'),
  'two effects that feed each other': relayed,
  'two effects that pass the same list': mended(relayed, '[...rows]', 'rows'),
  'a question behind a setting that its answer repeats': asked,
  'a question behind a status that its answer ends': mended(asked, 'settings.vendor', 'settings.status'),
  "an inline callback that sets a class's state": classParent,
  'a method that does so': mended(classParent, '(files) => this.edit(files)', 'this.edit'),
  'an inline callback of a parent that consumes the changed context': contextParent,
  'a parent that does not consume it': mended(contextParent, 'const { layers } = useStack();', ''),
});

const busy = {
  'list.tsx': `export function List() {
      const [busy, setBusy] = useState(false);
      const [done, setDone] = useState(false);
      const load = useCallback(async () => {
        if (busy) return;
        setBusy(true);
        try { await warmUp(); setDone(true); } finally { setBusy(false); }
      }, [busy]);
      useEffect(() => { load(); }, [load]); // !
    }`,
};
const fromServer = {
  'list.tsx': `export function List() {
      const [rows, setRows] = useState([]);
      useEffect(() => { fetch('/rows').then((reply) => reply.json()).then((body) => setRows(body.rows)); }, [rows]); // !
    }`,
};
const askedWhileEmpty = {
  'host.ts': host("case 'getRows': webview.postMessage({ type: 'rows', rows: data });"),
  'list.tsx': `const api = acquireVsCodeApi();
    export function List() {
      const [rows, setRows] = useState([]);
      useEvent('message', ({ data }) => { if (data.type === 'rows') setRows(data.rows); });
      useEffect(() => { if (rows.length === 0) api.postMessage({ type: 'getRows' }); }, [rows]); // !
    }`,
};
const fromHook = {
  ...askedWhileEmpty,
  'list.tsx': `const api = acquireVsCodeApi();
    function useHost() { const post = (type) => api.postMessage({ type }); return { post }; }
    export function List() {
      const { post } = useHost();
      const [rows, setRows] = useState([]);
      useEvent('message', ({ data }) => { if (data.type === 'rows') setRows(data.rows); });
      useEffect(() => { post('getRows'); }, [post]); // !
    }`,
};
const served = {
  'form.tsx': `export function Form() {
      const [wanted, setWanted] = useState(false);
      const [edits, setEdits] = useState([]);
      useEffect(() => { if (wanted) { setEdits([]); setWanted(false); } }, [wanted, edits]);
    }`,
};
const titled = {
  'host.ts': host("case 'ready': webview.postMessage({ type: 'open', title: data.title });"),
  'app.tsx': `const api = acquireVsCodeApi();
    export function App() {
      const [title, setTitle] = useState('');
      useEvent('message', ({ data }) => { if (data.type === 'open') setTitle(data.title); });
      useEffect(() => { api.postMessage({ type: 'ready' }); }, [title]); // !
    }`,
};

checkRule('source/effect-retrigger', {
  'a flag that each run raises and lowers': busy,
  'such a flag beside one that stays up': mended(busy, 'if (busy)', 'if (busy || done)'),
  'such a flag with no wait between': mended(busy, 'await warmUp', 'warmUp'),
  'a fetched list': fromServer,
  'a fetched number': mended(fromServer, 'useState([])', 'useState(0)'),
  'a list that is asked for while it is empty': askedWhileEmpty,
  'the same, with its length as the dependency': mended(askedWhileEmpty, '[rows])', '[rows.length])'),
  'a function that a hook makes in each render': fromHook,
  'a function that a hook memoises': mended(fromHook, 'return { post };', 'return useMemo(() => ({ post }), []);'),
  'a request flag that the effect lowers': served,
  'a greeting for each title': titled,
  'a greeting for each item': {
    ...titled,
    'app.tsx': titled['app.tsx'].replaceAll('title', 'noteId').replace('// !', ''),
  },
});

const disks = {
  'disks.tsx': `const api = acquireVsCodeApi();
    export function Disks() {
      const [disks, setDisks] = useState([]);
      useEvent('message', ({ data }) => { if (data.type === 'plugged') setDisks(data.disks); });
      useEffect(() => { api.postMessage({ type: 'viewMounted' }); }, [disks]); // !
    }`,
};
const crew = {
  'crew.tsx': `class Deck { seats = 0; seat(count) { this.seats = count; } }
    const deck = new Deck();
    export function Crew({ roster }) {
      const [names, setNames] = useState([]);
      useEffect(() => { // !
        if (!roster.length) return;
        deck.seat(roster.length);
        setNames([...new Set([...names, ...roster])]);
      }, [roster, names]);
    }`,
};

checkRule('source/effect-retrigger', {
  'a greeting that pushed state repeats': disks,
  'a query with a word of start-up in its name': mended(disks, 'viewMounted', 'listMountedDisks'),
  'a loop that also writes to an engine': crew,
  'a test of that engine': mended(crew, '!roster.length', 'deck.isFull()'),
  'a test of its property': mended(crew, '!roster.length', 'deck.seats > 3'),
});
