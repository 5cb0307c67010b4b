import { uniqueBy } from '../collections';
import { latchOf, mergesOf, type Contest, type Merge } from '../model/contests';
import { entryOf, guardsOf, ownCallsTo } from '../model/guards';
import type { Model } from '../model/model';
import { isLocal, isStorage, nameOf, type WriteStep } from '../model/parts';
import { isOneOff, recurs } from '../model/purpose';
import { originsOf, startAt } from '../program/flow';
import ts from '../syntax/compiler';
import { conditionsOf } from '../syntax/conditions';
import { words } from '../syntax/names';
import { isReset } from '../syntax/nodes';
import { causeOf, listOf, type Evidence, type SourceProblem, type SourceRule } from './rule';

const UNSAVED = /\b(dirty|unsaved|modified|touched|change detected|has changes)\b/;
/** These come before the first packet, or after the last. */
const LIFECYCLE = /^(on)?(DOMContentLoaded|load|error|exit|close|disconnect|connect_error)$/;
/** Such a message moves the source that a timer reads, and keeps no clock of its own. */
const COMMAND = /\b(request|seek|jump|go to|skip|reset)\b/;
const TELLS_APART = /\b(user|automatic|auto|initial|silent|origin|source)\b/;

const player = (guard: string): string => `class PlayerStore {
  state = { isPlaying: false, title: '', intentId: 0 };
  patch(changes) {
    this.state = { ...this.state, ...changes };
  }
}
const store = new PlayerStore();
audio.onplay = () => store.patch({ isPlaying: true });
window.addEventListener('message', ({ data }) => {
  if (data.type === 'sync'${guard}) store.patch(data.state);
});
`;

/** An effect that writes a constant, itself or through a setter, is resetting the field, not competing for it. */
function isAutomatic({ program }: Model, { trigger: { kind, label }, write: { value }, frame }: WriteStep): boolean {
  if (kind !== 'effect') return (kind === 'event' && !LIFECYCLE.test(label)) || kind === 'timer';
  return !!value && originsOf(program, startAt(value, [], frame)).some(({ node }) => !isReset(node));
}

/** The fields of a merge that something other than the user writes too. */
export function automaticContests(model: Model, { contests }: Merge): Contest[] {
  return contests
    .map((contest) => ({ ...contest, rivals: contest.rivals.filter((rival) => isAutomatic(model, rival)) }))
    .filter(({ rivals }) => rivals.length > 0);
}

/** The merge's way in, then one rival for each field. */
export function evidenceOf({ step }: Merge, contests: readonly Contest[]): Evidence[] {
  const sink = step.write.via.at(-1) ?? step.node;
  return [
    { node: step.trigger.node, message: `The ${step.trigger.label} arrives here.` },
    ...(sink === step.write.node
      ? []
      : [{ node: sink, message: 'It is merged here, with no test of which write is newer.' }]),
    ...contests.slice(0, 6).flatMap((contest) =>
      contest.rivals.slice(0, 1).map((rival) => ({
        node: rival.write.node,
        message: `\`${nameOf(contest)}\` is also written here, from ${causeOf(rival)}.`,
      })),
    ),
  ];
}

export const twoWriters: SourceRule = {
  id: 'source/two-writers',
  severity: 'warning',
  summary: 'A field that snapshots overwrite is not also written by an engine, a timer or an effect.',
  why: `When a snapshot from another side and a local event both write a field, the last to arrive wins. A packet that was already on its way undoes what has just happened, and the value flips back and forth. A single field of a page's store is reported too when a message writes it and a repeating timer does so on every tick; a timer that starts or writes behind a test, or only sets a constant, is left alone. Also reported is an effect that writes through the user's own edit path, since it marks a form as changed that nobody has touched.

Sources are counted, not lines: any number of actions in one store are one writer. There is one finding for each place where a snapshot is merged. A page's first state and the news of one item get advice. So does a contest with an effect, unless the snapshot keeps coming: its type names state, a status or a sync, or a timer sends it. The rule is silent when the mirror is read-only, and when the path compares an intent, sequence or owner id, or reads a pending flag, in a way that covers the field.`,
  example: {
    bad: { 'player.js': player('') },
    good: { 'player.js': player(' && data.state.intentId >= store.state.intentId') },
  },
  check: (model) => [...contestedMerges(model), ...contestedFields(model), ...automaticEdits(model)],
};

function* contestedMerges(model: Model): Iterable<SourceProblem> {
  for (const merge of mergesOf(model)) {
    const contests = automaticContests(model, merge);
    const rival = contests[0]?.rivals[0];
    if (!rival) continue;
    const hasEngine = contests.some(({ rivals }) => rivals.some(({ trigger }) => trigger.kind !== 'effect'));
    const meet = recurs(model, merge.handler) || (hasEngine && !isOneOff(merge.handler));
    yield {
      node: merge.step.write.node,
      severity: meet ? undefined : 'info',
      message: `The ${merge.step.trigger.label} overwrites ${listOf(contests)}, which ${causeOf(rival)} writes too, and nothing decides between them. Give each field one owner, or drop packets that are older than the local write.`,
      related: evidenceOf(merge, contests),
      state: contests,
    };
  }
}

/** One field of a page's store that a message and a running timer both keep up to date, each from its own clock. */
function contestedFields(model: Model): SourceProblem[] {
  const merged = new Set(mergesOf(model).map(({ step }) => step.trigger));
  const arrivals = model.handlers
    .filter(
      (handler) => handler.listener.to === 'view' && !merged.has(handler) && !COMMAND.test(words(handler.type ?? '')),
    )
    .flatMap((handler) => model.trace(handler).writes)
    .filter(({ inbound, write }) => inbound && write.field !== undefined)
    .filter(({ write: { holder } }) => !isLocal(holder.container) && !isStorage(holder.container));
  const problems = arrivals.flatMap((step) => {
    const rival = model
      .stepsWriting(step.write)
      .find(
        (other) =>
          other.trigger.kind === 'timer' &&
          !other.inbound &&
          other.write.field === step.write.field &&
          ownCallsTo(other).length <= 1 &&
          conditionsOf(other.trigger.node).length === 0 &&
          !isReset(other.write.value) &&
          guardsOf(model, other, other.write).length === 0,
      );
    if (!rival || latchOf(model, step, step.write.field)) return [];
    return {
      node: entryOf(rival),
      message: `This timer writes \`${nameOf(step.write)}\`, which the ${step.trigger.label} writes too, so the value jumps between them. Give it one owner.`,
      related: [{ node: entryOf(step), message: 'The message writes it here.' }],
      state: [step.write],
    };
  });
  return uniqueBy(problems, ({ node }) => node);
}

/** An effect that goes through the user's own edit path, which shows in its raising the same "unsaved" flag. */
function automaticEdits(model: Model): SourceProblem[] {
  const raisesFlag = (step: WriteStep): boolean =>
    UNSAVED.test(words(nameOf(step.write))) &&
    step.write.value?.kind === ts.SyntaxKind.TrueKeyword &&
    ownCallsTo(step).length > 0 &&
    !guardsOf(model, step, step.write).some(({ names }) => names.some((name) => TELLS_APART.test(name)));
  return model.effects.flatMap((effect) => {
    const step = model.trace(effect).writes.find(raisesFlag);
    const gesture =
      step &&
      model.stepsWriting(step.write).find(({ trigger, write }) => trigger.kind === 'user' && write === step.write);
    if (!step || !gesture) return [];
    return {
      node: entryOf(step),
      message: `This effect writes through the same path as the user's edits, so it raises \`${nameOf(step.write)}\` though the user has changed nothing. Mark automatic writes as such, or derive the value.`,
      related: [
        { node: effect.node, message: 'The effect.' },
        { node: step.write.node, message: `\`${nameOf(step.write)}\` is raised here.` },
        { node: gesture.trigger.node, message: 'The user takes the same path from here.' },
      ],
      state: [step.write],
    };
  });
}
