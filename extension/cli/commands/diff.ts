import type { ComparedFile, Comparison } from '../../../shared/engine/compare-work';
import { workRules } from '../../../shared/checks/work/rules';
import { counted } from '../../../shared/base/quote';
import { skippedLine } from '../../../shared/view/protocol/words';
import { planAt } from '../../node/distinct-plans';
import { causeOf } from '../../node/disk/text-file';
import { compareWithPlan } from '../../node/work';
import { type Command, CommandError, ROOT_OPTION } from '../command';
import { exitCodeFor, FAIL_ON_OPTION } from '../fail-on';
import { githubAnnotations } from '../formats/github';
import { sarifLog } from '../formats/sarif';
import { findingText, tally } from '../formats/text';
import { Failures, openProject } from '../targets';
import { colors, oneLine, print, printJson } from '../terminal';

const FORMATS = ['text', 'json', 'sarif', 'github'] as const;
const MAX_LISTED = 30;

export const command: Command = {
  operands: 'PLAN',
  description:
    "Compare the work in the repository with a plan\nUncommitted and untracked files count. It changes nothing, and runs none of the plan's commands.",
  options: {
    root: ROOT_OPTION,
    since: { value: 'REF', description: 'The commit to compare with (default: the last one before the work began)' },
    format: { choices: FORMATS, description: 'The output (default: text)' },
    'fail-on': FAIL_ON_OPTION,
  },

  async run(args) {
    const format = args.choice('format', FORMATS) ?? 'text';
    const exitCode = exitCodeFor(args);
    const [operand, other] = args.operands;
    if (operand === undefined || other !== undefined) throw new CommandError('Name one plan: planwarden diff PLAN');
    const failures = new Failures();
    const project = openProject(args.root(), failures);
    let context;
    try {
      context = planAt(project, args.locate(operand));
    } catch (error) {
      throw new CommandError(`${operand}: ${causeOf(error)}`);
    }
    const comparison = await compareWithPlan(project, context, args.text('since'));
    const { findings } = comparison;
    if (format === 'json') printJson({ version: 1, ...comparison });
    else if (format === 'sarif') printJson(sarifLog(project.root, findings, workRules));
    else if (format === 'github') print(githubAnnotations(project.root, findings));
    else print(asText(comparison));
    return exitCode(findings, failures);
  },
};

const TITLES: Readonly<Record<ComparedFile['state'], string>> = {
  done: 'Done',
  'to-do': 'Still to do',
  untouched: 'Marked as done, but untouched',
  unplanned: 'Not in the plan',
  expected: 'No surprise',
};

function asText({ since, plan, files, findings, skipped }: Comparison): string {
  const lists = Object.entries(TITLES).flatMap(([state, title]) => {
    const all = files.filter((file) => file.state === state);
    const rest =
      all.length > MAX_LISTED ? [colors.dim(`  and ${all.length - MAX_LISTED} more; --format json lists them`)] : [];
    return all.length > 0
      ? [colors.bold(`${title} (${all.length})`), ...all.slice(0, MAX_LISTED).map(fileText), ...rest, '']
      : [];
  });
  const notes = [...findings.map(findingText), ...skipped.map((each) => colors.dim(oneLine(skippedLine(each))))];
  const planned = files.filter((file) => file.planned);
  const progress = `${planned.filter(({ state }) => state === 'done').length} of ${counted(planned.length, 'planned file')} done`;
  const summary = `${oneLine(plan)} since ${since.slice(0, 7)}: ${progress}, ${tally(findings, skipped.length === 0)}${skipped.length > 0 ? ', partly checked' : ''}.`;
  return [...lists, ...notes, ...(notes.length > 0 ? [''] : []), summary].join('\n');
}

function fileText({ path, from, planned, actual, reason, state }: ComparedFile): string {
  const action = (state === 'done' ? actual : undefined) ?? planned ?? actual ?? '';
  return `  ${action.padEnd(6)}  ${oneLine(from ? `${from} → ${path}` : path)}${reason ? colors.dim(`  ${reason}`) : ''}`;
}
