import type { PlanContext } from '../../../core/types';
import { perInline } from '../../../document/inline';
import type { Span } from '../../../document/model';
import { isDoneAt, isMostlyDone } from '../../standing/lifecycle';
import { perContext } from '../../../core/per-context';
import { textRuns } from '../../../document/text-runs';
import { fileHistory, type FileUse, surelyCreates } from './history';
import { namesIn } from './names';
import { isSlip } from './territory';

/** One sign of done work may be the author's slip. Two are one step of age, and three are two. */
export const ageByWork = (context: PlanContext): number => Math.min(Math.max(signsOfDoneWork(context) - 1, 0), 2);

/** Once most tasks are ticked, only those still open, and the text beside them, speak of today's code. */
export function isBackground(context: PlanContext, citation: Span): boolean {
  if (context.method.isStrict || !isMostlyDone(context)) return false;
  const section = context.plan.sections.findLast(({ start }) => start <= citation.start) ?? context.plan.root;
  return !context.plan.tasks.some((task) => !task.done && task.item?.section === section);
}

/**
 * How many of the plan's open changes are in the tree already, or none if most are not. Plans are often committed
 * together with their work and never ticked.
 */
const signsOfDoneWork = perContext((context) => {
  const created = createdFiles(context);
  // A method's plan records its progress, so only plain evidence counts there.
  const outcomes = !context.method.isStrict ? [...created, ...removedFiles(context), ...addedNames(context)] : [];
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
  // A mistyped name is missing too, though nothing was done.
  const isGone = ({ citation, resolution }: FileUse): boolean =>
    resolution.status === 'missing' && !isSlip(context, citation.path);
  return [...new Map(uses.map((use) => [use.citation.path, isGone(use)])).values()];
}

const ADDS_NEXT =
  /\b(?:add|create|introduce|implement|define|extract|new|write (?:a )?tests?):?(?: [a-z]{1,12}){0,2} $/i;
/** One word alone, such as `phase`, is found in any file. */
const COMPOUND_NAME = /^[A-Za-z][a-z\d]*[A-Z_]\w*(?=$|[(<:])/;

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
