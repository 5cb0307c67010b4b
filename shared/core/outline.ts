import type { Plan } from '../document/model';

/** A section of a method's outline. Patterns are tested against `plainName`s of a heading. */
export interface SectionSpec {
  /** Unique across the methods; `.planwarden.json` adds heading names by it. */
  readonly id: string;
  /** The heading that a quick fix inserts, in title case. */
  readonly title: string;
  /** The method's own wording. Several of these in one file show that the author follows the method. */
  readonly own?: RegExp;
  /** What else people call it. */
  readonly synonyms?: RegExp;
  /** Completes "Add it and …" in the finding. */
  readonly purpose: string;
  /** What a quick fix inserts under the heading. It must hold a placeholder. */
  readonly body: string;
  /** Absent for a section that is always required. */
  readonly requiredIf?: (plan: Plan, has: (id: string) => boolean) => boolean;
}

export type Outline = readonly SectionSpec[];

export const OPTIONAL = (): boolean => false;
