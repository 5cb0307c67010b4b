import type { Counterpart, PlanContext } from '../../../core/types';
import type { Span } from '../../../document/model';
import { listed, quote } from '../../../base/quote';
import type { PlanFile } from '../../../core/steps';

/** Paths are long, and one cut short is of no use. */
export const quotePath = (path: string): string => quote(path, 120);

/** The other end of a finding, which may lie in another part of the plan. */
export function counterpart({ plan }: PlanContext, file: PlanFile, span: Span, message: string): Counterpart {
  return file.plan === plan ? { span, message } : { span, message, file: { path: file.path, text: file.plan.text } };
}

/** The second sentence of a message: the likely names, or else what to do. */
export function didYouMean(names: readonly string[], otherwise: string): string {
  return names.length > 0 ? `Did you mean ${listed(names.map(quotePath), 'or')}?` : otherwise;
}

/** Reasons that several rules give for passing something over, or for mere advice. */
export const SEVERAL_REPOSITORIES = 'the plan speaks of several repositories';
export const DONE_WORK = 'work that is marked as done may have changed a cited file';
export const UNREADABLE = 'a cited file cannot be read as text';
