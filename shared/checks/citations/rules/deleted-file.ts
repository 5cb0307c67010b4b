import type { PlanContext, Problem, Rule } from '../../../core/types';
import { fileHistory, surelyCreates, type FileUse } from '../facts/history';
import { isBefore } from '../facts/stages';
import { baseName, folderOf } from '../../../base/paths';
import { counterpart, quotePath } from './support';

export const deletedFile: Rule = {
  id: 'workspace/deleted-file',
  severity: 'warning',
  kinds: 'all',
  subject: 'work',
  summary: 'No step uses a file that an earlier step deleted or moved.',
  why: 'The file is there while the plan is written, so the fault only shows half-way through the work. The rule follows blocks, numbered tasks and numbered lists, across the parts of a plan too. Checking that the file is gone, removing references to it and creating it anew are all fine.',
  example: {
    bad: '1. Delete `src/xml.ts`.\n2. Update the header in `src/xml.ts`.\n',
    good: '1. Delete `src/xml.ts`.\n2. Update the header in `src/csv.ts`.\n',
    files: { 'src/xml.ts': '', 'src/csv.ts': '' },
  },
  *check(context) {
    /** By path, the use that removed it. */
    const gone = new Map<string, FileUse>();
    const reported = new Set<FileUse>();
    for (const use of fileHistory(context).all) {
      if (!use.stage) continue;
      const removal = gone.size > 0 ? removalOf(gone, use) : undefined;
      if (!removal) {
        if (removes(use) && (context.method.isTagged ? use.stage.part === 'work' : !isReplaced(context, use)))
          gone.set(pathOf(use), use);
      } else if (use.intent === 'create') {
        gone.delete(pathOf(removal));
      } else if (
        use.file.plan === context.plan &&
        !use.done &&
        !reported.has(removal) &&
        follows(removal, use) &&
        needsFile(use, removal) &&
        !namesNewPath(context, use, removal)
      ) {
        reported.add(removal);
        yield problemOf(context, use, removal);
      }
    }
  },
};

function problemOf(context: PlanContext, { citation }: FileUse, removal: FileUse): Problem {
  const [verb, advice] = removal.intent === 'move' ? ['moves', 'Use its new path'] : ['deletes', 'Drop this use'];
  return {
    span: citation.pathSpan,
    message: `${quotePath(citation.path)} is gone by now: ${removal.stage?.name ?? 'an earlier step'} ${verb} it. ${advice}, or reorder the steps.`,
    related: [counterpart(context, removal.file, removal.citation, `This ${verb} it.`)],
  };
}

const removes = ({ intent, citation, resolution }: FileUse): boolean =>
  (intent === 'delete' || intent === 'move') &&
  (!citation.hedged || citation.form === 'command') &&
  (resolution.status === 'found' || (resolution.status === 'missing' && !citation.folder));

/** A task lists the file that it creates before the step that clears its place. */
const isReplaced = (context: PlanContext, use: FileUse): boolean =>
  fileHistory(context)
    .usesOf(pathOf(use))
    .some((other) => surelyCreates(other) && other.stage?.task.start === use.stage?.task.start);

const pathOf = ({ resolution, citation }: FileUse): string =>
  resolution.status === 'found' ? resolution.path : citation.path;

/** The use that removed this file, or a folder above it. */
function removalOf(gone: ReadonlyMap<string, FileUse>, use: FileUse): FileUse | undefined {
  for (let path = pathOf(use); path; path = folderOf(path)) {
    if (gone.has(path)) return gone.get(path);
  }
  return undefined;
}

/** The actions of one block run in order too, and its criteria after them. */
function follows(removal: FileUse, use: FileUse): boolean {
  return (
    isBefore(removal.stage, use.stage) ||
    (use.stage?.part !== undefined && removal.citation.holder !== use.citation.holder)
  );
}

/** A passage that has the old path and the new one, such as a change of an import, carries out the move. */
function namesNewPath(context: PlanContext, use: FileUse, removal: FileUse): boolean {
  if (removal.intent !== 'move') return false;
  const beside = ({ citation }: FileUse): FileUse[] =>
    fileHistory(context).all.filter(
      (other) => other.citation.holder === citation.holder && other.citation !== citation,
    );
  const targets = beside(removal).filter(({ intent }) => intent === 'create');
  return beside(use).some((other) => targets.some((target) => baseName(pathOf(target)) === baseName(pathOf(other))));
}

const ABOUT_ABSENCE =
  /\b(?:delet|remov|drop|renam|mov|replac|referen|mention|gone|no longer|old|former|fail|no such|note)/i;

function needsFile({ citation, intent, stage }: FileUse, removal: FileUse): boolean {
  if (citation.hedged || (citation.folder && !stage?.part)) return false;
  if (intent === 'modify') return stage?.part !== undefined || isBefore(removal.stage, stage);
  // Outside tagged plans, a second "delete" is usually a summary of the first.
  if (intent !== 'mention') return stage?.part === 'work' && isBefore(removal.stage, stage);
  const words = 'inline' in citation.holder ? citation.holder.inline.prose : '';
  return (citation.form === 'command' || stage?.part === 'work') && !ABOUT_ABSENCE.test(words);
}
