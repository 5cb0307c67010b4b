import { checkRule, host, mended } from '../audit';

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
    window.addEventListener('message', ({ data }) => { if (data.type === 'profile') useHost.setState({ profile: data.profile }); });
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

checkRule('source/pending-edit-overwrite', {
  'a flag that is written but never read': hook,
  'a flag that is read': mended(hook, 'setDraft(saved);', 'if (!isDirty.current) setDraft(saved);'),
  'a value that the user cannot edit': mended(hook, '[draft, setDraft];', 'draft;'),
  'a slider whose prop comes back from the host': slider,
  'a slider with a drag flag': mended(slider, 'setShown(props.value);', 'if (dragging) return; setShown(props.value);'),
  'a prop that is derived from a snapshot': {
    'app.tsx': `export function App({ report }) {
        const [state, setState] = useState({ limits: {} });
        useEvent('message', ({ data }) => { if (data.type === 'state') setState(data.state); });
        return <Limit value={format(state.limits.cost)} onChange={report} />;
      }
      function Limit({ value, onChange }) {
        const [text, setText] = useState(value);
        useEffect(() => setText(value ?? ''), [value]); // !
        return <input onChange={({ target }) => setText(target.value)} onBlur={() => onChange(text)} />;
      }`,
  },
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
  'a text area without a framework': plain,
  'a text area that is left alone while focused': mended(
    plain,
    "=== 'text'",
    "=== 'text' && document.activeElement !== area",
  ),
  'a host that holds back its own echo': mended(plain, '=> panel.webview', '=> !isApplyingEdit && panel.webview'),
  'a handler that writes typed text back': handler,
  'a host that does not answer the edit': mended(handler, "case 'rename'", "case 'open'"),
});
