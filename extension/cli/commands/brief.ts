import { BRIEF_KINDS, joinBriefs, writeBriefs } from '../../../shared/workflows/ecosystem/briefs';
import { runRules } from '../../../shared/engine/run-rules';
import type { PlanContext } from '../../../shared/core/types';
import { listed } from '../../../shared/base/quote';
import { Checker } from '../../node/checker';
import { mapEcosystem } from '../../node/ecosystem/map';
import type { Project } from '../../node/project';
import { Arguments, type Command, CommandError, ROOT_OPTION } from '../command';
import { findPlans, FORMAT_OPTION, FORMATS } from '../plans';
import { Failures, openProject } from '../targets';
import { print, printable, printJson } from '../terminal';
import { rulesFor } from '../../../shared/engine/load';

export const command: Command = {
  operands: `${BRIEF_KINDS.join('|')} [PLAN]`,
  description:
    "Print briefs for agents, filled from an ecosystem plan, the map and the open findings\nThe default PLAN is the root's only ecosystem plan. The explore briefs need none.",
  options: {
    root: ROOT_OPTION,
    format: FORMAT_OPTION,
    workstream: { value: 'ID', description: 'For plan: only the brief for this workstream' },
  },

  async run(args) {
    const format = args.choice('format', FORMATS);
    const kind = BRIEF_KINDS.find((each) => each === args.operands[0]?.toLowerCase());
    if (!kind) throw new CommandError(`Name a brief: ${listed(BRIEF_KINDS, 'or')}. See "planwarden brief --help".`);
    const workstream = args.text('workstream');
    if (workstream !== undefined && kind !== 'plan')
      throw new CommandError('--workstream goes only with "brief plan".');
    const failures = new Failures();
    const project = openProject(args.root(), failures);
    const context = ecosystemPlan(new Arguments(args.operands.slice(1), { root: project.root }), project, failures);
    if (failures.count > 0 && !context) return 2;
    const map = await mapEcosystem({
      root: project.root,
      folders: project.folders,
      plans: context && [context],
      mayCallGit: true,
    });
    const briefs = writeBriefs(kind, {
      map,
      context,
      findings: context
        ? runRules(await new Checker(project).gather(context), await rulesFor(context.kind)).findings
        : [],
      workstream,
    });
    if (format === 'json') printJson({ version: 1, briefs });
    else print(printable(joinBriefs(briefs)));
    return failures.count > 0 ? 2 : 0;
  },
};

function ecosystemPlan(args: Arguments, project: Project, failures: Failures): PlanContext | undefined {
  const plans = findPlans(args, project, failures);
  const [only, ...others] = plans.filter(({ kind }) => kind === 'ecosystem');
  if (only && others.length > 0)
    throw new CommandError(
      `Name one ecosystem plan: ${listed(
        [only, ...others].map(({ path }) => path),
        'or',
      )}.`,
    );
  if (!only && args.operands.length > 0 && failures.count === 0)
    throw new CommandError(
      `${args.operands.join(', ')} is no ecosystem plan. Put "planwarden: ecosystem" in its front matter.`,
    );
  return only;
}
