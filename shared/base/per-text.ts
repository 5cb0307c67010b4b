const MOST_REMEMBERED = 50_000;
const LONGEST_REMEMBERED = 400;

/** Derives a value from a short text, such as a cell or a name, and keeps it across keystrokes. */
export function perText<T extends object | string>(derive: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    if (text.length > LONGEST_REMEMBERED) return derive(text);
    let value = known.get(text);
    if (value === undefined) {
      if (known.size >= MOST_REMEMBERED) known.clear();
      known.set(text, (value = derive(text)));
    }
    return value;
  };
}
