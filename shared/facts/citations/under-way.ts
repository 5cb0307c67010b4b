import type { PlanContext, Severity } from '../../engine/types';
import { perInline } from '../../plan/inline';
import type { Span } from '../../plan/model';
import { isDoneAt, isMostlyDone } from '../lifecycle';
import { isOvertaken } from '../overtaken';
import { perContext } from '../per-context';
import { textRuns } from '../text-runs';
import { fileHistory, surelyCreates } from './history';
import { namesIn } from './names';

/** One sign of done work may be the author's slip. Two are one step of age, and three are two. */
const ageByWork = (context: PlanContext): number => Math.min(Math.max(signsOfDoneWork(context) - 1, 0), 2);

/** The plan is behind the project, though it has open boxes: later plans have followed, or its work is in the tree. */
export const isPast = (context: PlanContext): boolean => isOvertaken(context) || ageByWork(context) === 2;

/**
 * Lowers a finding about drift by one step, from warning to advice to nothing, for each step of age. What a citation
 * says of the code also ages when later plans have followed, or when the open tasks have moved on from its section.
 */
export function afterProgress(
  context: PlanContext,
  severity: Severity | undefined,
  citation?: Span,
): Severity | undefined {
  if (!severity) return undefined;
  const isHistory = citation !== undefined && (isOvertaken(context) || isBackground(context, citation));
  const age = ageByWork(context) + Number(isHistory);
  return age === 0 ? severity : age === 1 && severity !== 'info' ? 'info' : undefined;
}

/** Once most tasks are ticked, only those still open, and the text beside them, speak of today's code. */
function isBackground(context: PlanContext, citation: Span): boolean {
  if (context.kind !== 'generic' || !isMostlyDone(context)) return false;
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
