import type { Severity } from '../../../core/types';
import type { Model } from '../model/model';
import { nameOf, type StateRef, type Step } from '../model/parts';
import type ts from '../syntax/compiler';
import { ownerOf } from '../syntax/names';
import type { SourceRuleInfo } from '../types';

export interface Evidence {
  readonly node: ts.Node;
  readonly message: string;
}

export interface SourceProblem extends Evidence {
  /** Lowers the rule's severity for a less certain case. */
  readonly severity?: Severity | undefined;
  readonly related: readonly Evidence[];
  readonly state?: readonly StateRef[];
}

export interface SourceRule extends SourceRuleInfo {
  check(model: Model): Iterable<SourceProblem>;
}

/** Such as `onClick in Toolbar`. */
export const causeOf = ({ trigger }: Step): string => `${trigger.label} in ${ownerOf(trigger.node)}`;

/** Such as `` `a`, `b`, `c` and 2 more ``. */
export function listOf(refs: readonly StateRef[]): string {
  const names = [...new Set(refs.map((ref) => `\`${nameOf(ref)}\``))];
  const shown = names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown.join('');
}
