import { baseName, folderOf, joinPath } from '../../../base/paths';
import { textAt, within } from '../../../base/spans';
import { CodeIndex } from '../../../code/symbols';
import type { Language } from '../../../code/symbols/language';
import { languageOfPath, languageOfTag } from '../../../code/symbols/languages';
import { perContext, perKey } from '../../../core/per-context';
import type { Fragment, SymbolIndex } from '../../../core/symbols';
import type { PlanContext } from '../../../core/types';
import type { Code, Span } from '../../../document/model';
import { type PathFact, pathFacts } from '../../citations/facts/path-facts';
import { namesakesOf, resolveCitation } from '../../citations/facts/resolve';

/** A code block in a language that has a grammar. */
export interface CodeBlock {
  readonly code: Code;
  readonly language: Language;
  /** What was parsed: the body, with a wrapper if it needed one. */
  readonly text: string;
  /** Added to an offset in `text`, it gives the offset in the plan. */
  readonly offset: number;
  readonly source: Fragment;
  /** The file that it is, or will be, a part of. */
  readonly file: string | undefined;
  /** The plan gives that file in the block's first line or just above it, and not only somewhere in the task. */
  readonly isFileGiven: boolean;
  /** The text between the block before, or the heading, and this one. */
  readonly lead: Span;
  /** The paths that its task names. */
  readonly taskPaths: readonly PathFact[];
}

/** Undefined without a workspace, and for a plan that names no code. */
export const codeIndexOf: (context: PlanContext) => CodeIndex | undefined = perContext(
  ({ workspace, symbols }) => workspace && symbols && new CodeIndex(workspace, symbols),
);

export const inPlan = ({ offset }: CodeBlock, { start, end }: Span): Span => ({
  start: start + offset,
  end: end + offset,
});

const TEST_FILE = /(?:^|\/)(?:tests?|__tests__)\/|[._-](?:test|spec)\.|(?:^|\/)test_/;
const TEST_CODE = /^[ \t]*(?:(?:describe|it|test)(?:\.\w+)?\(|(?:async )?def test_|func Test|class Test|expect\()/m;
const PATH_IN_COMMENT = /^\s*(?:\/\/|#|\/\*) ?(?:[A-Za-z ]{1,20}:? )?`?((?:[\w@.()[\]-]+\/)*[\w.[\]-]+\.\w{2,3})\b/;
const MOST_TASK_PATHS = 200;

function parse(
  symbols: SymbolIndex,
  language: Language,
  body: string,
): Pick<CodeBlock, 'text' | 'offset' | 'source'> | undefined {
  const source = symbols.fragment(language.id, body);
  for (const [before, after] of source?.isBroken ? (language.wrappers ?? []) : []) {
    const text = before + body + after;
    const wrapped = symbols.fragment(language.id, text);
    if (wrapped && !wrapped.isBroken) return { text, offset: -before.length, source: wrapped };
  }
  return source && { text: body, offset: 0, source };
}

/** A path from the root. That of a new file may start at a package, or be only the name of a file given elsewhere. */
function fullPath(context: PlanContext, path: string): string | undefined {
  const resolution = resolveCitation(context, { path });
  const longer =
    path.includes('/') && resolution.status === 'found' && resolution.direct ? [] : pathsEndingIn(context, path);
  if (longer.length > 0) return longer.length === 1 ? longer[0] : undefined;
  if (resolution.status !== 'missing') return resolution.status === 'found' ? resolution.path : undefined;
  const [top = ''] = path.split('/');
  if (top === path) return undefined;
  const homes = namesakesOf(context, folderOf(path));
  if (context.workspace?.stat(folderOf(path)) === 'folder') return path;
  if (homes.length === 1) return joinPath(homes[0] ?? '', baseName(path));
  return homes.length === 0 && (context.workspace?.stat(top) === 'folder' || namesakesOf(context, top).length === 0)
    ? path
    : undefined;
}

/** Empty where the path may mean several files. */
const fullPathOf = perKey((context, path): string => fullPath(context, path) ?? '');

const pathsByName = perContext((context) => {
  const byName = new Map<string, Set<string>>();
  for (const { path } of pathFacts(context))
    byName.set(baseName(path), (byName.get(baseName(path)) ?? new Set<string>()).add(path));
  return byName;
});

const pathsEndingIn = (context: PlanContext, tail: string): string[] =>
  [...(pathsByName(context).get(baseName(tail)) ?? [])].filter((path) => path.endsWith(`/${tail}`));

/** The task around a block, or else its section. */
function taskPathsOf(paths: readonly PathFact[], code: Code): readonly PathFact[] {
  for (let section = code.section; section.parent; section = section.parent) {
    const named = within(paths, section);
    const isTask = /^\W{0,4}(?:task|subtask|phase)\b/i.test(section.heading?.inline.text ?? '');
    if (
      isTask ||
      section.parent.level <= 1 ||
      (named.length > 0 && !/^\W{0,4}step\b/i.test(section.heading?.inline.text ?? ''))
    )
      return named.slice(0, MOST_TASK_PATHS);
  }
  return [];
}

export const codeBlocksOf: (context: PlanContext) => readonly CodeBlock[] = perContext((context) => {
  const { plan, symbols } = context;
  if (!symbols) return [];
  return plan.code.flatMap((code, index): CodeBlock[] => {
    const language = languageOfTag(code.language);
    const body = textAt(plan, code.body);
    const parsed = language && parse(symbols, language, body);
    if (!parsed) return [];
    const paths = pathFacts(context);
    const lead = { start: Math.max(code.section.start, plan.code[index - 1]?.end ?? 0), end: code.start };
    const taskPaths = taskPathsOf(paths, code);
    const isTest = TEST_CODE.test(body);
    const fitting = (facts: readonly { path: string }[]): string[] => [
      ...new Set(facts.flatMap(({ path }) => (languageOfPath(path) === language ? fullPathOf(context, path) : []))),
    ];
    const ofKind = (files: string[]): string[] => files.filter((file) => !file || TEST_FILE.test(file) === isTest);
    const only = (files: readonly string[]): string | undefined => (files.length === 1 && files[0]) || undefined;
    const commented = fitting([{ path: PATH_IN_COMMENT.exec(body.slice(0, 300))?.[1] ?? '' }]);
    const above = fitting(
      within(paths, { start: within(plan.passages, lead).at(-1)?.start ?? code.start, end: code.start }),
    );
    const given = commented.length > 0 ? only(commented) : only(isTest ? ofKind(above) : above);
    const guessed =
      commented.length > 0
        ? undefined
        : (only(ofKind(fitting(within(paths, lead)))) ?? only(ofKind(fitting(taskPaths))));
    const offset = parsed.offset + code.body.start;
    return [
      {
        text: parsed.text,
        source: parsed.source,
        code,
        language,
        offset,
        file: given ?? guessed,
        isFileGiven: given !== undefined,
        lead,
        taskPaths,
      },
    ];
  });
});
