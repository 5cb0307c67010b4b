import type { Located, Plan } from '../../document/model';
import { placeholdersIn } from '../../document/placeholders';
import { spanIn, textAt } from '../../base/spans';
import { quote } from '../../base/quote';
import { toCheck } from './check';
import { counts, runsTests } from './manner';
import { BARE_NUMBER, BEFORE_COMMAND, BETWEEN_COMMANDS, CHECK_LABEL, FILLER, PHRASES, TOKEN, token } from './phrases';
import type { Check, Claim, Reading } from './types';
import { inlineCommandLines } from '../shell/find';
import { parseShell } from '../shell/shell';

/** A code span, a quotation or a bare command. */
interface Literal {
  readonly text: string;
  /** `maybe` is a code span that starts with a program we do not know. */
  readonly command: 'yes' | 'maybe' | 'no';
}

interface Clause {
  readonly commands: readonly Literal[];
  readonly claims: readonly Claim[];
}

const LONGEST_CRITERION = 4000;
const TOKEN_HERE = new RegExp(TOKEN, 'y');
const NO_COMMAND = 'It has no command with a stated result.';
/** Where a statement may end, so that what follows adds to it and does not take anything back. */
const JOINT = /[:;(—–]|\. | - |,? and /gi;
const QUALIFIES =
  /\b(?:except|unless|but|apart|aside|other than|besides|only|if|when|(?<!as )before|until|or|not|once|ignoring)\b/i;
const ENDS_CLEANLY = /^[ )]*(?:[,;(—–]|\. |- |and )/;
/** A runner's summary, which plans quote without the time that it has in the output. */
const TEST_VERDICT = /^(?:Tests:? +|test result: ok\. )?(\d+ passed|PASS(?:ED)?)(?: \(\d+\))?$/;
const RUNNER = '(?:npm|pnpm|yarn|bun|make|just|cargo|go|dotnet|mvn|gradle|\\./gradlew|ruff)(?: run)?';
const CHECKER = '(?:(?:npx|uv run|poetry run|python3? -m) )?(?:pytest|tsc|mypy|pyright|eslint|vitest|jest|flake8)';
const USUAL_CHECK = new RegExp(`^(?:test|${CHECKER}|${RUNNER} (?:test|build|lint|(?:type-?)?check|vet|clippy))\\b`);
const CHECK_WORDS: Readonly<Record<string, RegExp>> = {
  test: /test|jest|mocha|rspec|phpunit/,
  build: /build|compile|^(?:npx )?tsc|^make$/,
  lint: /lint|clippy|ruff|flake8|vet/,
  type: /type|tsc|mypy|pyright/,
};

/** What a criterion claims of which commands. `posixShell` is false where cmd.exe would run them. With `afterClaim`, the words before the command are what it is evidence for. */
export function readCriterion(plan: Plan, words: Located, posixShell = true, afterClaim = false): Reading {
  const { inline } = words;
  if (placeholdersIn(inline).length > 0) return { checks: [], forPerson: 'It is still a placeholder.' };
  if (inline.struck.length > 0) return { checks: [], forPerson: 'It is struck through.' };
  if (inline.text.length > LONGEST_CRITERION) return { checks: [], forPerson: 'It is too long to be read.' };
  const { masked, literals } = mask(plan, words);
  const { clauses, rest } = parse(masked, literals, afterClaim);
  const unread = unmasked(rest, literals);
  if (clauses.length === 0) {
    const hasCommand = literals.some(({ command }) => command === 'yes');
    const advice = 'Its wording is not one that a command settles. Write `command` → result, such as "exits 0".';
    return { checks: [], forPerson: hasCommand ? advice : NO_COMMAND };
  }
  const read = clauses.flatMap(({ commands, claims }) => commands.map(({ text }) => toCheck(text, claims, posixShell)));
  const checks = read.filter((check): check is Check => typeof check !== 'string');
  const forPerson = read.find((check) => typeof check === 'string') ?? (unread && `It also says ${quote(unread)}.`);
  return forPerson ? { checks, forPerson } : { checks };
}

/** What words such as "PASS, 0 warnings" claim of a command that is given apart from them. */
export function readResult(plan: Plan, words: Located, command: string): { claims: readonly Claim[]; unread: string } {
  if (words.inline.struck.length > 0 || words.inline.text.length > LONGEST_CRITERION) return { claims: [], unread: '' };
  const { masked, literals } = mask(plan, words);
  const own = token(literals.push({ text: command, command: 'yes' }) - 1);
  const text = masked.replace(
    new RegExp(TOKEN, 'g'),
    (whole, index) => TEST_VERDICT.exec(literals[index]?.text ?? '')?.[1] ?? whole,
  );
  const reader = new Reader(`${own} → ${text}`, literals, 0);
  const [clause, ...others] = reader.clauses([]);
  const rest = reader.rest();
  const isSound =
    others.length === 0 && (rest === '' || (ENDS_CLEANLY.test(rest) && !QUALIFIES.test(rest.split('. ')[0] ?? '')));
  return { claims: isSound ? (clause?.claims ?? []) : [], unread: unmasked(rest, literals) };
}

export const isUsualCheck = (line: string): boolean =>
  parseShell(line).every((command) => command.program === 'cd' || runsTests(command) || USUAL_CHECK.test(command.text));

function unmasked(text: string, literals: readonly Literal[]): string {
  return text
    .replace(new RegExp(TOKEN, 'g'), (_, index) => literals[index]?.text ?? '')
    .replace(/^(?:[\s,;:(—–-]|and |\. )+|[\s,;:().—–-]+$/g, '');
}

function mask(plan: Plan, words: Located): { masked: string; literals: Literal[] } {
  const { inline } = words;
  const lines = inlineCommandLines(inline);
  const written = (piece: { from: number; to: number }): string => textAt(plan, spanIn(words, piece));
  const spans = inline.code.map((piece) => {
    const line = lines.find(({ to, form }) => form === 'code' && to === piece.to);
    const command = line ? 'yes' : /^[a-z.][\w./-]*(?: |$)/.test(piece.text) ? 'maybe' : 'no';
    // Curly quotes stand for the shell's only where a command has no straight ones. Elsewhere they are text.
    const source = written(line ?? piece);
    const text =
      (command === 'no' || /["']/.test(source) || !/[‘“]/.test(source)) && /[‘’“”\u2011]/.test(source)
        ? source.replace(/[\r\n]\s*/g, ' ')
        : (line ?? piece).text;
    return { ...piece, text, command } as const;
  });
  // Outside backticks Markdown may have eaten a `*` or a backslash.
  const bare = lines
    .filter((line) => line.form === 'prose' && written(line).length === line.text.length)
    .map((line) => ({ ...line, command: 'yes' }) as const);
  const quotations = [...inline.prose.matchAll(/"([^"]{1,300})"/g)].flatMap(({ index, 0: whole, 1: said = '' }) => {
    const text = written({ from: index + 1, to: index + 1 + said.length }).replace(/\s*[\r\n]\s*/g, ' ');
    const piece = { from: index, to: index + whole.length, text, command: 'no' } as const;
    // Where Markdown shows something other than what was typed, either could be meant.
    const isPlain =
      text.replace(/\s+/g, ' ').replace(/[‘’]/g, "'") === said &&
      inline.sourceOffset(index + 1) === inline.sourceOffset(index) + 1;
    return isPlain && !bare.some(({ from, to }) => from < piece.to && piece.from < to) ? [piece] : [];
  });
  const literals: Literal[] = [];
  const add = (literal: Literal): string => token(literals.push(literal) - 1);
  const text = inline.text.replace(/[\uE000\uE001]/g, '?');
  let masked = '';
  let done = 0;
  for (const piece of [...spans, ...bare, ...quotations].sort((a, b) => a.from - b.from)) {
    if (piece.from < done) continue;
    masked += text.slice(done, piece.from) + add(piece);
    done = piece.to;
  }
  return { masked: masked + text.slice(done), literals };
}

/** The clauses that can be run, and the words that they leave unaccounted for. */
function parse(masked: string, literals: readonly Literal[], afterClaim: boolean): { clauses: Clause[]; rest: string } {
  const label = CHECK_LABEL.exec(masked);
  const starts = [0, ...[...masked.matchAll(JOINT)].map(({ index, 0: joint }) => index + joint.length)];
  if (label) {
    const reader = new Reader(masked, literals, label[0].length);
    const clauses = reader.clauses(label[2] ? claimsOfLabel(label[1] ?? '', label[2]) : []);
    const kind = CHECK_WORDS[(label[1] ?? '').toLowerCase().replace(/^type.*/, 'type')];
    const fits =
      clauses.length > 0 &&
      clauses.every(({ commands }) => commands.every(({ text }) => USUAL_CHECK.test(text) && kind?.test(text)));
    if (fits && reader.rest() === '') return { clauses, rest: '' };
  }
  for (const start of starts.slice(0, 20)) {
    const reader = new Reader(masked, literals, start);
    const clauses = reader.clauses([]);
    const [before, after] = [afterClaim ? '' : masked.slice(0, start), reader.rest()];
    const endsCleanly = after === '' || ENDS_CLEANLY.test(after);
    const rest = [before, after].filter(Boolean).join('… ');
    if (clauses.length > 0 && endsCleanly && !QUALIFIES.test(rest)) return { clauses, rest };
  }
  return { clauses: [], rest: masked };
}

function claimsOfLabel(subject: string, verb: string): Claim[] {
  if (/clean/i.test(verb)) return (['errors', 'warnings'] as const).map((of) => ({ kind: 'none', of }));
  return [{ kind: /^test/i.test(subject) ? 'tests' : 'succeeds' }];
}

/** Reads `commands claims [commands claims …]` for as long as every word is known. */
class Reader {
  private understood: number;

  constructor(
    private readonly text: string,
    private readonly literals: readonly Literal[],
    private at: number,
  ) {
    this.understood = at;
  }

  clauses(implied: readonly Claim[]): Clause[] {
    const clauses: Clause[] = [];
    for (;;) {
      this.skipFiller();
      this.take(BEFORE_COMMAND);
      const commands = this.commands();
      let end = this.at;
      const claims = [...implied];
      for (let more = this.claims(commands); more; more = this.claims(commands)) {
        claims.push(...more);
        end = this.at;
      }
      if (claims.length === 0 && this.isBareCheck(commands)) claims.push({ kind: 'succeeds' });
      if (commands.length === 0 || claims.length === 0) return clauses;
      if (!commands.every((literal) => isRunnable(literal, claims))) return clauses;
      clauses.push({ commands, claims });
      this.understood = end;
    }
  }

  /** What follows the last clause; empty if that is only filler. */
  rest(): string {
    this.at = this.understood;
    this.skipFiller();
    return this.at === this.text.length ? '' : this.text.slice(this.understood);
  }

  private commands(): Literal[] {
    const commands: Literal[] = [];
    for (let end = this.at; ; end = this.at) {
      const isJoined = commands.length === 0 || this.take(BETWEEN_COMMANDS);
      const literal = isJoined ? this.literals[Number(this.take(TOKEN_HERE)?.[1])] : undefined;
      if (literal) commands.push(literal);
      else {
        this.at = end;
        return commands;
      }
    }
  }

  private claims(commands: readonly Literal[]): Claim[] | undefined {
    this.skipFiller();
    const literal = (index?: string): string => this.literals[Number(index)]?.text ?? '';
    for (const { pattern, claims } of PHRASES) {
      const match = this.take(pattern);
      if (match) return claims(match.slice(1), literal);
    }
    const number = commands.every(({ text }) => counts(text)) ? this.take(BARE_NUMBER)?.[1] : undefined;
    return number === undefined ? undefined : [{ kind: 'prints', text: number }];
  }

  /** A criterion that is nothing but `npm test` can only mean that it passes. */
  private isBareCheck(commands: readonly Literal[]): boolean {
    const isCheck = ({ text }: Literal): boolean => USUAL_CHECK.test(text);
    return this.understood === 0 && this.at === this.text.length && commands.every(isCheck);
  }

  private skipFiller(): void {
    while (this.take(FILLER));
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }
}

/** `formatDate` → `"1 May"` is about a function. Only a program has an exit status. */
function isRunnable({ command, text }: Literal, claims: readonly Claim[]): boolean {
  if (command !== 'maybe') return command === 'yes';
  const status = claims.find((claim) => claim.kind === 'exit');
  if (status) return status.code !== 'nonzero';
  return /^[\w./-]+ (?:-{0,2}[a-z][\w:-]*)(?: |=|$)/.test(text);
}
