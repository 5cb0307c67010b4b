import type { Code, Element, Entry, Inline, Item, Plan, Row, Span, Step, Task } from '../document/model';
import { textAt } from '../base/spans';
import type { RowContent } from './protocol/rows';
import { readField, type Field } from './field';
import { runsOf, unlessPlain, withBreaks, withPipes } from './runs';

/** A row together with the part of the plan that it stands for. It never leaves the worker. */
export interface ViewNode {
  readonly content: RowContent;
  /** All of it, markers and children included. */
  readonly span: Span;
  readonly children: readonly ViewNode[];
  readonly field?: Field;
  readonly task?: Task;
  readonly item?: Item;
  readonly code?: Code;
  /** Set on a table row and on its cells. */
  readonly tableRow?: Row;
  readonly step?: Step;
  readonly element?: Element;
  readonly entry?: Entry;
}

/** A node with its place in the tree. */
export interface Placed {
  readonly node: ViewNode;
  readonly parent: ViewNode | undefined;
}

/** The nodes in document order, which is how the host refers to them. */
export function flatten(root: ViewNode): Placed[] {
  const placed: Placed[] = [];
  const visit = (node: ViewNode, parent: ViewNode | undefined): void => {
    placed.push({ node, parent });
    for (const child of node.children) visit(child, node);
  };
  visit(root, undefined);
  return placed;
}

export function wordsOf(plan: Plan, field: Field, inline: Inline, isCell = false): Pick<RowContent, 'text' | 'runs'> {
  const text = readField(plan, field);
  const runs = withBreaks(runsOf(inline), inline, textAt(plan, field));
  return { text, ...unlessPlain(text, isCell ? withPipes(runs) : runs) };
}
