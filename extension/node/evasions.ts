import type { Evasions } from '../../shared/checks/criteria/types';
import type { PlanContext } from '../../shared/core/types';
import { causeOf } from './disk/text-file';

const MOST_LISTED = 10;

/** What fails a step although its commands pass. Throws only for a `since` that cannot be used. */
export async function evasionsOf(root: string, context: PlanContext, since?: string): Promise<Evasions> {
  const { evasionsSince } = await import('./work');
  try {
    const all = await evasionsSince(root, context, since);
    const found = all.slice(0, MOST_LISTED).map(({ file, line, message }) => `${file}:${line}: ${message}`);
    return { found: all.length > found.length ? [...found, 'planwarden diff lists the others.'] : found };
  } catch (error) {
    if (since !== undefined) throw error;
    return { unknown: causeOf(error) };
  }
}
