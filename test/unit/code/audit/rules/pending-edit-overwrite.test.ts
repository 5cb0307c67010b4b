import { expect, it } from 'vitest';
import { checkRule, host, mended, severitiesOf } from '../audit';

const hook = {
  'use-draft.ts': `export function useDraft(saved, onSave) {
      const [draft, setDraft] = useState(saved);
      const isDirty = useRef(false);
      useEffect(() => {
        isDirty.current = false;
        setDraft(saved); // !
      }, [saved]);
      useEffect(() => { const timer = setTimeout(() => onSave(draft), 200); return () => clearTimeout(timer); }, [draft]);
      return [draft, setDraft];
    }`,
  'app.tsx': `import { useDraft } from './use-draft';
    export function App({ save }) {
      const [title, setTitle] = useState('');
      useEvent('message', ({ data }) => { if (data.type === 'title') setTitle(data.title); });
      useDraft(title, save);
    }`,
};
const slider = {
  'app.tsx': `const api = acquireVsCodeApi();
    export function App() {
      const [speed, setSpeed] = useState(1);
      useEvent('message', ({ data }) => { if (data.type === 'speed') setSpeed(data.speed); });
      return <Knob value={speed} onTurn={(next) => api.postMessage({ type: 'setSpeed', next })} />;
    }
    function Knob(props) {
      const [shown, setShown] = useState(props.value);
      const [dragging, setDragging] = useState(false);
      useEffect(() => { setShown(props.value); }, [props.value]); // !
      return <input type="range" onChange={({ target }) => { setShown(target.value); props.onTurn(target.value); }} />;
    }`,
};
const form = {
  'form.tsx': `import { create } from 'zustand';
    const useHost = create(() => ({ profile: {} }));
    window.addEventListener('message', ({ data }) => { if (data.type === 'sync') useHost.setState({ profile: data.profile }); });
    export function Form() {
      const profile = useHost((state) => state.profile);
      const [values, setValues] = useState(profile);
      useEffect(() => setValues(profile), [profile]); // !
      return <input onChange={({ target }) => setValues({ ...values, name: target.value })} />;
    }`,
};
const plain = {
  'host.ts': `${host("case 'edit': vscode.workspace.applyEdit(data);")}
    vscode.workspace.onDidChangeTextDocument(({ document }) => panel.webview.postMessage({ type: 'text', text: document.getText() }));`,
  'page.js': `const api = acquireVsCodeApi();
    const area = document.getElementById('notes');
    area.addEventListener('input', () => api.postMessage({ type: 'edit', text: area.value }));
    window.addEventListener('message', ({ data }) => {
      if (data.type === 'text') document.querySelector('#notes').value = data.text; // !
    });`,
};
const handler = {
  'host.ts': host("case 'rename': webview.postMessage({ type: 'title', title: message.title });"),
  'title.tsx': `const api = acquireVsCodeApi();
    export function Title() {
      const [title, setTitle] = useState('');
      useEvent('message', ({ data }) => { if (data.type === 'title') setTitle(data.title); }); // !
      return <input onChange={({ target }) => { setTitle(target.value); api.postMessage({ type: 'rename', title: target.value }); }} />;
    }`,
};
const derived = {
  'app.tsx': `export function App({ report }) {
      const [state, setState] = useState({ limits: {} });
      useEvent('message', ({ data }) => { if (data.type === 'state') setState(data.state); });
      return <Limit value={format(state.limits.cost)} onChange={report} />;
    }
    function Limit({ value, onChange }) {
      const [text, setText] = useState(value);
      useEffect(() => setText(value ?? ''), [value]); // !
      return <input onChange={({ target }) => setText(target.value)} onMouseUp={() => onChange(text)} />;
    }`,
};

checkRule('source/pending-edit-overwrite', {
  'a flag that is written but never read': hook,
  'a flag that is read': mended(hook, 'setDraft(saved);', 'if (!isDirty.current) setDraft(saved);'),
  'a value that the user cannot edit': mended(hook, '[draft, setDraft];', 'draft;'),
  'a slider whose prop comes back from the host': slider,
  'a slider with a drag flag': mended(slider, 'setShown(props.value);', 'if (dragging) return; setShown(props.value);'),
  'a prop that is derived from a snapshot': derived,
  'a draft that is looked up when another item is chosen': mended(
    hook,
    'setDraft(saved);',
    'setDraft(drafts.get(saved));',
  ),
  'a checkbox': mended(slider, 'type="range"', 'checked={shown}'),
  'a parent that takes each edit at once': {
    'app.tsx': `export function App() { const [name, setName] = useState(''); return <Name value={name} onChange={setName} />; }
      function Name({ value, onChange }) {
        const [text, setText] = useState(value);
        useEffect(() => setText(value), [value]);
        return <input onChange={({ target }) => { setText(target.value); onChange(target.value); }} />;
      }`,
  },
  'an unsaved form that every snapshot resets': form,
  'a form that is reset only for another item': mended(
    form,
    'setValues(profile), [profile]',
    '{ if (shown.current !== name) setValues(profile); }, [profile, name]',
  ),
  'a text area without a framework': plain,
  'a text area that is left alone while focused': mended(
    plain,
    "=== 'text'",
    "=== 'text' && document.activeElement !== area",
  ),
  'a host that holds back its own echo': mended(plain, '=> panel.webview', '=> !isApplyingEdit && panel.webview'),
  'a handler that writes typed text back': handler,
  'a page that knows its own echo': mended(handler, "=== 'title'", "=== 'title' && data.title !== lastSent.current"),
  'a host that does not echo to a React page': mended(handler, "'rename': ", "'rename': if (!data.isApplying) "),
  'a value that typing only reloads': mended(handler, 'setTitle(target.value)', 'setTitle(load())'),
  'a list that typing only clears': mended(handler, 'setTitle(target.value)', 'setTitle([])'),
  'a host that does not answer the edit': mended(handler, "case 'rename'", "case 'open'"),
});

it('gives advice on a field that commits on blur', () => {
  expect(severitiesOf('source/pending-edit-overwrite', mended(derived, 'onMouseUp', 'onBlur'))).toEqual(['info']);
});

const roundTrip = (body: string) => ({
  'host.ts': host("case 'edit': webview.postMessage({ type: 'state', state: data });"),
  'app.tsx': `const api = acquireVsCodeApi();
    export function App() {
      const [state, setState] = useState({ text: '' });
      useEvent('message', ({ data }) => { if (data.type === 'state') setState(data.state); });
      ${body}
    }`,
});
const fed = roundTrip(
  "return <input value={state.text} onChange={({ target }) => api.postMessage({ type: 'edit', text: target.value })} />; // !",
);
const rich =
  roundTrip(`const editor = useEditor({ onUpdate: () => api.postMessage({ type: 'edit', text: editor.getHTML() }) });
  useEffect(() => { editor.commands.setContent(state.text); }, [state.text]); // !`);

checkRule('source/pending-edit-overwrite', {
  'a field that shows the echo of each keystroke': fed,
  'a field that keeps its own text': mended(fed, 'value=', 'defaultValue='),
  'a field that sends on blur': mended(fed, 'onChange', 'onBlur'),
  'a list that shows the echo of a pick': mended(fed, '<input', '<select'),
  'an editor that an effect refills': rich,
  'an editor that is left alone while focused': mended(
    rich,
    '{ editor.commands',
    '{ if (!editor.isFocused) editor.commands',
  ),
  'an editor component that passes its text': {
    ...handler,
    'title.tsx': handler['title.tsx']
      .replace('<input', '<CodeEditor')
      .replace('{ target }', 'text')
      .replaceAll('target.value', 'text'),
  },
});

const withControl = (inner: string) => ({
  'app.tsx': `${slider['app.tsx'].replace('<input type="range"', '<Speed')}\nconst Speed = ({ onChange }) => ${inner};`,
});
const seeded = {
  'app.tsx': `const api = acquireVsCodeApi();
    export function App() {
      const [template, setTemplate] = useState('');
      const [edited, setEdited] = useState('');
      useEvent('message', ({ data }) => { if (data.type === 'template') setTemplate(data.text); });
      return <Source seed={template} onChange={(text) => { setEdited(text); api.postMessage({ type: 'keep', text }); }} />;
    }
    function Source({ seed, onChange }) {
      const [text, setText] = useState(seed);
      useEffect(() => setText(seed), [seed]); // !
      return <textarea onChange={({ target }) => { setText(target.value); onChange(target.value); }} />;
    }`,
};

checkRule('source/pending-edit-overwrite', {
  'a component around a slider': withControl('<input type="range" onChange={onChange} />'),
  'a component around a list': mended(withControl('<input onChange={onChange} />'), '=> <input', '=> <select'),
  'an edit that the parent sends on': seeded,
  'an edit that the parent only keeps': mended(seeded, "api.postMessage({ type: 'keep', text });", ''),
  'a status that typing sets': mended(slider, 'setShown(target.value)', "setShown({ status: 'checking' })"),
  'a reset for another item': mended(slider, '[props.value]', '[props.id]'),
});

const sharedControl = {
  'app.tsx': `const api = acquireVsCodeApi();
    const Text = (props) => <input onChange={({ target }) => props.change(target.value)} />;
    export const Find = () => <Text change={(text) => api.postMessage({ type: 'find', text })} />;
    export function Title({ saved }) {
      const [text, setText] = useState(saved);
      useEffect(() => setText(saved), [saved]); // !
      return <Text change={(next) => { setText(next); api.postMessage({ type: 'rename', next }); }} />;
    }`,
};

checkRule('source/pending-edit-overwrite', {
  'a shared control whose parent sends': sharedControl,
  'a shared control of which only another parent sends': mended(
    sharedControl,
    "api.postMessage({ type: 'rename', next });",
    '',
  ),
  'a parent that only hears whether the draft differs': mended(hook, 'onSave(draft)', 'onSave(draft !== saved)'),
});

const committed = (tag: string) => ({
  'app.tsx': derived['app.tsx'].replace('<input', `<${tag}`).replace('onMouseUp', 'onValueCommit'),
});

checkRule('source/pending-edit-overwrite', {
  'a slider that commits': committed('Slider'),
  'a text field that commits': mended(committed('Slider'), '<Slider', '<TextField'),
  'a prop for one part of a component': mended(
    withControl('<input onChange={search} />'),
    '<Speed onChange',
    '<Speed onLayoutChange',
  ),
  'a draft that an index picks': mended(hook, 'setDraft(saved);', 'setDraft(pages[saved]);'),
  'a draft that nothing shows to be an object': mended(form, '{ ...values, name: target.value }', 'target.value'),
});

const typedIntoVariable = {
  'host.ts': handler['host.ts'],
  'page.js': `const api = acquireVsCodeApi(); let title = '';
    box.addEventListener('input', () => { const text = box.value; title = text; api.postMessage({ type: 'rename' }); });
    window.addEventListener('message', ({ data }) => { if (data.type === 'title') title = data.title; }); // !`,
};

checkRule('source/pending-edit-overwrite', {
  'typed text in a variable': typedIntoVariable,
  'a variable that typing fills from elsewhere': mended(typedIntoVariable, 'box.value', 'cache.title'),
});

checkRule('source/pending-edit-overwrite', {
  'a draft that is only looked up': mended(
    hook,
    'onSave(draft)',
    "acquireVsCodeApi().postMessage({ type: 'listMatches', draft })",
  ),
});

const replied = {
  'note.tsx': `export function Note() {
      const [text, setText] = useState('');
      const type = async ({ target }) => {
        setText(target.value);
        const saved = await window.api.saveNote(target.value);
        setText(saved.text); // !
      };
      return <input value={text} onChange={type} />;
    }`,
};
const polled = {
  'note.tsx': `export function Note() {
      const [text, setText] = useState('');
      useInterval(async () => {
        const saved = await window.api.readNote();
        setText(saved.text); // !
      }, 900);
      return <input value={text} onChange={(event) => setText(event.target.value)} />;
    }`,
};
const awaited = {
  'note.tsx': `import { create } from 'zustand';
    const useNote = create((set) => ({
      text: '',
      async save(text) { const saved = await window.api.saveNote(text); set({ text: saved.text }); },
    }));
    export function Note() {
      const { text, save } = useNote();
      return <input value={text} onChange={(event) => save(event.target.value)} />; // !
    }`,
};
const subscribed = {
  'host.ts': host("case 'gain': webview.postMessage({ type: 'state', state: data });"),
  'mixer.ts': `const api = acquireVsCodeApi();
    class MixerStore {
      state = { gain: 1 };
      patch(changes) { this.state = { ...this.state, ...changes }; }
      subscribe(select, listener) {}
    }
    const store = new MixerStore();
    window.addEventListener('message', ({ data }) => { if (data.type === 'state') store.patch(data.state); });
    export function mount(parts) {
      parts.fader.oninput = () => api.postMessage({ type: 'gain', gain: parts.fader.value });
      store.subscribe((state) => state.gain, (gain) => { parts.fader.value = gain; }); // !
    }`,
};

checkRule('source/pending-edit-overwrite', {
  'the reply to a keystroke': replied,
  'a reply that is compared first': mended(replied, 'setText(saved', 'if (saved.text === target.value) setText(saved'),
  'a poll': polled,
  'a poll that spares an edit': mended(polled, 'setText(saved', 'if (!dirty.current) setText(saved'),
  'a poll that spares recent typing': mended(polled, 'setText(saved', 'if (!lastTyped) setText(saved'),
  'a field that shows only the awaited reply': awaited,
  'a field that shows the keystroke at once': mended(awaited, 'set({ text: saved.text })', 'set({ text })'),
  'a slider that a store subscription refills': subscribed,
  'a subscription that spares a drag': mended(
    subscribed,
    '{ parts.fader.value =',
    '{ if (!dragging) parts.fader.value =',
  ),
  'a subscription that fills another control': mended(subscribed, 'parts.fader.value =', 'parts.meter.value ='),
});

const suggested = {
  'dialog.tsx': `export function Dialog({ open }) {
      const [title, setTitle] = useState('');
      useEffect(() => {
        setTitle('');
        window.api.readPrefs().then((prefs) => {
          if (prefs.suggests) setTitle(randomTitle()); // !
        });
      }, [open]);
      return <input value={title} onChange={(event) => setTitle(event.target.value)} />;
    }`,
};

checkRule('source/pending-edit-overwrite', {
  'a suggestion that comes after a wait': suggested,
  'a suggestion for an untouched field': mended(suggested, 'prefs.suggests', '!touched.current'),
});

const editing = (make: string, fill: string) => ({
  'host.ts': plain['host.ts'],
  'page.js': `const api = acquireVsCodeApi();
    const report = (text) => api.postMessage({ type: 'edit', text });
    const editor = ${make};
    window.addEventListener('message', ({ data }) => {
      if (data.type === 'text') ${fill}; // !
    });`,
});
const withOptions = editing(
  'new Editor({ onUpdate: () => report(editor.getHTML()) })',
  'editor.commands.setContent(data.text)',
);
const classField = {
  'host.ts': handler['host.ts'],
  'title.tsx': `const api = acquireVsCodeApi();
    export class Title extends React.Component {
      state = { title: '' };
      hear = ({ data }) => { if (data.type === 'title') this.setState({ title: data.title }); }; // !
      type = ({ target }) => { this.setState({ title: target.value }); api.postMessage({ type: 'rename' }); };
      componentDidMount() { window.addEventListener('message', this.hear); }
      render() { return <input onChange={this.type} />; }
    }`,
};
const debouncedToParent = {
  'app.tsx': `export function App() { const [name, setName] = useState(''); return <Name value={name} onChange={setName} />; }
    function Name({ value, onChange }) {
      const [text, setText] = useState(value);
      useEffect(() => setText(value), [value]);
      useDebouncedEffect(() => onChange(text), 200, [text]);
      return <input onChange={({ target }) => setText(target.value)} />;
    }`,
};

checkRule('source/pending-edit-overwrite', {
  'an editor that has its callback among its options': withOptions,
  'a CodeMirror view': editing(
    'new EditorView({ extensions: [EditorView.updateListener.of(({ state }) => report(state.doc))] })',
    'editor.dispatch({ changes: { from: 0, to: end, insert: data.text } })',
  ),
  'an editable element': editing(
    "find('sheet'); editor.oninput = () => report(editor.innerHTML)",
    'editor.innerHTML = data.text',
  ),
  'a host that marks its own edits under any name': mended(
    mended(withOptions, "case 'edit':", "case 'edit': ours++;"),
    '=> panel.webview',
    '=> !ours && panel.webview',
  ),
  'a page that marks its edits under any name': mended(
    mended(withOptions, '() => report(editor.getHTML())', '() => { warm = true; report(editor.getHTML()); }'),
    "=== 'text'",
    "=== 'text' && !warm",
  ),
  'a field of a class component': classField,
  'a parent that takes a debounced edit at once': debouncedToParent,
  'a draft that an unknown component picks': mended(slider, '<input type="range"', '<Chooser'),
  'a form that only its first state fills': mended(form, "=== 'sync'", "=== 'init'"),
  'an edit whose handler sends nothing back': {
    ...mended(slider, '// !', ''),
    'host.ts': host("case 'setSpeed': data.speed = message.next;"),
  },
  'an edit whose handler answers': {
    ...slider,
    'host.ts': host("case 'setSpeed': webview.postMessage({ type: 'speed' });"),
  },
});

const customEditor = {
  'host.ts': `import * as vscode from 'vscode';
    export function resolve(document, { webview }) {
      let applying = false;
      vscode.workspace.onDidChangeTextDocument(() => { webview.postMessage({ type: 'text', text: document.getText() }); });
      webview.onDidReceiveMessage((message) => {
        if (message.type === 'store') vscode.workspace.applyEdit(replaceAll(document, message.text));
      });
    }`,
  'page.tsx': `const api = acquireVsCodeApi();
    export function Page() {
      const [text, setText] = useState('');
      useEvent('message', ({ data }) => {
        switch (data.type) {
          case 'first':
          case 'text':
            setTimeout(() => setText(data.text), 400); // !
        }
      });
      const store = () => api.postMessage({ type: 'store', text });
      return <><NoteEditor value={text} onChange={setText} /><button onClick={store} /></>;
    }`,
};
const atOnce = customEditor['page.tsx'].replace('setTimeout(() => setText(data.text), 400)', 'setText(data.text)');
const keyField = {
  'host.ts': host("case 'check': webview.postMessage({ type: 'checked', plans: data, key: message.key });"),
  'page.tsx': `import { create } from 'zustand';
    const api = acquireVsCodeApi();
    const useAccount = create((set) => ({ account: {}, put: (account) => set({ account }) }));
    export function Key() {
      const { account, put } = useAccount();
      useEvent('message', ({ data }) => { if (data.type === 'checked') put({ ...account, key: data.key }); });
      const edit = (key) => { put({ ...account, key }); api.postMessage({ type: 'check', key }); };
      return <input value={account.key} onChange={(event) => edit(event.target.value)} />; // !
    }`,
};

checkRule('source/pending-edit-overwrite', {
  "a document's change that comes back late after a save": customEditor,
  'the same at once': mended({ ...customEditor, 'page.tsx': atOnce }, '// !', ''),
  'the same at once, where an effect saves': {
    ...customEditor,
    'page.tsx': atOnce.replace('return <>', 'useEffect(() => { store(); }, [text]); return <>'),
  },
  'a page that knows its own text': mended(customEditor, 'setTimeout(', 'if (data.text !== kept.current) setTimeout('),
  'a host that holds back the change': mended(customEditor, '{ webview.post', '{ if (!applying) webview.post'),
  'an answer that replaces the shown part of a record': keyField,
  'an answer that replaces another part': mended(keyField, 'key: data.key', 'plans: data.plans'),
});
