import type { Fact } from '../../core/facts';
import type { Span } from '../../document/model';

/** A fact at one place in the plan. */
export interface Sighting extends Span {
  readonly fact: Fact;
  readonly isEvident?: boolean;
}

export type Meaning = Omit<Fact, 'kind' | 'name'>;

export const madeByPlan = (note: string): Meaning => ({ origin: 'plan', note, definitions: [] });

export const unknown = (note: string): Meaning => ({ origin: 'unknown', note, definitions: [] });

export const unchecked = (reason: string): Meaning => ({
  origin: 'unchecked',
  note: `Nothing can be said, because ${reason}.`,
  definitions: [],
});

export const UNREAD_ROOTS = 'it may lie in one of the configured roots, which are not read here';
export const TOO_MANY_FILES = 'the workspace has too many files to search';
