import type { Box, FrontMatter, Item, Located, Step, Task } from './model';
import type { Source } from './source';

export function isTicked(box: Box | undefined): boolean {
  return box?.mark === 'x' || box?.mark === 'X';
}

export function findTasks(
  source: Source,
  frontMatter: FrontMatter | undefined,
  items: readonly Item[],
  steps: readonly Step[],
): Task[] {
  const todos = (frontMatter?.todos ?? []).map((todo): Task => {
    const mark = todo.status ?? { start: todo.end, end: todo.end };
    const done = todo.status?.value.toLowerCase() === 'completed';
    const { start, end } = mark;
    return { ...source.locate(todo.content), done, mark: { start, end }, item: undefined, todo, parent: undefined };
  });
  const boxes = listTasks(source, items);
  // Markdown reads a deeply indented criterion as code, but CVM trims it and runs it.
  const seen = new Set(steps.length > 0 ? boxes.map((task) => task.mark.start) : []);
  const indented: Task[] = [];
  for (const { criteria } of steps) {
    for (const { box, words } of criteria)
      if (box?.mark && !seen.has(box.offset)) indented.push(toTask(words, box, undefined, undefined));
  }
  return [...todos, ...(indented.length > 0 ? [...boxes, ...indented].sort((a, b) => a.start - b.start) : boxes)];
}

const NUMBER = /^\*{0,2}(\d+(?:\.\d+)*)\.?[\s*]/;

function listTasks(source: Source, items: readonly Item[]): Task[] {
  const byItem = new Map<Item, Task>();
  const byNumber = new Map<string, Task>();
  for (const item of items) {
    if (!item.box || !item.lead) continue;
    let above = item.parent;
    while (above && !byItem.has(above)) above = above.parent;
    const number = NUMBER.exec(source.text.slice(item.lead.start, item.lead.start + 24))?.[1];
    const numbered = number?.includes('.') ? byNumber.get(number.slice(0, number.lastIndexOf('.'))) : undefined;
    const parent = (above && byItem.get(above)) ?? (numbered?.item?.section === item.section ? numbered : undefined);
    const task = toTask(item.lead, item.box, item, parent);
    byItem.set(item, task);
    if (number) byNumber.set(number, task);
  }
  return [...byItem.values()];
}

function toTask({ start, end, inline }: Located, box: Box, item: Item | undefined, parent: Task | undefined): Task {
  const mark = { start: box.offset, end: box.offset + 1 };
  return { start, end, inline, done: isTicked(box), mark, item, todo: undefined, parent };
}
