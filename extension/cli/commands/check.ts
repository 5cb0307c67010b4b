import path from 'node:path';
import { CONFIG_FILE } from '../../../shared/core/default-config';
import { Batch } from '../../../shared/engine/batch';
import { type CheckInput, examine, type Examined } from '../../../shared/engine/examine';
import { fileJson } from '../../../shared/engine/json';
import type { CheckResult } from '../../../shared/core/types';
import { Checker } from '../../node/checker';
import { assertClean, decode, encode, type Encoding } from '../../node/disk/encoding';
import { relativePath } from '../../node/disk/paths';
import { readTextFile } from '../../node/disk/text-file';
import { assertStaysIn, writeTextFile } from '../../node/disk/write-file';
import { type Command, CommandError, ROOT_OPTION } from '../command';
import { exitCodeFor, FAIL_ON_OPTION } from '../fail-on';
import { githubAnnotations } from '../formats/github';
import type { Reported } from '../formats/report';
import { sarifLog } from '../formats/sarif';
import { checkText } from '../formats/check-text';
import { tuneForCheck } from '../short-run';
import { Failures, findTargets, openProject } from '../targets';
import { complain, oneLine, print, printJson, readStandardInput, write } from '../terminal';
import { KINDS } from '../../../shared/core/kinds';
import { loadRules } from '../../../shared/engine/load';

const FORMATS = ['text', 'json', 'sarif', 'github'] as const;

export const command: Command = {
  operands: '[paths…]',
  description:
    'Check plans against their method and the repository\nA path is a file, a folder, a glob, or - for standard input. The default is the root.',
  options: {
    root: ROOT_OPTION,
    format: { choices: FORMATS, description: 'The output (default: text)' },
    kind: { choices: KINDS, value: 'KIND', description: `Check as this kind: ${KINDS.join(', ')}` },
    'fail-on': FAIL_ON_OPTION,
    fix: { description: 'Apply the fixes that keep the meaning; for standard input, print the fixed text' },
    'no-workspace': { description: "Look at no other file, except a plan's own parts" },
    'include-old': { description: 'Check old plans as if they were live' },
    facts: { description: 'With --format json: list where each path and name comes from' },
    'stdin-name': { value: 'PATH', description: 'The path that standard input stands for' },
  },

  async run(args) {
    tuneForCheck();
    const format = args.choice('format', FORMATS) ?? 'text';
    if (args.flag('facts') && format !== 'json') throw new CommandError('--facts needs --format json');
    const kind = args.choice('kind', KINDS);
    const exitCode = exitCodeFor(args);
    const operands = args.operands.filter((operand) => operand !== '-');
    const readsInput = operands.length < args.operands.length;
    const failures = new Failures();
    const project = openProject(args.root(), failures);
    // The part that cannot be read may be what excludes a file or turns a rule off.
    if (args.flag('fix') && failures.count > 0) throw new CommandError(`Nothing was fixed. Mend ${CONFIG_FILE} first.`);
    // Standard input is in no batch, since it may stand for a file that says something else.
    let batch: Batch | undefined;
    const inputFor = (file: string, text: string): CheckInput => ({
      ...project.inputFor(file, text),
      batch,
      ...(args.flag('no-workspace') && { workspace: undefined }),
      kind,
      evenIfOld: args.flag('include-old'),
    });

    const checker = new Checker(project, args.flag('facts') ? 'anything' : 'findings');

    const results: CheckResult[] = [];
    const facts: object[] = [];
    const check = async (examined: Examined): Promise<void> => {
      const { context, result } = await checker.analyse(examined);
      if (args.flag('facts') && context)
        facts[results.length] = (await import('../../../shared/workflows/facts')).factsJson(context);
      results.push(result());
    };
    if (readsInput) {
      if (args.flag('fix') && operands.length > 0)
        throw new CommandError('--fix takes standard input or files, not both');
      try {
        const { text, encoding } = decode(await readStandardInput());
        const input = inputFor(path.resolve(args.text('root') ?? '.', args.text('stdin-name') ?? '<stdin>'), text);
        if (args.flag('fix')) {
          const fixed = await checker.fix(input);
          write(encode(fixed, encoding));
          return exitCode((await checker.check({ ...input, text: fixed })).findings, failures);
        }
        tellOfBadBytes('standard input', encoding);
        await check(examine(input));
      } catch (error) {
        failures.add('standard input', error);
        // Whoever reads the output would take a summary for the fixed text.
        if (args.flag('fix')) return 2;
      }
    }

    const targets = findTargets(args.operands.length > 0 ? operands : [project.root], args, project, failures);
    batch = new Batch();
    for (const { file, named } of targets) {
      const name = relativePath(project.root, file);
      try {
        const { text, encoding } = readTextFile(file);
        let examined = examine(inputFor(file, text));
        if (args.flag('fix') && examined.context) {
          try {
            assertClean(encoding);
            const fixed = await checker.fix(inputFor(file, text));
            if (fixed !== text) {
              batch = new Batch();
              if (readTextFile(file).text !== text) throw new Error('it changed while it was being checked');
              assertStaysIn(project.root, file);
              writeTextFile(file, fixed, encoding);
              project.workspace.forget(file);
              complain(`${oneLine(name)}: fixed`);
              examined = examine(inputFor(file, fixed));
            }
          } catch (error) {
            batch = new Batch();
            failures.add(`${name}: not fixed`, error);
          }
        } else if (named || examined.context) tellOfBadBytes(name, encoding);
        if (named || examined.context) await check(examined);
      } catch (error) {
        failures.add(name, error);
      }
    }

    const findings = results.flatMap((result) =>
      result.findings.map((finding): Reported => ({ ...finding, file: result.path })),
    );
    if (format === 'json')
      printJson({ version: 1, files: results.map((result, at) => ({ ...fileJson(result), ...facts[at] })) });
    else if (format === 'sarif') printJson(sarifLog(project.root, findings, await loadRules()));
    else if (format === 'github') print(githubAnnotations(project.root, findings));
    else print(checkText(results, findings));
    return exitCode(findings, failures);
  },
};

function tellOfBadBytes(name: string, { fault }: Encoding): void {
  if (fault) complain(`warning: ${oneLine(name)}: ${fault}`);
}
