import { flags, readArguments } from './arguments';
import { noneOf, packageManager, scriptIn } from './package-manager';
import type { Tool } from './tool';

const FLAGS = flags({
  folder: '--cwd',
  package: '--filter -F',
  value: '--env-file --shell --elide-lines',
  all: '--workspaces',
  optional: '--if-present',
  plain: '--silent --bun -b --watch --hot --smol',
});

const isScript = noneOf('build pm repl test x');

export const bun: Tool = {
  ...packageManager,
  program: 'bun',
  requests(args) {
    const { operands, request } = readArguments(FLAGS, args);
    const script = scriptIn(operands, isScript);
    return script ? [{ ...request(script.name, 'leading'), ...script, mayBeProgram: true }] : [];
  },
};
