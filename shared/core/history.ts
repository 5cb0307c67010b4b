/** What git knows of one plan, and of the code since it was written. */
export interface History {
  /** The commit that added the plan. Undefined while it is not committed. */
  readonly added: string | undefined;
}
