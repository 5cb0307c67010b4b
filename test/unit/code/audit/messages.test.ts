import { describe, expect, it } from 'vitest';
import { audit, host, marked, placesOf, type Sample } from './audit';

const PAGE = "acquireVsCodeApi().postMessage({ type: 'play' }); // s";
const HOST = host("case 'play': play(); // h\n");
const FROM_HOST = "import 'vscode'; export const go = (panel) => panel.webview.postMessage({ type: 'play' }); // s";

/** In each sample, "play" is sent on the lines marked `// s` and handled on those marked `// h`. */
const SAMPLES: Record<string, [channel: string, Sample]> = {
  'a singleton, an inherited wrapper and an enum, through an alias': [
    'webview host',
    {
      'ui/tsconfig.json': '{ "compilerOptions": { "paths": { "#wire": ["../common/wire"], }, } } // with a comment',
      'common/wire.ts': "export enum Action { START = 'play' }",
      'ui/client.ts': `export class Client {
      private api = acquireVsCodeApi();
      static get(): Client { return new Client(); }
      post(action, payload) { const message = { command: action, ...payload }; this.api.postMessage(message); }
    }
    export class Base { protected emit(action) { Client.get().post(action); } }`,
      'ui/button.ts': `import { Action } from '#wire'; import { Base } from './Client';
    class Button extends Base {
      soon = debounce(() => this.emit(Action.START), 100); // s
    }`,
      'host.ts': `import * as vscode from 'vscode';
    export const listen = (view) => view.webview.onDidReceiveMessage((data) => {
      const { command } = { ...data };
      if (command !== 'play') return; // h
      play();
    });`,
    },
  ],
  'a constant object, and a key that only the receiver reveals': [
    'webview host',
    {
      'wire.js': "export const Op = Object.freeze({ start: 'play' });",
      'page.js':
        "import { Op } from './wire.js'; acquireVsCodeApi().postMessage({ op: Op.start, type: 'audio' }); // s",
      'host.js': `const vscode = require('vscode');
    exports.listen = (view) => view.webview.onDidReceiveMessage((data) => {
      if (['play', 'resume'].includes(data.op)) play(); // h
    });`,
    },
  ],
  'a stand-in for the API': [
    'webview host',
    {
      'page.ts':
        "const api = window.acquireVsCodeApi?.() ?? { postMessage() {} };\napi.postMessage({ type: 'play' }); // s",
      'host.ts': HOST,
    },
  ],
  'a validated message': [
    'webview host',
    {
      'page.js': PAGE,
      'host.ts': `import 'vscode';
    export const listen = (view) => view.webview.onDidReceiveMessage((raw) => {
      const result = schema.safeParse(raw);
      if (result.success && result.data.type === 'play') play(); // h
    });`,
    },
  ],
  'a type guard': [
    'webview host',
    {
      'page.js': PAGE,
      'host.ts': `import 'vscode';
    const isPlay = (message): message is Play => message.type === 'play';
    export const listen = (view) => view.webview.onDidReceiveMessage((message) => {
      if (isPlay(message)) play(); // h
    });`,
    },
  ],
  'a table of handlers': [
    'webview host',
    {
      'page.js': PAGE,
      'host.ts': `import 'vscode';
    const handlers = {
      play() {}, // h
    };
    export const listen = (view) => view.webview.onDidReceiveMessage((message) => handlers[message.type]?.(message));`,
    },
  ],
  'registration in lists, directly and by a loop into one switch': [
    'webview view',
    {
      'host.ts': FROM_HOST,
      'page.ts': `
    class Bus {
      lists = new Map();
      constructor() { window.addEventListener('message', (event) => this.lists.get(event.data.type)?.forEach((run) => run(event.data))); }
      when(type, run) { if (!this.lists.has(type)) this.lists.set(type, []); this.lists.get(type).push(run); }
    }
    const bus = new Bus();
    bus.when('play', () => start()); // h
    for (const type of Object.values(Incoming)) bus.when(type, (data) => route(type, data));
    function route(type, data) {
      switch (type) {
        case 'play': // h
        case 'resume': return start(data);
      }
    }`,
    },
  ],
  'an emitter': [
    'webview view',
    {
      'host.ts': FROM_HOST,
      'page.ts': `const events = new Emitter();
    window.addEventListener('message', ({ data }) => events.emit(data.type, data));
    events.on('play', () => start()); // h
    audio.on('play', () => blink());`,
    },
  ],
  'a list of subscribers': [
    'webview view',
    {
      'host.ts': FROM_HOST,
      'page.ts': `const subscribers = new Set();
    const subscribe = (listener) => subscribers.add(listener);
    window.addEventListener('message', ({ data }) => subscribers.forEach((listener) => listener(data)));
    subscribe((message) => message.type === 'play' && start()); // h`,
    },
  ],
  'a hook that takes a type, and useEvent': [
    'webview view',
    {
      'host.ts': FROM_HOST,
      'page.tsx': `import { useEffect } from 'react';
    function useMessage(type, handler) {
      useEffect(() => {
        const listener = (event) => { if (event.data.type === type) handler(event.data); };
        window.addEventListener('message', listener);
      }, []);
    }
    export function App() {
      useMessage('play', () => start()); // h
      const receive = useCallback(({ data: message }) => { if (message.type == 'play') blink(); }, []); // h
      useEvent('message', receive);
    }`,
    },
  ],
  'an HTML page': [
    'webview view',
    {
      'host.ts': FROM_HOST,
      'page.html': `<p>if (data.type === 'play')</p>
    <!-- <script>onmessage = ({ data }) => data.type === 'play';</script> -->
    <SCRIPT nonce="x">
      window.onmessage = ({ data }) => { if (data.type === 'play') start(); }; // h
    </SCRIPT>`,
    },
  ],
  'a template string': [
    'webview view',
    {
      'host.ts': `${FROM_HOST}
    export const page = (nonce, title) => \`<script nonce="\${nonce}">
      const title = \${JSON.stringify({ title })}, label = \\\`\\\${title}\\\`;
      window.addEventListener('message', (event) => { if (event.data.type === 'play') start(); }); // h
    </script>\`;
    const sample = \`window.addEventListener('message', (event) => event.data.type === 'play');\`;`,
    },
  ],
  'a worker': [
    'worker worker',
    {
      'page.ts': "const mixer = new Worker('mixer.js'); document.title = '';\nmixer.postMessage({ cmd: 'play' }); // s",
      'mixer.ts':
        "self.onmessage = ({ data }) => { if (data.cmd === 'play') self.postMessage({ cmd: 'playing' }); }; // h",
    },
  ],
  'Electron, through a preload script': [
    'electron host',
    {
      'preload.ts': `import { contextBridge, ipcRenderer } from 'electron';
    contextBridge.exposeInMainWorld('desktop', { call: (channel, data) => ipcRenderer.invoke(channel, data) });`,
      'page.ts': "window.desktop.call('play', { type: 'audio' }); // s",
      'main.ts': `import { ipcMain } from 'electron';
    const serve = (channel, run) => ipcMain.handle(channel, (_event, data) => run(data));
    serve('play', () => start()); // h`,
    },
  ],
  'a WebSocket': [
    'socket host',
    {
      'page.ts':
        "const link = new WebSocket(url);\nwindow.addEventListener('load', () => link.send(JSON.stringify({ type: 'play' }))); // s",
      'server.ts': `import { WebSocketServer } from 'ws';
    new WebSocketServer().on('connection', (socket) => socket.on('message', (raw) => {
      if (JSON.parse(raw.toString()).type === 'play') start(); // h
    }));`,
    },
  ],
  'Socket.IO': [
    'socket host',
    {
      'page.ts': "import { io } from 'socket.io-client';\nio().emit('play'); // s",
      'server.ts':
        "import { Server } from 'socket.io';\nnew Server().on('connection', (socket) => socket.on('play', () => start())); // h",
    },
  ],
};

describe('channels', () => {
  it.each(Object.entries(SAMPLES))('follows %s', (_name, [route, sample]) => {
    const channel = audit(sample).channels.find(({ transport, to }) => `${transport} ${to}` === route);
    const play = channel?.messages.find(({ type }) => type === 'play');
    expect(placesOf(play?.sends ?? [])).toEqual(marked(sample, '// s'));
    expect(placesOf(play?.handlers ?? [])).toEqual(marked(sample, '// h'));
  });

  it('matches the members of a numeric enum inside an envelope', () => {
    const { channels } = audit({
      'wire.ts': `export const enum Kind { Play }
        export class Peer {
          constructor(private handle, private post) {}
          send(body) { this.post({ body, id: 1 }); }
          receive(message) { this.handle(message.body); }
        }`,
      'page.ts': `import { Kind, Peer } from './wire'; const api = acquireVsCodeApi();
        new Peer(() => {}, (message) => api.postMessage(message)).send({ type: Kind.Play });`,
      'host.ts': `import 'vscode'; import { Kind, Peer } from './wire';
        const peer = new Peer((message) => { switch (message.type) { case Kind.Play: start(); } }, () => {});
        panel.webview.onDidReceiveMessage((message) => peer.receive(message));`,
    });
    expect(channels[0]?.messages).toMatchObject([
      { type: 'Kind.Play', sends: [{ file: 'page.ts' }], handlers: [{ file: 'host.ts' }] },
    ]);
  });

  it('takes a generated client as both the send and the receive', () => {
    const { channels, variables } = audit({
      'app.tsx': `import { SoundServiceClient } from './generated/clients';
      const Sound = createContext(); import { createContext } from 'react';
      export function App() {
        const [tracks, setTracks] = useState([]);
        useEffect(() => { SoundServiceClient.list({}).then((reply) => setTracks(reply.tracks)); }, []);
        return <Sound.Provider value={tracks} />;
      }`,
    });
    expect(channels).toMatchObject([{ transport: 'rpc', messages: [{ type: 'SoundService.list' }] }]);
    expect(variables).toMatchObject([{ name: 'tracks', mirrored: true, sources: [{ kind: 'reply' }] }]);
  });

  it('sees no message in a type that never reaches a transport', () => {
    const sample = {
      'page.ts':
        "const blob = new Blob([], { type: 'text/plain' }); switch (item.type) { case 'file': open(); } bus.emit('x');",
    };
    expect(audit(sample).channels).toEqual([]);
  });

  it('decides sides by what code uses and who imports it, not by folder', () => {
    const engine = (name: string) => `export class ${name} { on = 0; level = 0; turn() { this.level++; } }`;
    const { containers } = audit({
      'webview/a.ts': engine('A'),
      'host/b.ts': engine('B'),
      'c.ts': engine('C'),
      'main.ts': "import 'vscode'; import './webview/a'; import './c'; import type { B } from './host/b';",
      'page.tsx': "import './host/b'; import './c'; export const page = <p />;",
    });
    expect(Object.fromEntries(containers.map(({ name, side }) => [name, side]))).toEqual({
      A: 'host',
      B: 'view',
      C: 'shared',
    });
  });
});

it("finds the handlers in a subclass's override of an abstract listener", () => {
  const sample = {
    'page.ts': PAGE,
    'panel.ts': `abstract class Panel {
        open(webview) { webview.onDidReceiveMessage(this.receive.bind(this)); }
        abstract receive(message): void;
      }
      export class Player extends Panel {
        receive(message) {
          if (message.type === 'play') start(); // h
        }
      }`,
  };
  const handlers = audit(sample).channels.flatMap(({ messages }) => messages.flatMap(({ handlers }) => handlers));
  expect(placesOf(handlers)).toEqual(marked(sample, '// h'));
});
