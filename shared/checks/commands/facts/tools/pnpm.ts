import { flags, readArguments } from './arguments';
import { noneOf, packageManager, scriptIn } from './package-manager';
import type { Tool } from './tool';

const FLAGS = flags({
  folder: '--dir -C --prefix',
  package: '--filter -F --filter-prod',
  value: '--reporter --loglevel --workspace-concurrency --resume-from',
  all: '--recursive -r --parallel',
  top: '--workspace-root -w',
  optional: '--if-present',
  plain: '--silent -s --stream --sequential --aggregate-output --no-bail --fail-if-no-match --color --no-color',
});

const isScript = noneOf(
  'approve-builds ci deploy doctor env fetch import licenses m multi prune recursive root self-update server setup store',
);

export const pnpm: Tool = {
  ...packageManager,
  program: 'pnpm',
  requests(args) {
    const { operands, request } = readArguments(FLAGS, args);
    const script = scriptIn(operands, isScript);
    if (!script) return [];
    // `test` is a command of pnpm's, so it takes pnpm's flags after it too.
    const reach = script.shorthand && script.name.text === 'test' ? 'anywhere' : 'leading';
    return [{ ...request(script.name, reach), ...script, mayBeProgram: script.shorthand }];
  },
};
