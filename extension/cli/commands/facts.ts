import { counted } from '../../../shared/base/quote';
import { criterionLines } from '../../../shared/checks/criteria/report';
import type { CriterionReport, PreparedStep } from '../../../shared/checks/criteria/types';
import { factCommands } from '../../../shared/workflows/ecosystem/fact-commands';
import { citedPlaces } from '../../../shared/workflows/ecosystem/pins';
import { ecosystemPlanAt } from '../../node/drafts';
import { POSIX_SHELL } from '../../node/process/run-command';
import { runner, verifyCriterion } from '../../node/process/run-criterion';
import { assertReadable } from '../../node/process/verify-step';
import { type Command, ROOT_OPTION } from '../command';
import { atMost, fileNamed } from '../new-file';
import { FORMAT_OPTION, FORMATS } from '../plans';
import { Failures, openProject } from '../targets';
import { oneLine, print, printJson } from '../terminal';
import { agreedRun, RUN_OPTIONS } from '../verify/consent';

const WORDS = {
  unchanged: '✓ unchanged ',
  moved: '→ moved     ',
  changed: '✗ changed   ',
  gone: '✗ gone      ',
  unpinned: '☐ not pinned',
  unknown: '? not read  ',
};

export const command: Command = {
  operands: 'PLAN',
  description:
    "Recheck an ecosystem plan's verified facts against their pins, and rerun their commands\nExit code 1 means that a place has changed or gone, or that a command no longer shows its fact. Nothing is written.",
  options: {
    root: ROOT_OPTION,
    format: FORMAT_OPTION,
    run: { description: 'Rerun the commands that facts give as evidence' },
    ...RUN_OPTIONS,
  },

  async run(args) {
    atMost(1, args);
    const format = args.choice('format', FORMATS);
    const file = fileNamed(args, args.operands[0], 'an ecosystem plan');
    const failures = new Failures();
    const project = openProject(args.root(), failures);
    const { root } = project;
    const context = ecosystemPlanAt(project, file);
    const places = citedPlaces(context);
    const criteria = factCommands(context, { posixShell: POSIX_SHELL, root });
    const commands: CriterionReport[] = [];
    if (args.flag('run') || args.flag('yes')) {
      const facts = criteria.map((each): PreparedStep => ({
        path: context.path,
        id: `in line ${each.line}`,
        title: '',
        type: 'fact',
        criteria: [each],
        addresses: [],
      }));
      if (facts[0]) assertReadable(root, facts[0]);
      const run = runner(await agreedRun(facts, root, args));
      for (const criterion of criteria) commands.push(await verifyCriterion(criterion, false, run));
    }
    const notRun = criteria.slice(commands.length).map(({ text, line }) => ({ text, line }));
    const lines = [
      ...places.map(({ state, place, now, claim }) =>
        oneLine(`${WORDS[state]} ${place}${now ? `, now in line ${now}` : ''}: ${claim}`),
      ),
      ...commands.flatMap(criterionLines),
      ...(notRun.length > 0 ? [`Not rerun: ${counted(notRun.length, 'fact')} with a command. Add --run.`] : []),
    ];
    if (format === 'json') printJson({ version: 1, places, commands, notRun });
    else print(lines.join('\n') || 'No verified fact cites a file or a command.');
    if (failures.count > 0 || commands.some(({ outcome }) => outcome === 'cancelled')) return 2;
    const isAmiss =
      places.some(({ state }) => state === 'changed' || state === 'gone') ||
      commands.some(({ outcome }) => outcome === 'failed');
    return isAmiss ? 1 : 0;
  },
};
