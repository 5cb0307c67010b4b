import {
  addStep,
  type Authored,
  renameStepId,
  renumberSteps,
  type Split,
  splitIntoFiles,
  splitStep,
} from '../../../../shared/methods/step/authoring';
import { stepNameAt } from '../../../../shared/methods/step/authoring/language/navigation';
import type { PlanContext } from '../../../../shared/core/types';
import type { DocumentRef } from '../../messages';
import type { Service, Session } from '../../session';
import { type At, chosenStep, requireStepPlan, stepAround } from './choose';
import { wholePlan } from '../../../../shared/core/whole-plan';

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

export const authoringServices = {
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
} satisfies Record<string, Service>;
