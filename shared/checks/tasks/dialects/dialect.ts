import type { Plan } from '../../../document/model';

/** What a file shows of the tool that wrote it. */
export interface Signs {
  readonly plan: Plan;
  /** In lower case, with a leading `/`. */
  readonly path: string;
  readonly opening: string;
  readonly hasHeading: (pattern: RegExp) => boolean;
  /** How many of the first tasks match. */
  readonly tasksLike: (pattern: RegExp) => number;
}

/** Another tool's format for ordinary plans. Each test is tried for all dialects before the next, weaker one. */
export interface Dialect {
  /** As `--format json` shows it. */
  readonly id: string;
  isSure?(signs: Signs): boolean;
  isLikely?(signs: Signs): boolean;
  isPossible?(signs: Signs): boolean;
  /** What a task's id looks like. Without it a leading number may be a quantity or a version. */
  readonly taskId?: RegExp;
  /** An id without a dot need only be unique in its section. */
  readonly numbersBySection?: boolean;
  /** A total that the plan states counts its tasks. */
  readonly statesTotal?: boolean;
  /** The file beside the plan that defines the requirements that tasks cite. */
  readonly requirements?: { readonly file: string; idsIn(plan: Plan): Set<string> };
  /** The marks in a box that give its task up, if not `-` alone. */
  readonly cancelledMarks?: readonly string[];
  /** Its "Phase" headings are those of planning, and no work. */
  readonly plansInPhases?: boolean;
}
