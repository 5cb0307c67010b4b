import type { Dialect } from '../engine/types';
import { passagesUnder } from '../plan/headings';
import { perInline } from '../plan/inline';
import type { Located, Passage, Piece, Plan, Section, Span, Task } from '../plan/model';
import { spanIn } from '../plan/spans';
import { perContext } from './per-context';

export interface Mention extends Span {
  readonly id: string;
}

/** A task that other tools' formats give an id: `T012`, `2.1`, a to-do's `id`, or a heading `Task 3`. */
export interface NamedTask {
  readonly name: Mention;
  /** Ids must be unique within this section; undefined stands for the whole plan. */
  readonly scope: Section | undefined;
  /** Undefined for a heading. */
  readonly task: Task | undefined;
  /** Marked `[P]` or `(P)`. */
  readonly parallel: Span | undefined;
  readonly dependencies: readonly Mention[];
  readonly requirements: readonly Mention[];
}

const SPEC_KIT_ID = String.raw`T\d{3,4}[a-z]?(?:\.\d+)?`;
const NUMBER = String.raw`\d{1,3}[a-z]?(?:\.\d{1,3}[a-z]?){0,4}`;
const LEADING_ID = new RegExp(String.raw`^(?:${SPEC_KIT_ID}(?![\w-])|${NUMBER}(?=\.? ))`);
const HEADING_ID = new RegExp(String.raw`^(Task )(${NUMBER})(?=:|\.(?!\w)| [—–-]|$)`, 'i');
const DEPENDS = /\b(?:depends(?: on)?|dependencies|blocked by|prerequisites?):? /gi;
const ID_LIST = new RegExp(
  String.raw`(?:tasks? )?(${SPEC_KIT_ID}|${NUMBER})(?![\w.]*\w)(?:,? and |, ?| ?[–+&/-] ?| through |)`,
  'iy',
);
const REQUIREMENTS = /^(?:(?:Validates: )?Requirements?|需求|要件|요구사항) ?[:： ] ?(?=\d)/i;

const piecesOf = (text: string, pattern: RegExp, offset = 0): Piece[] =>
  [...text.slice(offset).matchAll(pattern)].map(({ 0: id, index }) => ({
    text: id,
    from: offset + index,
    to: offset + index + id.length,
  }));

/** The ids in a list that follows "depends on". `bare` ones have nothing that says they are tasks. */
const dependenciesIn = perInline(({ text }): (Piece & { bare: boolean })[] =>
  [...text.matchAll(DEPENDS)].flatMap((lead) => {
    const found: (Piece & { bare: boolean })[] = [];
    ID_LIST.lastIndex = lead.index + lead[0].length;
    const named =
      /^tasks? /i.test(text.slice(ID_LIST.lastIndex, ID_LIST.lastIndex + 6)) ||
      (lead.index === 0 && lead[0].includes(':'));
    for (let match = ID_LIST.exec(text); match?.[1]; match = ID_LIST.exec(text)) {
      const from = match.index + match[0].indexOf(match[1]);
      found.push({ text: match[1], from, to: from + match[1].length, bare: !named && /^\d/.test(match[1]) });
    }
    // "Depends on T012 of the billing feature" is about another plan.
    const rest = text.slice(found.at(-1)?.to ?? 0).slice(0, 40);
    return /^ \(?(?:of|from|in) /.test(rest) ? [] : found;
  }),
);

const requirementsIn = perInline(({ text }): Piece[] => {
  const label = REQUIREMENTS.exec(text);
  return label
    ? piecesOf(text, /(?<![\w.-])\d+\.\d+(?![\w.]*\w)/g, label[0].length)
    : piecesOf(text, /\b(?:FR|SC)-\d{3}[a-z]?\b/g);
});

const leadingId = perInline(({ text }) => LEADING_ID.exec(text)?.[0]);
const headingId = perInline(({ text }) => HEADING_ID.exec(text) ?? undefined);

function mention(located: Located, piece: Piece): Mention {
  const { start, end } = spanIn(located, piece);
  return { start, end, id: piece.text };
}

function references(passages: readonly Passage[], ownId: string): Pick<NamedTask, 'dependencies' | 'requirements'> {
  const isAlike = (id: string): boolean => /^\d/.test(id) === /^\d/.test(ownId);
  const dependencies: Mention[] = [];
  const requirements: Mention[] = [];
  for (const passage of passages) {
    for (const piece of dependenciesIn(passage.inline))
      if (isAlike(piece.text) && !piece.bare) dependencies.push(mention(passage, piece));
    for (const piece of requirementsIn(passage.inline)) requirements.push(mention(passage, piece));
  }
  return { dependencies, requirements };
}

/** A task's own words and its detail bullets, without its subtasks. */
function detailsOf({ item }: Task): Passage[] {
  const own = (item?.blocks ?? []).flatMap((block) => (block.type === 'paragraph' ? block : []));
  return [...own, ...(item?.children ?? []).flatMap((child) => (child.lead && !child.box ? child.lead : []))];
}

function fromTask(task: Task, dialect: Dialect | undefined): NamedTask[] {
  const { todo } = task;
  if (todo) {
    const asMention = ({ start, end, value }: Span & { value: string }): Mention => ({ start, end, id: value });
    const dependencies = todo.dependencies.filter(({ value }) => !/\.md$|\//.test(value)).map(asMention);
    return todo.id
      ? [{ name: asMention(todo.id), scope: undefined, task, parallel: undefined, dependencies, requirements: [] }]
      : [];
  }
  // Elsewhere a leading number may be a quantity or a version, and lists restart their numbers freely.
  const isNumbered = dialect === 'kiro' || dialect === 'openspec';
  const id = isNumbered || dialect === 'spec-kit' ? leadingId(task.inline) : undefined;
  if (!id || isNumbered !== /^\d/.test(id)) return [];
  const flag = /^.{0,16}?([[(]P[\])])/d.exec(task.inline.text.slice(0, 24))?.indices?.[1];
  return [
    {
      name: mention(task, { text: id, from: 0, to: id.length }),
      scope: dialect === 'openspec' && !id.includes('.') ? task.item?.section : undefined,
      task,
      parallel: flag && spanIn(task, { from: flag[0], to: flag[1] }),
      ...references(detailsOf(task), id),
    },
  ];
}

function fromHeading(plan: Plan, section: Section): NamedTask[] {
  const { heading } = section;
  const [, word = '', id] = (heading && headingId(heading.inline)) ?? [];
  if (!heading || !id) return [];
  const name = mention(heading, { text: id, from: word.length, to: word.length + id.length });
  const { dependencies, requirements } = references(passagesUnder(plan, section), id);
  return [{ name, scope: section.parent, task: undefined, parallel: undefined, dependencies, requirements }];
}

export const namedTasks = perContext(({ plan, dialect }): NamedTask[] => {
  const listed = plan.tasks.flatMap((task) => fromTask(task, dialect));
  return listed.length > 0 ? listed : plan.sections.flatMap((section) => fromHeading(plan, section));
});

/** The subtasks that have to be done for each parent to be done. */
export const requiredSubtasks = perContext(({ plan }): Map<Task, Task[]> => {
  const children = new Map<Task, Task[]>();
  for (const task of plan.tasks) {
    if (!task.parent || task.item?.box?.optional) continue;
    const siblings = children.get(task.parent);
    if (siblings) siblings.push(task);
    else children.set(task.parent, [task]);
  }
  return children;
});
