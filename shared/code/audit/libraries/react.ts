import { append } from '../collections';
import type { Files } from '../program/files';
import type { Library, Resolver, Value } from '../program/values';
import ts from '../syntax/compiler';
import {
  argumentsOf,
  calleeName,
  isCall,
  isFunction,
  keyOf,
  lastName,
  propertyOf,
  receiverOf,
  unwrap,
  valueOfAttribute,
  type Call,
} from '../syntax/nodes';

/** The `value` of each provider element, by the call that created its context. */
export type Providers = ReadonlyMap<Call, readonly ts.Node[]>;

const contextsAmong = (values: readonly Value[]): Call[] =>
  values.flatMap((value) => (value.kind === 'made' && value.by === 'createContext' ? [value.call] : []));

export function findProviders(files: Files, resolver: Resolver): Providers {
  const providers = new Map<Call, ts.Node[]>();
  for (const { tagName, attributes } of files.modules.flatMap(({ elements }) => elements)) {
    if (!/(Provider|Context|Ctx)$/.test(lastName(tagName))) continue;
    const attribute = attributes.properties.filter(ts.isJsxAttribute).find(({ name }) => keyOf(name) === 'value');
    const value = attribute && valueOfAttribute(attribute);
    if (value) for (const context of contextsAmong(resolver.valuesOf(tagName))) append(providers, context, value);
  }
  return providers;
}

/** The component behind `lazy(() => import(…))`, also where a `then` picks a named export as the default. */
function loadedBy(files: Files, resolver: Resolver, loader: ts.Node): readonly Value[] | undefined {
  const [load] = isFunction(loader) ? files.bodyOf(loader).returns.map(unwrap) : [];
  if (!load || !isCall(load)) return undefined;
  const [pick] = calleeName(load) === 'then' ? argumentsOf(load) : [];
  const [picked] = pick && isFunction(pick) ? files.bodyOf(pick).returns.map(unwrap) : [];
  const named = propertyOf(picked, 'default');
  const modules = resolver.valuesOf((pick && receiverOf(load)) ?? load);
  const components = modules.flatMap((module) => resolver.membersOf(module, named ? lastName(named) : 'default'));
  return components.length > 0 ? components : undefined;
}

/** `useContext` yields what the providers give, and a ref's `current` yields what is stored in it. */
export function react(files: Files, providers: Providers): Library {
  return {
    call(_callee, call, resolver): readonly Value[] | undefined {
      const [context] = argumentsOf(call);
      if (context && calleeName(call) === 'lazy') return loadedBy(files, resolver, context);
      if (!context || !/^use(Context)?$/.test(calleeName(call))) return undefined;
      const contexts = contextsAmong(resolver.valuesOf(context));
      if (contexts.length === 0) return undefined;
      return contexts
        .flatMap((created) => [
          ...(providers.get(created) ?? []),
          ...argumentsOf(created).filter((given) => !ts.isObjectLiteralExpression(given)),
        ])
        .flatMap((value) => resolver.valuesOf(value));
    },
    member(value, key, resolver): readonly Value[] | undefined {
      if (value.kind !== 'made' || value.by !== 'useRef' || value.path.length > 0 || key !== 'current')
        return undefined;
      const name = ts.isVariableDeclaration(value.call.parent) ? keyOf(value.call.parent.name) : undefined;
      const assigned = (files.moduleOf(value.call).assignments.get('current') ?? [])
        .filter(({ left }) => ts.isPropertyAccessExpression(left) && lastName(left.expression) === name)
        .map(({ right }) => right);
      return [...argumentsOf(value.call), ...assigned]
        .flatMap((stored) => resolver.valuesOf(stored))
        .filter((stored) => stored.kind !== 'constant' && !(stored.kind === 'made' && stored.path[0] === '0'));
    },
  };
}
