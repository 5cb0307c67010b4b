import { quote } from '../../base/quote';
import { hasFailed, progressOfUnits } from '../../checks/criteria/progress';
import { unitName } from '../../checks/tasks/units';
import type { PlanContext } from '../../core/types';
import { preconditionsOf } from '../../methods/step/facts/preconditions';
import type { Stored } from '../../records/ticks/file';
import { addressKey } from '../../records/ticks/ticks';
import type { Address } from '../../records/ticks/types';

/** What speaks against ticking these criteria of one file by hand, as sentences. */
export function objectionsToTick(
  context: PlanContext,
  path: string,
  addresses: readonly Address[],
  stored?: Stored,
): string[] {
  const { units } = progressOfUnits(context, undefined, stored);
  const keys = new Set(addresses.map(addressKey));
  return units.flatMap(({ unit, criteria }) => {
    const chosen = unit.file.path === path ? criteria.filter(({ address }) => keys.has(addressKey(address))) : [];
    if (chosen.length === 0) return [];
    const steps = unit.step ? preconditionsOf(context, unit.step).map(({ target }) => target) : [];
    const needed = units.filter(
      ({ unit: other }) => other !== unit && (other.step ? steps.includes(other.step) : unit.needs.includes(other)),
    );
    return [
      ...chosen
        .filter(({ state }) => state === 'failed')
        .map(({ text, tick }) => `${quote(text)} failed when it last ran: ${tick?.evidence?.runs.at(-1)?.result}.`),
      ...needed
        .filter(hasFailed)
        .map((other) => `Its precondition, ${unitName(other.unit)}, failed when it was last verified.`),
    ];
  });
}
