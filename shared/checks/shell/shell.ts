import { forEachChild, parse, type Command as BashCommand, type Redirection, type SyntaxNode } from 'unbash';
import type { Piece } from '../../document/model';
import { asBash } from './as-bash';
import { wrapperLength } from './wrappers';

/** One word of a command. `text` has its quotes removed; `from` and `to` include them. */
export interface Word extends Piece {
  readonly quoted: boolean;
}

/** A line break between two commands is a `;`. */
export type Joiner = '&&' | '||' | '|' | ';' | '&' | '';

/** `substitution` is `$(…)`, backticks or `<(…)`. `control` is any part of an `if`, `case`, loop or function. */
export type Concealer = '||' | '|' | ';' | '&' | 'substitution' | 'control';

/** A shell of its own, whose `cd` ends with it: parentheses, a substitution, a part of a pipe or a background job. */
export interface Subshell {
  readonly parent: Subshell | undefined;
}

/** What the syntax around a command says about it. */
interface Setting {
  /** What follows it, or the group that it ends. */
  readonly joiner: Joiner;
  /** What keeps its failure from being the failure of the whole text, outermost first. `set -e` is not heeded. */
  readonly hiddenBy: readonly Concealer[];
  /** It, or a pipe or group that holds it, follows a `!`. */
  readonly negated: boolean;
  /** It runs only if an earlier command fails, as after `||`. */
  readonly fallback: boolean;
  /** Its input comes from a pipe, a file or a here-document. */
  readonly fed: boolean;
  /** The targets of `>` and `>>`, its own and those of a group that holds it. */
  readonly outputs: readonly Word[];
  /** Its standard error goes elsewhere: `2>`, `2>&1`, `&>` or `|&`. */
  readonly divertsErrors: boolean;
  readonly subshell: Subshell | undefined;
}

/** One program with its arguments. `text` is as written. */
export interface Command extends Piece, Setting {
  /** Without folder, `.exe`, or what only wraps it: `CI=1`, `sudo`, `time`, `npx`, `uv run`, `python -m`. */
  readonly program: string;
  /** The word that names the program. */
  readonly head: Word;
  readonly args: readonly Word[];
  /** The words of the programs that wrap it. */
  readonly wrapper: readonly Word[];
}

export interface Script {
  /** In the order in which they start, so a substitution comes before the command that uses it. */
  readonly commands: readonly Command[];
  /** False for a syntax error, or a quote, group or here-document left open. The commands are then a guess. */
  readonly valid: boolean;
  /** Where the text that was read ends, with its here-documents. */
  readonly to: number;
}

/** No real command is longer. */
export const MAX_SCRIPT_LENGTH = 20_000;

const ALONE: Setting = {
  joiner: '',
  hiddenBy: [],
  negated: false,
  fallback: false,
  fed: false,
  outputs: [],
  divertsErrors: false,
  subshell: undefined,
};

/** The commands of a shell text. Offsets count from `base`. Nothing is expanded. */
export function parseShell(text: string, base = 0): readonly Command[] {
  return readScript(text, base).commands;
}

/** With `first-line`, only the statements that start on the first line are read, however far they reach. */
export function readScript(text: string, base = 0, extent: 'all' | 'first-line' = 'all'): Script {
  const bash = asBash(text.slice(0, MAX_SCRIPT_LENGTH));
  const script = parse(bash);
  const lineEnd = (from: number): number => (bash.includes('\n', from) ? bash.indexOf('\n', from) : bash.length);
  let limit = extent === 'all' ? bash.length : lineEnd(0);
  const statements = script.commands.filter(({ pos, end }) => {
    if (pos > limit) return false;
    limit = Math.max(limit, lineEnd(end));
    return true;
  });
  const reader = new Reader(text, base);
  reader.visitList(statements, ALONE);
  const isWhole = extent === 'first-line' || text.length <= MAX_SCRIPT_LENGTH;
  return {
    commands: reader.commands,
    valid: isWhole && reader.valid && !script.errors?.some(({ pos }) => pos <= limit),
    to: base + Math.max(limit, reader.hereDocumentsEnd),
  };
}

const hidden = (setting: Setting, by: Concealer): Setting => ({ ...setting, hiddenBy: [...setting.hiddenBy, by] });
const forked = (setting: Setting): Setting => ({ ...setting, subshell: { parent: setting.subshell } });

type Node<Type extends SyntaxNode['type']> = Extract<SyntaxNode, { type: Type }>;

/** Flattens a syntax tree into commands. */
class Reader {
  readonly commands: Command[] = [];
  valid = true;
  hereDocumentsEnd = 0;

  constructor(
    private readonly text: string,
    private readonly base: number,
  ) {}

  visitList(statements: readonly Node<'Statement'>[], setting: Setting): void {
    statements.forEach(({ command, background }, index) => {
      if (background) this.visit(command, { ...forked(hidden(setting, '&')), joiner: '&' });
      else this.visit(command, index < statements.length - 1 ? { ...hidden(setting, ';'), joiner: ';' } : setting);
    });
  }

  private visit(node: SyntaxNode, setting: Setting): void {
    switch (node.type) {
      case 'Script':
        // Within backticks that hold an escape, offsets count in another text.
        if (node.errors?.length || node.source !== undefined) this.valid = false;
        if (node.source !== undefined) return;
        return this.visitList(node.commands, {
          ...ALONE,
          hiddenBy: [...setting.hiddenBy, 'substitution'],
          subshell: { parent: setting.subshell },
        });
      case 'CompoundList':
        return this.visitList(node.commands, setting);
      case 'Subshell':
        return this.visit(node.body, forked(setting));
      case 'AndOr':
        return this.visitAndOr(node, setting);
      case 'Pipeline':
        return this.visitPipeline(node, setting);
      case 'Redirected':
        for (const redirect of node.redirects) this.visit(redirect, setting);
        return this.visit(node.command, this.redirected(setting, node.redirects));
      case 'HereDoc':
        this.hereDocumentsEnd = Math.max(this.hereDocumentsEnd, (node.closing ?? node.body).end);
        if (!node.closing) this.valid = false;
        return;
      case 'Function':
      case 'Coproc':
        return this.visit(node.body, forked(hidden(setting, 'control')));
      case 'If':
      case 'Case':
      case 'For':
      case 'ArithmeticFor':
      case 'Select':
      case 'While':
        return this.visitChildren(node, { ...hidden(setting, 'control'), joiner: ';' });
      case 'Command':
        this.visitChildren(node, setting);
        return this.add(node, this.wordsOf(node), this.redirected(setting, node.redirects));
      case 'TestCommand':
      case 'ArithmeticCommand':
        this.visitChildren(node, setting);
        return this.add(node, [this.wordOf({ pos: node.pos, end: node.pos + 2 })], setting);
      default:
        return this.visitChildren(node, setting);
    }
  }

  private visitChildren(node: SyntaxNode, setting: Setting): void {
    forEachChild(node, (child) => this.visit(child, setting));
  }

  private visitAndOr({ commands, operators }: Node<'AndOr'>, setting: Setting): void {
    const lastOr = operators.lastIndexOf('||');
    commands.forEach((command, index) =>
      this.visit(command, {
        ...(index <= lastOr ? hidden(setting, '||') : setting),
        joiner: operators[index] ?? setting.joiner,
        fallback: setting.fallback || operators[index - 1] === '||',
      }),
    );
  }

  private visitPipeline({ commands, operators, prefixes }: Node<'Pipeline'>, outer: Setting): void {
    const setting = prefixes.some(({ type }) => type === 'Negation') ? { ...outer, negated: true } : outer;
    commands.forEach((command, index) => {
      const own = { ...(commands.length > 1 ? forked(setting) : setting), fed: setting.fed || index > 0 };
      const divertsErrors = setting.divertsErrors || operators[index] === '|&';
      this.visit(command, operators[index] ? { ...hidden(own, '|'), joiner: '|', divertsErrors } : own);
    });
  }

  private redirected(setting: Setting, redirects: readonly Redirection[]): Setting {
    if (redirects.length === 0) return setting;
    const written = redirects.flatMap((redirect) =>
      redirect.type === 'Redirect' && /^&?>[>|]?$/.test(redirect.operator) && redirect.target ? redirect.target : [],
    );
    const divertsErrors = redirects.some(
      ({ operator, descriptor }) =>
        operator.startsWith('&') || (descriptor?.type === 'FileDescriptor' && descriptor.value === 2),
    );
    return {
      ...setting,
      outputs: [...setting.outputs, ...written.map((target) => this.wordOf(target))],
      fed: setting.fed || redirects.some(({ operator }) => operator.startsWith('<')),
      divertsErrors: setting.divertsErrors || divertsErrors,
    };
  }

  private wordsOf({ name, args }: BashCommand): Word[] {
    // The parser gives up at the bracket in `app/(shop)/page.tsx`, and what it read is not the word.
    return name ? [name, ...args.filter(({ end }) => this.text[end] !== '(')].map((word) => this.wordOf(word)) : [];
  }

  /** Taken from the text as written, which keeps placeholders and the backslashes of Windows paths. */
  private wordOf({ pos, end, parts }: Pick<Node<'Word'>, 'pos' | 'end' | 'parts'>): Word {
    const text = (parts ?? [{ type: 'Literal', pos, end }])
      .map((part) =>
        /^(?:Single|Double)Quoted$/.test(part.type)
          ? this.text.slice(part.pos + 1, part.end - 1)
          : this.text.slice(part.pos, part.end).replaceAll('\\ ', ' '),
      )
      .join('');
    return { text, from: this.base + pos, to: this.base + end, quoted: text !== this.text.slice(pos, end) };
  }

  private add({ pos, end }: SyntaxNode, words: readonly Word[], setting: Setting): void {
    const wrapper = words.slice(0, wrapperLength(words));
    const [head, ...args] = words.slice(wrapper.length);
    if (!head) return;
    const program = head.text.replace(/^.*[\\/]|\.(?:exe|cmd)$/g, '');
    const place = { text: this.text.slice(pos, end), from: this.base + pos, to: this.base + end };
    this.commands.push({ ...setting, ...place, program, head, args, wrapper });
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
