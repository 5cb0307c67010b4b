import type { PlanContext } from '../../../core/types';
import { perContext } from '../../../core/per-context';

/** The words of a text that could be identifiers. */
export const namesOfText = (text: string): string[] => text.match(/[A-Za-z_$][\w$]*/g) ?? [];

const RE_EXPORTS_ALL = /^(?:export \* from|from \S+ import \*|pub use [\w:]+\*)/m;
const namesByFile = perContext(() => new Map<string, ReadonlySet<string> | undefined>());

/** Undefined where the file cannot be read, or passes on names that it does not spell out. */
export function namesIn(context: PlanContext, path: string): ReadonlySet<string> | undefined {
  const known = namesByFile(context);
  if (!known.has(path)) {
    const text = context.workspace?.read(path);
    known.set(path, text === undefined || RE_EXPORTS_ALL.test(text) ? undefined : new Set(namesOfText(text)));
  }
  return known.get(path);
}
