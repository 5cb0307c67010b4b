import type { Plan } from '../document/model';
import type { ChecklistItem } from './checklist';
import type { Outline, SectionSpec } from './outline';
import type { Picture } from './pictures';
import type { PlanContext, PlanKind, Rule } from './types';

/** What menus call something. */
export interface Words {
  readonly label: string;
  readonly purpose: string;
}

export interface Template extends Words {
  /** The method's id, or that of a dialect of it. `planwarden:` in front matter accepts either. */
  readonly id: string;
  /** `checks` gives the commands of the checks that the project really has. */
  write(title: string, checks: () => readonly string[]): string;
}

/** A way of writing plans. Detection reads all of them for every file, so whatever is heavy lies behind `load`. */
export interface Method extends Words {
  readonly id: PlanKind;
  /** The words of the offer above a plan that it suits. */
  readonly offer?: string;
  /** Its author chose it, so what the plan says is taken at its word. Its boxes are a checklist, and no progress. */
  readonly isStrict: boolean;
  /** Its work is written in step tags, perhaps over several files, and its progress is kept beside it. */
  readonly isTagged?: boolean;
  /** Its checklist is a series of steps, to be taken in order. */
  readonly isProcess?: boolean;
  readonly outline: Outline;
  /** The labels that its tags may hold, which `headings` names as it does those of a section. */
  readonly labels?: readonly Pick<SectionSpec, 'id' | 'title' | 'fields'>[];
  readonly templates: readonly Template[];
  /** Whether the plan is written in it. `ownIds` are the sections of `outline` that it names in the method's words. */
  recognises?(plan: Plan, ownIds: readonly string[]): boolean;
  /** The file is what the method produces, in a form of its own. That makes it a plan, and this the first offer. */
  resembles?(plan: Plan, path: string): boolean;
  /** Whether to offer it for an ordinary plan, by the subject. */
  suits?(plan: Plan): boolean;
  dialectOf?(plan: Plan, path: string): string;
  load(): Promise<MethodParts>;
}

export interface MethodParts {
  readonly rules: readonly Rule[];
  readonly checklist: readonly ChecklistItem[];
  readonly pictures: readonly ((context: PlanContext) => Picture | undefined)[];
}
