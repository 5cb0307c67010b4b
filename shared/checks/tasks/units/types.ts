import type { PlanFile, PlanStep } from '../../../core/steps';
import type { Section, Span, Task } from '../../../document/model';

export type UnitState = 'open' | 'done' | 'blocked' | 'cancelled';

/** A piece of work that is handed out, verified and finished as one. Its span lies in `file` and holds all its text. */
export interface Unit extends Span {
  readonly file: PlanFile;
  /** An `item` is one of a numbered list, or a paragraph with a bold name. A `closing` is no task: see `closingsOf`. */
  readonly form: 'step' | 'heading' | 'box' | 'todo' | 'row' | 'element' | 'item' | 'closing';
  /** `01-drop`, `T012`, `3` for "Task 3", or else its first words. No two tasks share one. */
  readonly id: string;
  readonly title: string;
  /** By the plan's own marks; for a tagged step, by its progress file. */
  readonly state: UnitState;
  /** It is marked as blocked, whatever becomes of its `needs`. */
  readonly isHeld?: boolean;
  /** Kiro's `- [ ]*`. */
  readonly optional: boolean;
  /** The units that it says must come first. */
  readonly needs: readonly Unit[];
  /** Every box in it, its own included. */
  readonly boxes: readonly Task[];
  /** The section that a heading opens, or that any other task stands in. */
  readonly section: Section | undefined;
  /** Set for a tagged step. */
  readonly step?: PlanStep;
}

/** A task as its own text describes it, before it is set among the others. */
export interface Found extends Span, Pick<Unit, 'form' | 'title' | 'state' | 'section'> {
  readonly id: string | undefined;
  readonly optional?: boolean | undefined;
  /** The ids of the tasks that it is a part of. */
  readonly partOf?: readonly string[];
  readonly dependencies?: readonly string[];
}
