import { lineAt, lineSpan } from '../document/lines';
import type { Block, Code, Item, Passage, Plan, Row, Span, Table, Task } from '../document/model';
import { ruleOf, splitCells } from '../document/table';
import { textAt } from '../base/spans';
import type { RowContent, TaskState } from './protocol/rows';
import { fieldOf, marginAt, readField } from './field';
import { wordsOf, type ViewNode } from './node';
import type { Records } from './records';

const USUAL_MARKS = new Set([' ', 'x', 'pending', 'completed', '']);

type Alignment = Pick<RowContent, 'align'>;

const alignmentOf = (dashes: string): Alignment =>
  dashes.endsWith(':') ? { align: dashes.startsWith(':') ? 'center' : 'right' } : {};

/** Turns Markdown blocks into nodes. A list is no node: its items stand directly among the other blocks. */
export class BlockNodes {
  private readonly tasks: ReadonlyMap<Item | undefined, Task>;

  constructor(
    private readonly plan: Plan,
    private readonly records: Records,
  ) {
    this.tasks = new Map(plan.tasks.map((task) => [task.item, task]));
  }

  of(block: Block): ViewNode[] {
    switch (block.type) {
      case 'list':
        return block.items.map((item) => this.item(item));
      case 'table':
        return [this.table(block)];
      case 'code':
        return [this.code(block)];
      case 'quote': {
        const children = block.blocks.flatMap((inner) => this.of(inner));
        return [{ content: { kind: 'quote', text: '' }, span: block, children }];
      }
      case 'break':
        return [{ content: { kind: 'break', text: '' }, span: block, children: [] }];
      case 'html':
      case 'tag':
        return [this.raw(block)];
      default:
        return [this.paragraph(block)];
    }
  }

  /** Text that is shown as it is written. */
  raw(span: Span): ViewNode {
    const field = fieldOf(this.plan, span, marginAt(this.plan, span.start));
    return { content: { kind: 'html', text: readField(this.plan, field) }, span, field, children: [] };
  }

  stateOf(task: Task): TaskState {
    const mark = textAt(this.plan, task.mark);
    let depth = 0;
    for (let above = task.parent; above; above = above.parent) depth++;
    const optional = task.item?.box?.optional;
    const recorded = this.records.byMark.get(task.mark.start)?.shown;
    return {
      done: task.done,
      depth,
      ...(!USUAL_MARKS.has(mark) && { mark }),
      ...(optional && { optional }),
      ...recorded,
    };
  }

  private paragraph(passage: Passage): ViewNode {
    const field = fieldOf(this.plan, passage, marginAt(this.plan, passage.start));
    const content = { kind: 'paragraph', ...wordsOf(this.plan, field, passage.inline) } as const;
    return { content, span: passage, field, children: [] };
  }

  private item(item: Item): ViewNode {
    const { plan } = this;
    const { lead, box } = item;
    const afterMarker = item.start + item.marker.length;
    const margin = marginAt(plan, box ? box.offset - 1 : (lead?.start ?? afterMarker));
    const field = fieldOf(plan, lead ?? { start: afterMarker, end: afterMarker }, margin);
    const task = this.tasks.get(item);
    const content = {
      kind: 'item',
      ...(lead ? wordsOf(plan, field, lead.inline) : { text: '' }),
      ...(item.list.ordered && { label: item.marker }),
      ...(task && { task: this.stateOf(task) }),
    } as const;
    const children = item.blocks.flatMap((block) => (block === lead ? [] : this.of(block)));
    return { content, span: item, field, item, task, children };
  }

  private code(code: Code): ViewNode {
    const { plan } = this;
    const margin = marginAt(plan, code.start);
    const firstLine = textAt(plan, lineSpan(plan, lineAt(plan, code.body.start)));
    const start = Math.min(code.body.end, code.body.start + (firstLine.startsWith(margin) ? margin.length : 0));
    const field = fieldOf(plan, { start, end: code.body.end }, margin);
    const content = { kind: 'code', text: readField(plan, field), label: code.language } as const;
    return { content, span: code, field, code, children: [] };
  }

  private table(table: Table): ViewNode {
    const { plan } = this;
    const columns = splitCells(plan.text, ruleOf(plan, table)).map((dashes) => alignmentOf(textAt(plan, dashes)));
    const children = [table.header, ...table.rows].map((row) => this.tableRow(row, columns));
    return { content: { kind: 'table', text: '' }, span: table, children };
  }

  /** A short row is filled up with cells that have no field, and exist once they are written to. */
  private tableRow(tableRow: Row, columns: readonly Alignment[]): ViewNode {
    const length = Math.max(tableRow.cells.length, tableRow.table.header.cells.length);
    const children = Array.from({ length }, (_, column): ViewNode => {
      const cell = tableRow.cells[column];
      const span = cell ?? { start: tableRow.end, end: tableRow.end };
      const field = cell && fieldOf(this.plan, cell);
      const words = cell && field ? wordsOf(this.plan, field, cell.inline, true) : { text: '' };
      return { content: { kind: 'cell', ...words, ...columns[column] }, span, field, tableRow, children: [] };
    });
    return { content: { kind: 'tableRow', text: '' }, span: tableRow, tableRow, children };
  }
}
