import { type Command, parseShell } from '../facts/commands';
import type { Check, Claim, Manner } from './types';

const SEARCH = /^(?:[ef]?grep|rg|ag|ack|findstr|git grep)$/;
const LISTING = /^(?:find|fd|ls|git ls-files)$/;
const REPORT =
  /^(?:git .*|gh|cat|head|tail|tee|echo|printf|true|sed|awk|jq|yq|sort|uniq|cut|tr|xargs|stat|du|curl|wget|gofmt|goimports|psql|mysql|sqlite3|redis-cli)$/;
/** With these a reporting program answers by its exit status. */
const DECISIVE_FLAGS: Readonly<Record<string, RegExp>> = {
  git: /^--(?:exit-code|quiet|check|verify|error-unmatch)$/,
  curl: /^(?:--fail|-[a-zA-Z]{0,8}f[a-zA-Z]{0,8})$/,
  jq: /^(?:-e|--exit-status)$/,
};
const TAKES_VALUE = /^(?:-[a-zA-Z]{0,8}[efABCm]|--(?:regexp|file|include|exclude|exclude-dir|max-count))$/;
const LONGEST_COMMAND = 2000;
const FAILS_UNSEEN = 'Its command could fail unseen and still find nothing. Use the plain command.';
const LAST_ONLY = 'Only the last of its commands sets the exit status.';

function nameOf({ program, args }: Command): string {
  return program === 'git' ? `git ${args.find(({ text }) => !text.startsWith('-'))?.text}` : program;
}

/** Whether one of some one-letter flags is given, alone or in a cluster, or a long flag that matches. */
function hasFlag({ args }: Command, letters: string, long: RegExp): boolean {
  const short = new RegExp(`^-[a-zA-Z]*[${letters}]`);
  return args.some(({ text, quoted }) => !quoted && (short.test(text) || long.test(text)));
}

function mannerOf(command: Command): Manner {
  const name = nameOf(command);
  if (SEARCH.test(name)) return hasFlag(command, 'c', /^--count/) ? 'search-count' : 'search';
  if (name === 'wc') return 'count';
  if (command.args.some(({ text }) => DECISIVE_FLAGS[command.program]?.test(text))) return 'check';
  return LISTING.test(name) ? 'listing' : REPORT.test(name) ? 'report' : 'check';
}

export function counts(line: string): boolean {
  const last = parseShell(line).at(-1);
  return last !== undefined && mannerOf(last).endsWith('count');
}

/** The check, or the reason why running the command would not settle its claims. */
export function toCheck(line: string, claims: readonly Claim[], posixShell: boolean): Check | string {
  const commands = parseShell(line);
  const last = commands.at(-1);
  if (!last || line.length > LONGEST_COMMAND) return 'Its command cannot be read.';
  const manner = mannerOf(last);
  const doubt =
    doubtAboutLine(line, commands, posixShell) ??
    claims.map((claim) => doubtAboutClaim(claim, line, commands, manner)).find(Boolean);
  const chained = commands.some(({ joiner }) => joiner !== '' && joiner !== '&&') || line.includes('$(');
  return doubt ?? { command: line, manner, chained, claims };
}

function doubtAboutLine(line: string, commands: readonly Command[], posixShell: boolean): string | undefined {
  const unquoted = line.replace(/"[^"]*"|'[^']*'/g, '""');
  if (/<[\w -]{1,40}>|…|(?:^| )\.\.\.(?: |$)|\[TODO/.test(unquoted)) return 'Its command has a blank to fill in.';
  if (unquoted.includes('**')) return 'Shells differ on `**`, so files could be missed. Search the folder instead.';
  if (!posixShell && /['$]/.test(line.replace(/"[^"$]*"/g, '')))
    return 'Windows reads its quotes or variables differently.';
  if (commands.some(({ joiner }) => joiner === '&')) return 'Its command goes on in the background.';
  if (unquoted.includes('--if-present')) return 'With --if-present it passes even if the script does not exist.';
  const starved = commands.some((command, index) => commands[index - 1]?.joiner !== '|' && lacksFiles(command));
  return starved && !unquoted.includes('<') ? 'Its grep names no file, so it would search nothing.' : undefined;
}

function lacksFiles(command: Command): boolean {
  if (!/^[ef]?grep$/.test(command.program) || hasFlag(command, 'rR', /^--recursive$/)) return false;
  const { args } = command;
  const operands = args.filter(
    ({ text }, index) => !text.startsWith('-') && !TAKES_VALUE.test(args[index - 1]?.text ?? ''),
  );
  return operands.length < (hasFlag(command, 'ef', /^--(?:regexp|file)/) ? 1 : 2);
}

/** A search or listing whose complaints are switched off or sent elsewhere. */
function isMutedSearch(command: Command): boolean {
  const name = nameOf(command);
  if (!SEARCH.test(name) && !LISTING.test(name)) return false;
  return /[2&]>/.test(command.text) || (name.endsWith('grep') && hasFlag(command, 's', /^--no-messages$/));
}

function doubtAboutClaim(claim: Claim, line: string, commands: readonly Command[], manner: Manner): string | undefined {
  const last = commands.at(-1) as Command;
  const earlier = commands.slice(0, -1);
  const isSearch = manner.startsWith('search');
  const isQuiet = isSearch && hasFlag(last, 'q', /^--(?:quiet|silent)$/);
  const isNegated = /(?:^|[&|;(] ?)! /.test(line);
  const hidesOutput = commands.some(({ outputs }) => outputs.length > 0);
  const hidesTrouble = earlier.length > 0 && (hidesOutput || line.includes('2>&1'));
  // A search of a misspelt folder finds nothing, and only its complaint tells that from a true absence.
  const isMuted = commands.some(isMutedSearch) && (earlier.length > 0 || isNegated);
  switch (claim.kind) {
    case 'exit':
      if (claim.code !== 0) return undefined;
      if (isMuted && isNegated) return FAILS_UNSEEN;
      return manner !== 'check' && !isSearch && earlier.some(({ joiner }) => joiner !== '&&') ? LAST_ONLY : undefined;
    case 'prints':
      return isMuted && claim.text.trim() === '0' ? FAILS_UNSEEN : undefined;
    case 'contains':
      return undefined;
    case 'matches':
    case 'silent':
    case 'lacks': {
      if (claim.kind === 'matches' && (manner === 'check' || manner === 'report')) {
        return `It is not clear what a match is for ${last.program}.`;
      }
      if (claim.kind === 'silent' && claim.loose && manner === 'check') return 'It is not clear what must be empty.';
      const isPlain = earlier.every(
        ({ joiner, program }) => joiner === '|' || (joiner === '&&' && (!isSearch || program === 'cd')),
      );
      if (!isPlain || isNegated || isMuted || hidesTrouble || (hidesOutput && !isSearch)) return FAILS_UNSEEN;
      const miscounts = isQuiet || hasFlag(last, 'lLABCm', /^--(?:files-with|context|max-count)/);
      const needsCount = claim.kind === 'matches' && claim.count > Number(claim.orMore ?? false);
      return needsCount && isSearch && miscounts ? 'Its command does not print one line for each match.' : undefined;
    }
    default:
      if (earlier.some(({ joiner }) => joiner !== '&&')) return LAST_ONLY;
      if (isMuted && isNegated) return FAILS_UNSEEN;
      if (claim.kind === 'succeeds' && (isQuiet || (isSearch && isNegated))) return undefined;
      if (manner !== 'check') return `The exit status of ${nameOf(last)} does not show that. Say what it must print.`;
      return claim.kind !== 'succeeds' && hidesOutput ? 'Its command hides the output that would show it.' : undefined;
  }
}
