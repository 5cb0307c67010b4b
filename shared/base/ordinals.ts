/** `C` and `E` give C, D and E. Ends that make no range give only the first. */
export function expandRange(first: string, last: string): string[] {
  const numeric = /^\d+$/.test(first + last);
  if (!numeric && !/^[A-Z]{2}$/.test(first + last)) return [first];
  const [from, to] = numeric ? [Number(first), Number(last)] : [first.charCodeAt(0), last.charCodeAt(0)];
  if (to <= from) return [first];
  return Array.from({ length: to - from + 1 }, (_, step) =>
    numeric ? String(from + step) : String.fromCharCode(from + step),
  );
}
