import { applyEdits, difference } from '../../shared/base/edits';
import type { Edit } from '../../shared/document/model';
import type { RowOperation } from '../../shared/view/protocol/messages';
import { writtenBy, type Writing } from '../../shared/view/protocol/overlay';
import { isOneLine } from '../../shared/view/protocol/typed-text';
import type { ChangeOutcome, RowChange } from '../../shared/view/types';
import type { KeyedPlan } from './keyed-plan';

/**
 * A write whose text reads differently once parsed, such as a paragraph that has become two. Its view goes on quoting
 * the text that it sent, which is no conflict: nobody else has written anything.
 */
export class Reshaped {
  constructor(
    /** The plan that the field's first write was made in, and that write with the latest text. */
    readonly before: KeyedPlan,
    readonly writing: Writing,
    private readonly after: KeyedPlan,
    /** What `writing` makes of `before`, without what others have written since. */
    private readonly alone = after.text,
  ) {}

  isQuotedBy({ key, expect }: RowOperation): boolean {
    return key === writtenBy(this.writing) && expect === this.writing.text;
  }

  /** The operation as the view would have put it, had it seen the parsed row. Undefined if it must be `redone`. */
  requoted(operation: RowOperation): RowOperation | undefined {
    const row = this.after.rows.get(operation.key);
    const replacesAll = operation.op === 'setText' || operation.op === 'remove';
    return row && (!replacesAll || isOneLine(row.kind)) ? { ...operation, expect: row.text } : undefined;
  }

  /** Makes the first write again with a new text, and turns the difference into an edit of the plan as it is now. */
  async redone(
    plan: KeyedPlan,
    text: string,
    planChange: (source: string, change: RowChange) => Promise<ChangeOutcome>,
  ): Promise<Redone | { refusal: string } | undefined> {
    const writing = { ...this.writing, text };
    const change = this.before.resolve(writing);
    const outcome = change && (await planChange(this.before.text, change));
    if (!outcome || 'refusal' in outcome) return outcome;
    const wanted = applyEdits(this.before.text, outcome.edits);
    const edit = this.locate(difference(this.alone, wanted), plan.text);
    return edit && { edits: [edit], reshaped: (after) => new Reshaped(this.before, writing, after, wanted) };
  }

  /** Undefined unless the lines that were written, and those that are to be, stand unchanged and only once. */
  private locate(edit: Edit, now: string): Edit | undefined {
    const { alone } = this;
    if (now === alone) return edit;
    const written = difference(this.before.text, alone);
    const start = `\n${alone}`.lastIndexOf('\n', Math.min(written.start, edit.start));
    const end = `${alone}\n`.indexOf('\n', Math.max(written.start + written.text.length, edit.end));
    const lines = `\n${alone.slice(start, end)}\n`;
    const padded = `\n${now}\n`;
    const found = padded.indexOf(lines);
    if (found < 0 || found !== padded.lastIndexOf(lines)) return undefined;
    return { ...edit, start: edit.start + found - start, end: edit.end + found - start };
  }
}

export interface Redone {
  readonly edits: readonly Edit[];
  readonly reshaped: (after: KeyedPlan) => Reshaped;
}

/** Undefined if the operation wrote no text, or the text reads as it was sent. */
export function reshapedBy(operation: RowOperation, before: KeyedPlan, after: KeyedPlan): Reshaped | undefined {
  if (operation.op !== 'setText' && (operation.op !== 'insert' || operation.kind === 'tableRow')) return undefined;
  return after.rows.get(writtenBy(operation))?.text === operation.text
    ? undefined
    : new Reshaped(before, operation, after);
}
