import type { Kind } from '../../core/types';
import type { FrontMatter } from '../../document/model';

export const KINDS: readonly Kind[] = ['stateful', 'audit', 'ecosystem', 'step', 'generic', 'none'];

const ALIASES = new Map<string, Kind>([
  ['tddab', 'step'],
  ['off', 'none'],
  ['false', 'none'],
]);

export function kindNamed(name: string): Kind | undefined {
  const lower = name.toLowerCase();
  return KINDS.find((kind) => kind === lower) ?? ALIASES.get(lower);
}

/** The kind that the author chose with `planwarden:` in front matter. */
export function declaredKind(frontMatter: FrontMatter | undefined): Kind | undefined {
  return kindNamed(frontMatter?.fields.get('planwarden')?.value ?? '');
}
