import fs from 'node:fs';
import path from 'node:path';
import { draftFromCode, draftFromReport } from '../../node/drafts';
import { type Command, CommandError, ROOT_OPTION } from '../command';
import { atMost, deliver, fileNamed, OUT_OPTION } from '../new-file';
import { Failures, openProject } from '../targets';

export const command: Command = {
  operands: 'stateful [DIR] | step REPORT',
  description:
    "Print a stateful plan drafted from code, or a step plan from an audit report's roadmap\nThe default DIR is the root.",
  options: { root: ROOT_OPTION, out: OUT_OPTION },

  async run(args) {
    atMost(2, args);
    const [kind, source] = args.operands;
    const failures = new Failures();
    const project = openProject(args.root(), failures);
    if (kind === 'step') deliver(args, draftFromReport(project, fileNamed(args, source, 'an audit report')));
    else if (kind === 'stateful') {
      const folder = source === undefined ? project.root : args.locate(source);
      if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory())
        throw new CommandError(`${source}: no such folder`);
      const out = args.text('out');
      const draft = await draftFromCode(project, folder, out && path.dirname(path.resolve(out)));
      for (const failure of draft.failures) failures.add('draft', failure);
      deliver(args, draft.text);
    } else throw new CommandError('Name what to draft: stateful or step. See "planwarden draft --help".');
    return failures.count > 0 ? 2 : 0;
  },
};
