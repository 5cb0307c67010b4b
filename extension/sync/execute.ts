import type { Fix } from '../../shared/core/types';
import { applyEdits } from '../../shared/base/edits';
import type { Operation } from '../../shared/view/protocol/messages';
import type { ReviewAction } from '../../shared/view/protocol/review';
import type { ChangeOutcome } from '../../shared/view/types';
import type { KeyedPlan } from './keyed-plan';
import type { Mirror } from './mirror';
import type { Analyser, DocumentPort } from './ports';
import { reshapedBy, type Redone } from './reshaped';
import { requestFor } from './review';

type Editing = Exclude<Operation, { op: 'save' | 'review' }>;
type Work = ChangeOutcome & { readonly command?: Fix['command']; readonly reshaped?: Redone['reshaped'] };

const MAX_ATTEMPTS = 3;
const CHANGED = 'That part of the plan changed in the file first, so nothing was written.';
const BUSY = 'The file kept changing, so nothing was written. Try again.';

/** As the Edit menu names each undo step. */
const LABELS: Readonly<Record<Editing['op'], string>> = {
  setDone: 'Tick task',
  setText: 'Edit plan',
  insert: 'Add to plan',
  remove: 'Delete from plan',
  move: 'Move in plan',
  addFile: 'Add file to plan',
  fix: 'Fix plan',
  applySuggestion: 'Apply suggestion',
};

export interface Executor {
  readonly document: DocumentPort;
  readonly analyser: Analyser;
  readonly mirror: Mirror;
}

/** Carries out one operation. Resolves to the reason for rejecting it, or to undefined once the mirror shows it. */
export async function execute(executor: Executor, operation: Operation): Promise<string | undefined> {
  const { document, mirror } = executor;
  if (operation.op === 'save') {
    await document.save();
    return undefined;
  }
  if (operation.op === 'review') return review(executor, operation.action);
  // VS Code accepts edits to read-only and deleted files, so it cannot be left to refuse them.
  const { locked } = await document.describe();
  if (locked) return locked;

  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    if (!mirror.current()) await mirror.refresh();
    const { plan, failure } = mirror;
    if (!plan || failure) return failure;
    const work = await prepare(executor, plan, operation);
    if ('refusal' in work) return work.refusal;

    // Nothing may be awaited between this check and `apply`: the edits' offsets hold for this version alone.
    if (plan.version !== document.version()) continue;
    const hasEdits = work.edits.length > 0 || work.others?.length;
    if (hasEdits && !(await document.apply(work, LABELS[operation.op]))) continue;

    try {
      if (work.progress) await document.record(work.progress);
      if (operation.op === 'applySuggestion')
        await document.review({ type: 'setState', id: operation.id, state: 'resolved' });
    } finally {
      await mirror.follow(operation, applyEdits(plan.text, work.edits));
    }
    if ('key' in operation && mirror.plan) {
      mirror.reshaped = work.reshaped?.(mirror.plan) ?? reshapedBy(operation, plan, mirror.plan) ?? mirror.reshaped;
    }
    if (work.command) document.runCommand(work.command);
    return undefined;
  }
  return BUSY;
}

/** It changes no text, so a read-only plan takes it too. */
async function review({ document, mirror }: Executor, action: ReviewAction): Promise<string | undefined> {
  const request = requestFor(action, [...(mirror.plan ? [mirror.plan] : []), ...mirror.earlier]);
  if (!request) return CHANGED;
  await document.review(request);
  await mirror.refresh();
  return undefined;
}

async function prepare({ analyser, mirror }: Executor, plan: KeyedPlan, operation: Editing): Promise<Work> {
  if (operation.op === 'fix') return plan.fix(operation.finding, operation.title) ?? { refusal: CHANGED };
  if (operation.op === 'addFile') return analyser.change(plan.text, { ...operation, row: 0 });
  if (operation.op === 'applySuggestion') {
    const edit = plan.view.suggestions?.[operation.id];
    return edit?.text === undefined ? { refusal: CHANGED } : { edits: [edit] };
  }
  const reshaped = mirror.reshaped?.isQuotedBy(operation) ? mirror.reshaped : undefined;
  const change = plan.resolve(operation) ?? plan.resolve(reshaped?.requoted(operation) ?? operation);
  if (!change && reshaped && operation.op === 'setText' && !reshaped.requoted(operation)) {
    const redone = await reshaped.redone(plan, operation.text, (text, again) => analyser.change(text, again));
    if (redone) return redone;
  }
  if (!change) return { refusal: CHANGED };
  const former = mirror.formerStates.get(operation.key);
  const restores = change.op === 'setDone' && former?.done === change.done;
  return analyser.change(plan.text, restores ? { ...change, mark: former.mark } : change);
}
