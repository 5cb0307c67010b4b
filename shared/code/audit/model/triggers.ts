// Finds what sets code running, other than messages.
import { uniqueBy } from '../collections';
import type { Program } from '../program/program';
import ts from '../syntax/compiler';
import { words } from '../syntax/names';
import {
  argumentsOf,
  calleeName,
  keyOf,
  lastName,
  propertyOf,
  receiverName,
  stringArgument,
  valueOfAttribute,
  type Call,
} from '../syntax/nodes';
import { declaredIn } from '../syntax/scopes';
import type { SourceKind } from '../types';
import type { EffectHook, Trigger } from './parts';

const EFFECT_HOOK = /^use(\w{0,30}Effect(Once)?|Mount|Debounce)$/;
const GESTURE =
  /^(on)?(click|dblclick|change|input|submit|key|mouse|pointer|touch|drag|drop|paste|blur|focus|wheel|contextmenu|toggle)/i;
const AUTOMATIC_PROP =
  /^on(Load|Error|Ended|Time|Play|Paus|Wait|CanPlay|Ready|Mount|Init|Message|Progress|Resize|Scroll|Animation|Transition|Height)/;
/** An editor that is given its change callback among its options. */
const MAKES_EDITOR = /^(useEditor|\w*[Ee]ditor|Vditor)$/;
/** Calls that keep a callback for later. */
export const KEEPS_CALLBACK =
  /^(on|once|addEventListener|addListener|subscribe\w*|watch\w*|listen|register\w*|setInterval|on[A-Z]\w*|use[A-Z]\w*|(set|add|update)\w*(Listener|Callback|Handler))$/;

export function findEffects(program: Program): EffectHook[] {
  return program.callsMatching(EFFECT_HOOK).flatMap((node): EffectHook[] => {
    const [callback, ...rest] = argumentsOf(node);
    const list = rest.findLast(ts.isArrayLiteralExpression);
    const entries = program.functionsOf(callback).map((fn) => ({ fn }));
    const label = calleeName(node);
    const runsOnce = /Mount|Once/.test(label);
    // A wrapper's own effect gets its list from its callers, which are effects in their turn.
    if (entries.length === 0 || (!list && !runsOnce && rest.length > 0)) return [];
    return [{ kind: 'effect', label, node, entries, dependencies: list?.elements ?? (runsOnce ? [] : undefined) }];
  });
}

export function findTriggers(program: Program, taken: ReadonlySet<ts.Node>): Trigger[] {
  const triggers: Trigger[] = [];
  const add = (kind: SourceKind, label: string, node: ts.Node, callback: ts.Node | undefined): void => {
    const entries = program.functionsOf(callback).map((fn) => ({ fn }));
    if (callback && !taken.has(node)) triggers.push({ kind, label, node, entries, callback });
  };
  for (const { elements, assignments } of program.files.modules) {
    for (const attribute of elements.flatMap(({ attributes }) => attributes.properties.filter(ts.isJsxAttribute))) {
      const name = keyOf(attribute.name) ?? '';
      if (/^on[A-Z]/.test(name))
        add(AUTOMATIC_PROP.test(name) ? 'event' : 'user', name, attribute, valueOfAttribute(attribute));
    }
    for (const [name, nodes] of assignments) {
      if (/^on([a-z]{4,}|[A-Z]\w*)$/.test(name))
        for (const node of nodes) add(GESTURE.test(name) ? 'user' : 'event', name, node, node.right);
    }
  }
  for (const { event, fn } of calledFromMarkup(program)) add(GESTURE.test(event) ? 'user' : 'event', event, fn, fn);
  for (const call of program.callsMatching(MAKES_EDITOR)) {
    const options = argumentsOf(call).at(-1);
    const callback = propertyOf(options, 'onUpdate') ?? propertyOf(options, 'onChange') ?? propertyOf(options, 'input');
    if (program.calleesOf(call).length === 0) add('user', 'input', call, callback);
  }
  for (const call of program.callsNamed('of'))
    if (receiverName(call) === 'updateListener') add('user', 'input', call, argumentsOf(call)[0]);
  for (const call of program.callsMatching(KEEPS_CALLBACK)) {
    const callback = argumentsOf(call).findLast((argument) => program.functionsOf(argument).length > 0);
    const kind = callback && kindOf(call);
    if (kind) add(kind, stringArgument(call, 0) ?? calleeName(call), call, callback);
  }
  return triggers;
}

/** The global functions of pages that attributes such as `onclick="save()"` name. */
function calledFromMarkup({ files, sides }: Program): { event: string; fn: ts.Node }[] {
  const handlers = uniqueBy(
    files.modules.flatMap(({ inlineHandlers }) => inlineHandlers),
    ({ name }) => name,
  );
  return files.modules
    .filter((module) => sides.of(module) === 'view')
    .flatMap(({ source, assignments }) =>
      handlers.flatMap(({ event, name }) => {
        const published = assignments.get(name)?.find(({ left }) => left.getText() === `window.${name}`)?.right;
        const fn = published ?? (ts.isExternalModule(source) ? undefined : declaredIn(source, name, 'values'));
        return fn ? [{ event, fn }] : [];
      }),
    );
}

function kindOf(call: Call): SourceKind | undefined {
  const name = calleeName(call);
  if (name === 'setInterval' || name === 'useInterval') return 'timer';
  if (
    /^register\w*(Command|EventListener)$/.test(name) ||
    (GESTURE.test(stringArgument(call, 0) ?? '') && !/\bstore$/.test(words(receiverName(call))))
  )
    return 'user';
  if (name.startsWith('subscribe') || /\b(store|state)$/.test(words(receiverName(call)))) return 'subscription';
  // `onSave(…)` without a receiver calls a prop, and other hooks keep their callbacks to hand them back.
  const isRegistration = name.startsWith('use')
    ? /^useEvent(Listener)?$/.test(name)
    : lastName(call.expression) !== keyOf(call.expression);
  return isRegistration ? 'event' : undefined;
}
