import type { Dialect } from './dialect';
import { within } from '../../../base/spans';
import type { Plan } from '../../../document/model';

/** Kiro's `3.4` is the fourth numbered criterion under the heading of requirement 3. */
function kiroRequirements(requirements: Plan): Set<string> {
  const ids = new Set<string>();
  for (const section of requirements.sections) {
    const number = /^(?:(?:requirement|需求|要件|요구사항) ?)(\d+)/i.exec(section.heading?.inline.text ?? '')?.[1];
    const criteria = number
      ? within(requirements.items, section).filter((item) => item.list.ordered && !item.parent)
      : [];
    criteria.forEach((item, index) => ids.add(`${number}.${index + 1}`).add(`${number}.${parseInt(item.marker, 10)}`));
  }
  // Some files spell the numbers out.
  for (const [id] of ids.size > 0 ? requirements.text.matchAll(/(?<=^[\s*#-]{0,8})\d+\.\d+/gm) : []) ids.add(id);
  return ids;
}

export const kiro: Dialect = {
  id: 'kiro',
  isSure: ({ path }) => /\/\.kiro\/specs\/.*\/tasks\.md$/.test(path),
  isLikely: ({ plan, tasksLike }) =>
    tasksLike(/^\d+(?:\.\d+)?\.? /) >= 2 && /^[ \t]*- [_*]Requirements?: /m.test(plan.text),
  cancelledMarks: [],
  taskId: /^\d/,
  requirements: { file: 'requirements.md', idsIn: kiroRequirements },
};
