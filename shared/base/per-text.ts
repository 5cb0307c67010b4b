const MOST_REMEMBERED = 50_000;
const MOST_CHARACTERS = 2_000_000;

/** A copy of a slice, which would keep its whole parent alive: across keystrokes, one document for each. */
export const detached = (text: string): string => ` ${text}`.slice(1);

/** Derives a value from a text, such as a cell or a name, and keeps it across keystrokes. */
export function perText<T extends object | string>(derive: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  let characters = 0;
  return (text) => {
    let value = known.get(text);
    if (value === undefined) {
      if (known.size >= MOST_REMEMBERED || characters > MOST_CHARACTERS) {
        known.clear();
        characters = 0;
      }
      const own = detached(text);
      characters += own.length;
      known.set(own, (value = derive(own)));
    }
    return value;
  };
}
