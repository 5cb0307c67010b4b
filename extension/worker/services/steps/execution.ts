import { plain } from '../../../../shared/methods/step/authoring/language/outline';
import type { Compilation } from '../../../../shared/workflows/compile';
import type { Span } from '../../../../shared/document/model';
import { progressOfUnits, provesNothing, type UnitCriterion } from '../../../../shared/checks/criteria/progress';
import type { Address } from '../../../../shared/records/ticks/types';
import { objectionsToTick } from '../../../../shared/workflows/progress/tick-warning';
import { evasionsOf } from '../../../node/evasions';
import type { Stored } from '../../../../shared/records/ticks/file';
import { type NextWork, workOn } from '../../../../shared/workflows/progress/next';
import { prepareUnit } from '../../../../shared/checks/criteria/prepare';
import type { Evasions, PreparedStep } from '../../../../shared/checks/criteria/types';
import { compilePlan, writeUplan, type Written } from '../../../node/cvm';
import { POSIX_SHELL } from '../../../node/process/run-command';
import type { DocumentRef } from '../../messages';
import type { Service, Session } from '../../session';
import { chosenUnit, planIn, requirePlan, type StepChoice } from './choose';

export interface StepMark {
  readonly id: string;
  readonly span: Span;
  readonly done: boolean;
  readonly finishedByCvm: boolean;
  readonly isTask: boolean;
  readonly provesNothing: boolean;
  /** `tickedBox` is the offset of an `x` in the plan. */
  readonly criteria: readonly (UnitCriterion & { span: Span; tickedBox: number | undefined })[];
}

export const executionServices = {
  /** The host passes the ticks, because the worker hears of changes on disk a moment later. */
  stepMarks(session: Session, args: { document: DocumentRef; stored: Stored; tree?: string }): StepMark[] {
    const context = planIn(session, args.document);
    if (!context) return [];
    return progressOfUnits(context, () => args.tree, args.stored)
      .units.filter(({ unit, criteria }) => unit.file.plan === context.plan && (unit.step || criteria.length > 0))
      .map(({ unit, done, finishedByCvm, criteria }) => ({
        id: unit.id,
        span: plain(unit),
        done,
        finishedByCvm,
        isTask: !unit.step,
        provesNothing: provesNothing(criteria),
        criteria: criteria.map((criterion, index) => ({
          ...criterion,
          span: plain(criterion),
          tickedBox: criterion.boxTicked ? unit.step?.block.criteria[index]?.box?.offset : undefined,
        })),
      }));
  },

  stepForAgent(
    session: Session,
    { document, choice }: { document: DocumentRef; choice: StepChoice },
  ): NextWork & { isTask: boolean } {
    const context = requirePlan(session, document);
    return { ...workOn(context, chosenUnit(context, choice)), isTask: !context.method.isTagged };
  },

  prepareStep(
    session: Session,
    { document, choice }: { document: DocumentRef; choice: StepChoice },
  ): { step: PreparedStep; root: string | undefined } {
    const context = requirePlan(session, document);
    const { root } = session.open(document);
    return { step: prepareUnit(context, chosenUnit(context, choice), { posixShell: POSIX_SHELL, root }), root };
  },

  async evasions(session: Session, document: DocumentRef): Promise<Evasions> {
    const { root } = session.open(document);
    if (root === undefined || !session.environment.trusted) return { unknown: 'that needs a trusted folder.' };
    return evasionsOf(root, requirePlan(session, document));
  },

  objectionsToTick(session: Session, args: { document: DocumentRef; stored: Stored; address: Address }): string[] {
    const context = planIn(session, args.document);
    return context ? objectionsToTick(context, context.path, [args.address], args.stored) : [];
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
