import { append } from '../collections';
import type { Files } from '../program/files';
import type { Library, Value } from '../program/values';
import type ts from '../syntax/compiler';
import { accessOf, argumentsOf, isAssignment, keyOf, stringArgument, unwrap, type Call } from '../syntax/nodes';

const isWindow = (name: string | undefined): boolean => name === 'window' || name === 'globalThis';

/** What scripts put on `window`: by assignment, or through Electron's `contextBridge.exposeInMainWorld`. */
export function windowGlobals(files: Files, exposures: readonly Call[]): Library {
  const stored = new Map<string | undefined, ts.Node[]>();
  for (const call of exposures)
    for (const api of argumentsOf(call).slice(1)) append(stored, stringArgument(call, 0), api);
  for (const change of files.modules.flatMap(({ changes }) => changes)) {
    const target = isAssignment(change) ? accessOf(unwrap(change.left)) : undefined;
    if (target && isAssignment(change) && isWindow(keyOf(target.object))) append(stored, target.key, change.right);
  }
  return {
    member(value, key, resolver): readonly Value[] | undefined {
      if (value.kind !== 'external' || value.from !== '' || !isWindow(value.path.join())) return undefined;
      const values = (stored.get(key) ?? []).flatMap((node) => resolver.valuesOf(node));
      return values.length > 0 ? values : undefined;
    },
  };
}
