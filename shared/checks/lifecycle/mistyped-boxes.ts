import { linesIn } from '../../document/lines';
import type { Span } from '../../document/model';
import { textAt } from '../../base/spans';
import { perContext } from '../../core/per-context';

/** The span runs from the list marker to the task's words. */
export interface MistypedBox extends Span {
  readonly corrected: string;
}

/** After a link's words comes a bracket or a colon. `[]string` is a type, so an empty pair needs a space after it. */
const BOX_LINE =
  /^([\s>]*)([-*+]|\d{1,9}[.)])[ \t]*(?:\[\](?=[ \t])|[[［【](?=[ \t\u3000xX])\s{0,3}([xX]?)\s{0,3}[\]］】](?![([:]))[ \t]*(?=\S)/;
const SOUND = /^\S+[ \t]+\[[\sxX]\][ \t]/;
const OPTIONAL = /^\S+[ \t]+\[[ xX]\]\\?\*(?:\s|$)/;
const HINT = /^[\s>]{0,40}(?:[-*+]|\d{1,9}[.)])(?:\[|[ \t]{0,4}(?:[［【]|\[(?![ xX]\] )[ \txX\]]))/m;

/** Lines that are meant as tasks but that Markdown does not read as such: `- [] a`, `-[ ] a`, `- [x]a`, `- [ x] a`. */
export const mistypedBoxes = perContext(({ plan }): MistypedBox[] => {
  if (!HINT.test(plan.text)) return [];
  const boxes = new Map<number, MistypedBox>();
  for (const passage of plan.passages) {
    if (passage.type !== 'paragraph') continue;
    const start = passage.item?.lead === passage ? passage.item.start : passage.start;
    for (const line of linesIn(plan, { start, end: passage.end })) {
      const text = textAt(plan, line);
      const [whole, margin = '', marker, mark] = BOX_LINE.exec(text) ?? [];
      if (!whole || [SOUND, OPTIONAL].some((pattern) => pattern.test(text.slice(margin.length)))) continue;
      const span = { start: line.start + margin.length, end: line.start + whole.length };
      boxes.set(span.start, { ...span, corrected: `${marker} [${mark || ' '}] ` });
    }
  }
  // One alone, in a plan with no tasks, may be about an empty array.
  return plan.tasks.length + boxes.size > 1 ? [...boxes.values()] : [];
});
