import { lineSpan } from '../document/lines';
import type { Plan, Section, Span } from '../document/model';
import { around, within } from '../base/spans';
import { BlockNodes } from './block-nodes';
import { fieldOf } from './field';
import { wordsOf, type ViewNode } from './node';
import { recordsOf, type Records } from './records';
import { TagNodes } from './tag-nodes';

/** The whole plan as nodes. Sections lie side by side, so that a new or renamed heading disturbs no other section. */
export function buildTree(plan: Plan, records: Records = recordsOf({ plan, path: '', ownFiles: undefined })): ViewNode {
  const blocks = new BlockNodes(plan, records);
  const tags = new TagNodes(plan, blocks, records);
  const { steps, missions, files, orphans } = plan.tagged;
  const outer = [...missions, ...files, ...orphans];
  const elements = inOrder([...outer, ...steps.flatMap((step) => step.parts)]);
  const stepMarkup = inOrder(steps.flatMap(({ open, close, heading }) => [open, close ?? [], heading ?? []].flat()));

  const isMarkup = ({ span, field }: ViewNode): boolean =>
    around(elements, span.start) !== undefined || around(stepMarkup, (field ?? span).start) !== undefined;
  const names = sectionNames(plan.sections);
  const markdown = [plan.root, ...plan.sections]
    .flatMap((section) => [...headingOf(plan, section, names), ...section.blocks.flatMap((block) => blocks.of(block))])
    .filter((node) => !isMarkup(node))
    .map((node) => ({ ...node.span, node }));

  const notesIn = (span: Span): ViewNode[] => within(markdown, span).map(({ node }) => node);
  const top = [
    ...markdown.filter(({ start }) => !around(steps, start)).map(({ node }) => node),
    ...steps.map((step) => tags.step(step, notesIn(step))),
    ...outer.map((element) => tags.element(element)),
  ].sort((a, b) => a.span.start - b.span.start);

  const children = [...frontMatterOf(plan, blocks), ...groupIntoSections(top)];
  const end = plan.text.length;
  const start = lineSpan(plan, 0).start;
  if (children.length === 0) children.push(headless([], { start, end: start }));
  return { content: { kind: 'root', text: '' }, span: { start: 0, end }, children };
}

function inOrder<T extends Span>(spans: T[]): T[] {
  return spans.sort((a, b) => a.start - b.start);
}

function headingOf(plan: Plan, section: Section, names: ReadonlyMap<Section, string>): ViewNode[] {
  const { heading, level, start, bodyStart } = section;
  if (!heading) return [];
  const field = fieldOf(plan, heading);
  const name = names.get(section);
  const content = { kind: 'section', ...wordsOf(plan, field, heading.inline), level, ...(name && { name }) } as const;
  const end = start + plan.text.slice(start, bodyStart).trimEnd().length;
  return [{ content, span: { start, end }, field, children: [] }];
}

/** Tells sections with the same heading apart by the heading above them. */
function sectionNames(sections: readonly Section[]): Map<Section, string> {
  const titleOf = (section: Section | undefined): string => section?.heading?.inline.text ?? '';
  const counts = new Map<string, number>();
  for (const section of sections) counts.set(titleOf(section), (counts.get(titleOf(section)) ?? 0) + 1);
  const repeated = sections.filter((section) => counts.get(titleOf(section)) !== 1);
  return new Map(repeated.map((section) => [section, titleOf(section.parent)]));
}

/** Puts each block under the heading before it. Blocks at the top, or after a tag, get a section with no heading. */
function groupIntoSections(nodes: readonly ViewNode[]): ViewNode[] {
  const groups: { head: ViewNode | undefined; blocks: ViewNode[] }[] = [];
  let open: ViewNode[] | undefined;
  for (const node of nodes) {
    const { kind } = node.content;
    if (kind === 'section') groups.push({ head: node, blocks: (open = []) });
    else if (kind === 'step' || kind === 'prose' || kind === 'part') {
      groups.push({ head: node, blocks: [] });
      open = undefined;
    } else if (open) open.push(node);
    else if (kind !== 'break') groups.push({ head: undefined, blocks: (open = [node]) });
  }
  return groups.map(({ head, blocks }) => {
    if (head && blocks.length === 0) return head;
    const span = { start: (head ?? blocks[0])?.span.start ?? 0, end: blocks.at(-1)?.span.end ?? 0 };
    return head ? { ...head, span, children: blocks } : headless(blocks, span);
  });
}

function headless(children: readonly ViewNode[], span: Span, label?: string): ViewNode {
  return { content: { kind: 'section', text: '', level: 0, ...(label && { label }) }, span, children };
}

function frontMatterOf(plan: Plan, blocks: BlockNodes): ViewNode[] {
  const todos = plan.tasks.flatMap((task): ViewNode[] => {
    if (!task.todo) return [];
    const field = fieldOf(plan, task);
    const content = { kind: 'todo', ...wordsOf(plan, field, task.inline), task: blocks.stateOf(task) } as const;
    return [{ content, span: task.todo, field, task, children: [] }];
  });
  return plan.frontMatter && todos.length > 0 ? [headless(todos, plan.frontMatter, 'To-dos')] : [];
}
