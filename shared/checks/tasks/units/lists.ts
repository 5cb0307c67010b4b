/** Tasks written as boxes, to-dos in front matter and table rows. */

import { firstFrom } from '../../../base/spans';
import type { Dialect } from '../dialects/dialect';
import type { Item, Plan, Row, Section, Task } from '../../../document/model';
import { headingName } from '../../../document/headings';
import { cellsUnder, columnName } from '../../../document/points';
import { titleSaysDone } from '../../lifecycle/done-heading';
import { fieldState, headingsOver, isNoWork, labelsOf, markedState, passagesOf, sectionState, statusOf } from './marks';
import { listsWork } from './plain';
import type { Found, UnitState } from './types';

type Ids = ReadonlyMap<number, string>;

export function todoTasks(plan: Plan): Found[] {
  return plan.tasks.flatMap(({ todo, inline }): Found[] => {
    if (!todo) return [];
    const state = statusOf(todo.status?.value ?? '') ?? 'open';
    const { start, end } = todo;
    return [{ form: 'todo', start, end, id: todo.id?.value, title: inline.text, state, section: undefined }];
  });
}

/** A subtask with an id is a task of its own. One without is a detail of its parent. */
export function boxTasks(plan: Plan, named: Ids, dialect: Dialect | undefined): Found[] {
  const idOf = (task: Task): string | undefined =>
    named.get(task.start) ??
    /^(?:Task )?(\d{1,3}(?:\.\d{1,3})+|(?<=Task )\d+|\d+(?=\. ))\b/.exec(task.inline.text)?.[1];
  const children = new Map<Task | undefined, Task[]>();
  for (const task of plan.tasks)
    if (task.item && !children.get(task.parent)?.push(task)) children.set(task.parent, [task]);

  const stateOf = (task: Task): UnitState | undefined => {
    const required = children.get(task)?.filter(({ item }) => !item?.box?.optional) ?? [];
    const states = required.map(stateOf);
    const partsDone = states.includes('done') && states.every((state) => state === 'done' || state === 'cancelled');
    const marked =
      markedState(task.inline) ??
      stateOfMark(task.item?.box?.mark, dialect) ??
      fieldState(passagesOf(task.item?.blocks ?? []).slice(1));
    if (task.done || partsDone) return 'done';
    return (
      marked ??
      (titleSaysDone(task.inline) &&
      /[✅✔✓☑]|[([](?:done|completed)\b|[—–-] (?:DONE|COMPLETED)/iu.test(task.inline.prose)
        ? 'done'
        : undefined)
    );
  };
  // What a plan wants checked often stands before its tasks, and is not where to begin.
  const work = plan.sections.find(listsWork)?.start ?? 0;
  const isAhead = (section: Section): boolean =>
    section.end <= work && /\b(?:test plan|testing|requirements|checklist)$/.test(headingName(section));
  const visit = (task: Task, above: readonly Task[]): Found[] => {
    const { item } = task;
    if (!item) return [];
    const parts = children.get(task) ?? [];
    if (parts.some(idOf)) return parts.flatMap((part) => visit(part, [...above, task]));
    const inherited = above.map((parent) => markedState(parent.inline)).find(Boolean);
    return [
      {
        form: 'box',
        start: item.start,
        end: endOf(item),
        id: idOf(task),
        title: task.inline.text,
        state: stateOf(task) ?? inherited ?? sectionState(item.section) ?? 'open',
        section: item.section,
        optional: [...above, task].some((each) => each.item?.box?.optional) || (!idOf(task) && isAhead(item.section)),
        partOf: above.flatMap((parent) => idOf(parent) ?? []),
      },
    ];
  };
  return (children.get(undefined) ?? [])
    .filter((task) => named.has(task.start) || !task.item || !isNoWork(labelsOf(task.item), task.inline))
    .flatMap((task) => visit(task, []));
}

function stateOfMark(mark: string | undefined, dialect: Dialect | undefined): UnitState | undefined {
  if (mark === '!') return 'blocked';
  if (/[✅✔✓]/u.test(mark ?? '')) return 'done';
  return (dialect?.cancelledMarks ?? ['-']).includes(mark ?? '') ? 'cancelled' : undefined;
}

/** The code and commands of a box are often not indented under it. */
function endOf({ end, list, parent, section }: Item): number {
  if (parent || end < (list.items.at(-1)?.end ?? 0)) return end;
  const { blocks } = section;
  let last = end;
  for (let index = firstFrom(blocks, end), block = blocks[index]; block; block = blocks[++index]) {
    if (block.type === 'break' || (block.type === 'list' && block.items.some(({ box }) => box))) break;
    const belongs = block.type === 'code' || (block.type === 'paragraph' && /^Run\b/.test(block.inline.text));
    if (last === end && list.items.length > 1 && !belongs) break;
    last = block.end;
  }
  return last;
}

const TASK_COLUMN = /^(?:task|sub ?task|work item|to ?do)s?$/;

/** Rows with a task's id, and all rows of a table of tasks and their status. */
export function rowTasks(plan: Plan, named: Ids): Found[] {
  return plan.tables.flatMap(({ header, rows, section }) => {
    const columns = header.cells.map(({ inline }) => columnName(inline));
    const status = /^(?:status|state|done|completed?)$/;
    const namesTasks = listsWork(section) || columns.some((name) => TASK_COLUMN.test(name) || name === 'step');
    const listsTasks = namesTasks && columns.some((name) => status.test(name));
    if (isNoWork(headingsOver(section))) return [];
    return rows.flatMap((row: Row): Found[] => {
      const [first] = row.cells;
      const id =
        named.get(first?.start ?? -1) ??
        (listsTasks ? /^\w{0,5}-?\d[\w.]*$/.exec(first?.inline.text ?? '')?.[0] : undefined);
      const described = [
        ...cellsUnder(row, TASK_COLUMN),
        ...cellsUnder(row, /^(?:description|title|name|what)$/),
        ...row.cells,
      ];
      const words = described.find(({ inline }) => inline.text !== '' && inline.text !== id)?.inline;
      if (!words || (id === undefined && !listsTasks)) return [];
      const stated = cellsUnder(row, status).map(({ inline }) => statusOf(inline.text.replace(/^(?:x|yes)$/i, 'done')));
      const state =
        stated.find(Boolean) ??
        statusOf(/^[✅✔✓☑]/u.exec(words.text)?.[0] ?? '') ??
        markedState(words) ??
        sectionState(section) ??
        'open';
      return [{ form: 'row', start: row.start, end: row.end, id, title: words.text, state, section }];
    });
  });
}
