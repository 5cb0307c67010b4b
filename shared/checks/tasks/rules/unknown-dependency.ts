import type { PlanContext, Rule } from '../../../core/types';
import { type Mention, namedTasks } from '../facts';
import { perInline } from '../../../document/inline';
import { prefixOf } from '../facts/ids';
import { baseName } from '../../../base/paths';
import { quote } from '../../../base/quote';

export const unknownDependency: Rule = {
  id: 'tasks/unknown-dependency',
  severity: 'warning',
  kinds: ['generic'],
  summary: 'A task depends only on tasks that exist.',
  why: 'A dependency that outlives a renumbering or a deleted task can never be met. One that names another plan is left alone, and so is a plan most of whose dependencies follow some other numbering.',
  example: {
    path: 'specs/004-invites/tasks.md',
    bad: '- [ ] T001 Add the invites table\n- [ ] T002 Send the mail. Depends on T007.\n',
    good: '- [ ] T001 Add the invites table\n- [ ] T002 Send the mail. Depends on T001.\n',
  },
  *check(context) {
    const cited = new Map<string, Mention[]>();
    for (const mention of namedTasks(context).flatMap(({ dependencies }) => dependencies)) {
      if (!cited.has(mention.id)) cited.set(mention.id, []);
      cited.get(mention.id)?.push(mention);
    }
    // A document for one task depends on its neighbours.
    if (cited.size === 0 || namedTasks(context).length < 2) return;
    const ids = knownIds(context);
    // A work package depends on others, whose ids are of another series than those of its own tasks.
    const own = /^[a-z]+(?=\d)/i.exec(baseName(context.path))?.[0].toUpperCase();
    const isNeighbour = (id: string): boolean =>
      prefixOf(id.toUpperCase()) === own &&
      namedTasks(context).filter(({ name }) => prefixOf(name.id) === own).length < 2;
    const unknown = [...cited].filter(([id]) => !ids.has(id.toUpperCase()) && !isNeighbour(id));
    if (unknown.length >= MANY_IDS && unknown.length * 2 > cited.size) return;
    for (const [id, [first, ...repeats]] of unknown) {
      if (!first) continue;
      yield {
        span: first,
        message: `No task here has the id ${quote(id)}. Correct the dependency or add the task.`,
        related: repeats.slice(0, 10).map((span) => ({ span, message: 'This task depends on it too' })),
      };
    }
  },
};

/** If so many ids are unknown, and most, the plan numbers its work in a way that was not read. */
const MANY_IDS = 4;

const openingNumber = perInline(({ text }) => /^(?:(?:sub-?)?task )?(\d{1,3}(?:\.\d{1,3}){1,4})\b/i.exec(text)?.[1]);

/** In capitals. Subtasks are often numbered in a heading or a box under their task's heading. */
function knownIds(context: PlanContext): Set<string> {
  const { sections, tasks } = context.plan;
  const holders = [...sections.flatMap(({ heading }) => heading ?? []), ...tasks];
  const ids = [
    ...namedTasks(context).map(({ name }) => name.id.toUpperCase()),
    ...holders.flatMap(({ inline }) => openingNumber(inline) ?? []),
  ];
  // "2" also stands for the group of 2.1 and 2.2, and "3" for 3a and 3b.
  return new Set(ids.flatMap((id) => [id, id.replace(/\.\d+$/, ''), id.replace(/(?<=\d)[A-Z]$/, '')]));
}
