import type { PlanContext, Severity } from '../../engine/types';
import { perInline } from '../../plan/inline';
import { isDoneAt, isMostlyDone } from '../lifecycle';
import { isOvertaken } from '../overtaken';
import { perContext } from '../per-context';
import { textRuns } from '../text-runs';
import { fileHistory, surelyCreates, type FileUse } from './history';
import { namesIn } from './names';

/**
 * Lowers a finding about drift as far as the plan's work has been done, whatever its boxes say. Plans are often
 * committed together with their work and never ticked, and then what they say of the old code is history.
 * One sign of done work may be the author's slip, two make the finding advice, and three silence it.
 */
export function afterProgress(context: PlanContext, severity: Severity | undefined): Severity | undefined {
  if (!severity) return undefined;
  const signs = signsOfDoneWork(context);
  return signs < 2 ? severity : signs === 2 && severity !== 'info' ? 'info' : undefined;
}

/** A generic plan is behind the project, though it has open boxes: later plans have followed, or its work is in the tree. */
export const isPast = (context: PlanContext): boolean =>
  context.kind === 'generic' && (isOvertaken(context) || signsOfDoneWork(context) > 2);

/** As `afterProgress`, and advice at most where the citation tells of the code as it was when the plan was written. */
export function afterTime(context: PlanContext, use: FileUse, severity: Severity | undefined): Severity | undefined {
  const left = afterProgress(context, severity);
  if (!left || !(isOvertaken(context) || isBackground(context, use))) return left;
  return left === 'info' ? undefined : 'info';
}

/** Once most tasks are ticked, only those still open, and the text beside them, speak of today's code. */
function isBackground(context: PlanContext, { citation }: FileUse): boolean {
  if (context.kind !== 'generic' || !isMostlyDone(context)) return false;
  const section = context.plan.sections.findLast(({ start }) => start <= citation.start) ?? context.plan.root;
  return !context.plan.tasks.some((task) => !task.done && task.item?.section === section);
}

const signsOfDoneWork = perContext((context) => {
  const created = createdFiles(context);
  // A method's plan records its progress, so only plain evidence counts there.
  const outcomes = context.kind === 'generic' ? [...created, ...removedFiles(context), ...addedNames(context)] : [];
  return Math.max(doneIfMost(created), doneIfMost(outcomes));
});

function doneIfMost(outcomes: readonly boolean[]): number {
  const done = outcomes.filter(Boolean).length;
  return done * 2 >= outcomes.length ? done : 0;
}

function createdFiles(context: PlanContext): boolean[] {
  const uses = fileHistory(context).all.filter(
    (use) => surelyCreates(use) && !use.done && !use.citation.folder && use.citation.path.includes('/'),
  );
  return [...new Map(uses.map(({ citation, resolution }) => [citation.path, resolution.status === 'found'])).values()];
}

function removedFiles(context: PlanContext): boolean[] {
  const uses = fileHistory(context).open.filter(({ intent }) => intent === 'delete' || intent === 'move');
  return [
    ...new Map(uses.map(({ citation, resolution }) => [citation.path, resolution.status === 'missing'])).values(),
  ];
}

const ADDS_NEXT =
  /\b(?:add|create|introduce|implement|define|extract|new|write (?:a )?tests?):?(?: [a-z]{1,12}){0,2} $/i;
/** One word alone, such as `phase`, is found in any file. */
const COMPOUND_NAME = /^[A-Za-z][a-z\d]*(?:[A-Z_][A-Za-z\d]*)+(?=$|[(<:])/;

const namesAddedBy = perInline(({ code, prose }) =>
  code.flatMap(({ text, from }) => {
    const name = COMPOUND_NAME.exec(text.slice(0, 80))?.[0];
    return name && ADDS_NEXT.test(prose.slice(Math.max(0, from - 50), from)) ? [name] : [];
  }),
);

const MAX_FILES_READ = 60;

/** For each name that the plan adds, whether a file that it cites has it already. */
function addedNames(context: PlanContext): boolean[] {
  const open = textRuns(context.plan).filter(({ start }) => !isDoneAt(context, start));
  const added = new Set(open.flatMap(({ inline }) => namesAddedBy(inline)));
  if (added.size === 0) return [];
  const paths = fileHistory(context).all.flatMap(({ resolution }) =>
    resolution.status === 'found' && resolution.type === 'file' && !resolution.path.endsWith('.md')
      ? [resolution.path]
      : [],
  );
  const files = [...new Set(paths)].slice(0, MAX_FILES_READ).map((path) => namesIn(context, path));
  return [...added].map((name) => files.some((names) => names?.has(name)));
}
