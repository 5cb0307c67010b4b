import { applyEdits } from '../base/edits';
import type { Edit } from '../document/model';
import { check, type CheckInput } from './check';
import { Refusal } from '../core/limits';
import type { Finding } from '../core/types';

/** One fix can uncover another, as when a closed tag lets its items be read, and a rule lists only so many at a time. */
const MAX_PASSES = 50;

/** The edits of the safe fixes, leaving out any fix that touches an earlier one. */
export function safeEdits(findings: readonly Finding[]): Edit[] {
  const taken: Edit[] = [];
  for (const finding of findings) {
    const edits = finding.fixes.find((fix) => fix.safe)?.edits ?? [];
    const touches = edits.some((edit) => taken.some((other) => edit.start <= other.end && other.start <= edit.end));
    if (!touches) taken.push(...edits);
  }
  return taken;
}

/** The text with every safe fix applied. Throws a `Refusal` if the fixes do not come to an end. */
export function fixAll(input: CheckInput): string {
  let { text } = input;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const edits = safeEdits(check({ ...input, text }).findings);
    if (edits.length === 0) return text;
    text = applyEdits(text, edits);
  }
  // A fix that brings its finding back would go on adding text for ever.
  throw new Refusal(`gave up, because there was still more to fix after ${MAX_PASSES} passes`);
}
