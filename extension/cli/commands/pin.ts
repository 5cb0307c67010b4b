import { counted, listed } from '../../../shared/base/quote';
import { NOTHING_TO_PIN, pinFacts } from '../../../shared/workflows/ecosystem/pins';
import { relativePath } from '../../node/disk/paths';
import { ecosystemPlanAt } from '../../node/drafts';
import { writePins } from '../../node/ecosystem/pin-file';
import { type Command, CommandError, ROOT_OPTION } from '../command';
import { atMost, fileNamed } from '../new-file';
import { FORMAT_OPTION, FORMATS } from '../plans';
import { Failures, openProject } from '../targets';
import { print, printable, printJson } from '../terminal';

export const command: Command = {
  operands: 'PLAN',
  description:
    "Record what the places that an ecosystem plan's verified facts cite say today\nExit code 1 means that a place is not found, or is no longer as it was pinned.",
  options: {
    root: ROOT_OPTION,
    format: FORMAT_OPTION,
    accept: { value: 'PLACE,…', description: 'Pin these changed places too, once you have checked their facts' },
  },

  run(args) {
    atMost(1, args);
    const format = args.choice('format', FORMATS);
    const plan = fileNamed(args, args.operands[0], 'an ecosystem plan');
    const failures = new Failures();
    const project = openProject(args.root(), failures);
    const accepted = args
      .text('accept')
      ?.split(',')
      .map((place) => place.trim());
    const { pins, recorded, drifted, unreadable, corrections } = pinFacts(ecosystemPlanAt(project, plan), accepted);
    if (pins.length === 0) throw new CommandError(NOTHING_TO_PIN);
    const file = relativePath(project.root, writePins(plan, pins));
    const lines = [
      `Pinned ${counted(recorded, 'place')} in ${file}.`,
      unreadable.length > 0 && `Not found: ${listed(unreadable)}.`,
      drifted.length > 0 &&
        `No longer as pinned: ${listed(drifted)}. Check those facts, then name their places with --accept.`,
      corrections.length > 0 &&
        'What has only moved needs its line number corrected in the plan: "planwarden facts" gives it.',
    ];
    if (format === 'json') printJson({ version: 1, file, recorded, drifted, unreadable });
    else print(printable(lines.filter(Boolean).join('\n')));
    return failures.count > 0 ? 2 : drifted.length + unreadable.length > 0 ? 1 : 0;
  },
};
