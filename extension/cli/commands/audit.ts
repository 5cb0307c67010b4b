import fs from 'node:fs';
import { counted } from '../../../shared/rules/quote';
import type { AuditResult } from '../../../shared/source-audit/types';
import { isInside, relativePath } from '../../node/paths';
import { collectSourceFiles } from '../../node/source-files';
import { type Command, CommandError, ROOT_OPTION } from '../command';
import { exitCodeFor, FAIL_ON_OPTION } from '../fail-on';
import { githubAnnotations } from '../formats/github';
import { sarifLog } from '../formats/sarif';
import { findingText, tally } from '../formats/text';
import { Failures, openProject } from '../targets';
import { print, printJson } from '../terminal';

const FORMATS = ['text', 'json', 'sarif', 'github'] as const;

export const command: Command = {
  operands: '[DIR]',
  description: 'Audit TypeScript and JavaScript for state with more than one owner\nThe default folder is the root.',
  options: {
    root: ROOT_OPTION,
    format: { choices: FORMATS, description: 'The output (default: text)' },
    'fail-on': FAIL_ON_OPTION,
  },

  async run(args) {
    const format = args.choice('format', FORMATS) ?? 'text';
    const exitCode = exitCodeFor(args);
    const [operand, extra] = args.operands;
    if (extra !== undefined) throw new CommandError('audit takes one folder, which holds both ends of the messages');
    const folder = operand === undefined ? args.root() : args.locate(operand);
    if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory())
      throw new CommandError(`${operand}: no such folder`);
    // A folder elsewhere is a project of its own, with its own configuration and paths.
    const root = isInside(args.root(), folder) ? args.root() : folder;
    const failures = new Failures();
    const { config } = openProject(root, failures);
    const files = collectSourceFiles(root, folder, { onUnreadable: (file, error) => failures.add(file, error) });

    const { auditSource, sourceRules } = await import('../../../shared/source-audit');
    const result = auditSource(files, { rules: config.rules, folder: relativePath(root, folder) });
    for (const failure of result.failures) failures.add('audit', failure);

    if (format === 'json') printJson(result);
    else if (format === 'sarif') printJson(sarifLog(result.findings, sourceRules));
    else if (format === 'github') process.stdout.write(githubAnnotations(result.findings));
    else print(asText(result));
    return exitCode(result.findings, failures);
  },
};

function asText({ files, containers, variables, findings, skipped }: AuditResult): string {
  const left =
    skipped.length > 0 ? ` Left out ${counted(skipped.length, 'file')}: tests, generated or oversized code.` : '';
  if (files === 0) return `No TypeScript or JavaScript was found to audit.${left}`;
  const contested = variables.filter((variable) => variable.contested).length;
  const inventory = `${counted(containers.length, 'container')}, ${counted(variables.length, 'variable')}, ${contested} contested`;
  const summary = `Audited ${counted(files, 'file')} (${inventory}): ${tally(findings)}.${left}`;
  return [...findings.map(findingText), ...(findings.length > 0 ? [''] : []), summary].join('\n');
}
