import { type Command, operandsOf, readScript } from '../shell/shell';
import { hasFlag, isSearch, mannerOf, nameOf, picksPackages, runsTasks, runsTests } from './manner';
import { doubtAboutPattern, lacksFiles, probesOf } from './search';
import { hiddenStatus, lastPipe, withInnerCommands } from './status';
import type { Check, Claim, Manner, Probe } from './types';

const LONGEST_COMMAND = 2000;
const FAILS_UNSEEN = 'Its command could fail unseen and still find nothing. Use the plain command.';
const LAST_ONLY = 'Only the last of its commands sets the exit status.';
/** Their failure is an answer: the thing is not there, or differs. */
const ASKS = /^(?:test|\[\[?|ls|stat|cat|which|type|false)$/;
/** They exit 0 whatever they find, and even if they find nothing. */
const ALWAYS_CONTENT = /^(?:find|fd|xargs|gofmt|goimports|git (?:ls-files|status|diff))$/;

/** The check, or the reason why running the command would not settle its claims. It knows nothing of plans. */
export function toCheck(line: string, claims: readonly Claim[], posixShell: boolean): Check | string {
  const { commands, valid } = readScript(line);
  const last = commands.at(-1);
  const blank = /<[\w -]{1,40}>|…|(?:^| )\.\.\.(?: |$)|\[TODO/.test(withoutQuoted(line));
  if (blank) return 'Its command has a blank to fill in.';
  if (!last || !valid || line.length > LONGEST_COMMAND) return 'Its command cannot be read.';
  const manner = mannerOf(last);
  const pipe = lastPipe(commands);
  const all = withInnerCommands(commands);
  const mustFail = last.negated !== claims.some((claim) => claim.kind === 'exit' && claim.code !== 0);
  const findsSomething =
    isSearch(last) && !mustFail && !hasFlag(last, 'L', /^--files-without/) && claims.every(isPresence);
  const probes = findsSomething ? [] : probesIn(line, commands);
  const doubt =
    doubtAboutLine(line, commands, posixShell) ??
    (isSpokenAnswer(commands, claims) ? undefined : hiddenStatus(commands, pipe)) ??
    (mustFail ? doubtAboutFailure(commands, pipe) : undefined) ??
    (findsSomething ? undefined : commands.map((command) => doubtAboutPattern(command, line)).find(Boolean)) ??
    claims.map((claim) => doubtAboutClaim(claim, commands, manner)).find(Boolean);
  if (doubt) return doubt;
  if (!probes) return FAILS_UNSEEN;
  return {
    command: line,
    manner,
    chained: commands.some(({ hiddenBy }) => hiddenBy.length > 0),
    negated: last.negated,
    feeders: pipe.slice(0, -1).map(mannerOf),
    subject: subjectOf(all, claims),
    failure: !mustFail
      ? undefined
      : isSearch(last) || (posixShell && ASKS.test(last.program))
        ? 'answer'
        : runsTasks(last)
          ? 'task'
          : 'program',
    posixShell,
    probes,
    operands: commands.flatMap(operandsOf).map(({ text }) => text),
    claims,
  };
}

const withoutQuoted = (line: string): string => line.replace(/"[^"]*"|'[^']*'/g, '""');

function isPresence(claim: Claim): boolean {
  if (claim.kind === 'matches') return claim.orMore === true && claim.count > 0;
  return claim.kind === 'exit' || claim.kind === 'succeeds' || claim.kind === 'contains';
}

function subjectOf(commands: readonly Command[], claims: readonly Claim[]): Check['subject'] {
  if (commands.some(runsTests) || claims.some(({ kind }) => kind === 'tests')) return 'tests';
  return commands.some(picksPackages) ? 'packages' : undefined;
}

/** Undefined if a search cannot be repeated by itself in the folder and with the variables that it had. */
function probesIn(line: string, commands: readonly Command[]): Probe[] | undefined {
  const probes: Probe[] = [];
  for (const [index, command] of commands.entries()) {
    const own = probesOf(command, line, commands.slice(index + 1));
    const moves = commands.slice(0, index).filter(({ program }) => /^(?:cd|pushd|popd|export)$/.test(program));
    const hasSubstitution = /\$\(|`|<\(/.test(command.text.replace(/'[^']*'/g, ''));
    if (own.length > 0 && (hasSubstitution || moves.some(({ subshell }) => subshell && !command.subshell)))
      return undefined;
    const there = (text: string): string => [...moves.map((move) => move.text), text].join(' && ');
    probes.push(
      ...own.map((probe) => ({ ...probe, command: there(probe.command), sameAs: probe.sameAs && there(probe.sameAs) })),
    );
  }
  return probes;
}

/** `test -f a && echo yes || echo no` says its exit status in words. */
function isSpokenAnswer([first, ...rest]: readonly Command[], claims: readonly Claim[]): boolean {
  return (
    first !== undefined &&
    /^(?:test|\[\[?)$/.test(first.program) &&
    first.joiner === '&&' &&
    rest.every(({ program, hiddenBy }) => program === 'echo' && !hiddenBy.includes(';')) &&
    claims.every(({ kind }) => kind === 'prints')
  );
}

function doubtAboutLine(line: string, commands: readonly Command[], posixShell: boolean): string | undefined {
  if (withoutQuoted(line).includes('**'))
    return 'Shells differ on `**`, so files could be missed. Search the folder instead.';
  if (!posixShell && /['$;]|(?:^| )! /.test(line.replace(/"[^"$]*"/g, '')))
    return 'Windows reads its quotes, variables or operators differently.';
  if (!posixShell && commands.some(({ divertsErrors }) => divertsErrors))
    return 'On Windows only its complaint tells a missing program from a failure, and that is sent elsewhere.';
  if (commands.some(({ joiner }) => joiner === '&')) return 'Its command goes on in the background.';
  return commands.some((command) => lacksFiles(command, line))
    ? 'Its grep names no file, so it would search nothing.'
    : undefined;
}

function doubtAboutFailure(commands: readonly Command[], pipe: readonly Command[]): string | undefined {
  const others = commands.filter((command) => !pipe.includes(command) && !command.hiddenBy.includes('substitution'));
  // In `a && ! b` a failure of `a` is no pass.
  if (!pipe[0]?.negated && others.some(({ program }) => program !== 'cd'))
    return 'Any of its commands could be the one that fails.';
  const isMuted = pipe.some(
    (command) =>
      command.divertsErrors && command.outputs.length > 0 && !isSearch(command) && !ASKS.test(command.program),
  );
  return isMuted ? 'Its command hides the output that would show why it fails.' : undefined;
}

/** A search or listing whose complaints are switched off or sent elsewhere. */
function isMutedSearch(command: Command): boolean {
  if (!isSearch(command) && mannerOf(command) !== 'listing') return false;
  return command.divertsErrors || (nameOf(command).endsWith('grep') && hasFlag(command, 's', /^--no-messages$/));
}

/** `find … -exec grep` and `… | xargs grep` do not show whether there was a file to search. */
function searchesByProxy({ program, args }: Command): boolean {
  return (
    /^(?:xargs|find|fd)$/.test(program) && args.some(({ text }) => /^(?:[ef]?grep|rg|-exec(?:dir)?|-x)$/.test(text))
  );
}

function doubtAboutClaim(claim: Claim, commands: readonly Command[], manner: Manner): string | undefined {
  const last = commands.at(-1) as Command;
  const earlier = commands.slice(0, -1);
  const searches = isSearch(last);
  const isQuiet = searches && hasFlag(last, 'q', /^--(?:quiet|silent)$/);
  const isNegated = commands.some(({ negated }) => negated);
  const hidesOutput = commands.some(({ outputs }) => outputs.length > 0);
  const hidesTrouble = earlier.length > 0 && (hidesOutput || commands.some(({ divertsErrors }) => divertsErrors));
  // A search of a misspelt folder finds nothing, and only its complaint tells that from a true absence.
  const isMuted = (commands.some(isMutedSearch) && (earlier.length > 0 || isNegated)) || commands.some(searchesByProxy);
  const saysNothing = `The exit status of ${nameOf(last)} does not show that. Say what it must print.`;
  switch (claim.kind) {
    case 'exit':
      if (commands.some(searchesByProxy)) return FAILS_UNSEEN;
      if (claim.code !== 0) return undefined;
      if (isMuted && isNegated) return FAILS_UNSEEN;
      if (manner === 'check' || searches) return undefined;
      if (ALWAYS_CONTENT.test(nameOf(last))) return saysNothing;
      return earlier.some(({ joiner }) => joiner !== '&&') ? LAST_ONLY : undefined;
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
        ({ joiner, program }) => joiner === '|' || (joiner === '&&' && (!searches || program === 'cd')),
      );
      if (!isPlain || isNegated || isMuted || hidesTrouble || (hidesOutput && !searches)) return FAILS_UNSEEN;
      const miscounts = isQuiet || hasFlag(last, 'lLABCm', /^--(?:files-with|context|max-count)/);
      const needsCount = claim.kind === 'matches' && claim.count > Number(claim.orMore ?? false);
      return needsCount && searches && miscounts ? 'Its command does not print one line for each match.' : undefined;
    }
    default:
      if (earlier.some(({ joiner }) => joiner === '|')) return LAST_ONLY;
      if (isMuted && isNegated) return FAILS_UNSEEN;
      if (claim.kind === 'succeeds' && (isQuiet || (searches && isNegated))) return undefined;
      if (manner !== 'check') return saysNothing;
      return claim.kind !== 'succeeds' && hidesOutput ? 'Its command hides the output that would show it.' : undefined;
  }
}
