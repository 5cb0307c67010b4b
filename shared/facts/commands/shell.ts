import type { Piece } from '../../plan/model';

/** One word of a command. `text` has its quotes removed; `from` and `to` include them. */
export interface Word extends Piece {
  readonly quoted: boolean;
}

/** One program with its arguments. `text` is as written. */
export interface Command extends Piece {
  /** Without folder, `.exe`, or what only wraps it: `CI=1`, `sudo`, `time`, `npx`, `uv run`, `python -m`. */
  readonly program: string;
  /** The word that names the program. */
  readonly head: Word;
  readonly args: readonly Word[];
  /** The targets of `>` and `>>`. */
  readonly outputs: readonly Word[];
  /** What joins it to the next command: `&&`, `||`, `|`, `;`, or nothing. */
  readonly joiner: string;
}

const REDIRECT = String.raw`[\d&]?>>?(?:&\d)?|<<-?|<(?= )`;
const WORD = String.raw`(?:"(?:[^"\\]|\\.)*"|'[^']*'|\$\([^()]*\)|<[\w -]{1,40}>|\\[ ;()]|[^\s;&|()>])+`;
const TOKEN = new RegExp(String.raw`(\\\r?\n|\\\r)|(&&|\|\|?|[;()]|&(?!>))|(${REDIRECT})|(#.*)|(${WORD})`, 'g');
const ASSIGNMENT = /^[A-Za-z_]\w*=/;
const WRAPPER = /^(?:sudo|time|env|exec|command|npx|bunx|uvx|cross-env|xvfb-run|then|do|if|!)$/;
const TWO_WORD_WRAPPER =
  /^(?:(?:uv|poetry|pdm|pipenv) run|(?:pnpm|yarn|npm|bundle) (?:exec|dlx)|python3? -m|timeout \d+[sm]?)$/;

/** No real command is longer, and the limit keeps unbalanced quotes cheap. */
const MAX_LENGTH = 2000;

/** Splits a shell line into its commands. Offsets count from `base`. Nothing is expanded. */
export function parseShell(line: string, base = 0): Command[] {
  const commands: Command[] = [];
  let words: Word[] = [];
  let outputs: Word[] = [];
  let redirect = '';
  let end = 0;
  const finish = (joiner: string): void => {
    const [head, ...args] = unwrapped(words);
    const from = words[0]?.from ?? base;
    if (head) {
      const program = head.text.replace(/^.*[\\/]|\.(?:exe|cmd)$/g, '');
      commands.push({ text: line.slice(from - base, end - base), from, to: end, program, head, args, outputs, joiner });
    }
    words = [];
    outputs = [];
  };
  for (const match of line.slice(0, MAX_LENGTH).matchAll(TOKEN)) {
    const [text, continuation, joiner, arrow, comment] = match;
    if (continuation || comment) continue;
    if (joiner) {
      finish(/[()]/.test(joiner) ? '' : joiner);
      continue;
    }
    end = base + match.index + text.length;
    if (!arrow && !redirect) words.push(toWord(text, base + match.index));
    if (!arrow && redirect.endsWith('>')) outputs.push(toWord(text, base + match.index));
    redirect = arrow && !/&\d$/.test(arrow) ? arrow : '';
  }
  finish('');
  return commands;
}

function toWord(written: string, from: number): Word {
  const text = written.replace(/"([^"]*)"|'([^']*)'|\\( )/g, '$1$2$3');
  return { text, from, to: from + written.length, quoted: text !== written };
}

function unwrapped(words: readonly Word[]): readonly Word[] {
  let first = 0;
  for (;;) {
    const word = words[first]?.text ?? '';
    const isWrapperFlag = first > 0 && word.startsWith('-');
    if (TWO_WORD_WRAPPER.test(`${word} ${words[first + 1]?.text}`) && words[first + 2]) first += 2;
    else if (ASSIGNMENT.test(word) || ((WRAPPER.test(word) || isWrapperFlag) && words[first + 1])) first++;
    else return words.slice(first);
  }
}

/** The arguments that are not flags. */
export function operandsOf({ args }: Command): Word[] {
  return args.filter((word) => !word.text.startsWith('-'));
}

/** Holds a variable, a pattern or a slot for the reader to fill, so that its value is unknown. */
export function isOpenEnded(text: string): boolean {
  return /[$*?<>{}%…`]|\.\.\./.test(text);
}
