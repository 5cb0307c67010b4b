/** Reading parsed manifests, in which any field may be missing or of the wrong type. */

export function entriesOf(value: unknown): [string, unknown][] {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? Object.entries(value) : [];
}

export const keysOf = (value: unknown): string[] => entriesOf(value).map(([key]) => key);
export const valuesOf = (value: unknown): unknown[] => entriesOf(value).map(([, each]) => each);
export const itemsOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);
export const textOf = (value: unknown): string | undefined => (typeof value === 'string' && value ? value : undefined);
export const textsOf = (value: unknown): string[] => itemsOf(value).flatMap((item) => textOf(item) ?? []);

export function at(value: unknown, ...keys: readonly string[]): unknown {
  return keys.reduce((inner, key) => entriesOf(inner).find(([name]) => name === key)?.[1], value);
}

/** The `[section]` and `key = value` lines of a systemd unit or a setup.cfg, with continued lines joined. */
export function iniValues(text: string, section: string, key: string): string[] {
  const body =
    text
      .replace(/\\\n/g, ' ')
      .split(/^(?=\[)/m)
      .find((part) => part.startsWith(`[${section}]`)) ?? '';
  return body.split(/\n(?![ \t]+[^\s=]+(?:$|\n|[<>~!=]=| ?[<>;[]))/).flatMap((line) => {
    const [name, ...value] = line.split('=');
    return name?.trim() === key ? value.join('=').trim() : [];
  });
}
