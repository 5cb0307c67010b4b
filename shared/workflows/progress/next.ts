import { textUnder } from '../../methods/step/authoring/layout';
import type { PlanContext } from '../../core/types';
import { positionAt, wholeLines } from '../../document/lines';
import type { Entry, Plan, Span } from '../../document/model';
import { textAt } from '../../base/spans';
import { listed } from '../../base/quote';
import type { CriterionProgress } from '../../records/ticks/progress';
import { progressOfSteps } from './status';
import type { PlanStep } from '../../core/steps';
import { wholePlan } from '../../core/whole-plan';

export interface NextWork {
  readonly file: string;
  readonly line: number;
  /** A step's id. A task has none. */
  readonly id?: string;
  readonly title: string;
  /** Markdown that an agent with a clean context can work from. */
  readonly prompt: string;
}

export function firstUnfinishedStep(context: PlanContext): PlanStep | undefined {
  return [...progressOfSteps(context).steps].find(([, progress]) => !progress.done)?.[0];
}

/** The first unfinished step of a tagged plan, or the first open task of any other. */
export function nextWork(context: PlanContext): NextWork | undefined {
  if (!context.method.isTagged) return nextTask(context);
  const step = firstUnfinishedStep(context);
  return step && stepWork(context, step);
}

export function stepWork(context: PlanContext, step: PlanStep): NextWork {
  const { root, mission, steps } = wholePlan(context);
  const { file, block, id, title } = step;
  const progress = progressOfSteps(context).steps;
  const finished = steps.filter((other) => other !== step && progress.get(other)?.done).map((other) => other.id);
  const line = positionAt(file.plan, block.start).line;
  const isTestFirst = step.type === 'tddab';
  const sections = [
    `# Step ${step.position + 1} of ${steps.length}: ${title || id}`,
    `This is block ${id} of the plan in ${file.path}, line ${line}. Do this step and no other.` +
      (progress.get(step)?.criteria.some(({ outdated }) => outdated)
        ? ' Its text has changed since it was worked on, so part of it may be done.'
        : '') +
      (finished.length > 0 ? ` Finished already: ${listed(finished)}.` : ''),
    ...section('Mission', mission && source(root.plan, mission.content)),
    ...section(
      'Context',
      [block.intro && source(file.plan, block.intro.content), notesOf(step)].filter(Boolean).join('\n\n'),
    ),
    ...section(
      isTestFirst ? 'Tests to write first, see fail, and then make pass' : 'Actions',
      block.work.map((entry, index) => itemOf(step, `${index + 1}.`, entry)).join('\n'),
    ),
    ...section(
      'Success criteria',
      progress
        .get(step)
        ?.criteria.map((criterion) => itemOf(step, '-', criterion.entry, lastFailure(criterion)))
        .join('\n'),
    ),
    ...section(
      'When you have finished',
      `Run \`planwarden verify ${shellWord(root.path)} --step ${shellWord(id)}\`. It lists the commands in the criteria; ` +
        'with `--yes` it runs them and records the evidence. Fix the cause of any failure and verify again. ' +
        'Tick no box in the plan, and report what is left for a person to judge.',
    ),
  ];
  return { file: file.path, line, id, title, prompt: `${sections.join('\n\n')}\n` };
}

/** An entry as a list item, with any code or notes that stand under it. */
function itemOf({ file: { plan }, block }: PlanStep, marker: string, entry: Entry, note = ''): string {
  const words = source(plan, entry.words).replace(/\n\s*/g, ' ');
  const below = textUnder(plan, block, entry).replace(/\r\n?/g, '\n');
  const indent = ' '.repeat(Math.max(0, marker.length + 1 - below.search(/\S/)));
  return `${marker} ${words}${note}${below && `\n${below.replace(/^(?=.)/gm, indent)}`}`;
}

/** Whatever a block holds outside its heading and inner tags, such as sample code. */
function notesOf({ file: { plan }, block }: PlanStep): string {
  const heading = block.heading && wholeLines(plan, block.heading);
  const taken = [block.open, ...block.parts, ...(heading ? [heading] : [])].sort((a, b) => a.start - b.start);
  const end = block.close?.start ?? block.end;
  return taken
    .map((span, index) => source(plan, { start: span.end, end: taken[index + 1]?.start ?? end }).trim())
    .filter(Boolean)
    .join('\n\n');
}

function lastFailure({ state, tick }: CriterionProgress): string {
  const result = state === 'failed' ? tick?.evidence?.runs.at(-1)?.result : undefined;
  return result === undefined ? '' : ` (failed last time: ${result})`;
}

function nextTask({ plan, path }: PlanContext): NextWork | undefined {
  const open = plan.tasks.filter(({ done, todo }) => !done && !/^cancel/i.test(todo?.status?.value ?? ''));
  const task = open.find(({ item }) => !item?.box?.optional) ?? open[0];
  if (!task) return undefined;
  const { line } = positionAt(plan, task.start);
  const heading = task.item?.section.heading?.inline.text;
  const sections = [
    `# Next task in ${path}, line ${line}`,
    ...(heading ? [`It stands under "${heading}".`] : []),
    source(plan, task.item ?? task).trimEnd(),
    'Read the plan for its context. Do this task and no other, then mark it as done in the plan.',
  ];
  return { file: path, line, title: task.inline.text, prompt: `${sections.join('\n\n')}\n` };
}

function source(plan: Plan, span: Span): string {
  return textAt(plan, span).replace(/\r\n?/g, '\n');
}

function section(title: string, body: string | undefined): string[] {
  return body ? [`## ${title}`, body] : [];
}

/** A POSIX shell reads the result as one word and expands nothing in it. */
export function shellWord(text: string): string {
  return /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}
