import type { Rule } from '../../../core/types';
import { namedTasks } from '../facts';
import { folderOf, joinPath } from '../../../base/paths';
import { dialectIn } from '../dialects';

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
    const source = dialectIn(context)?.requirements;
    const cited = source && context.workspace ? namedTasks(context).flatMap(({ requirements }) => requirements) : [];
    if (!source || cited.length === 0) return;
    const { file } = source;
    const other = context.parseFile(joinPath(folderOf(context.path), file));
    const defined = other ? source.idsIn(other) : new Set<string>();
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
