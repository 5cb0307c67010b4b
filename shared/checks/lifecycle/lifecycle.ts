import type { PlanContext } from '../../core/types';
import { namesOf, titleOf } from '../../document/headings';
import { perInline } from '../../document/inline';
import type { Plan, Section, Span, Task } from '../../document/model';
import { baseName, folderOf, joinPath } from '../../base/paths';
import { around, within } from '../../base/spans';
import { doneStepsOf } from '../../records/ticks/progress';
import { perContext } from '../../core/per-context';
import { headingSaysDone, titleSaysDone } from './done-heading';
import { type End, statedEnd } from './status';
import { perWholePlan, wholePlan } from '../../core/whole-plan';
import { mistypedBoxes } from './mistyped-boxes';

const SHELF =
  'archived?|archives|attic|old|done|completed?|finished|implemented|shipped|superseded|abandoned|deprecated|obsolete|historical';
const PAPERS = '(?:plans|specs|docs|tasks)';
/** "archive", "old-plans" and "archive-2024", but not a feature such as "archive-orders". */
const ARCHIVE_FOLDER = new RegExp(
  String.raw`(?:^|/)[._]{0,2}(?:${PAPERS}[-_]|\d\d?[-_])?(?:${SHELF})(?:[-_](?:${PAPERS}|[\d-]{4,10}))?/`,
  'i',
);

export const ALL_DONE = 'all work of the plan is marked as done';

/** A plan that is over describes the workspace as it once was. Undefined while it is active. */
export const endOf = (context: PlanContext): End | undefined => lifecycleOf(context).end;

const lifecycleOf = perContext((context): { end: End | undefined } => {
  const shelf = ARCHIVE_FOLDER.exec(context.path)?.[0].replaceAll('/', '');
  if (shelf) return { end: { ending: 'archived', reason: `the plan lies in the folder "${shelf}"` } };
  const stated = statedEnd(context);
  if (stated || !hasOnlyDoneWork(context)) return { end: stated };
  return { end: { ending: 'finished', reason: ALL_DONE } };
});

function hasOnlyDoneWork(context: PlanContext): boolean {
  const { method } = context;
  if (method.isTagged) {
    const { steps } = wholePlan(context);
    return steps.length > 0 && steps.every(({ file, block }) => isDoneAt(context, block.start, file.plan));
  }
  // In a method's plan, boxes outside the work are a checklist for the author.
  return !method.isStrict && allDone(workOf(context)) && mistypedBoxes(context).length === 0;
}

/** Fewer ticks may be preparation. */
const MIN_TICKS = 3;

/** The tasks that record a generic plan's progress. Spec Kit, Kiro and OpenSpec keep them in a file beside it. */
const workOf = perContext((context): readonly Task[] => {
  const { plan, path } = context;
  const tasksBeside = /^(?:plan|design|proposal)\.md$/.test(baseName(path))
    ? context.parseFile(joinPath(folderOf(path), 'tasks.md'))
    : undefined;
  const work = (tasksBeside ?? plan).tasks.filter(isWork);
  return work.filter(({ done }) => done).length < MIN_TICKS ? work : work.filter((task) => !isLeftToPerson(task));
});

export const isMostlyDone: (context: PlanContext) => boolean = perContext((context) => {
  const ticks = workOf(context).filter(({ done }) => done).length;
  return ticks >= MIN_TICKS && ticks * 3 >= workOf(context).length * 2;
});

/** Says so if the plan has become a task list beside it, on which work has begun. That list is then what is followed. */
export function handOverOf(context: PlanContext): string | undefined {
  const done = !context.method.isStrict ? workOf(context).find((task) => task.done) : undefined;
  return done && !context.plan.tasks.includes(done) ? 'work on the tasks.md beside the plan has begun' : undefined;
}

/** These boxes are ticked while the plan is written, before any work starts. */
const REVIEW_HEADING =
  /\b(?:constitution|gates?|review|pre ?flight|prerequisites?|decisions?|questions?|facts|assumptions)\b|^checklist$/;
const namesReview = perInline((heading) => REVIEW_HEADING.test(namesOf(heading)[0] ?? ''));
const isReview = ({ level, heading, parent }: Section): boolean =>
  level > 1 && ((heading !== undefined && namesReview(heading.inline)) || (parent !== undefined && isReview(parent)));
const isWork = ({ item }: Task): boolean => !item || !isReview(item.section);

const namesManualCheck = perInline(({ text }) =>
  /^\W{0,4}manual(?:ly)? (?:verif|test|check|qa\b|valid|smoke)/i.test(text),
);

/** An agent ticks its own work and leaves the checks by hand, which then stay open for good. */
function isLeftToPerson({ done, item, inline }: Task): boolean {
  const heading = item?.section.heading;
  return !done && (namesManualCheck(inline) || (heading !== undefined && namesManualCheck(heading.inline)));
}

const allDone = (tasks: readonly Task[]): boolean =>
  tasks.some((task) => task.done) && tasks.every((task) => task.done || task.item?.box?.optional);

/** Whether an offset lies in a done task, step or section. `plan` may be another part of the checked plan. */
export function isDoneAt(context: PlanContext, offset: number, plan = context.plan): boolean {
  const known = doneSpans(context);
  let spans = known.get(plan);
  if (!spans) known.set(plan, (spans = findDoneSpans(context, plan)));
  return around(spans, offset) !== undefined;
}

const doneSpans = perWholePlan(() => new Map<Plan, readonly Span[]>());

function findDoneSpans(context: PlanContext, plan: Plan): Span[] {
  const title = titleOf(plan);
  const isDoneSection = (section: Section): boolean =>
    (section.heading !== undefined && (section === title ? titleSaysDone : headingSaysDone)(section.heading.inline)) ||
    (!context.method.isStrict && section.level > 1 && allDone(within(plan.tasks, section)));
  const spans: Span[] = context.method.isTagged
    ? doneSteps(context, plan)
    : [
        ...plan.tasks.filter((task) => task.done && isWork(task)).map((task) => task.item ?? task),
        ...plan.sections.filter(isDoneSection),
      ];
  return outermost(spans);
}

const pathsByPlan = perWholePlan((context) => new Map(wholePlan(context).files.map(({ plan, path }) => [plan, path])));

function doneSteps(context: PlanContext, plan: Plan): Span[] {
  const path = pathsByPlan(context).get(plan) ?? context.path;
  return doneStepsOf({ plan, path, ownFiles: context.ownFiles });
}

function outermost(spans: Span[]): Span[] {
  let end = 0;
  return spans
    .sort((a, b) => a.start - b.start || b.end - a.end)
    .filter((span) => {
      const isOuter = span.start >= end;
      if (isOuter) end = span.end;
      return isOuter;
    });
}
