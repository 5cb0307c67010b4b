import { difference, insert, replace } from '../../base/edits';
import { lineAt } from '../../document/lines';
import type { Code, Edit, Element, Plan, Row, Todo } from '../../document/model';
import { textAt } from '../../base/spans';
import { withMargin, writeField, type Field } from '../field';
import type { Placed } from '../node';

/** YAML would read these as something other than the words themselves. */
const NEEDS_QUOTES = /^[-?:,[\]{}#&*!|>'"%@`]|:(?:\s|$)|\s#/;

/** Undefined if the row has no words of its own. */
export function setText(plan: Plan, target: Placed, text: string): Edit[] | undefined {
  const { code } = target.node;
  const edits = setWords(plan, target, text);
  return code && edits?.length ? [...edits, ...lengthenFences(plan, code, text)] : edits;
}

/** A line of the code that looks like its closing fence would end it there. */
function lengthenFences(plan: Plan, code: Code, text: string): Edit[] {
  const [opening] = /`{3,}|~{3,}/.exec(textAt(plan, code)) ?? [];
  if (!code.fenced || !code.closed || !opening) return [];
  const mark = opening.charAt(0);
  const inside = [...text.matchAll(new RegExp(`^[ \\t]*(${mark}+)[ \\t]*$`, 'gm'))];
  const length = inside.reduce((longest, [, run = '']) => Math.max(longest, run.length + 1), 0);
  if (length <= opening.length) return [];
  const runs = [...textAt(plan, code).matchAll(new RegExp(`${mark}{3,}`, 'g'))];
  return [runs[0], runs.at(-1)].flatMap((run) =>
    run && run[0].length < length
      ? [insert(plan, code.start + run.index + 1, mark.repeat(length - run[0].length))]
      : [],
  );
}

function setWords(plan: Plan, { node, parent }: Placed, text: string): Edit[] | undefined {
  const { field, element, code, tableRow, task, content } = node;
  if (text === content.text) return [];
  if (content.kind === 'cell' && tableRow && !field) {
    return [appendCell(plan, tableRow, parent?.children.indexOf(node) ?? 0, text)];
  }
  if (!field) return undefined;
  if (task?.todo) return setTodo(plan, task.todo, field, text);
  if (content.kind === 'prose' && element) return setProse(plan, element, field, text);
  // A backslash would escape the pipe that ends the cell.
  const gap = tableRow && text.endsWith('\\') && plan.text[field.end] === '|' ? ' ' : '';
  if (field.start < field.end) return writeField(plan, field, text + gap);

  const words = withMargin(text, field.margin);
  const [before = '', after = ''] = [plan.text[field.start - 1], plan.text[field.start]];
  if (code) {
    const margin = /[\r\n]/.test(before) ? field.margin : '';
    const lead = /\s/.test(before) ? margin : `\n${field.margin}`;
    return [insert(plan, field.start, `${lead}${words}${/[\r\n]|^$/.test(after) ? '' : '\n'}`)];
  }
  return [insert(plan, field.start, `${/\s/.test(before) ? '' : ' '}${words}${after === '|' ? ' ' : ''}`)];
}

function appendCell(plan: Plan, row: Row, column: number, text: string): Edit {
  const isClosed = /(?<!\\)\|$/.test(textAt(plan, row));
  return insert(plan, row.end, `${isClosed ? '' : ' |'}${' |'.repeat(column - row.cells.length)} ${text} |`);
}

/** CVM finds the closing tag of a text of several lines only at the start of a line. */
function setProse(plan: Plan, { open, close }: Element, field: Field, text: string): Edit[] {
  const closesOnSameLine = close !== undefined && lineAt(plan, close.start) === lineAt(plan, field.end);
  if (field.start === field.end) return [insert(plan, open.end, `\n${text}${closesOnSameLine ? '\n' : ''}`)];
  return writeField(plan, field, closesOnSameLine && text.includes('\n') ? `${text}\n` : text);
}

function setTodo(plan: Plan, { content }: Todo, field: Field, text: string): Edit[] {
  const quote = plan.text[content.start - 1];
  // The field shows the words as they are written, so what is escaped already stays as it is.
  if (quote === '"') return writeField(plan, field, text.replace(/\\["\\/bfnrtu]|["\\]/g, escapeWith('\\')));
  if (quote === "'") return writeField(plan, field, text.replace(/''|'/g, escapeWith("'")));
  const isBlockScalar = /[|>][+-]?\s+$/.test(plan.text.slice(Math.max(0, content.start - 80), content.start));
  if (isBlockScalar || !NEEDS_QUOTES.test(text)) return writeField(plan, field, text);
  const change = difference(textAt(plan, field), JSON.stringify(text));
  return [replace(plan, { start: field.start + change.start, end: field.start + change.end }, change.text)];
}

function escapeWith(escape: string): (match: string) => string {
  return (match) => (match.length === 1 ? escape + match : match);
}
