import { perContext } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import { isSaidAbsent, isTentative } from '../../citations/facts/hedges';
import { isDoneAt } from '../../lifecycle/lifecycle';
import { commandLinesOf, type CommandLine } from '../../shell/find';
import { foldersOf } from '../../shell/folders';
import type { Command } from '../../shell/shell';
import { splitStatements } from '../../../language/statements';

/** A command that is still to be run, and whose failure the plan does not provide for. */
export interface Run {
  readonly command: Command;
  readonly line: CommandLine;
  /** The folder that `cd` has led to, if it can be known. It holds for the rest of its line or code block. */
  readonly cwd: string | undefined;
}

export const runsOf: (context: PlanContext) => readonly Run[] = perContext((context) => {
  const sessions = new Map<object, CommandLine[]>();
  for (const line of commandLinesOf(context)) {
    const key = line.form === 'fence' ? line.holder : line;
    if (!sessions.has(key)) sessions.set(key, []);
    sessions.get(key)?.push(line);
  }
  return [...sessions.values()].flatMap((lines) => {
    const folders = foldersOf(lines.flatMap(({ commands }) => commands));
    return lines
      .filter(({ start }) => !isDoneAt(context, start))
      .flatMap((line) =>
        line.commands
          .filter(({ joiner }) => joiner !== '||')
          .map((command) => ({ command, line, cwd: folders.get(command) })),
      );
  });
});

/** A remark such as "# or go generate" shows that the author guessed. */
export const isGuessed = ({ form, text }: CommandLine): boolean => form === 'fence' && /#.{0,40}\bor\b/i.test(text);

/** An example, an option, or something that the plan says is not there. */
export function isHedged({ plan }: PlanContext, line: CommandLine): boolean {
  if (line.form === 'fence') return /#.{0,40}\b(?:if|optional|new)\b/i.test(line.text);
  const plain = (start: number, end: number): string =>
    plan.text
      .slice(start, end)
      .toLowerCase()
      .replace(/`[^`]*`/g, 'x')
      .replace(/[`*]/g, '')
      .replace(/\s+/g, ' ');
  const tick = line.form === 'code' ? 1 : 0;
  const before = splitStatements(plain(Math.max(line.holder.start, line.start - 120), line.start - tick)).at(-1) ?? '';
  const [after = ''] = splitStatements(plain(line.end + tick, Math.min(line.holder.end, line.end + 80)));
  return isSaidAbsent(before, after) || isTentative(before, after);
}
