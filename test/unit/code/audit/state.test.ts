import { describe, expect, it } from 'vitest';
import { audit, marked, placesOf, type Sample } from './audit';

/** Each sample keeps a variable `volume`, written on exactly the lines marked `// w`. */
const SAMPLES: Record<string, [kind: string, Sample]> = {
  'zustand, in every form of setter': [
    'zustand',
    {
      'store.ts': `import { create } from 'zustand';
    const SILENT = {
      volume: 0, // w
    };
    export const usePlayer = create<Player>()((set, get) => ({
      volume: 1,
      title: '',
      setVolume: (volume) => set({ volume }), // w
      mute: () => set(SILENT),
      rename: (title) => set({ ...get(), title }),
      step: (up) => set((state) => {
        if (!up) return { volume: state.volume - 1 }; // w
        return { ...state, ...(up && { volume: state.volume + 1 }) }; // w
      }),
      patch: (changes) => set(changes),
    }));`,
      'use.ts': `import { usePlayer } from './store';
    export function useLoud() {
      const apply = usePlayer((state) => state.patch);
      usePlayer.getState().setVolume(3);
      usePlayer.setState({ volume: 2 }); // w
      return () => apply({ volume: 11 }); // w
    }`,
    },
  ],
  'zustand slices under middleware, with immer': [
    'zustand',
    {
      'store.ts': `import { create } from 'zustand';
    import { devtools, persist } from 'zustand/middleware';
    import { immer } from 'zustand/middleware/immer';
    import { createSoundSlice } from './sound';
    export const useApp = create(devtools(persist(immer((...all) => ({ ...createSoundSlice(...all), name: '' })), { name: 'app' })));`,
      'sound.ts': `export const createSoundSlice = (put) => ({
      volume: 1,
      louder: () => put((draft) => {
        draft.volume += 1; // w
      }),
    });`,
    },
  ],
  'a reducer without the Toolkit': [
    'redux-slice',
    {
      'sound.js': `import { createStore } from 'redux';
    export function sound(state = { volume: 1, title: '' }, action) {
      switch (action.type) {
        case 'turn': return { ...state, volume: action.volume }; // w
        case 'name': return { ...state, title: action.title };
        default: return state;
      }
    }`,
    },
  ],
  'a Redux slice': [
    'redux-slice',
    {
      'slice.ts': `import { createSlice } from '@reduxjs/toolkit';
    const initialState = { volume: 1, tracks: [] };
    function silence(sound) {
      sound.volume = 0; // w
    }
    export const soundSlice = createSlice({
      name: 'sound',
      initialState,
      reducers: {
        louder(draft) { draft.volume++; }, // w
        mute: (draft) => { silence(draft); },
        add: (draft, { payload }) => { draft.tracks.push(payload); payload.volume = 2; },
        prepared: { prepare: (payload) => ({ payload }), reducer: (draft) => ({ ...draft, volume: 5 }) }, // w
      },
      extraReducers: (builder) => builder.addCase(load.fulfilled, (draft, action) => {
        draft.volume = action.payload; // w
      }),
    });`,
    },
  ],
  'a context with one large object': [
    'react-context',
    {
      'context.tsx': `import React from 'react';
    const SoundContext = React.createContext(undefined);
    export function SoundProvider({ children }) {
      const [state, setState] = React.useState({ volume: 1, title: '' });
      React.useEffect(() => window.addEventListener('message', ({ data }) => setState(data.state)), []); // w
      const setVolume = (volume) => setState((previous) => ({ ...previous, volume })); // w
      const setTitle = (title) => setState({ ...state, title });
      return <SoundContext.Provider value={{ ...state, setVolume, setTitle }}>{children}</SoundContext.Provider>;
    }`,
    },
  ],
  'a reducer': [
    'useReducer',
    {
      'sound.tsx': `function reduce(state, action) {
      switch (action.type) {
        case 'louder': return { ...state, volume: state.volume + 1 }; // w
        case 'rename': return { ...state, title: action.title };
        default: return state;
      }
    }
    export function useSound() {
      const [sound, dispatch] = useReducer(reduce, { volume: 1, title: '' });
      return [sound, dispatch];
    }`,
    },
  ],
  atoms: [
    'atom',
    {
      'atoms.tsx': `import { atom, useAtom, useSetAtom } from 'jotai';
    export const volume = atom(1);
    export function Knob() {
      const [level, setLevel] = useAtom(volume);
      const put = useSetAtom(volume);
      const mute = () => put(0); // w
      return <input value={level} onChange={setLevel} onBlur={mute} />; // w
    }`,
    },
  ],
  'a class store behind a merge method and aliases': [
    'class-store',
    {
      'store.ts': `export class SoundStore {
      private state = { volume: 1, title: '' };
      static shared(): SoundStore { return (globalThis as any).soundStore; }
      update(patch) { const next = { ...patch }; this.state = { ...this.state, ...next }; }
      patch(patch) { this.update(patch); }
      mute() { this.state.volume = 0; } // w
    }`,
      'index.ts': "export * from './store';",
      'ui/knob.ts': `import { SoundStore } from '@/index';
    export function turn(audio, packet) {
      SoundStore.shared().patch({ volume: 3 }); // w
      SoundStore.shared().patch({ title: 'x' });
      SoundStore.shared().update({ ...packet }); // w
      audio.volume = 3;
      console.log({ volume: 3 });
    }`,
    },
  ],
  'a snapshot whose declared type lacks the field': [
    'class-store',
    {
      'store.ts': `interface Packet { title: string }
    class SoundStore {
      state = { volume: 1, title: '' };
      update(patch) { Object.assign(this.state, patch); }
    }
    export function receive(store: SoundStore, packet: Packet) {
      store.update(packet);
      store.update({ volume: 0 }); // w
    }`,
    },
  ],
  'an engine': [
    'stateful-class',
    {
      'engine.js': `class AudioEngine {
      constructor() { this.volume = 1; }
      mute() { this.volume = 0; this.audio.volume = 0; } // w
    }
    module.exports = { AudioEngine };`,
    },
  ],
  'VS Code storage, directly and through wrappers': [
    'vscode-globalState',
    {
      'host.ts': `class Settings {
      static readonly KEY = 'volume';
      constructor(private memento) {}
      put(key, value) { return this.memento.update(key, value); }
    }
    export function activate(context) {
      const settings = new Settings(context.globalState);
      settings.put(Settings.KEY, 1); // w
      settings.put('title', '');
      context.globalState.update('vol' + 'ume', 2); // w
    }`,
    },
  ],
  'browser storage': [
    'web-storage',
    {
      'page.js': `const save = (key, value) => window.localStorage.setItem(key, JSON.stringify(value));
    save('volume', 1); // w`,
    },
  ],
};

describe('containers and writers', () => {
  it.each(Object.entries(SAMPLES))('reads %s', (_name, [kind, sample]) => {
    const { containers, variables } = audit(sample);
    const [volume, ...others] = variables.filter(({ name }) => name === 'volume');
    expect(others).toEqual([]);
    expect(containers[volume?.containerIndex ?? -1]?.kind).toBe(kind);
    expect(placesOf(volume?.writers ?? [])).toEqual(marked(sample, '// w'));
  });

  it('names the outside callers of a setter', () => {
    const { variables } = audit({
      'store.ts': 'export class SoundStore { volume = 1; mute() { this.volume = 0; } reset() { this.mute(); } }',
      'knob.ts': "import { SoundStore } from './store'; export const turn = (store: SoundStore) => store.mute();",
    });
    expect(variables[0]?.writers).toMatchObject([
      { owner: 'SoundStore', callers: [{ file: 'knob.ts', owner: 'turn' }] },
    ]);
  });

  it('takes no factory, error boundary, service context or mock for a store', () => {
    const { containers } = audit({
      'node.ts': "import { create } from 'editor-kit'; export const Mention = create(() => ({ name: 'mention' }));",
      'boundary.tsx':
        'export class Boundary extends Component { componentDidCatch() { this.setState({ failed: true }); } }',
      'service.tsx':
        "import { createContext } from 'react'; class Api {} export const ApiContext = createContext(new Api());",
      'test/store.ts': "import { create } from 'zustand'; export const useFake = create(() => ({ volume: 1 }));",
    });
    expect(containers).toEqual([]);
  });
});

describe('the truth map', () => {
  const player = (guard: string) => ({
    'webview/page.ts': `const vscode = acquireVsCodeApi();
      class PlayerStore {
        state = { isPlaying: false, title: '', intentId: 0 };
        patch(changes) { this.state = { ...this.state, ...changes }; }
      }
      const store = new PlayerStore();
      class AudioEngine {
        _isPlaying = false;
        attach(audio) { audio.onplay = () => { this._isPlaying = true; store.patch({ isPlaying: true }); }; }
      }
      window.addEventListener('message', ({ data }) => { if (data.type === 'sync'${guard}) store.patch(data.state); });`,
  });

  it('leads with a contested variable, its sources, copies and tests', () => {
    const [first] = audit(player('')).variables;
    expect(first).toMatchObject({
      name: 'isPlaying',
      container: 'PlayerStore',
      side: 'view',
      owners: ['AudioEngine', 'page'],
      sources: [
        { kind: 'message', label: 'message "sync"' },
        { kind: 'event', owner: 'AudioEngine' },
      ],
      writers: [
        { within: 'AudioEngine.attach', sources: ['event'], snapshot: false },
        { sources: ['message'], snapshot: true },
      ],
      copies: [{ name: '_isPlaying', container: 'AudioEngine' }],
      contested: true,
      risk: 'high',
      sovereignty: {
        passiveStore: { result: 'pass' },
        intentLock: { result: 'fail' },
        commandExecution: { result: 'fail' },
      },
    });
  });

  it('credits a latch, and leaves a read-only mirror uncontested', () => {
    const { variables } = audit(player(' && data.state.intentId >= store.state.intentId'));
    expect(variables.find(({ name }) => name === 'isPlaying')?.sovereignty?.intentLock.result).toBe('pass');
    expect(variables.find(({ name }) => name === 'title')).toMatchObject({
      mirrored: true,
      contested: false,
      risk: 'low',
    });
  });

  it('lists effects with the mirrored state behind their dependencies', () => {
    const { effects } = audit({
      'app.tsx': `const vscode = acquireVsCodeApi();
      export function App() {
        const [config, setConfig] = useState({});
        useEvent('message', ({ data }) => { if (data.type === 'config') setConfig(data.config); });
        const greet = useCallback(() => vscode.postMessage({ type: 'hello' }), [config]);
        useDebounceEffect(() => greet(), 100, [greet]);
        useEffect(() => document.body.focus(), []);
      }`,
    });
    expect(effects).toMatchObject([
      {
        line: 6,
        owner: 'App',
        runs: 'on-change',
        startUp: true,
        sends: ['hello'],
        dependencies: [{ name: 'greet', variables: ['App.config'], mirrored: true }],
      },
    ]);
  });
});
