import fs from 'node:fs';
import { mapMarkdown } from '../../../shared/workflows/ecosystem/map/markdown';
import { mapText } from '../../../shared/workflows/ecosystem/map/text';
import { isMarkdownPath } from '../../../shared/base/paths';
import { planAt } from '../../node/distinct-plans';
import { ecosystemPlansIn, mapEcosystem } from '../../node/ecosystem/map';
import { type Command, CommandError, ROOT_OPTION } from '../command';
import { Failures, openProject } from '../targets';
import { print, printable, printJson } from '../terminal';

const FORMATS = ['text', 'json', 'markdown'] as const;

export const command: Command = {
  operands: '[DIR…|PLAN]',
  description:
    'Map repositories: their state, packages, services and dependencies\nA DIR is a repository or a folder of them. The default is the root, its configured roots and what its ecosystem plans name. Nothing is written.',
  options: {
    root: ROOT_OPTION,
    format: { choices: FORMATS, description: 'The output (default: text)' },
  },

  async run(args) {
    const format = args.choice('format', FORMATS);
    const root = args.root();
    const failures = new Failures();
    const places = args.operands.map((operand) => {
      const place = args.locate(operand);
      if (fs.existsSync(place) && (isMarkdownPath(place) || fs.statSync(place).isDirectory())) return place;
      throw new CommandError(`${operand}: no such folder`);
    });
    const given = places.filter((place) => fs.statSync(place).isDirectory());
    const files = places.filter((place) => !given.includes(place));
    const project = given.length > 0 && files.length === 0 ? undefined : openProject(root, failures);
    const plans =
      project && (files.length > 0 ? files.map((file) => planAt(project, file)) : ecosystemPlansIn(project));
    const map = await mapEcosystem({ root, folders: [...(project?.folders ?? []), ...given], plans, mayCallGit: true });
    if (format === 'json') printJson({ version: 1, ...map });
    else print(printable(format === 'markdown' ? mapMarkdown(map) : mapText(map)));
    return failures.count > 0 ? 2 : 0;
  },
};
