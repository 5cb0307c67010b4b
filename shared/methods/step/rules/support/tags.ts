import type { Counterpart } from '../../../../core/types';
import { insert } from '../../../../base/edits';
import { lineAt, lineSpan, wholeLines } from '../../../../document/lines';
import type { Edit, Element, Plan, Span, Step } from '../../../../document/model';
import { perVersion } from '../../../../document/per-version';
import { textAt } from '../../../../base/spans';
import type { PlanFile } from '../../../../core/steps';

/** Every paired or opened tag other than a block, in document order. */
export const elementsOf = perVersion(({ tagged }: Plan): readonly Element[] => {
  const elements = [...tagged.missions, ...tagged.files, ...tagged.orphans];
  for (const { parts } of tagged.steps) for (const part of parts) elements.push(part);
  return elements.sort((a, b) => a.start - b.start);
});

export function partsNamed(block: Step, ...names: readonly Element['name'][]): Element[] {
  return block.parts.filter(({ name }) => names.includes(name));
}

/** Where to report something about a block as a whole. */
export function blockSpan({ id, open }: Step): Span {
  return id?.value ? id : open;
}

/** The other end of a contradiction, which may lie in another file of the plan. */
export function counterpart(current: PlanFile, file: PlanFile, span: Span, message: string): Counterpart {
  return { span, message, ...(file !== current && { file: { path: file.path, text: file.plan.text } }) };
}

export function indentAt(plan: Plan, offset: number): string {
  return /^[ \t]*/.exec(textAt(plan, lineSpan(plan, lineAt(plan, offset))))?.[0] ?? '';
}

/** Adds lines after a place, and moves whatever followed it on its line below them. */
export function linesAfter(plan: Plan, offset: number, lines: string): Edit {
  const { end } = lineSpan(plan, lineAt(plan, offset));
  const endsLine = plan.text.slice(offset, end).trim() === '';
  return endsLine ? insert(plan, end, `\n${lines}`) : insert(plan, offset, `\n${lines}\n`);
}

/** Adds lines before a place, and leaves whatever preceded it on its line above them. */
export function linesBefore(plan: Plan, offset: number, lines: string): Edit {
  const { start } = lineSpan(plan, lineAt(plan, offset));
  const startsLine = plan.text.slice(start, offset).trim() === '';
  return startsLine ? insert(plan, start, `${lines}\n`) : insert(plan, offset, `\n${lines}\n`);
}

/** Deletes a span, and its lines if nothing else stands on them. */
export function removal(plan: Plan, span: Span): Edit {
  const lines = wholeLines(plan, span);
  const isAlone = textAt(plan, lines).trim() === textAt(plan, span).trim();
  const { start, end } = isAlone ? lines : span;
  return { start, end, text: '' };
}
