import type { Command } from './command';

function table(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

export function overview(commands: readonly (readonly [string, Command])[]): string {
  return `Planwarden checks a Markdown plan, helps to review it, and holds the work against it.

Usage: planwarden <command> [options]

${table(commands.map(([name, { description }]) => [name, description.split('\n')[0] ?? '']))}

"planwarden <command> --help" lists a command's options; "planwarden --version" prints the version.
Exit codes: 0 nothing found, 1 findings or a refused plan, 2 the command could not do its job.
`;
}

export function commandHelp(name: string, { operands, description, options }: Command): string {
  const rows = Object.entries(options).map(([key, option]) => {
    const value = option.value ?? option.choices?.join('|');
    return [value ? `--${key} ${value}` : `--${key}`, option.description] as const;
  });
  const usage = ['Usage: planwarden', name, operands, rows.length > 0 ? '[options]' : ''].filter(Boolean).join(' ');
  return [usage, description, ...(rows.length > 0 ? [table(rows)] : [])].join('\n\n');
}
