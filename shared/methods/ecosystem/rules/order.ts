import type { PlanContext } from '../../../core/types';
import { buildSequenceOf, type BuildStep, type Dependency, type Reference, type Workstream } from '../facts';
import { findCycles } from '../../../base/graph';
import { perContext } from '../../../core/per-context';

/** A workstream, or one stage of a workstream that the sequence builds in several steps. */
interface Stage {
  readonly part: string | undefined;
  readonly step: BuildStep | undefined;
  readonly needs: Map<Stage, Dependency>;
}

export interface Inversion {
  readonly dependency: Dependency;
  /** The later step that builds the prerequisite. */
  readonly step: BuildStep;
}

interface OrderFaults {
  /** Each as the dependencies along it. */
  readonly cycles: readonly (readonly Dependency[])[];
  /** Dependencies on a later step that are not part of a cycle. */
  readonly inversions: readonly Inversion[];
}

/** Works on stages, so that "A0, then B, then the rest of A" is no cycle. */
export const orderFaults: (context: PlanContext) => OrderFaults = perContext((context) => {
  const { steps, dependencies } = buildSequenceOf(context);
  const stages = new Map<Workstream | undefined, Stage[]>();
  const add = ({ workstream, part }: Reference, step: BuildStep | undefined): Stage => {
    const stage: Stage = { part, step, needs: new Map() };
    const own = stages.get(workstream) ?? [];
    own.push(stage);
    stages.set(workstream, own);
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
function isPlainSelfReference({ dependent, prerequisite }: Dependency): boolean {
  return (
    dependent.text === prerequisite.text &&
    dependent.text === dependent.workstream?.id &&
    dependent.workstream.key !== undefined &&
    prerequisite.start - dependent.end < 16
  );
}
