import { flags, readArguments } from './arguments';
import { packageManager, scriptIn } from './package-manager';
import type { Tool } from './tool';

const FLAGS = flags({
  folder: '--prefix -C',
  package: '--workspace -w',
  value: '--loglevel --script-shell --cache --registry --userconfig',
  all: '--workspaces --ws -ws',
  optional: '--if-present',
  plain: '--silent -s --quiet -q --verbose --ignore-scripts --foreground-scripts --offline --no-color',
});

export const npm: Tool = {
  ...packageManager,
  program: 'npm',
  requests(args) {
    const { operands, request } = readArguments(FLAGS, args);
    const script = scriptIn(operands, (name) => /^(?:test|start|stop)$/.test(name));
    if (!script) return [];
    const atTop = args.some(({ text }) => text === '--include-workspace-root');
    return [{ ...request(script.name, 'anywhere'), ...script, atTop }];
  },
};
