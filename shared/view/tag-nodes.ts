import { parseInline } from '../document/inline';
import type { Element, Entry, Plan, Step } from '../document/model';
import { textAt } from '../base/spans';
import type { BlockNodes } from './block-nodes';
import { fieldOf, readField } from './field';
import { wordsOf, type ViewNode } from './node';
import type { Records } from './records';
import { runsOfLines, unlessPlain } from './runs';

const STEP_NUMBER = /^((?:Step[ \t]+|TDDAB-)\d+(?:\.\d+)?)[ \t]*[:.–—-][ \t]*/i;

/** Turns the tags of a step plan into nodes. */
export class TagNodes {
  constructor(
    private readonly plan: Plan,
    private readonly blocks: BlockNodes,
    private readonly records: Records,
  ) {}

  /** `notes` are the nodes for whatever stands in the block but outside its inner tags. */
  step(step: Step, notes: readonly ViewNode[]): ViewNode {
    const { plan } = this;
    const parts = step.parts.map((part) => this.element(part));
    const children = [...parts, ...notes].sort((a, b) => a.span.start - b.span.start);
    const facts = {
      kind: 'step',
      name: step.id?.value ?? '',
      ...(this.records.finishedByCvm.has(step) && { finishedByCvm: true }),
    } as const;
    if (!step.heading) return { content: { ...facts, text: '' }, span: step, step, children };

    // The number is left out of the field, because reordering the steps rewrites it.
    const [prefix = '', label] = STEP_NUMBER.exec(textAt(plan, step.heading)) ?? [];
    const field = fieldOf(plan, { start: step.heading.start + prefix.length, end: step.heading.end });
    const words = wordsOf(plan, field, parseInline(textAt(plan, field)));
    return { content: { ...facts, ...words, ...(label && { label }) }, span: step, field, step, children };
  }

  element(element: Element): ViewNode {
    const label = element.name;
    if (label === 'mission' || label === 'intro') {
      const field = fieldOf(this.plan, element.content);
      const text = readField(this.plan, field);
      const content = { kind: 'prose', text, ...unlessPlain(text, runsOfLines(text)), label } as const;
      return { content, span: element, field, element, children: [] };
    }
    const children = [
      ...element.entries.map((entry) => this.entry(entry, element)),
      ...element.strayLines.map((line) => this.blocks.raw(line)),
    ].sort((a, b) => a.span.start - b.span.start);
    return { content: { kind: 'part', text: '', label }, span: element, element, children };
  }

  private entry(entry: Entry, element: Element): ViewNode {
    const field = fieldOf(this.plan, entry.words);
    const record = entry.box && this.records.byMark.get(entry.box.offset);
    const task = record && { depth: 0, ...record.shown };
    const content = { kind: 'entry', ...wordsOf(this.plan, field, entry.words.inline), ...(task && { task }) } as const;
    return { content, span: entry, field, element, entry, children: [] };
  }
}
