import fs from 'node:fs';
import path from 'node:path';
import type { PlanCheck } from '../../../shared/workflows/audit-report/plan-check';
import { undeclaredWriter } from '../../../shared/workflows/audit-report/plan-check/rule';
import type { PlanContext } from '../../../shared/core/types';
import { counted } from '../../../shared/base/quote';
import type { AuditResult } from '../../../shared/code/audit/types';
import { auditFolder } from '../../node/audit-folder';
import { isInside } from '../../node/disk/paths';
import type { Project } from '../../node/project';
import { causeOf, readTextFile } from '../../node/disk/text-file';
import { type Arguments, type Command, CommandError, ROOT_OPTION } from '../command';
import { exitCodeFor, FAIL_ON_OPTION } from '../fail-on';
import { githubAnnotations } from '../formats/github';
import { sarifLog } from '../formats/sarif';
import { findingText, tally } from '../formats/text';
import { tuneForAudit } from '../short-run';
import { Failures, openProject } from '../targets';
import { colors, print, printable, printJson, printLargeJson } from '../terminal';

/** It starts the plan engine, which a plain audit does without. */
const planCheck = (): Promise<typeof import('../../../shared/workflows/audit-report/plan-check')> =>
  import('../../../shared/workflows/audit-report/plan-check');

const FORMATS = ['text', 'json', 'markdown', 'sarif', 'github'] as const;

export const command: Command = {
  operands: '[DIR]',
  description: 'Audit TypeScript and JavaScript for state with more than one owner\nThe default folder is the root.',
  options: {
    root: ROOT_OPTION,
    format: { choices: FORMATS, description: 'The output (default: text); markdown is the audit report' },
    plan: { value: 'FILE', description: "Report only where the code has a writer that this plan's owners rule out" },
    'fail-on': FAIL_ON_OPTION,
  },

  async run(args) {
    tuneForAudit();
    const format = args.choice('format', FORMATS) ?? 'text';
    const exitCode = exitCodeFor(args);
    const planName = args.text('plan');
    if (planName !== undefined && format === 'markdown')
      throw new CommandError('--plan writes no report: choose another --format');
    const folder = folderOf(args);
    const failures = new Failures();
    // A folder elsewhere is a project of its own, with its own configuration and paths.
    const project = openProject(isInside(args.root(), folder) ? args.root() : folder, failures);
    const plan = planName === undefined ? undefined : await readPlan(planName, args, project);

    const result = await auditFolder(project, folder, { onUnreadable: (file, error) => failures.add(file, error) });
    for (const failure of result.failures) failures.add('audit', failure);
    const checked = plan && (await planCheck()).checkPlanAgainstCode(plan, result);
    const { findings, ...claims } = checked ?? { findings: result.findings };

    if (format === 'json')
      printLargeJson({ ...result, findings, ...(plan && { plan: { path: plan.path, ...claims } }) });
    else if (format === 'markdown')
      print(
        printable(
          (await import('../../../shared/workflows/audit-report/report')).auditReport(result, path.basename(folder)),
        ),
      );
    else if (format === 'github') print(githubAnnotations(project.root, findings));
    else if (format === 'sarif') {
      const { sourceRules } = await import('../../../shared/code/audit');
      printJson(sarifLog(project.root, findings, [...sourceRules, undeclaredWriter]));
    } else print(plan && checked ? await planCheckText(plan.path, checked) : asText(result));
    return exitCode(findings, failures);
  },
};

function folderOf(args: Arguments): string {
  const [operand, extra] = args.operands;
  if (extra !== undefined) throw new CommandError('audit takes one folder, which holds both ends of the messages');
  const folder = operand === undefined ? args.root() : args.locate(operand);
  if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new CommandError(`${operand}: no such folder`);
  return folder;
}

async function readPlan(name: string, args: Arguments, project: Project): Promise<PlanContext> {
  const { asPlan } = await planCheck();
  const file = args.locate(name);
  try {
    return asPlan(project.inputFor(file, readTextFile(file).text));
  } catch (error) {
    throw new CommandError(`${name}: ${causeOf(error)}`);
  }
}

async function planCheckText(file: string, checked: PlanCheck): Promise<string> {
  const { planCheckSummary } = await planCheck();
  const notes = checked.unmatched.map(({ line, message }) => colors.dim(printable(`${file}:${line}  ${message}`)));
  const body = [...checked.findings.map(findingText), ...notes];
  return [...body, ...(body.length > 0 ? [''] : []), planCheckSummary(checked)].join('\n');
}

function asText({ files, containers, variables, findings, skipped }: AuditResult): string {
  const left =
    skipped.length > 0 ? ` Left out ${counted(skipped.length, 'file')}: tests, generated or oversized code.` : '';
  if (files === 0) return `No TypeScript or JavaScript was found to audit.${left}`;
  const contested = variables.filter((variable) => variable.contested).length;
  const inventory = `${counted(containers.length, 'container')}, ${counted(variables.length, 'variable')}, ${contested} contested`;
  const summary = `Audited ${counted(files, 'file')} (${inventory}): ${tally(findings)}.${left}`;
  return [...findings.map(findingText), ...(findings.length > 0 ? [''] : []), summary].join('\n');
}
