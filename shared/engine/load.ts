/** Starts the heavy halves of what is registered. After that, checking is synchronous. */

import type { Method, MethodParts } from '../core/method';
import type { Kind, Rule } from '../core/types';
import { CHECKS, methodOf, METHODS } from './registry';

const loaded = new Map<Method, MethodParts>();
let groups: readonly (readonly Rule[])[] = [];

export async function loadRules(methods = METHODS): Promise<Rule[]> {
  groups = await Promise.all(CHECKS.map((load) => load()));
  for (const method of methods) loaded.set(method, await method.load());
  return rulesOf(methods);
}

export function partsOf(method: Method): MethodParts {
  const parts = loaded.get(method);
  if (!parts) throw new Error(`The ${method.id} method is not loaded. Await loadRules() first.`);
  return parts;
}

/** The rules of some methods, with those for any plan. */
export function rulesOf(methods = METHODS): Rule[] {
  const [first = [], ...rest] = groups;
  return [...first, ...methods.flatMap((method) => partsOf(method).rules), ...rest.flat()];
}

/** Loads only what one kind of plan needs, which keeps a short run quick. */
export async function rulesFor(kind: Kind): Promise<readonly Rule[]> {
  return kind === 'none' ? [] : loadRules([methodOf(kind)]);
}
