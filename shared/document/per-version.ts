const DERIVED = Symbol('derived');

interface Holder {
  readonly [DERIVED]?: Map<unknown, unknown>;
}

/**
 * Derives a value once for something that lasts until the next keystroke, such as a plan. The value is kept on that
 * object, where a spread does not copy it. In a WeakMap, a value that points back at its key outlives V8's quick
 * collections, and each version of a plan would be moved to the old heap.
 */
export function perVersion<K extends object, T>(derive: (owner: K) => T): (owner: K) => T {
  return (owner) => {
    let known = (owner as Holder)[DERIVED];
    if (!known) Object.defineProperty(owner, DERIVED, { value: (known = new Map()) });
    let value = known.get(derive);
    if (value === undefined && !known.has(derive)) known.set(derive, (value = derive(owner)));
    return value as T;
  };
}
