const MOST_REMEMBERED = 50_000;
const LONGEST_SHORT = 400;
/** A long text is asked about many times in a row, and then no more. */
const MOST_LONG = 16;

/** Derives a value from a short text, such as a cell or a name, and keeps it across keystrokes. */
export function perText<T extends object | string>(derive: (text: string) => T): (text: string) => T {
  const [short, long] = [new Map<string, T>(), new Map<string, T>()];
  return (text) => {
    const known = text.length > LONGEST_SHORT ? long : short;
    let value = known.get(text);
    if (value === undefined) {
      if (known.size >= (known === long ? MOST_LONG : MOST_REMEMBERED)) known.clear();
      known.set(text, (value = derive(text)));
    }
    return value;
  };
}
