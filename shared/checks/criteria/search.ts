/** A search that finds nothing proves an absence only if its pattern means what it seems to and it read some file. */

import type { Command, Word } from '../shell/shell';
import { hasFlag, isSearch, mannerOf, nameOf } from './manner';
import type { Probe } from './types';

const LONG_WITH_VALUE =
  /^--(?:regexp|file|include|exclude|exclude-dir|max-count|max-depth|i?glob|type|type-not|(?:after-|before-)?context)$/;
/** Flags that choose what is printed. */
const PRINTING = /^--(?:quiet|silent|count(?:-matches)?|files-with(?:-matches|out-match)|name-only|only-matching)$/;
const LISTING_WITH_VALUE = /^(?:-[xX]|--(?:exclude(?:-from)?|format|with-tree))$/;
/** With these, `find` and `fd` do more than list. */
const ACTS = /^-(?:delete|-?exec.*|ok.*|fprint.*|fls|[xX])$/;

interface Search {
  /** The command as written up to its first flag. */
  readonly opening: string;
  /** The rest as written, without the flags that choose what is printed. */
  readonly scope: string;
  readonly letters: string;
  readonly patterns: readonly string[];
  readonly paths: readonly Word[];
}

function readSearch(command: Command, line: string): Search {
  const { program, args } = command;
  const start = program === 'git' ? args.findIndex(({ text }) => text === 'grep') + 1 : 0;
  const cluster = program === 'rg' ? /^-([^efABCmgtTjMrEd]*)(.?)(.*)$/s : /^-([^efABCmdD]*)(.?)(.*)$/s;
  const [scope, patterns, operands]: [string[], string[], Word[]] = [[], [], []];
  let letters = '';
  let awaited: string | undefined;
  let flagsEnded = false;
  for (const word of args.slice(start)) {
    const { text } = word;
    let written = line.slice(word.from, word.to);
    if (awaited !== undefined) {
      if (awaited === 'e' || awaited === '--regexp') patterns.push(text);
      awaited = undefined;
    } else if (flagsEnded || !/^-./.test(text)) operands.push(word);
    else if (text === '--') flagsEnded = true;
    else if (text.startsWith('--')) {
      if (text.startsWith('--regexp=')) patterns.push(text.slice('--regexp='.length));
      if (LONG_WITH_VALUE.test(text)) awaited = text;
      if (PRINTING.test(text)) written = '';
    } else {
      const [, plain = '', valued = '', value = ''] = cluster.exec(text) ?? [];
      letters += plain + valued;
      if (valued && !value) awaited = valued;
      else if (valued === 'e') patterns.push(value);
      const kept = plain.replace(program === 'rg' ? /[qclo]/g : /[qclLo]/g, '');
      written = kept || valued ? written.replace(`-${plain}`, `-${kept}`) : '';
    }
    scope.push(written);
  }
  const isGiven = patterns.length > 0 || letters.includes('f') || hasFlag(command, '', /^--file(?:=|$)/);
  return {
    opening: line.slice(command.from, (args[start - 1] ?? command.head).to),
    scope: scope.filter(Boolean).join(' '),
    letters,
    patterns: isGiven ? patterns : operands.slice(0, 1).map(({ text }) => text),
    paths: operands.slice(isGiven ? 0 : 1),
  };
}

export function lacksFiles(command: Command, line: string): boolean {
  if (!/^[ef]?grep$/.test(command.program) || command.fed || hasFlag(command, 'rR', /^--recursive$/)) return false;
  return readSearch(command, line).paths.length === 0;
}

/** For each syntax, what looks like an operator and is plain text. `||` and a spaced bar are taken as meant. */
const FALSE_OPERATORS = {
  fixed: /\\\||(?<=\w)\|(?=\w)|\.\*/,
  basic: /(?<=[^\\|\s])\|(?=[^|\s])|\\d|(?<=\]|\\[wsS]|(?<!\\)\.)[+?{]|\(\?/,
  extended: /(?<!\\\||\s)\\\|(?!\\\||\s)|\\d|\(\?/,
  perl: /(?<!\\\||\s)\\\|(?!\\\||\s)/,
};

/** Why a search might find nothing although the text is there. */
export function doubtAboutPattern(command: Command, line: string): string | undefined {
  if (!isSearch(command) || command.program === 'findstr') return undefined;
  const { program } = command;
  const { letters, patterns } = readSearch(command, line);
  const has = (letter: string, long: string): boolean =>
    letters.includes(letter) || command.args.some(({ text }) => text === long);
  let syntax: keyof typeof FALSE_OPERATORS = 'basic';
  if (program === 'fgrep' || has('F', '--fixed-strings')) syntax = 'fixed';
  else if (/^(?:rg|ag|ack)$/.test(program) || has('P', '--perl-regexp')) syntax = 'perl';
  else if (program === 'egrep' || has('E', '--extended-regexp')) syntax = 'extended';
  const sign = patterns.map((pattern) => FALSE_OPERATORS[syntax].exec(pattern)?.[0]).find(Boolean);
  return sign && `With these flags ${nameOf(command)} takes ${sign} as plain text, so it could miss what is there.`;
}

/** A later command of its pipe picks from its output. `grep -v x` and `grep .` only ask whether there is any. */
function isSearched(command: Command, line: string, later: readonly Command[]): boolean {
  const pipe = later.slice(
    0,
    [command, ...later].findIndex(({ joiner }) => joiner !== '|'),
  );
  return pipe.some(
    (each) =>
      isSearch(each) &&
      !hasFlag(each, 'v', /^--invert-match$/) &&
      !readSearch(each, line).patterns.some((pattern) => /^[.^*+]*$/.test(pattern)),
  );
}

/** Read-only forms of a command that show whether it looked at anything. `later` are the commands after it. */
export function probesOf(command: Command, line: string, later: readonly Command[]): Probe[] {
  if (command.fed || command.program === 'findstr') return [];
  const { program, args } = command;
  const name = nameOf(command);
  const known = (paths: readonly Word[]): Probe[] => {
    const git = line.slice(command.from, args.find(({ text }) => `git ${text}` === name)?.from);
    return paths.map(({ from, to }) => ({
      command: `${git}ls-files --cached --others --exclude-standard -- ${line.slice(from, to)}`,
      doubt: `git knows no file in ${line.slice(from, to)}`,
    }));
  };
  const afterDashes = args.slice(args.findIndex(({ text }) => text === '--') + 1 || args.length);
  if (name === 'git status') return known(args.filter(({ text }) => !text.startsWith('-')).slice(1));
  if (name === 'git diff') return known(afterDashes);
  if (!isSearch(command)) {
    if (!isSearched(command, line, later)) return [];
    const verb = args.findIndex(({ text }) => `git ${text}` === name);
    const operands = args.filter(
      ({ text }, at) => at > verb && !text.startsWith('-') && !LISTING_WITH_VALUE.test(args[at - 1]?.text ?? ''),
    );
    if (name === 'git ls-files') return known(operands.filter(({ text }) => !/^:(?:[!^]|\(exclude)/.test(text)));
    if (name === 'git ls-tree') return known(operands.slice(1));
    if (/^git (?:log|show)$/.test(name)) return known(afterDashes);
    const isReadOnly = mannerOf(command) === 'listing' && !args.some(({ text }) => ACTS.test(text));
    return isReadOnly ? [{ command: command.text, doubt: `${name} listed no file to search` }] : [];
  }

  const { opening, scope, paths } = readSearch(command, line);
  const search = (flags: string): string => `${opening} ${flags} ${scope}`;
  const read = {
    command: `${search('-l')} || ${search(program === 'rg' ? '--files-without-match' : '-L')}`,
    doubt: 'it searched no file',
  };
  if (program !== 'git' || args.some(({ text }) => /^--(?:no-index|untracked|cached)$/.test(text))) return [read];
  const blind = (flag: string, doubt: string): Probe => ({
    command: search(`${flag} -l`),
    sameAs: search('-l'),
    doubt,
  });
  return [
    blind('--untracked', 'git grep passes over new files that match; add --untracked'),
    ...(scope.includes('--recurse-submodules')
      ? []
      : [blind('--recurse-submodules', 'git grep passes over submodules that match')]),
    ...known(afterDashes.length > 0 ? paths.filter((path) => afterDashes.includes(path)) : paths),
    read,
  ];
}
