/** The methods as plain data, generated from the registry, for the threads and pages that do not load them. */

import type { FrontMatter } from '../document/model';
import GENERATED from './kinds.json';
import type { Method, Template, Words } from './method';
import type { Kind } from './types';

export interface Traits extends Words, Pick<Method, 'offer' | 'isTagged' | 'isProcess'> {
  readonly templates: readonly Omit<Template, 'write'>[];
}

export const TRAITS: Readonly<Record<Kind, Traits>> = GENERATED;
export const KINDS = Object.keys(TRAITS) as readonly Kind[];
export const TEMPLATES = KINDS.flatMap((kind) => TRAITS[kind].templates);

export function kindNamed(name: string): Kind | undefined {
  const lower = name.toLowerCase();
  if (lower === 'off' || lower === 'false') return 'none';
  return KINDS.find((kind) => kind === lower || TRAITS[kind].templates.some(({ id }) => id === lower));
}

/** The kind that the author chose with `planwarden:` in front matter. */
export function declaredKind(frontMatter: FrontMatter | undefined): Kind | undefined {
  return kindNamed(frontMatter?.fields.get('planwarden')?.value ?? '');
}
