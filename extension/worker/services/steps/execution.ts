import { plain } from '../../../../shared/methods/step/authoring/language/outline';
import type { Compilation } from '../../../../shared/workflows/compile';
import type { Span } from '../../../../shared/document/model';
import { isTicked } from '../../../../shared/document/tasks';
import { type CriterionProgress, progressOf } from '../../../../shared/records/ticks/progress';
import type { Stored } from '../../../../shared/records/ticks/file';
import { type NextWork, stepWork } from '../../../../shared/workflows/progress/next';
import { prepareStep } from '../../../../shared/checks/criteria/prepare';
import type { PreparedStep } from '../../../../shared/checks/criteria/types';
import { compilePlan, writeUplan, type Written } from '../../../node/cvm';
import { POSIX_SHELL } from '../../../node/process/run-command';
import type { DocumentRef } from '../../messages';
import type { Service, Session } from '../../session';
import { chosenStep, requireStepPlan, type StepChoice, stepPlanIn } from './choose';

export interface StepMark {
  readonly id: string;
  readonly span: Span;
  readonly done: boolean;
  readonly finishedByCvm: boolean;
  /** `tickedBox` is the offset of an `x` in the plan. */
  readonly criteria: readonly (Omit<CriterionProgress, 'entry'> & { span: Span; tickedBox: number | undefined })[];
}

export const executionServices = {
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
