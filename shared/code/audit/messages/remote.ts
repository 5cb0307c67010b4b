// Calls that cross to another side without a message literal: generated clients, and bridges whose code is elsewhere.
import { flatMap } from '../collections';
import type { Program } from '../program/program';
import type ts from '../syntax/compiler';
import {
  argumentsOf,
  calleeName,
  chainOf,
  isBuiltInCall,
  lastName,
  propertyOf,
  stringArgument,
  type Call,
} from '../syntax/nodes';

const BRIDGE = /^(electron\w*|\w*(API|Api|Bridge)|api|ipc|bridge)$/;
const STREAM_CALLBACKS = ['onResponse', 'onData', 'onMessage', 'next'];

export interface RemoteCall {
  readonly call: Call;
  /** Such as `TaskService.list`. */
  readonly method: string;
  /** What the other side calls back, for a subscription. */
  readonly callback: ts.Node | undefined;
  /** Only listens, as `bridge.onProgress(callback)` does. */
  readonly isListener: boolean;
}

export function findRemoteCalls(program: Program): readonly RemoteCall[] {
  const calls = flatMap(program.files.modules, (module) =>
    /Client\.|trpc|window|@tauri/i.test(module.source.text) ? module.calls : [],
  );
  return flatMap(calls, (call) => {
    const method = program.calleesOf(call).length > 0 ? undefined : methodOf(program, call);
    if (method === undefined) return [];
    const last = argumentsOf(call).at(-1);
    const isListener = /^(on[A-Z]\w*|listen)$/.test(calleeName(call));
    const callback = isListener ? last : STREAM_CALLBACKS.map((key) => propertyOf(last, key)).find(Boolean);
    return [{ call, method, callback, isListener }];
  });
}

function methodOf(program: Program, call: Call): string | undefined {
  const { root, keys } = chainOf(call.expression);
  const client = lastName(root);
  const named = (): string => [client.replace(/Client$/, ''), ...keys].join('.');
  if (/^trpc/i.test(client)) return /^(query|mutate|subscribe)$/.test(calleeName(call)) ? named() : undefined;
  if (keys.length === 1 && client.endsWith('ServiceClient')) return named();
  const [value] = isBuiltInCall(call) ? [] : program.valuesOf(call.expression);
  if (value?.kind !== 'external') return undefined;
  if (keys.length === 1 && client.endsWith('Client'))
    return /rpc|proto|generated/i.test(value.from) ? named() : undefined;
  if (value.from.startsWith('@tauri-apps/api'))
    return /^(invoke|listen)$/.test(calleeName(call)) ? stringArgument(call, 0) : undefined;
  const [global, bridge = '', ...path] = value.path;
  const isOwnMethod = path.length > 0 && !path.some((key) => /^(ipcRenderer|postMessage|[gs]etState)$/.test(key));
  return value.from === '' && global === 'window' && BRIDGE.test(bridge) && isOwnMethod ? path.join('.') : undefined;
}
