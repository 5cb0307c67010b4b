/** Several times faster than `Array.prototype.flatMap`, which Node 20 does not optimise. */
export function flatMap<T, U>(items: readonly T[], expand: (item: T) => readonly U[]): readonly U[] {
  if (items.length === 1) return expand(items[0] as T);
  const all: U[] = [];
  for (const item of items) for (const result of expand(item)) all.push(result);
  return all;
}
