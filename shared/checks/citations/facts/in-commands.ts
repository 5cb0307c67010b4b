import { foldersOf } from '../../shell/folders';
import { operandsOf, type Command, type Word } from '../../shell/shell';
import { MENTION, perhaps, surely } from './intent';
import { readPath } from './path-token';
import type { InlineCitation, Purpose } from './types';

/** Their first operand is a pattern or a program, however much it looks like a path. */
const PATTERN_FIRST = /^(?:grep|egrep|rg|sed|awk|jq|yq)$/;
/** Their operands must exist. Those of other programs may be filters, outputs or remote paths. */
const READS =
  /^(?:grep|egrep|rg|sed|awk|cat|head|tail|wc|pytest|vitest|jest|mocha|playwright|rspec|mypy|ruff|eslint|git (?:rm|mv)|rm|mv|cp)$/;
const RUNS_SCRIPT = /^(?:node|tsx|ts-node|python3?|ruby|bash|sh|source)$/;
const isTestFile = ({ text }: Word): boolean => /\.(?:test|spec)\.\w+$/.test(text);
/** What these are given is source code, which no earlier command leaves behind. */
const RUNNER = /^(?:node|tsx|ts-node|python3?|ruby|bash|sh|pytest|vitest|jest|pip3?|uv)$/;
const RUN: Purpose = { ...MENTION, present: true };
const OUTPUT_FLAG = /^(?:-[oO]|--out\w*(?:-\w+)?)$/;

/** The paths that a line of commands names. After `cd` they are the ends of longer paths. */
export function citedByCommands(commands: readonly Command[]): InlineCitation[] {
  const folders = foldersOf(commands);
  return commands.flatMap((command) => {
    const operands = operandsOf(command);
    const action = command.program === 'git' ? `git ${operands.shift()?.text}` : command.program;
    if (PATTERN_FIRST.test(action)) operands.shift();
    const mayFail =
      command.joiner === '||' ||
      command.hiddenBy.includes('control') ||
      (action === 'rm' && command.args.some(({ text }) => /^-\w*f/.test(text)));
    const isAway = mayFail || (folders.get(command) ?? '..').startsWith('..');
    const isRead = (word: Word): boolean => {
      const flag = command.args[command.args.indexOf(word) - 1]?.text ?? '';
      if (/^(?:pip3?|uv)$/.test(action)) return /^(?:-[rc]|--requirement)$/.test(flag);
      // What follows a script's name is its own affair.
      if (RUNS_SCRIPT.test(action)) return word === operands[0] || isTestFile(word);
      return READS.test(action) || (/^(?:npm|pnpm|yarn|bun|deno)$/.test(action) && isTestFile(word));
    };
    return [
      ...cite(command.head, RUN, isAway || !/^(?:\.\/)?scripts\/|\/.*\.(?:sh|py|[cm]?js|ps1)$/.test(command.head.text)),
      ...operands.flatMap((word) =>
        cite(word, purposeOf(action, command, word, word === operands.at(-1)), isAway || !isRead(word)),
      ),
      ...command.outputs.flatMap((word) => cite(word, perhaps('create'), false)),
    ];
  });
}

function purposeOf(action: string, { args }: Command, word: Word, isLast: boolean): Purpose {
  if (/^(?:git )?rm(?:dir)?$/.test(action))
    return args.some(({ text }) => text === '--cached') ? MENTION : surely('delete');
  if (/^(?:git )?mv$/.test(action)) return isLast ? perhaps('create') : surely('move');
  if (RUNNER.test(action) && !OUTPUT_FLAG.test(args[args.indexOf(word) - 1]?.text ?? '')) return RUN;
  const isOutput = OUTPUT_FLAG.test(args[args.indexOf(word) - 1]?.text ?? '') && !PATTERN_FIRST.test(action);
  const creates = /^(?:touch|mkdir|tee|git add)$/.test(action) || (/^(?:cp|ln)$/.test(action) && isLast);
  return creates || isOutput ? perhaps('create') : MENTION;
}

function cite(word: Word, purpose: Purpose, hedged: boolean): InlineCitation[] {
  const isWrapped = word.to - word.from === word.text.length + 2;
  if ((word.quoted && !isWrapped) || !/[./\\]/.test(word.text)) return [];
  const token = readPath(word.text, word.from + (isWrapped ? 1 : 0), false);
  if (!token) return [];
  const { symbol: _, ...reference } = token;
  return [
    {
      ...reference,
      ...purpose,
      form: 'command',
      hedged,
      absent: false,
      present: purpose.present ?? false,
      symbols: [],
      address: undefined,
    },
  ];
}
