import type { Plan, Span, Step } from '../document/model';
import { spanIn } from '../base/spans';

export const ID_FORMAT = /^\d{2}(?:-[a-z0-9]+)+$/;

export interface PlanFile {
  readonly path: string;
  readonly plan: Plan;
}

/** A block with its place in the whole plan. Its spans lie in `file`. */
export interface PlanStep {
  readonly file: PlanFile;
  readonly block: Step;
  /** Its place in the order of execution, from 0. */
  readonly position: number;
  /** As written; empty if the block has none. */
  readonly id: string;
  /** What "step N" means: the number in its heading, else in its id, else its place. */
  readonly number: number;
  /** The digits of `Step N:` or `TDDAB-N:` in its heading. */
  readonly numberSpan: Span | undefined;
  /** The heading without `Step N:`; empty if the block has no heading. */
  readonly title: string;
  /** Undefined while the block has neither list. */
  readonly type: 'step' | 'tddab' | undefined;
}

const NUMBERED_HEADING = /^((?:step|tddab|block)[ #-]{0,3})(\d{1,4})(?!\.?\d) ?[:.)—–-]? ?/i;

export function toPlanStep(file: PlanFile, block: Step, position: number): PlanStep {
  const { heading } = block;
  const id = block.id?.value ?? '';
  const [lead = '', word = '', digits] = NUMBERED_HEADING.exec(heading?.inline.text ?? '') ?? [];
  const list = block.parts.find(({ name }) => name === 'actions' || name === 'red');
  return {
    file,
    block,
    position,
    id,
    number: digits ? Number(digits) : (numberInId(id) ?? position + 1),
    numberSpan: heading && digits ? spanIn(heading, { from: word.length, to: word.length + digits.length }) : undefined,
    title: heading?.inline.text.slice(lead.length) ?? '',
    type: list && (list.name === 'red' ? 'tddab' : 'step'),
  };
}

export function numberInId(id: string): number | undefined {
  const digits = /^\d{1,4}(?!\d)/.exec(id)?.[0];
  return digits === undefined ? undefined : Number(digits);
}

/** How a message calls a step: `step 2 (02-drop-table)`. */
export function stepName({ number, id }: PlanStep): string {
  return id ? `step ${number} (${id.slice(0, 60)})` : `step ${number}`;
}
