// VS Code and browser storage, where the key is the variable.
import { originsOf, startAt } from '../program/flow';
import type { Program } from '../program/program';
import ts from '../syntax/compiler';
import { argumentsOf, calleeName, isCall, keyOf, lastName, receiverName, receiverOf, type Call } from '../syntax/nodes';
import type { ContainerKind } from '../types';
import type { Holders } from './holders';
import { keyedWrites, PatchReader } from './patches';

interface Storage {
  readonly kind: ContainerKind;
  readonly methods: readonly string[];
}

const STORAGES = new Map<string, Storage>([
  ['globalState', { kind: 'vscode-globalState', methods: ['update'] }],
  ['workspaceState', { kind: 'vscode-workspaceState', methods: ['update'] }],
  ['secrets', { kind: 'vscode-secrets', methods: ['store', 'delete'] }],
  ['getConfiguration', { kind: 'vscode-settings', methods: ['update'] }],
  ['localStorage', { kind: 'web-storage', methods: ['setItem', 'removeItem'] }],
  ['sessionStorage', { kind: 'web-storage', methods: ['setItem', 'removeItem'] }],
  ['indexedDB', { kind: 'indexedDB', methods: ['open'] }],
  ['acquireVsCodeApi', { kind: 'webview-state', methods: ['setState'] }],
]);
const DISPLAY_NAMES: Readonly<Record<string, string>> = {
  getConfiguration: 'settings',
  acquireVsCodeApi: 'webviewState',
};

export function findStorage(holders: Holders): void {
  const { program } = holders;
  for (const call of program.callsNamed(...new Set([...STORAGES.values()].flatMap(({ methods }) => methods)))) {
    const api = program.calleesOf(call).length === 0 ? storageOf(program, call) : undefined;
    const storage = api && STORAGES.get(api);
    const [key, value] = argumentsOf(call);
    if (!api || !storage || !key || !storage.methods.includes(calleeName(call))) continue;
    const name = DISPLAY_NAMES[api] ?? api;
    const container = holders.container(`${name} ${call.getSourceFile().fileName}`, () => ({
      name,
      kind: storage.kind,
      node: call,
      scopes: [],
    }));
    // Every file writes to the same storage, so one holder serves them all.
    const holder = holders.holder(name, () => ({ name, container, node: call }));
    const writes =
      storage.kind === 'webview-state'
        ? new PatchReader(holders, holder, call).read(key)
        : keyedWrites(program, holder, call, key, value);
    for (const write of writes) holders.add(write);
  }
}

/** The storage API behind a call's receiver: by its name, or by what it was assigned or given. */
function storageOf(program: Program, call: Call): string | undefined {
  const receiver = receiverOf(call);
  if (!receiver) return undefined;
  const names = [
    receiverName(call).replace(/^_/, ''),
    ...program
      .valuesOf(receiver)
      .map((value) =>
        value.kind === 'made' ? (value.path.at(-1) ?? value.by) : value.kind === 'external' ? value.path.at(-1) : '',
      ),
    ...originsOf(program, startAt(injectedAs(program, receiver) ?? receiver), () => true).map(
      ({ node, path }) => path.at(-1) ?? (isCall(node) ? calleeName(node) : lastName(node)),
    ),
  ];
  return names.find((name) => name !== undefined && STORAGES.has(name));
}

/** For `this.memento`: the constructor parameter, or the expression, that the property gets. */
function injectedAs(program: Program, receiver: ts.Node): ts.Node | undefined {
  const owner = ts.isPropertyAccessExpression(receiver) ? ts.findAncestor(receiver, ts.isClassLike) : undefined;
  const member = owner && program.resolver.classes.declarationOf(owner, lastName(receiver));
  if (!member || ts.isParameter(member)) return member;
  return program.files.moduleOf(member).assignments.get(keyOf((member as ts.PropertyDeclaration).name) ?? '')?.[0]
    ?.right;
}
