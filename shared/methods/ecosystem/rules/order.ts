import { findCycles } from '../../../base/graph';
import { append } from '../../../base/group';
import { perContext } from '../../../core/per-context';
import { buildSequenceOf, type Workstream } from '../facts';
import type { Reference } from '../facts/references';
import type { BuildStep, Dependency } from '../facts/sequence';

/** A workstream, or one stage of a workstream that the sequence builds in several steps. */
interface Stage {
  readonly part: string | undefined;
  readonly step: BuildStep | undefined;
  readonly needs: Map<Stage, Dependency>;
}

/**
 * The cycles, each as the dependencies along it, and the other dependencies on a later step. It works on stages, so that
 * "A0, then B, then the rest of A" is no cycle.
 */
export const orderFaults = perContext((context) => {
  const { steps, dependencies } = buildSequenceOf(context);
  const stages = new Map<Workstream | undefined, Stage[]>();
  const add = ({ workstream, part }: Reference, step: BuildStep | undefined): Stage => {
    const stage: Stage = { part, step, needs: new Map() };
    append(stages, workstream, stage);
    return stage;
  };
  for (const step of steps) {
    for (const reference of step.builds) {
      const known = stages.get(reference.workstream)?.at(-1);
      const isInOrder =
        step.position !== undefined || (step.series !== undefined && step.series === known?.step?.series);
      if (known?.part !== reference.part || !known || (isInOrder && known.step !== step)) add(reference, step);
    }
  }
  const stageOf = (reference: Reference, prefer: (candidates: Stage[]) => Stage | undefined): Stage => {
    const own = stages.get(reference.workstream) ?? [];
    const candidates = reference.part === undefined ? own : own.filter(({ part }) => part === reference.part);
    return prefer(candidates) ?? add(reference, undefined);
  };

  for (const dependency of dependencies) {
    const { dependent, prerequisite, step } = dependency;
    if (!dependent.workstream || !prerequisite.workstream) continue;
    const from = stageOf(dependent, (all) => all.find((stage) => step && stage.step === step) ?? all.at(-1));
    const to = stageOf(prerequisite, ([first]) => first);
    if (from !== to || isPlainSelfReference(dependency)) from.needs.set(to, from.needs.get(to) ?? dependency);
  }

  const all = [...stages.values()].flat();
  const cycles = findCycles(all, ({ needs }) => needs.keys()).map((cycle) =>
    cycle.flatMap((stage, index) => stage.needs.get(cycle[(index + 1) % cycle.length] ?? stage) ?? []),
  );
  const inCycle = new Set(cycles.flat());
  const inversions = all.flatMap((stage) =>
    [...stage.needs].flatMap(([{ step }, dependency]) => {
      const isLater = step && (step.position ?? -Infinity) > (stage.step?.position ?? Infinity);
      return isLater && !inCycle.has(dependency) ? [{ dependency, step }] : [];
    }),
  );
  return { cycles, inversions };
});

/** "WS2 depends on WS2" is a slip; "the gateway ships after the gateway review" is not. */
const isPlainSelfReference = ({ dependent: { text, workstream, end }, prerequisite }: Dependency): boolean =>
  text === prerequisite.text &&
  text === workstream?.id &&
  workstream.key !== undefined &&
  prerequisite.start - end < 16;
