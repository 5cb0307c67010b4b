/** Snapshots arrive as fresh copies. Putting the old objects back where nothing changed spares React the rendering. */

export function reuse<T>(old: T | undefined, next: T): T {
  return old !== undefined && isEqual(old, next) ? old : next;
}

export function reuseEach<K, V>(old: ReadonlyMap<K, V>, next: Iterable<readonly [K, V]>): ReadonlyMap<K, V> {
  const merged = new Map<K, V>();
  for (const [key, value] of next) merged.set(key, reuse(old.get(key), value));
  const unchanged = merged.size === old.size && [...merged].every(([key, value]) => old.get(key) === value);
  return unchanged ? old : merged;
}

/** Compares plain data. A field that is undefined equals one that is absent, as it does once sent as JSON. */
function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isObject(a) || !isObject(b)) return false;
  for (const key in a) if (!isEqual(a[key], b[key])) return false;
  for (const key in b) if (!(key in a) && b[key] !== undefined) return false;
  return true;
}

function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null;
}
