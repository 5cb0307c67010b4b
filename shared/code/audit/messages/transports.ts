// The library calls that send and receive messages.
import { cached, flatMap } from '../collections';
import type { Listener, Route } from '../model/parts';
import type { Program } from '../program/program';
import type ts from '../syntax/compiler';
import { words } from '../syntax/names';
import {
  accessOf,
  argumentsOf,
  calleeName,
  chainOf,
  isCall,
  lastName,
  receiverOf,
  stringArgument,
  unwrap,
  type Call,
} from '../syntax/nodes';
import type { Side, Transport } from '../types';
import { EMITTER } from './tables';

export interface RawSend extends Route {
  readonly call: Call;
  /** Whether the type is a property of the first argument, or that argument itself. */
  readonly typeIn: 'property' | 'argument';
}

const WORKER = /\b(worker|parent port|fork|child|utility process)\b/;
const SOCKET = /\b(socket|sock|ws|wss|websocket|event source|io)\b/;
const WINDOW = /\b(port\d?|channel|parent|window|iframe|frame|opener|top|source)$/;
/** A bundler's configuration talks to the bundler's own client. */
const BUILD_CONFIG = /(vite|webpack|rollup|esbuild)\b[^/]{0,30}\.config\.\w+$/;
const NAMED_POST = /^(post|send)(Message)?To(Webview|Extension|Host|VSCode|VsCode)$/;
const SOCKET_LIFECYCLE =
  /^(connect|connection|disconnect(ing)?|connect_error|reconnect\w*|error|open|close|data|end|timeout|ping|pong|upgrade|listening)$/;

export const opposite = (side: Side): Side => (side === 'host' ? 'view' : 'host');

export class Transports {
  private readonly words = cached(words);
  private readonly hasWebviews: boolean;
  private readonly hasSocketIo: boolean;
  /** The side that starts workers. */
  private readonly workerParent: Side;

  constructor(private readonly program: Program) {
    const posts = program.callsNamed('postMessage');
    this.hasWebviews =
      program.callsNamed('acquireVsCodeApi', 'onDidReceiveMessage').length > 0 ||
      posts.some((call) => /\b(vs ?code|webview)\b/.test(this.describe(receiverOf(call))));
    this.hasSocketIo = program.sides.usesPackage(/^socket\.io/);
    const [start] = program.callsNamed('Worker', 'fork');
    this.workerParent = start ? program.sideOf(start) : 'host';
  }

  sends(): RawSend[] {
    const named = this.program.callsNamed(
      'postMessage',
      'send',
      'sendSync',
      'invoke',
      'reply',
      'emit',
      'emitWithAck',
      'sendMessage',
      'request',
    );
    const calls = [...named, ...this.program.callsMatching(NAMED_POST)].filter(
      (call) => this.program.mayCallLibrary(call) && !BUILD_CONFIG.test(call.getSourceFile().fileName),
    );
    return calls.flatMap((call) => (argumentsOf(call).length > 0 && this.sendOf(call)) || []);
  }

  listeners(): Listener[] {
    const names = [
      'addEventListener',
      'useEvent',
      'useEventListener',
      'onDidReceiveMessage',
      'on',
      'once',
      'handle',
      'handleOnce',
      'listen',
      'addListener',
    ];
    const registered = this.program.callsNamed(...names).flatMap((call) => this.listenerOf(call) ?? []);
    const assigned = this.program.files.modules.flatMap(({ assignments }) => assignments.get('onmessage') ?? []);
    return [
      ...registered,
      ...assigned.map((node) => ({
        ...this.inboundRoute(node, accessOf(unwrap(node.left))?.object),
        node,
        callback: node.right,
      })),
    ];
  }

  /** Words that tell what a receiver is: its own last names, and those of the library value behind it. */
  private describe(receiver: ts.Node | undefined): string {
    if (!receiver) return '';
    const { root, keys } = chainOf(isCall(receiver) ? receiver.expression : receiver);
    const own = [isCall(root) ? calleeName(root) : lastName(root), ...keys].slice(-2);
    const values = this.program.valuesOf(receiver);
    // `ws.signals` is no socket, whatever it is a part of.
    if (values.length > 0 && values.every((value) => value.kind === 'made' && EMITTER.test(value.by))) return 'emitter';
    const behind = flatMap(values, (value) =>
      value.kind === 'made' ? [value.by] : value.kind === 'external' ? value.path.slice(-1) : [],
    );
    return this.words([...behind, ...own].join(' '));
  }

  private route(transport: Transport, node: ts.Node, from: Side = this.program.sideOf(node)): Route {
    if (transport === 'worker') return { transport, from, to: from === 'worker' ? this.workerParent : 'worker' };
    if (transport === 'window' || transport === 'runtime') return { transport, from: 'view', to: 'view' };
    return { transport, from: from === 'host' ? 'host' : 'view', to: opposite(from) };
  }

  private sendOf(call: Call): RawSend | undefined {
    const [name, receiver, side] = [calleeName(call), this.describe(receiverOf(call)), this.program.sideOf(call)];
    const send = ({ transport, from, to }: Route, typeIn: RawSend['typeIn'] = 'property'): RawSend => ({
      transport,
      from,
      to,
      call,
      typeIn,
    });
    // Electron's `sendToHost` goes to the page around a `<webview>` element, not to the main process.
    if (/\bipc renderer$/.test(receiver) && name !== 'emit')
      return name === 'sendToHost' ? undefined : send(this.route('electron', call, 'view'), 'argument');
    if (
      (name === 'send' && /\b(web contents|sender)$/.test(receiver)) ||
      (name === 'reply' && /^(e|evt|event)$/.test(receiver))
    )
      return this.program.sides.usesPackage(/^electron/)
        ? send(this.route('electron', call, 'host'), 'argument')
        : undefined;
    if (this.isOfMessenger(call)) return send(this.route('webview', call, 'view'), 'argument');
    if (NAMED_POST.test(name)) return send(this.route('webview', call, name.endsWith('Webview') ? 'host' : 'view'));
    if (name === 'postMessage') return send(this.postRoute(call, receiver, side));
    if (name === 'sendMessage')
      return /\b(chrome|browser) (runtime|tabs)$/.test(receiver) ? send(this.route('runtime', call)) : undefined;
    if (name === 'send' && (WORKER.test(receiver) || receiver.endsWith('process')))
      return send(this.route('worker', call));
    if (
      name === 'send' &&
      (SOCKET.test(receiver) || (/\bclient$/.test(receiver) && this.program.sides.usesPackage(/^ws$/)))
    )
      return send(this.route('socket', call));
    const emits =
      name.startsWith('emit') && this.hasSocketIo && (SOCKET.test(receiver) || /\b(to|broadcast)$/.test(receiver));
    return emits ? send(this.route('socket', call), 'argument') : undefined;
  }

  /** A method of the webview helpers in `@estruyf/vscode`. */
  private isOfMessenger(call: Call): boolean {
    return this.program
      .valuesOf(receiverOf(call))
      .some((value) => value.kind === 'external' && value.from.startsWith('@estruyf/vscode'));
  }

  private postRoute(call: Call, receiver: string, side: Side): Route {
    if (receiver.endsWith('webview')) return this.route('webview', call, 'host');
    if (/\bvs ?code\b/.test(receiver) && side !== 'host') return this.route('webview', call, 'view');
    if (side === 'worker' || WORKER.test(receiver)) return this.route('worker', call);
    return this.route(WINDOW.test(receiver) || !this.hasWebviews ? 'window' : 'webview', call);
  }

  private listenerOf(call: Call): Listener | undefined {
    const [first, second] = argumentsOf(call);
    const name = calleeName(call);
    if (!first || (!this.program.mayCallLibrary(call) && !name.startsWith('use'))) return undefined;
    if (name === 'onDidReceiveMessage') return { ...this.route('webview', call, 'view'), node: call, callback: first };
    if (name === 'listen')
      return this.isOfMessenger(call)
        ? { ...this.route('webview', call, 'host'), node: call, callback: first }
        : undefined;
    const receiver = this.describe(receiverOf(call));
    if (name === 'addListener' && receiver.endsWith('runtime on message'))
      return { ...this.route('runtime', call), node: call, callback: first };
    const typed = (route: Route): Listener => ({ ...route, node: call, callback: second, typeArgument: first });
    if (/\bipc (main|renderer)$/.test(receiver))
      return typed(this.route('electron', call, receiver.endsWith('main') ? 'view' : 'host'));
    const event = stringArgument(call, 0);
    if (event === 'message') {
      const route = this.inboundRoute(call, receiverOf(call));
      const isEmitter =
        /^(on|once|addListener)$/.test(name) && (route.transport === 'window' || route.transport === 'webview');
      return isEmitter ? undefined : { ...route, node: call, callback: second };
    }
    const isSocketEvent =
      this.hasSocketIo && /^(on|once)$/.test(name) && SOCKET.test(receiver) && !SOCKET_LIFECYCLE.test(event ?? '');
    return isSocketEvent ? typed(this.route('socket', call, opposite(this.program.sideOf(call)))) : undefined;
  }

  private inboundRoute(node: ts.Node, target: ts.Node | undefined): Route {
    const [receiver, side] = [this.describe(target), this.program.sideOf(node)];
    if (SOCKET.test(receiver)) return this.route('socket', node, opposite(side));
    if (side === 'worker') return this.route('worker', node, this.workerParent);
    if (WORKER.test(receiver)) return this.route('worker', node, 'worker');
    const isOwnWindow = receiver === '' || /\b(window|global this|self)$/.test(receiver);
    return this.route(isOwnWindow && this.hasWebviews ? 'webview' : 'window', node, 'host');
  }
}
