import type { PlanContext, Rule } from '../../../core/types';
import { isCommittedGeneric } from '../facts/drift';
import { fileHistory, surelyCreates } from '../facts/history';
import { quotePath } from './support';

export const existingFile: Rule = {
  id: 'workspace/existing-file',
  severity: 'info',
  kinds: 'all',
  subject: 'code',
  summary: 'A file that the plan creates does not exist yet.',
  why: 'Whoever follows "create" may overwrite a file that the author did not know of. It may also mean that the step is done and not ticked, so this is advice, and the rule is silent in a generic plan that is committed, where git shows that the file came after the plan, where half of its lines stand in the plan, or where several of its new files are there.',
  example: {
    bad: '- Create: `src/total.ts`\n',
    good: '- Modify: `src/total.ts`\n',
    files: { 'src/total.ts': '' },
  },
  *check(context) {
    const { open, usesOf } = fileHistory(context);
    const created = new Map(
      open
        .filter((use) => surelyCreates(use) && !use.citation.folder && use.citation.path.includes('/'))
        .map((use) => [use.citation.path, use.resolution.status === 'found']),
    );
    const there = [...created.values()].filter(Boolean).length;
    const isBuilt = there > 2 || (there === 2 && created.size <= 4);
    const seen = new Set<string>();
    for (const use of open) {
      const { path, pathSpan, hedged } = use.citation;
      const { resolution } = use;
      if (!surelyCreates(use) || hedged || seen.has(path)) continue;
      seen.add(path);
      // A bare name is often meant for a folder that the plan named earlier.
      if (
        resolution.status !== 'found' ||
        resolution.type !== 'file' ||
        resolution.path !== path ||
        (!path.includes('/') && !context.method.isTagged)
      )
        continue;
      if (usesOf(path).some(({ intent, done }) => done || intent === 'delete' || intent === 'move')) continue;
      const passedOver = isBuilt
        ? 'several of the files that the plan creates are there already'
        : mayBeOwnWork(context, path) && 'a file that the plan creates is there already, and may be its own work';
      if (passedOver) yield { span: pathSpan, passedOver };
      else
        yield {
          span: pathSpan,
          message: `${quotePath(path)} already exists. Say that the plan changes it, choose another name, or tick the step if it is done.`,
        };
    }
  },
};

const MIN_LINE = 12;
const MOST_LINES = 200;

function mayBeOwnWork(context: PlanContext, path: string): boolean {
  if (isCommittedGeneric(context)) return true;
  const { plan, workspace } = context;
  const lines = (workspace?.read(path) ?? '')
    .split('\n', MOST_LINES)
    .map((line) => line.trim())
    .filter((line) => line.length >= MIN_LINE);
  return lines.length > 0 && lines.filter((line) => plan.text.includes(line)).length * 2 >= lines.length;
}
