import { mergesOf, type Contest, type Merge } from '../model/contests';
import { nameOf, type WriteStep } from '../model/parts';
import { causeOf, listOf, type Evidence, type SourceRule } from './rule';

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

const isAutomatic = ({ trigger }: WriteStep): boolean =>
  trigger.kind === 'event' || trigger.kind === 'timer' || trigger.kind === 'effect';

/** The fields of a merge that something other than the user writes too. */
export function automaticContests({ contests }: Merge): Contest[] {
  return contests
    .map((contest) => ({ ...contest, rivals: contest.rivals.filter(isAutomatic) }))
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
  why: `When a snapshot from another side and a local event both write a field, the last to arrive wins. A packet that was already on its way undoes what has just happened, and the value flips back and forth.

Sources are counted, not lines: any number of actions in one store are one writer. There is one finding for each place where a snapshot is merged. The rule is silent when the mirror is read-only, and when the path compares an intent, sequence or owner id, or reads a pending flag, in a way that covers the field.`,
  example: {
    bad: { 'player.js': player('') },
    good: { 'player.js': player(' && data.state.intentId >= store.state.intentId') },
  },
  *check(model) {
    for (const merge of mergesOf(model)) {
      const contests = automaticContests(merge);
      const rival = contests[0]?.rivals[0];
      if (!rival) continue;
      yield {
        node: merge.step.write.node,
        message: `The ${merge.step.trigger.label} overwrites ${listOf(contests)}, which ${causeOf(rival)} writes too, and nothing decides between them. Give each field one owner, or drop packets that are older than the local write.`,
        related: evidenceOf(merge, contests),
        state: contests,
      };
    }
  },
};
