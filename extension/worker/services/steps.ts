import {
  addStep,
  type Authored,
  renameStepId,
  renumberSteps,
  type Split,
  splitIntoFiles,
  splitStep,
} from '../../../shared/authoring';
import { type Completion, completionsAt } from '../../../shared/authoring/language/completion';
import { type Hover, hoverAt } from '../../../shared/authoring/language/hover';
import { definitionAt, type Place, referencesAt, stepNameAt } from '../../../shared/authoring/language/navigation';
import { type OutlineNode, outlineOf, plain } from '../../../shared/authoring/language/outline';
import type { Compilation } from '../../../shared/cvm/compile';
import { Refusal } from '../../../shared/engine/limits';
import type { PlanContext } from '../../../shared/engine/types';
import { type PlanStep, wholePlan } from '../../../shared/facts/step';
import type { Span } from '../../../shared/plan/model';
import { isTicked } from '../../../shared/plan/tasks';
import { type CriterionProgress, progressOf } from '../../../shared/progress';
import type { Stored } from '../../../shared/progress/file';
import { firstUnfinishedStep, type NextWork, stepWork } from '../../../shared/progress/next';
import { progressOfSteps } from '../../../shared/progress/status';
import { findStep, prepareStep } from '../../../shared/verify/prepare';
import type { PreparedStep } from '../../../shared/verify/types';
import { compilePlan, writeUplan, type Written } from '../../node/cvm';
import { POSIX_SHELL } from '../../node/run-command';
import type { DocumentRef } from '../messages';
import type { Service, Session } from '../session';

interface At {
  readonly document: DocumentRef;
  readonly offset: number;
}

/** A step by its id, else the one around an offset, else the first that is unfinished. */
export interface StepChoice {
  readonly id?: string;
  readonly offset?: number;
}

export type Operation =
  | { readonly op: 'renumber' | 'splitIntoFiles' }
  | { readonly op: 'add'; readonly title: string; readonly offset?: number }
  | { readonly op: 'split'; readonly offset: number; readonly split: Split }
  | { readonly op: 'rename'; readonly offset: number; readonly id: string };

export interface Proposal {
  readonly change: Authored;
  readonly root: string | undefined;
  readonly ownPath: string;
  /** What each file of the plan was taken to hold. */
  readonly texts: readonly { readonly path: string; readonly text: string }[];
}

export interface StepMark {
  readonly id: string;
  readonly span: Span;
  readonly done: boolean;
  readonly finishedByCvm: boolean;
  /** `tickedBox` is the offset of an `x` in the plan. */
  readonly criteria: readonly (Omit<CriterionProgress, 'entry'> & { span: Span; tickedBox: number | undefined })[];
}

/** Undefined for any other file, since the editor asks about all Markdown. */
function stepPlanIn(session: Session, document: DocumentRef): PlanContext | undefined {
  try {
    const { context } = session.open(document);
    return context?.kind === 'step' ? context : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function requireStepPlan(session: Session, document: DocumentRef): PlanContext {
  const context = stepPlanIn(session, document);
  if (!context) throw new Error(`${document.name} is no step plan: it has no <mission> or <block> tags.`);
  return context;
}

function stepAround(context: PlanContext, offset = -1): PlanStep | undefined {
  return wholePlan(context).ownSteps.find(({ block }) => block.start <= offset && offset <= block.end);
}

function chosenStep(context: PlanContext, { id, offset }: StepChoice): PlanStep {
  const pointed = id === undefined ? stepAround(context, offset) : findStep(context, id);
  if (pointed) return pointed;
  if (id !== undefined) throw new Error(`The plan has no step ${id}.`);
  const [fault] = progressOfSteps(context).faults;
  const unfinished = fault === undefined ? firstUnfinishedStep(context) : undefined;
  if (unfinished) return unfinished;
  throw new Error(fault ?? 'No step is left to do. To choose a finished one, use the links above it.');
}

function perform(context: PlanContext, operation: Operation): Authored {
  switch (operation.op) {
    case 'renumber':
      return renumberSteps(context);
    case 'splitIntoFiles':
      return splitIntoFiles(context);
    case 'add': {
      const { offset = Infinity, title } = operation;
      const { ownSteps } = wholePlan(context);
      const above = ownSteps.findLast(({ block }) => block.start <= offset);
      return addStep(context, { title }, 'after', above ?? ownSteps.at(-1));
    }
    case 'split':
      return splitStep(context, chosenStep(context, operation), operation.split);
    case 'rename': {
      const step = stepNameAt(context, operation.offset)?.step;
      return step ? renameStepId(context, step, operation.id) : { refusal: 'No step id stands here.' };
    }
  }
}

export const stepsServices = {
  stepOutline(session: Session, document: DocumentRef): OutlineNode[] {
    const context = stepPlanIn(session, document);
    return context ? outlineOf(context) : [];
  },

  stepCompletions(session: Session, { document, offset, trigger }: At & { trigger?: string }): Completion[] {
    const context = stepPlanIn(session, document);
    return context ? completionsAt(context, offset, trigger) : [];
  },

  stepHover(session: Session, { document, offset }: At): Hover | undefined {
    const context = stepPlanIn(session, document);
    return context && hoverAt(context, offset, POSIX_SHELL);
  },

  stepDefinition(session: Session, { document, offset }: At): Place | undefined {
    const context = stepPlanIn(session, document);
    return context && definitionAt(context, offset);
  },

  stepReferences(session: Session, { document, offset }: At): Place[] {
    const context = stepPlanIn(session, document);
    return context ? referencesAt(context, offset) : [];
  },

  stepIdAt(session: Session, { document, offset }: At): Span | undefined {
    const context = stepPlanIn(session, document);
    const named = context && stepNameAt(context, offset);
    return named?.form === 'id' ? named.span : undefined;
  },

  /** The host passes the ticks, because the worker hears of changes on disk a moment later. */
  stepMarks(session: Session, args: { document: DocumentRef; stored: Stored; tree?: string }): StepMark[] {
    const context = stepPlanIn(session, args.document);
    if (!context) return [];
    return progressOf(context, args.tree, args.stored).steps.map(({ step, done, finishedByCvm, criteria }) => ({
      id: step.id?.value ?? '',
      span: plain(step),
      done,
      finishedByCvm,
      criteria: criteria.map(({ entry, ...progress }) => ({
        ...progress,
        span: plain(entry),
        tickedBox: isTicked(entry.box) ? entry.box?.offset : undefined,
      })),
    }));
  },

  /** The step around an offset, with the words of its lists. */
  stepLists(
    session: Session,
    { document, offset }: At,
  ): { id: string; work: string[]; criteria: string[] } | undefined {
    const step = stepAround(requireStepPlan(session, document), offset);
    if (!step) return undefined;
    const [work = [], criteria = []] = [step.block.work, step.block.criteria].map((entries) =>
      entries.map(({ words }) => words.inline.text),
    );
    return { id: step.id, work, criteria };
  },

  changeSteps(session: Session, { document, operation }: { document: DocumentRef; operation: Operation }): Proposal {
    const context = requireStepPlan(session, document);
    const texts = wholePlan(context).files.map(({ path, plan }) => ({ path, text: plan.text }));
    return { change: perform(context, operation), root: session.open(document).root, ownPath: context.path, texts };
  },

  stepForAgent(session: Session, { document, choice }: { document: DocumentRef; choice: StepChoice }): NextWork {
    const context = requireStepPlan(session, document);
    return stepWork(context, chosenStep(context, choice));
  },

  prepareStep(
    session: Session,
    { document, choice }: { document: DocumentRef; choice: StepChoice },
  ): { step: PreparedStep; root: string | undefined } {
    const context = requireStepPlan(session, document);
    return { step: prepareStep(context, chosenStep(context, choice), POSIX_SHELL), root: session.open(document).root };
  },

  compileForCvm(
    session: Session,
    { file, text }: DocumentRef,
  ): { root: string; compiled: Compilation; written?: Written } {
    const project = file === undefined ? undefined : session.projectFor(file);
    if (file === undefined || !project)
      throw new Error('CVM reads the plan from disk. Save it in an open folder first.');
    const compiled = compilePlan(project, file, text);
    return { root: project.root, compiled, written: compiled.uplan && writeUplan(project.root, compiled.uplan) };
  },
} satisfies Record<string, Service>;
