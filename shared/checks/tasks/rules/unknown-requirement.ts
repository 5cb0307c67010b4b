import type { PlanContext, Rule } from '../../../core/types';
import { namedTasks } from '../facts';
import type { Plan } from '../../../document/model';
import { folderOf, joinPath } from '../../../base/paths';
import { within } from '../../../base/spans';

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

function definedIn(context: PlanContext, file: string): Set<string> {
  const other = context.parseFile(joinPath(folderOf(context.path), file));
  if (!other) return new Set();
  return context.dialect === 'kiro' ? kiroRequirements(other) : new Set(other.text.match(/\b(?:FR|SC)-\d{3}[a-z]?\b/g));
}

export const unknownRequirement: Rule = {
  id: 'tasks/unknown-requirement',
  severity: 'warning',
  kinds: ['generic'],
  summary: 'A task cites only requirements that exist.',
  why: "Kiro's tasks are held against `requirements.md` beside them, and Spec Kit's against `spec.md`. Without that file, or if it numbers nothing in the same way, the rule is silent.",
  example: {
    path: '.kiro/specs/invites/tasks.md',
    files: {
      '.kiro/specs/invites/requirements.md':
        '### Requirement 1\n\n1. An owner can invite.\n2. An invitation expires.\n',
    },
    bad: '- [ ] 1. Expire invitations\n  - _Requirements: 1.3_\n',
    good: '- [ ] 1. Expire invitations\n  - _Requirements: 1.2_\n',
  },
  *check(context) {
    const file =
      context.dialect === 'kiro' ? 'requirements.md' : context.dialect === 'spec-kit' ? 'spec.md' : undefined;
    const cited = file && context.workspace ? namedTasks(context).flatMap(({ requirements }) => requirements) : [];
    if (!file || cited.length === 0) return;
    const defined = definedIn(context, file);
    const styleOf = (id: string): string => id.replace(/\d.*/, '');
    const styles = new Set([...defined].map(styleOf));
    // FR-003b may be clause (b) of FR-003.
    const unknown = cited.filter(
      ({ id }) => !defined.has(id) && !defined.has(id.replace(/[a-z]$/, '')) && styles.has(styleOf(id)),
    );
    for (const id of new Set(unknown.map((mention) => mention.id))) {
      const [first, ...repeats] = unknown.filter((mention) => mention.id === id);
      if (!first) continue;
      yield {
        span: first,
        message: `${file} has no requirement ${id}. Correct the reference or add the requirement.`,
        related: repeats.map((span) => ({ span, message: `${id} is cited here too` })),
      };
    }
  },
};
