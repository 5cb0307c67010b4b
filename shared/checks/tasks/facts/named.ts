import { passagesUnder } from '../../../document/headings';
import { perInline } from '../../../document/inline';
import type { Item, Passage, Piece, Plan, Section, Span, Task } from '../../../document/model';
import { spanIn } from '../../../base/spans';
import { perContext } from '../../../core/per-context';
import { columnName } from '../../../document/points';
import { mention, NUMBER, PREFIXED_ID, prefixOf, type Mention } from './ids';
import { references, type References } from './references';
import type { Dialect } from '../dialects/dialect';
import { dialectIn } from '../dialects';

/** A task with an id: `T012` or `2.1` after a box, a to-do's `id`, a heading `Task 3`, or a table row `TASK-001`. */
export interface NamedTask extends References {
  readonly name: Mention;
  /** Ids must be unique within this; undefined stands for the whole plan. */
  readonly scope: Span | undefined;
  /** Undefined for a heading or a row. */
  readonly task: Task | undefined;
  /** Marked `[P]` or `(P)`. */
  readonly parallel: Span | undefined;
}

const ID = `(${PREFIXED_ID}|${NUMBER})`;
const LEADING_ID = new RegExp(String.raw`^(?:[[(]?(${PREFIXED_ID})(?![\w-]|\.\w)|(${NUMBER})(?=[.:)]? |[：、]))`, 'd');
const HEADING_ID = new RegExp(
  String.raw`^[^\p{L}\p{N}]{0,4}(?:(?:[Tt]ask|TASK) #?${ID}|(${PREFIXED_ID}))(?=[:：)\]]|\.(?!\w)| ?[—–]| [|·-]|$)`,
  'du',
);
const CELL_ID = new RegExp(String.raw`^(?:[Tt]ask )?#?${ID}(?=$|[:：]|\. )`, 'd');

function idBy(pattern: RegExp): (inline: Passage['inline']) => Piece | undefined {
  return perInline(({ text }) => {
    const [from, to] = pattern.exec(text)?.indices?.slice(1).find(Boolean) ?? [0, 0];
    return to > from ? { text: text.slice(from, to), from, to } : undefined;
  });
}
const leadingId = idBy(LEADING_ID);
const headingId = idBy(HEADING_ID);
const cellId = idBy(CELL_ID);

/** A task's own words and its detail bullets, without its subtasks. */
function detailsOf(item: Item): Passage[] {
  const own = item.blocks.flatMap((block) => (block.type === 'paragraph' ? block : []));
  return [...own, ...item.children.flatMap((child) => (child.box ? [] : detailsOf(child)))];
}

function fromTodo(task: Task): NamedTask[] {
  const { todo } = task;
  if (!todo?.id) return [];
  const asMention = ({ start, end, value }: Span & { value: string }): Mention => ({ start, end, id: value });
  const dependencies = todo.dependencies.filter(({ value }) => !/\.md$|\//.test(value)).map(asMention);
  return [{ name: asMention(todo.id), scope: undefined, task, parallel: undefined, dependencies, requirements: [] }];
}

function fromBox(task: Task, isId: (id: string) => boolean, dialect?: Dialect): NamedTask[] {
  const id = leadingId(task.inline);
  if (!id || !task.item || !isId(id.text)) return [];
  const flag = /^.{0,16}?([[(]P[\])])/d.exec(task.inline.text.slice(0, 24))?.indices?.[1];
  return [
    {
      name: mention(task, id),
      scope: dialect?.numbersBySection && !id.text.includes('.') ? task.item.section : undefined,
      task,
      parallel: flag && spanIn(task, { from: flag[0], to: flag[1] }),
      ...references(detailsOf(task.item), id.text),
    },
  ];
}

function fromDialect(task: Task, dialect: Dialect | undefined): NamedTask[] {
  const pattern = dialect?.taskId;
  return task.todo || !pattern ? fromTodo(task) : fromBox(task, (id) => pattern.test(id), dialect);
}

const TASK_PREFIX = /^(?:T|TASK|TSK|WP)$/;
/** These number priorities, requirements, criteria, stories, test cases and phases, which several tasks may share. */
const SHARED_PREFIX = /^(?:P|R|N?FR|REQ|SC|AC|US|TC|M|V|PHASE|STEP|WEEK|DAY)$/;
const speaksOfTasks = perInline(({ text }) => /\btasks?\b/i.test(text));

function fromHeading(plan: Plan, section: Section): NamedTask[] {
  const { heading, parent } = section;
  const id = heading && headingId(heading.inline);
  if (!heading || !id) return [];
  const isTask =
    /task #?$/i.test(heading.inline.text.slice(0, id.from)) ||
    TASK_PREFIX.test(prefixOf(id.text)) ||
    (parent?.heading && speaksOfTasks(parent.heading.inline) && !SHARED_PREFIX.test(prefixOf(id.text)));
  if (!isTask) return [];
  const referred = references(passagesUnder(plan, section), id.text);
  return [{ name: mention(heading, id), scope: parent, task: undefined, parallel: undefined, ...referred }];
}

/** A row whose first cell is an id, in a table with a column of tasks. */
function fromCell(cell: Passage): NamedTask[] {
  const { row } = cell;
  const id = row?.cells[0] === cell ? cellId(cell.inline) : undefined;
  if (!row || !id) return [];
  const prefix = prefixOf(id.text);
  const [first = '', second = ''] = row.table.header.cells.map(({ inline }) => columnName(inline));
  const isIdColumn = /^(?:|id|no|#)$/.test(first);
  const isTask = /^task(?: id| no| #)?$/.test(first) || (isIdColumn && (second === 'task' || TASK_PREFIX.test(prefix)));
  if (!isTask || SHARED_PREFIX.test(prefix)) return [];
  const scope = prefix ? undefined : row.table;
  return [{ name: mention(cell, id), scope, task: undefined, parallel: undefined, ...references(row.cells, id.text) }];
}

function groupedBy<T>(items: readonly T[], keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<unknown, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** Ids count up from the start and seldom repeat, unlike "S3", "UTF-8" and the tickets of a tracker. */
function isSeries(tasks: readonly NamedTask[]): boolean {
  const ids = new Set(tasks.map(({ name }) => name.id));
  const [first = ''] = ids;
  const prefix = prefixOf(first);
  if (ids.size * 3 < tasks.length * 2 || ids.size < 2) return false;
  return !prefix || TASK_PREFIX.test(prefix) || (!SHARED_PREFIX.test(prefix) && /^\D+0*[01](?!\d)/.test(first));
}

/**
 * Tasks in lists and tables that follow no tool's format. A list or table most of whose ids were given before is a
 * summary of those tasks, or starts again, so its ids clash with none.
 */
function inOwnFormat(plan: Plan, headings: readonly NamedTask[]): NamedTask[] {
  const boxes = groupedBy(plan.tasks, ({ item }) => item?.section).map((tasks) =>
    tasks.flatMap((task) => fromBox(task, (id) => prefixOf(id) !== '')),
  );
  const cells = plan.passages.filter(({ row }) => row);
  const rows = groupedBy(cells, ({ row }) => row?.table).map((table) => table.flatMap(fromCell));
  const groups = [...boxes, ...rows].filter((group) => group.length > 0);
  const given = new Set(headings.map(({ name }) => name.id));
  const fresh: NamedTask[] = [];
  const restated: NamedTask[] = [];
  for (const group of groups.sort(([a], [b]) => (a?.name.start ?? 0) - (b?.name.start ?? 0))) {
    const isSummary = group.filter(({ name }) => given.has(name.id)).length * 2 > group.length;
    for (const task of group) {
      if (isSummary) restated.push({ ...task, scope: task.name });
      else fresh.push(task);
      given.add(task.name.id);
    }
  }
  const series = groupedBy(fresh, ({ name }) => prefixOf(name.id)).filter(isSeries);
  const prefixes = new Set([...headings, ...series.flat()].map(({ name }) => prefixOf(name.id)));
  return [...series.flat(), ...restated.filter(({ name }) => prefixes.has(prefixOf(name.id)))];
}

export const namedTasks = perContext((context): NamedTask[] => {
  const { plan } = context;
  const dialect = dialectIn(context);
  const listed = plan.tasks.flatMap((task) => fromDialect(task, dialect));
  if (listed.length > 0) return listed;
  const headings = plan.sections.flatMap((section) => fromHeading(plan, section));
  return [...headings, ...inOwnFormat(plan, headings)].sort((a, b) => a.name.start - b.name.start);
});
