import path from 'node:path';
import type { Remark } from '../../../shared/workflows/compile';
import { UPLAN_FILE } from '../../../shared/records/cvm/files';
import { uplanText } from '../../../shared/methods/step/cvm/uplan';
import { counted } from '../../../shared/base/quote';
import { compilePlan, cvmFolder, writeUplan } from '../../node/cvm';
import { assertClean } from '../../node/disk/encoding';
import { relativePath } from '../../node/disk/paths';
import { Project } from '../../node/project';
import { causeOf, readTextFile } from '../../node/disk/text-file';
import { type Command, CommandError, ROOT_OPTION } from '../command';
import { complain, oneLine, print, printable } from '../terminal';

const VERSIONS = ['current', '1.2'] as const;

export const command: Command = {
  operands: 'PLAN',
  description:
    "Compile a step or TDDAB plan to CVM's .cvm/uplan.json\nPLAN is a single file, an index, or any part of a multi-file plan.",
  options: {
    root: ROOT_OPTION,
    stdout: { description: 'Print the JSON and write nothing' },
    cvm: { choices: VERSIONS, description: 'The CVM to match; 1.2 cuts keys at 40 characters (default: current)' },
  },

  run(args) {
    const [operand, ...others] = args.operands;
    if (!operand || others.length > 0)
      throw new CommandError('compile takes one plan. See "planwarden compile --help".');
    const version = args.choice('cvm', VERSIONS);
    const root = args.root();
    const file = args.locate(operand);
    // CVM runs in the root, so a path from elsewhere would lead nowhere.
    const givenPath = path.resolve(root, operand) === file ? operand : undefined;
    const compiled = attempt(operand, () =>
      compilePlan(new Project(root), file, readTextFile(file).text, { version, givenPath }),
    );
    const { uplan } = compiled;
    if (!uplan) {
      for (const refusal of compiled.refusals) tell('error', refusal);
      complain(`${operand}: not compiled: ${counted(compiled.refusals.length, 'error')}. Nothing was written.`);
      return 1;
    }
    for (const source of uplan.sourceFiles ?? [file])
      attempt(`${relativePath(root, source)}: not compiled`, () => assertClean(readTextFile(source).encoding));
    for (const warning of compiled.warnings) tell('warning', warning);
    if (args.flag('stdout')) {
      print(uplanText(uplan));
      return 0;
    }
    const target = relativePath(root, path.join(cvmFolder(root), UPLAN_FILE));
    const { warning } = attempt(`${target}: not written`, () => writeUplan(root, uplan));
    if (warning) complain(`warning: ${warning}`);
    print(
      printable(
        `Compiled ${counted(uplan.blocks.length, `${uplan.type === 'step' ? 'step' : 'TDDAB'} block`)} to ${target}.`,
      ),
    );
    return 0;
  },
};

function attempt<T>(subject: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new CommandError(`${subject}: ${causeOf(error)}`);
  }
}

function tell(severity: 'error' | 'warning', { path: file, line, column, message, rule }: Remark): void {
  process.stderr.write(`${oneLine(`${file}:${line}:${column}: ${severity}: ${message}${rule ? ` [${rule}]` : ''}`)}\n`);
}
