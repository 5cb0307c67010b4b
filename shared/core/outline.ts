import type { Plan } from '../document/model';

/** A column or label of a section's exact notation. `.planwarden.json` adds names by `<section id>.<field id>`. */
export interface Field {
  readonly id: string;
  readonly title: string;
  /** What else people call it, tested against its `plainName`. */
  readonly synonyms?: RegExp;
  /** For the placeholder in a cell that is yet to be filled. Without one, the field is optional. */
  readonly hint?: string;
  /** On the first field: the fields label statements of their own, and no row is about one thing. */
  readonly isLabel?: boolean;
}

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
  /** Its exact notation. The first field names the thing that a row is about. */
  readonly fields?: readonly Field[];
  /** "Does not apply", with a reason, is an answer. */
  readonly mayNotApply?: boolean;
  /** Absent for a section that is always required. */
  readonly requiredIf?: (plan: Plan, has: (id: string) => boolean) => boolean;
}

export type Outline = readonly SectionSpec[];

export const OPTIONAL = (): boolean => false;
