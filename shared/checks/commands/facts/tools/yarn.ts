import { flags, readArguments } from './arguments';
import { noneOf, packageManager, scriptIn } from './package-manager';
import type { Tool } from './tool';

const FLAGS = flags({
  folder: '--cwd',
  top: '--top-level -T',
  plain: '--silent -s --verbose --non-interactive --offline --inspect --inspect-brk',
});

const isScript = noneOf(
  'check constraints explain global licenses node npm plugin set unplug upgrade-interactive workspaces',
);

export const yarn: Tool = {
  ...packageManager,
  program: 'yarn',
  requests(args) {
    const { operands, request } = readArguments(FLAGS, args);
    const [, workspace] = operands[0]?.text === 'workspace' ? operands.splice(0, 2) : [];
    const script = scriptIn(operands, isScript);
    if (!script) return [];
    const read = request(script.name, 'leading');
    return [{ ...read, ...script, packages: workspace && !read.atTop ? [workspace.text] : [], mayBeProgram: true }];
  },
  runsAnyway(request, surroundings) {
    const name = request.name.text;
    // A name with a colon runs from anywhere if just one package has it.
    const isShared = name.includes(':') && surroundings.definers().filter(({ has }) => has(name)).length === 1;
    return isShared || packageManager.runsAnyway(request, surroundings);
  },
};
