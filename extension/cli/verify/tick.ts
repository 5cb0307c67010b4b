import path from 'node:path';
import { nameOfStep, visible } from '../../../shared/checks/criteria/report';
import type { PreparedStep } from '../../../shared/checks/criteria/types';
import type { PlanContext } from '../../../shared/core/types';
import { withDone } from '../../../shared/records/ticks/ticks';
import { objectionsToTick } from '../../../shared/workflows/progress/tick-warning';
import { updateProgress } from '../../node/disk/progress-file';
import { type Arguments, CommandError } from '../command';
import { complain } from '../terminal';
import { confirms } from './consent';

/** Warns of what speaks against the ticks, and at a terminal asks. */
export async function tickByHand(
  context: PlanContext,
  step: PreparedStep,
  root: string,
  args: Arguments,
): Promise<{ ticked: string[]; warnings: string[] }> {
  const criteria = (args.text('tick') ?? '').split(',').map((number) => {
    const criterion = step.criteria[Number(number) - 1];
    if (criterion) return criterion;
    const name = nameOfStep(step).replace(/^./, (first) => first.toLowerCase());
    throw new CommandError(`--tick takes numbers from 1 to ${step.criteria.length} for ${name}, not "${number}"`);
  });
  const addresses = criteria.map(({ address }) => address);
  const warnings = objectionsToTick(context, step.path, addresses);
  for (const warning of warnings) complain(`Warning: ${visible(warning)}`);
  if (warnings.length > 0 && process.stdin.isTTY && !args.flag('yes') && !(await confirms('Tick all the same?')))
    throw new CommandError('Nothing was ticked.');
  const time = new Date().toISOString();
  await updateProgress(path.resolve(root, step.path), (ticks) =>
    addresses.reduce((sofar, address) => withDone(sofar, address, true, time), ticks),
  );
  return { ticked: criteria.map(({ text }) => text), warnings };
}
