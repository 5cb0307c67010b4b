import { append } from '../../../base/group';
import { baseName, folderOf, joinPath } from '../../../base/paths';
import type { CodeIndex } from '../../../code/symbols';
import { languageOfPath } from '../../../code/symbols/languages';
import { declaredWords } from '../../../code/symbols/read';
import { isWritten } from '../../../code/symbols/words';
import { perContext } from '../../../core/per-context';
import type { Fix, PassedOver, PlanContext, Problem, Rule } from '../../../core/types';
import { codeIndexOf } from '../facts';
import { inPlan } from '../facts/blocks';
import { isCounterExample } from '../facts/shown-as';
import { isRegenerated, mayBeAdded, namesFile, weightOfMissing } from '../facts/guards';
import { declarationsOf } from '../facts/meanings';
import { isCodeName } from '../facts/mentions';
import { mayBeMade } from '../facts/planned-modules';
import { type Use, usesOf } from '../facts/uses';
import { alike, CART, changeTo, code, hasNo, oncePer, SHOW_IT, taskWith, unreadable } from './support';

export const missingExport: Rule = {
  id: 'code/missing-export',
  severity: 'warning',
  kinds: 'all',
  subject: 'code',
  needs: ['symbols'],
  summary: 'A name that a code block takes from a module or package of this repository is exported by it.',
  why: 'An invented import reads as well as a real one, and fails only when someone builds it. Re-exports are followed. The rule is silent about a name that the plan declares in any block or names in its prose, that a document beside it holds, or that a macro, a generator or a library may supply.',
  example: {
    bad: taskWith('Create `src/tax.ts`:', "import { fetchRates } from './cart.js';"),
    good: taskWith('Create `src/tax.ts`:', "import { loadRates } from './cart.js';"),
    files: CART,
  },
  check(context) {
    const index = codeIndexOf(context);
    return index ? oncePer(usesOf(context).flatMap((use) => judge(context, index, use) ?? [])) : [];
  },
};

function judge(context: PlanContext, index: CodeIndex, use: Use): Problem | PassedOver | undefined {
  const { found, block, name, holder } = use;
  if (isUnexported(use) && !isCounterExample(context, block, use) && !mayBeAdded(context, name))
    return {
      span: use,
      message: `${code(name)} starts in lower case, so only its own package can use it. Say that the plan exports it.`,
    };
  if (holder?.is !== 'module' || (found.is !== 'missing-name' && found.is !== 'unreadable')) return undefined;
  if (isCounterExample(context, block, use) || (use.isGuess && !isMisplaced(context, use))) return undefined;
  if (found.is === 'unreadable') return mayBeAdded(context, name) ? undefined : unreadable(use, found.path);
  const path = holder.files.find((file) => namesFile(context, file)) ?? holder.files[0] ?? holder.path;
  const weight = weightOfMissing(context, name, path);
  if (!weight) return undefined;
  if (mayBeMade(context, name, block.language.extensions) || holder.files.some((file) => isRegenerated(context, file)))
    return undefined;
  const names = index
    .namesOf(holder)
    .filter((other) => !other.startsWith('_') && (!block.language.packageOf || /^[A-Z]/.test(other)));
  const label = holder.path || (use.chain?.[0]?.text ?? '.');

  const report = {
    span: use,
    about: path,
    severity: use.isGuess ? 'info' : weight,
  };
  if (found.hidden)
    return {
      ...report,
      message: `${code(label)} declares ${code(name)}, and does not export it. Say that the plan exports it.`,
    };
  const home = use.isGuess ? declarationsOf(context, name)[0]?.file.path : homeOf(context, index, folderOf(path), name);
  return {
    ...report,
    message: `${hasNo(label, 'exports', names, name)} ${home ? `That name is in ${code(home)}.` : SHOW_IT}`,
    fixes: name === 'default' ? [] : changeWithUses(use, alike(name, names)),
  };
}

/** A name in lower case, from a Go package that the block imports. */
const isUnexported = ({ block, holder, found, name, chain }: Use): boolean =>
  block.language.packageOf !== undefined &&
  holder?.is === 'module' &&
  found.is === 'declaration' &&
  /^[a-z]/.test(name) &&
  block.source.imports.some(({ local }) => local === chain?.[0]?.text);

/** A word that is no member, key, whole string or part of a path. */
const BARE_NAME = /(?<![\w$./'"`-])[\w$]+(?![\w$'"`/]|:\s+\S)/g;

/** The block goes on to use what it imports, so the fix renames those places too, unless it has an alias. */
function changeWithUses(use: Use, names: readonly string[]): Fix[] {
  const { block, name, imported } = use;
  if (!imported || names.length === 0 || /^\s+as\b|^\s*:/.test(block.text.slice(use.end - block.offset)))
    return changeTo(use, names);
  const others = [...block.text.matchAll(BARE_NAME)]
    .filter(([word]) => word === name)
    .map(({ index }) => inPlan(block, { start: index, end: index + name.length }))
    .filter(({ start }) => start > use.start);
  return changeTo([use, ...others], names);
}

/** What was taken for a package may be a variable or a library. It is neither if the name is another package's. */
function isMisplaced(context: PlanContext, { name, chain, found }: Use): boolean {
  const declared = found.is === 'missing-name' && isCodeName(name) ? declarationsOf(context, name) : [];
  const qualifier = chain?.[0]?.text;
  return (
    declared.length > 0 &&
    declared.every(({ file }) => baseName(folderOf(file.path)) !== qualifier) &&
    declared.every(({ file, declaration }) => !declaration.owner && file.source.declarations.includes(declaration)) &&
    !isWritten(context.workspace, `${qualifier}.${name}`)
  );
}

const MOST_PARSED = 5;

const declaringByFolder = perContext(() => new Map<string, Map<string, string[]>>());

/** For each name, the files of a folder that seem to declare it. */
function declaringIn(context: PlanContext, { workspace }: CodeIndex, folder: string): ReadonlyMap<string, string[]> {
  let declaring = declaringByFolder(context).get(folder);
  if (!declaring) {
    declaringByFolder(context).set(folder, (declaring = new Map<string, string[]>()));
    for (const path of workspace.list(folder).map((each) => joinPath(folder, each))) {
      const language = languageOfPath(path);
      const names = language ? declaredWords(language, workspace.read(path) ?? '') : [];
      for (const name of new Set(names)) append(declaring, name, path);
    }
  }
  return declaring;
}

/** A file beside the module that declares the name. A search of the whole repository would double the time of a check. */
function homeOf(context: PlanContext, index: CodeIndex, folder: string, name: string): string | undefined {
  return (declaringIn(context, index, folder).get(name) ?? [])
    .slice(0, MOST_PARSED)
    .find((path) =>
      index.file(path)?.source.declarations.some((each) => each.name.text === name && !each.owner && !each.isPrivate),
    );
}
