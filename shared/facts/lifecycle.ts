import type { PlanContext } from '../engine/types';
import { headingName, namesOf } from '../plan/headings';
import { perInline } from '../plan/inline';
import type { Plan, Section, Span, Task } from '../plan/model';
import { baseName, folderOf, joinPath } from '../plan/paths';
import { around, within } from '../plan/spans';
import { progressOf } from '../progress';
import { perContext } from './per-context';
import { wholePlan } from './step/whole-plan';

/** A plan that is no longer active describes the workspace as it once was. */
export type Lifecycle = 'active' | 'finished' | 'archived';

const ARCHIVE_FOLDER =
  /(?:^|\/)[._]?(?:archived?|archives|attic|old|done|completed?|finished|implemented|superseded)\//i;
const ARCHIVED = /^(?:archived|superseded|abandoned|cancell?ed|rejected|withdrawn|obsolete|deprecated|historical)\b/;
const FINISHED =
  /^(?:fully )?(?:done|completed?|finished|implemented|shipped|merged|landed|released|closed|delivered)\b/;
/** "Done: phases 1 and 2" and "complete, pending review of step 3" leave work open. */
const PARTLY = /\b(?:partial\w*|partly|except|remain\w*|in progress|ready for|through|up to|phases? \d)\b/;
const STATUS_LINE = /(?:^|[ |])(?:status|state) ?: ?(.{1,120})/i;
/** A status further down speaks of one task or risk. */
const STATUS_PASSAGES = 12;

export const lifecycleOf: (context: PlanContext) => Lifecycle = perContext((context) => {
  if (ARCHIVE_FOLDER.test(context.path)) return 'archived';
  const status = statusOf(context.plan)
    .toLowerCase()
    .replace(/^[^a-z]+/, '');
  if (ARCHIVED.test(status)) return 'archived';
  return (FINISHED.test(status) && !PARTLY.test(status)) || hasOnlyDoneWork(context) ? 'finished' : 'active';
});

function statusOf(plan: Plan): string {
  const declared = plan.frontMatter?.fields.get('status')?.value;
  if (declared) return declared;
  for (const { inline, section, type, row } of plan.passages.slice(0, STATUS_PASSAGES)) {
    if (type === 'heading' && !STATUS_LINE.test(inline.text)) continue;
    if (/^(?:task|step|phase) \d/.test(headingName(section))) break;
    if (row?.cells.length === 2 && /^status:?$/i.test(inline.text)) return row.cells[1]?.inline.text ?? '';
    const stated = STATUS_LINE.exec(inline.text)?.[1] ?? (headingName(section) === 'status' ? inline.text : undefined);
    if (stated) return stated;
  }
  return '';
}

function hasOnlyDoneWork(context: PlanContext): boolean {
  const { kind, plan, path } = context;
  if (kind === 'step') {
    const { steps } = wholePlan(context);
    return steps.length > 0 && steps.every(({ file, block }) => isDoneAt(context, block.start, file.plan));
  }
  // In a method's plan, boxes outside the work are a checklist for the author.
  if (kind !== 'generic') return false;
  // Spec Kit, Kiro and OpenSpec keep a plan's tasks in a file beside it.
  const tasksBeside = /^(?:plan|design|proposal)\.md$/.test(baseName(path))
    ? context.parseFile(joinPath(folderOf(path), 'tasks.md'))
    : undefined;
  return allDone((tasksBeside ?? plan).tasks.filter(isWork));
}

/** These boxes are ticked while the plan is written, before any work starts. */
const REVIEW_HEADING =
  /\b(?:constitution|gates?|review|pre ?flight|prerequisites?|decisions?|questions?|facts|assumptions)\b|^checklist$/;
const namesReview = perInline((heading) => REVIEW_HEADING.test(namesOf(heading)[0] ?? ''));
const isReview = ({ level, heading, parent }: Section): boolean =>
  level > 1 && ((heading !== undefined && namesReview(heading.inline)) || (parent !== undefined && isReview(parent)));
const isWork = ({ item }: Task): boolean => !item || !isReview(item.section);

const allDone = (tasks: readonly Task[]): boolean =>
  tasks.some((task) => task.done) && tasks.every((task) => task.done || task.item?.box?.optional);

/** Whether an offset lies in a done task, step or section. `plan` may be another part of the checked plan. */
export function isDoneAt(context: PlanContext, offset: number, plan = context.plan): boolean {
  const known = doneSpans(context);
  let spans = known.get(plan);
  if (!spans) known.set(plan, (spans = findDoneSpans(context, plan)));
  return around(spans, offset) !== undefined;
}

const doneSpans = perContext(() => new Map<Plan, readonly Span[]>());

const DONE_HEADING =
  /[✅✔✓☑]|\b(?:DONE|COMPLETED?|SHIPPED|MERGED)\b|[([—–-] ?(?:[Dd]one|[Cc]ompleted?|[Ss]hipped|[Mm]erged|[Ll]anded)[)\]]?$/;

const saysDone = perInline(({ prose }) => DONE_HEADING.test(prose));

function findDoneSpans(context: PlanContext, plan: Plan): Span[] {
  const isDoneSection = (section: Section): boolean =>
    (section.heading !== undefined && saysDone(section.heading.inline)) ||
    (context.kind === 'generic' && section.level > 1 && allDone(within(plan.tasks, section)));
  const spans: Span[] =
    context.kind === 'step'
      ? doneSteps(context, plan)
      : [
          ...plan.tasks.filter((task) => task.done && isWork(task)).map((task) => task.item ?? task),
          ...plan.sections.filter(isDoneSection),
        ];
  return outermost(spans);
}

function doneSteps(context: PlanContext, plan: Plan): Span[] {
  const path = wholePlan(context).files.find((file) => file.plan === plan)?.path ?? context.path;
  const { steps } = progressOf({ plan, path, ownFiles: context.ownFiles });
  return steps.filter(({ done }) => done).map(({ step }) => step);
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
