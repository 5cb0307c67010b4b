import picomatch from 'picomatch';
import type { PlanContext } from '../../../core/types';
import { baseName, folderOf, joinPath } from '../../../base/paths';
import { commandLinesOf, commandLinesOfPlan } from '../../shell/find';
import { operandsOf, type Command } from '../../shell/shell';
import { perWholePlan } from '../../../core/whole-plan';
import { resolveCitation } from './resolve';
import { filesOf, isBefore, stageOf, type Stage } from './stages';

type Makes = (path: string) => boolean;

interface Maker {
  readonly command: Command;
  readonly stage: Stage | undefined;
  readonly makes: Makes;
}

/** The command that may bring a missing file into being without naming it, unless it comes in a later stage. */
export function commandThatMakes(context: PlanContext, path: string, stage: Stage | undefined): Command | undefined {
  return makersOf(context).find((maker) => !isBefore(stage, maker.stage) && maker.makes(path))?.command;
}

const makersOf = perWholePlan((context): Maker[] =>
  filesOf(context).flatMap((file) =>
    (file.plan === context.plan ? commandLinesOf(context) : commandLinesOfPlan(file.plan)).flatMap((line) =>
      line.commands.flatMap((command) => {
        const makes = whatItMakes(context, command);
        return makes ? { command, makes, stage: stageOf(context, file, line.holder, line.start) } : [];
      }),
    ),
  ),
);

function whatItMakes(context: PlanContext, command: Command): Makes | undefined {
  const operands = operandsOf(command).map(({ text }) => text);
  const action = command.program === 'git' ? `git ${operands.shift()}` : command.program;
  if (/^(?:git mv|mv|cp|rsync)$/.test(action)) return carried(context, operands);
  if (action === 'touch') return (path) => operands.some((pattern) => pattern.includes('{') && matches(path, pattern));
  if (action === 'git clone') return named(operands.slice(-1).map((source) => baseName(source).replace(/\.git$/, '')));
  const words = [command.program, ...command.args.map(({ text }) => text)];
  const tests = [intoFolder(words), generated(words)].flatMap((test) => test ?? []);
  return tests.length > 0 && !NEVER_GENERATES.test(action) ? (path) => tests.some((test) => test(path)) : undefined;
}

const matches = (path: string, pattern: string): boolean =>
  pattern !== '' && picomatch.isMatch(path, pattern.replace(/^\.\//, ''), { dot: true });

/** What lies under a folder, which the command may name from another working folder. */
function under(folder: string, path: string): string | undefined {
  if (!folder) return path;
  const at = `/${path}`.indexOf(`/${folder}/`);
  return at < 0 ? undefined : path.slice(at + folder.length + 1);
}

/** `mv a.ts lib/` makes lib/a.ts, and `mv old new` makes new/a.ts if there is an old/a.ts. */
function carried(context: PlanContext, operands: readonly string[]): Makes {
  const paths = operands.map((operand) => joinPath(operand));
  const destination = paths.pop() ?? '';
  const exists = (path: string): boolean => resolveCitation(context, { path }).status !== 'missing';
  // Of a source that cannot be seen, only the name says what it is.
  const mayBeFolder = (source: string): boolean =>
    resolveCitation(context, { path: source }).status !== 'unknown' ||
    (destination !== '' && !baseName(source).includes('.'));
  return (path) => {
    const rest = under(destination, path);
    if (rest === undefined) return false;
    return paths.some(
      (source) =>
        (mayBeFolder(source) && exists(joinPath(source, rest))) ||
        (matches(rest.split('/')[0] ?? '', baseName(source)) && exists(joinPath(folderOf(source), rest))),
    );
  };
}

const NEVER_GENERATES = /^(?:git .*|[ef]?grep|rg|find|ls|cat|echo|printf|sed|awk|cd|rm|mkdir|test|gh|docker|kubectl)$/;
const OUTPUT_FLAG = /^(?:--out(?:put)?(?:-?(?:dir|path|directory))?|--[\w-]+_out)$/i;
const UNPACKS_INTO: Readonly<Record<string, string>> = { tar: '-C', unzip: '-d' };

function intoFolder([program = '', ...args]: readonly string[]): Makes | undefined {
  const words = args.flatMap((word) => word.split('='));
  const folders = words
    .filter(
      (_, index) =>
        OUTPUT_FLAG.test(words[index - 1] ?? '') || (index > 0 && words[index - 1] === UNPACKS_INTO[program]),
    )
    .map((folder) => joinPath(folder))
    .filter(Boolean);
  return folders.length > 0 ? (path) => folders.some((folder) => under(folder, path) !== undefined) : undefined;
}

const GENERATES =
  /(?:^|[:-])(?:add|create|new|init|g|gen|generate|codegen|scaffold|startapp|startproject|makemigrations|migrate|revision)(?:$|[:@-])|^make:|^protoc$/;
/** Their `add` installs a package. */
const INSTALLS = /^(?:npm|pnpm|yarn|bun|uv|poetry|pdm|cargo|bundle|dotnet|flutter|dart|deno|go) (?:\S+ ){0,3}add\b/;
/** How generators mark what they write. */
const LOOKS_GENERATED = /(?:^|[/._-])(?:gen|generated|g|pb|pb2|migrations?)[/._-]/i;
/** What is made, as opposed to what it is called. */
const KIND = /^(?:component|service|module|model|controller|resource|class|migration|app|dev|src|lib|run)$/;

/** A generator names its files after its arguments or itself: `shadcn add dialog`, `prisma init`. */
function generated(words: readonly string[]): Makes | undefined {
  const plain = words.filter((word) => !word.startsWith('-'));
  const verb = plain.slice(0, 4).findIndex((word) => GENERATES.test(word));
  if (verb < 0 || INSTALLS.test(plain.join(' '))) return undefined;
  const values = words.flatMap((word) => /^--(?:name|message)=(.+)/.exec(word)?.[1] ?? []);
  const names = [...plain.slice(verb + 1), ...values].filter((name) => !KIND.test(name)).map(baseName);
  const isNamed = named(names.length > 0 ? names : plain.slice(0, 1).map((tool) => tool.replace(/@.*/, '')));
  return (path) => isNamed(path) || LOOKS_GENERATED.test(path);
}

/** "UserCard", "user_cards" and "user-card" are all "-user-card-". */
const spelled = (name: string): string =>
  `-${name.replace(/(?<=[a-z])(?=[A-Z])/g, '-').toLowerCase()}-`.replace(/s?[^\p{L}\p{N}]+/gu, '-');

function named(names: readonly string[]): Makes {
  const spellings = names.map(spelled).filter((name) => name.length > 3);
  return (path) => spellings.some((name) => spelled(path).includes(name));
}
