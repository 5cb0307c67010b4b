import { listed } from '../../../shared/base/quote';
import { workstreamsOf } from '../../../shared/methods/ecosystem/facts';
import { ecosystemPlanAt, handOffFrom } from '../../node/drafts';
import { type Command, CommandError, ROOT_OPTION } from '../command';
import { atMost, deliver, fileNamed, OUT_OPTION } from '../new-file';
import { Failures, openProject } from '../targets';

export const command: Command = {
  operands: 'PLAN',
  description: 'Print a step plan for one workstream of an ecosystem plan',
  options: { root: ROOT_OPTION, workstream: { value: 'ID', description: 'Its id or name' }, out: OUT_OPTION },

  run(args) {
    atMost(1, args);
    const file = fileNamed(args, args.operands[0], 'an ecosystem plan');
    const failures = new Failures();
    const project = openProject(args.root(), failures);
    const workstream = args.text('workstream');
    if (workstream === undefined) {
      const ids = workstreamsOf(ecosystemPlanAt(project, file)).map(({ id }) => id);
      throw new CommandError(
        ids.length > 0 ? `Give --workstream: ${listed(ids, 'or')}.` : 'The plan has no workstream yet.',
      );
    }
    deliver(args, handOffFrom(project, file, workstream));
    return failures.count > 0 ? 2 : 0;
  },
};
