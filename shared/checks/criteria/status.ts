/** The ways in which a shell line ends well although a command in it has failed. */

import { type Command, parseShell } from '../shell/shell';
import { hasFlag, isSearch, mannerOf, nameOf } from './manner';

const PREPARES = /^(?:cd|pushd|set|export|unset)$/;
const FORGIVING_FLAG =
  /^--(?:if-present|exit-zero|no-errors?-on-unmatched(?:-pattern)?|issues-exit-code=0|ignore-errors|fail-never|no-bail)$|^-D(?:maven\.test\.failure\.ignore|ignoreFailures)/;

/** The commands of the text that `bash -c` or `eval` is given. */
function innerCommands({ program, args }: Command): readonly Command[] {
  if (program === 'eval') return parseShell(args.map(({ text }) => text).join(' '));
  const flag = /^(?:ba|z|da|k)?sh$/.test(program) ? args.findIndex(({ text }) => /^-[a-z]*c$/.test(text)) : -1;
  return flag < 0 ? [] : parseShell(args[flag + 1]?.text ?? '');
}

export function withInnerCommands(commands: readonly Command[]): Command[] {
  return commands.flatMap((command) => [command, ...withInnerCommands(innerCommands(command))]);
}

/** The pipe that ends a line, or its last command alone. The shell can tell the status of each of its members. */
export function lastPipe(commands: readonly Command[]): Command[] {
  const outer = commands.filter(({ hiddenBy }) => !hiddenBy.includes('substitution'));
  return outer.slice(outer.slice(0, -1).findLastIndex(({ joiner }) => joiner !== '|') + 1);
}

/** Why the exit status may not show a failure. The failures of `watched` commands are seen in another way. */
export function hiddenStatus(commands: readonly Command[], watched: readonly Command[] = []): string | undefined {
  const failsAnyway = commands.every(
    ({ fallback, program, args }) =>
      !fallback || program === 'false' || (program === 'exit' && Number(args[0]?.text) > 0),
  );
  for (const command of commands) {
    const { program, args, hiddenBy } = command;
    const forgiving = args.find(({ text }) => FORGIVING_FLAG.test(text))?.text;
    if (forgiving) return `With ${forgiving} it passes even if the check fails or does not run.`;
    if (/^g?make$/.test(program) && hasFlag(command, 'nit', /^--(?:dry-run|just-print|touch)$/))
      return 'With that flag make passes even if the check fails or does not run.';
    const inner = innerCommands(command);
    const isVeiled = inner.some((each) => each.negated || isSearch(each)) || hiddenStatus(inner) !== undefined;
    if (isVeiled) return `What ${program} is given to run could fail unseen. Use the plain command.`;
    const concealer = hiddenBy.find((by) => {
      if (by === '|' && watched.includes(command)) return false;
      if (by === '||') return !failsAnyway;
      // These complain when they fail, and a complaint keeps a line of several commands from passing.
      if (by === ';') return !PREPARES.test(program);
      return !hiddenBy.includes('substitution') || mannerOf(command) === 'check' || command.divertsErrors;
    });
    if (concealer) {
      const by = concealer === 'control' ? 'its condition or loop' : concealer === 'substitution' ? '$(…)' : concealer;
      return `The exit status of ${nameOf(command)} is hidden by ${by}. Use the plain command, or join with &&.`;
    }
  }
  return undefined;
}
