import type { CriterionStatus, PlanStatus, StepStatus } from '../../../shared/workflows/progress/status';
import { describeState, tallyOf } from '../../../shared/records/ticks/ticks';
import { skippedLine } from '../../../shared/view/protocol/words';
import { counted } from '../../../shared/base/quote';
import { type CheckedStatus, withChecks } from '../../node/checked-status';
import { currentStatus } from '../../node/plan-status';
import { type Command, ROOT_OPTION } from '../command';
import { findPlans, FORMAT_OPTION, FORMATS } from '../plans';
import { Failures, openProject } from '../targets';
import { colors, oneLine, print, printJson } from '../terminal';

const MARKS = { open: '☐', ticked: '☑', verified: '✓', stale: '~', failed: '✗' };

export const command: Command = {
  operands: '[paths…]',
  description: 'Show how far plans have come\nA path is a file, a folder or a glob. The default is the root.',
  options: { root: ROOT_OPTION, format: FORMAT_OPTION },

  async run(args) {
    const format = args.choice('format', FORMATS);
    const failures = new Failures();
    const project = openProject(args.root(), failures);
    const found = findPlans(args, project, failures);
    const plans = await withChecks(project, await currentStatus(project.root, found), found);
    for (const { path, faults } of plans) for (const fault of faults) failures.add(path, fault);
    if (format === 'json') printJson({ version: 1, plans });
    else if (plans.length === 0) print('No plan was found.');
    else
      print(
        plans
          .flatMap((plan) => [
            ...planLines(plan, plans.length === 1),
            ...readinessLines(plan, plans.length === 1),
            ...skippedLines(plan),
          ])
          .join('\n'),
      );
    return failures.count > 0 ? 2 : 0;
  },
};

function planLines({ path, kind, dialect, tasks, steps, verified = [] }: PlanStatus, inDetail: boolean): string[] {
  const name = `${colors.bold(oneLine(path))} ${colors.dim(`(${dialect ?? kind})`)}`;
  const ofTasks = tasks.total > 0 ? `${tasks.done} of ${counted(tasks.total, 'task')} done` : 'no tasks';
  const heading = `${name}: ${steps ? `${steps.filter(({ done }) => done).length} of ${counted(steps.length, 'step')} done` : ofTasks}`;
  return [
    heading,
    ...(steps ?? verified).flatMap((step) => [
      stepLine(step),
      ...(inDetail ? step.criteria.flatMap(criterionLines) : []),
    ]),
  ];
}

function readinessLines({ readiness }: CheckedStatus, inDetail: boolean): string[] {
  const met = readiness.filter(({ answer }) => answer === 'met');
  const lines = readiness.map(
    ({ question, answer, detail }) =>
      `    ${answer.replace('-', ' ').padEnd(11)} ${question} ${colors.dim(oneLine(detail))}`,
  );
  return [`  readiness: ${met.length} of ${readiness.length} met`, ...(inDetail ? lines : [])];
}

const skippedLines = ({ skipped }: CheckedStatus): string[] =>
  skipped.map((entry) => `  ${colors.dim(oneLine(skippedLine(entry)))}`);

function stepLine({ id, title, done, finishedByCvm, provesNothing, criteria }: StepStatus): string {
  const tally = tallyOf(criteria.map(({ state }) => state));
  const note = [finishedByCvm && 'finished by CVM', tally, provesNothing && 'proves nothing: all held before the work']
    .filter(Boolean)
    .join('; ');
  return `  ${done ? colors.green('✓') : '☐'} ${oneLine([title.includes(id) ? '' : id, title].join(' ').trim())} ${colors.dim(`(${note})`)}`;
}

function criterionLines({ text, time, evidence, ...standing }: CriterionStatus): string[] {
  const record = time === undefined ? [] : [describeState({ ...standing, tick: { time, evidence } })];
  return [
    `      ${MARKS[standing.state]} ${oneLine(text)}`,
    ...record.map((line) => `        ${colors.dim(oneLine(line))}`),
  ];
}
