import type { PlanContext } from '../../../shared/core/types';
import { nextWork, passedOver, whyNothingIsNext, workOn } from '../../../shared/workflows/progress/next';
import { planStatus } from '../../../shared/workflows/progress/status';
import { type Command, CommandError, ROOT_OPTION } from '../command';
import { findPlans, FORMAT_OPTION, FORMATS, namedUnit } from '../plans';
import { Failures, openProject } from '../targets';
import { oneLine, print, printable, printJson } from '../terminal';

export const command: Command = {
  operands: '[paths…]',
  description:
    "Print a plan's first unfinished step or task, ready for an agent\nA path is a file, a folder or a glob. The default is the root.",
  options: {
    root: ROOT_OPTION,
    format: FORMAT_OPTION,
    step: { value: 'ID', description: 'Print the step or task with this id or number instead' },
  },

  run(args) {
    const format = args.choice('format', FORMATS);
    const wanted = args.text('step');
    const failures = new Failures();
    const contexts = findPlans(args, openProject(args.root(), failures), failures);
    if (wanted !== undefined && contexts.length > 1) throw new CommandError('--step needs one plan. Name its file.');
    const plans = contexts.flatMap((context) => {
      const { path, faults, tasks } = planStatus(context);
      // With ticks unread, the "next" step could be one that is done.
      for (const fault of faults) failures.add(path, fault);
      if (faults.length > 0) return [];
      const next = wanted === undefined ? nextWork(context) : workOn(context, namedUnit(context, wanted));
      return [{ path, tasks, next: next ?? null, passedOver: passedOver(context) }];
    });

    const open = plans.flatMap(({ path, next }) => (next ? [{ path, ...next }] : []));
    if (format === 'json') printJson({ version: 1, plans });
    else if (open.length > 1) {
      const lines = open.map(({ path, id, title }) => `  ${path}: ${title.includes(id) ? title : `${id} ${title}`}`);
      print(
        [`${open.length} plans have work left. Name one to get its instructions.`, ...lines.map(oneLine)].join('\n'),
      );
    } else if (open[0]) print(printable(open[0].prompt));
    else if (failures.count === 0) print(nothingLeft(contexts));
    return failures.count > 0 ? 2 : 0;
  },
};

function nothingLeft(plans: readonly PlanContext[]): string {
  const reasons = new Set(plans.map(whyNothingIsNext));
  return printable([...reasons].join('\n')) || 'No plan was found.';
}
