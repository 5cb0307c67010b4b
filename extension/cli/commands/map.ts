import fs from 'node:fs';
import { mapMarkdown } from '../../../shared/workflows/ecosystem/map/markdown';
import { mapText } from '../../../shared/workflows/ecosystem/map/text';
import { mapEcosystem } from '../../node/ecosystem/map';
import { type Command, CommandError, ROOT_OPTION } from '../command';
import { Failures, openProject } from '../targets';
import { print, printable, printJson } from '../terminal';

const FORMATS = ['text', 'json', 'markdown'] as const;

export const command: Command = {
  operands: '[DIR…]',
  description:
    'Map repositories: their state, packages, services and dependencies\nA DIR is a repository or a folder of them. The default is the root and its configured roots. Nothing is written.',
  options: {
    root: ROOT_OPTION,
    format: { choices: FORMATS, description: 'The output (default: text)' },
  },

  async run(args) {
    const format = args.choice('format', FORMATS);
    const root = args.root();
    const failures = new Failures();
    const given = args.operands.map((operand) => {
      const folder = args.locate(operand);
      if (fs.existsSync(folder) && fs.statSync(folder).isDirectory()) return folder;
      throw new CommandError(`${operand}: no such folder`);
    });
    const folders = given.length > 0 ? given : openProject(root, failures).folders;
    const map = await mapEcosystem({ root, folders, mayCallGit: true });
    if (format === 'json') printJson({ version: 1, ...map });
    else print(printable(format === 'markdown' ? mapMarkdown(map) : mapText(map)));
    return failures.count > 0 ? 2 : 0;
  },
};
