import { checkRule, host, mended } from '../audit';

const player = {
  'store.ts': `import { create } from 'zustand';
    export const usePlayer = create((set, get) => ({
      playing: false, dragging: false, seq: 0, title: '',
      start: () => set({ playing: true }),
      hydrate(packet) { set({ ...packet }); },
    }));`,
  'page.ts': `import { usePlayer } from './store';
    audio.addEventListener('playing', () => usePlayer.getState().start());
    const socket = new WebSocket(url);
    socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      if (message.type === 'snapshot') usePlayer.getState().hydrate(message.state); // !
    };`,
};
const guarded = (guard: string) => ({
  ...player,
  'store.ts': player['store.ts'].replace('hydrate(packet) {', `hydrate(packet) { ${guard}`),
});
const latched = (guard: string) => mended(player, 'hydrate(packet) {', `hydrate(packet) { ${guard}`);

const form = {
  'form.tsx': `export function Form() {
      const [values, setValues] = useState({ model: '' });
      const [isDirty, setDirty] = useState(false);
      const edit = useCallback((model, byUser = true) => { setValues({ model }); setDirty(true); }, []);
      return <Picker edit={edit} />;
    }
    function Picker({ edit }) {
      useEffect(() => { edit('default'); }, []); // !
      return <input onChange={(event) => edit(event.target.value)} />;
    }`,
};

checkRule('source/two-writers', {
  'a snapshot and an engine event': player,
  'a drag flag, which orders nothing': guarded('if (get().dragging) return;'),
  'a presence check': guarded('if (packet.seq === undefined) return;'),
  'a comparison that only logs': guarded("if (packet.seq < get().seq) console.warn('late');"),
  'a latch that covers another field': guarded('if (packet.seq < get().seq) delete packet.title;'),
  'a latch in the store': latched('if (packet.seq < get().seq) return;'),
  'a latch that strips the field': latched(
    "const late = packet.seq < get().seq; if (late) for (const key of ['playing']) delete packet[key];",
  ),
  'a read-only mirror': mended(player, 'usePlayer.getState().start()', 'blink()'),
  "an effect on the user's edit path": form,
  'an effect whose writes are marked': mended(form, 'setDirty(true);', 'if (byUser) setDirty(true);'),
});

const clock = {
  'bar.tsx': `import { create } from 'zustand';
    import { ipcRenderer } from 'electron';
    const usePlayer = create(() => ({ time: 0 }));
    ipcRenderer.on('time', (_event, time) => usePlayer.setState({ time }));
    setInterval(() => usePlayer.setState({ time: audio.currentTime }), 250); // !`,
};

checkRule('source/two-writers', {
  'a field that a message and a timer both write': clock,
  'a timer that sets a constant': mended(clock, 'audio.currentTime', '0'),
  'a timer that writes only while it is the source': mended(
    clock,
    'setInterval(() => ',
    'setInterval(() => isLocal && ',
  ),
});

const filledByEffect = {
  ...player,
  'page.ts': player['page.ts'].replace(
    /audio\..*/,
    'function Auto() { useEffect(() => usePlayer.setState({ playing: wish() }), []); }',
  ),
};
const routingReducer = {
  'host.ts': host("case 'load': webview.postMessage({ type: 'status' }); webview.postMessage({ type: 'form' });"),
  'app.tsx': `function reduce(state, action) {
      switch (action.type) {
        case 'status': return { ...state, ...action.payload }; // !
        case 'form': return { ...state, ...action.fields };
        case 'guess': return { ...state, step: action.step };
      }
    }
    export function App() {
      const [state, dispatch] = useReducer(reduce, { step: 0, name: '' });
      useEvent('message', ({ data }) => dispatch(data));
      useEffect(() => dispatch({ type: 'guess', step: guess() }), []);
    }`,
};

checkRule('source/two-writers', {
  'an engine and a packet of any name': { ...player, 'page.ts': player['page.ts'].replace("'snapshot'", "'track'") },
  'an engine and the first state': mended(player, "'snapshot'", "'initialState'"),
  'an engine and the news of one item': mended(player, "'snapshot'", "'trackAdded'"),
  'a write when the connection ends': mended(player, "'playing', ()", "'close', ()"),
  'an effect and a snapshot that keeps coming': filledByEffect,
  'an effect and a packet that may come once': mended(filledByEffect, "'snapshot'", "'track'"),
  'a reducer that routes the messages': routingReducer,
  'a case of that reducer that no message selects': mended(
    routingReducer,
    "postMessage({ type: 'status' })",
    'reveal()',
  ),
});

const dispatching = {
  'page.js': `import { createStore } from 'redux';
    import { ipcRenderer } from 'electron';
    function player(state = { playing: false, title: '' }, action) {
      switch (action.type) {
        case 'started': return { ...state, playing: true };
        case 'synced': return { ...state, ...action.packet }; // !
        default: return state;
      }
    }
    const store = createStore(player);
    const started = () => ({ type: 'started' });
    audio.addEventListener('playing', () => store.dispatch(started()));
    ipcRenderer.on('state', (_event, packet) => store.dispatch({ type: 'synced', packet }));`,
};
const resetByEffect = {
  'store.ts': player['store.ts'].replace('start: () => set({ playing: true })', 'start: (playing) => set({ playing })'),
  'page.ts': player['page.ts'].replace(/audio\..*/, 'useEffect(() => usePlayer.getState().start(audio.paused), []);'),
};

checkRule('source/two-writers', {
  'a reducer without the Toolkit': dispatching,
  'an action that the reducer has no case for': mended(dispatching, "({ type: 'started' })", "({ type: 'other' })"),
  'a message that commands what a timer then reads': mended(clock, "on('time'", "on('seek'"),
  'an effect that passes a value to a setter': resetByEffect,
  'an effect that passes a constant to a setter': mended(resetByEffect, 'audio.paused', 'false'),
  'a second transport that takes the same action': {
    'page.ts': `import { create } from 'zustand';
      import { ipcRenderer } from 'electron';
      const useLook = create((set) => ({
        font: '', size: 0, theme: '',
        take: (next) => set({ font: next.font, size: next.size, theme: next.theme }),
      }));
      ipcRenderer.on('settings', (_event, next) => useLook.getState().take(next));
      relay.on('settings', (next) => useLook.getState().take(next));`,
  },
});

checkRule('source/two-writers', {
  'a timer that starts only while it is the source': mended(clock, 'setInterval(', 'if (isLocal) setInterval('),
});

const bridged = {
  'preload.ts': `import { contextBridge, ipcRenderer } from 'electron';
    contextBridge.exposeInMainWorld('stage', {
      onSync: (callback) => ipcRenderer.on('stage-sync', (_event, all) => callback(all)),
      onDimmed: (callback) => ipcRenderer.on('dimmed', (_event, on) => callback(on)),
    });`,
  'stage.tsx': `import { useEffect, useState } from 'react';
    export function Stage() {
      const [dim, setDim] = useState(false);
      const [cast, setCast] = useState([]);
      const [cue, setCue] = useState(0);
      useEffect(() => {
        window.stage.onSync((all) => { setDim(all.dim); setCast(all.cast); setCue(all.cue); }); // !
        lamp.onDimmed((on) => setDim(on));
      }, []);
      return <p>{dim}{cast}{cue}</p>;
    }`,
};

checkRule('source/two-writers', {
  'a snapshot through a bridge, and a local event': {
    ...bridged,
    'stage.tsx': bridged['stage.tsx'].replace('lamp.onDimmed', 'lamp.onFlicker'),
  },
  'a snapshot and a later message through one bridge': mended(bridged, 'lamp.', 'window.stage.'),
});
