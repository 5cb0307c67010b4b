import { listed } from '../../../shared/base/quote';
import { TEMPLATES } from '../../../shared/core/kinds';
import { newPlan } from '../../node/drafts';
import { type Command, CommandError, ROOT_OPTION } from '../command';
import { atMost, deliver, fileNamed, OUT_OPTION } from '../new-file';
import { Failures, openProject } from '../targets';

const KINDS = TEMPLATES.map(({ id }) => id);

export const command: Command = {
  operands: 'KIND',
  description: `Print a new plan from a method's template\nKIND is ${listed(KINDS, 'or')}. Replace every [TODO: …].`,
  options: {
    root: ROOT_OPTION,
    title: { value: 'TEXT', description: "The plan's title" },
    lesson: { value: 'FILE', description: 'For ecosystem: the retrospective that it starts from' },
    out: OUT_OPTION,
  },

  run(args) {
    atMost(1, args);
    const kind = KINDS.find((each) => each === args.operands[0]?.toLowerCase());
    if (!kind) throw new CommandError(`Name a kind of plan: ${listed(KINDS, 'or')}.`);
    const failures = new Failures();
    const given = args.text('lesson');
    const lesson = given === undefined ? undefined : fileNamed(args, given, 'a retrospective');
    deliver(args, newPlan(openProject(args.root(), failures), kind, { title: args.text('title'), lesson }));
    return failures.count > 0 ? 2 : 0;
  },
};
