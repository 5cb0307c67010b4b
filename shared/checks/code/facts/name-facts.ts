import type { Found, Lookup } from '../../../code/symbols';
import { filesWithEach } from '../../../code/symbols/words';
import { perContext } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import type { Span } from '../../../document/model';
import { fileHistory } from '../../citations/facts/history';
import { codeIndexOf } from './blocks';
import { declarationsOf, planFilesWith, trailOf } from './meanings';
import { isCodeName, isSaidNew, type Mention, mentionsOf } from './mentions';
import { plannedDeclarations, plannedNames } from './planned';
import { mayBeMade } from './planned-modules';
import { type Use, usesOf } from './uses';

/** One name in a code span or a code block, with what is known of it. `Cart.total` is two names. */
export interface NameFact extends Span {
  readonly name: string;
  readonly origin: 'repository' | 'plan' | 'library' | 'unknown';
  /** Several where the name alone does not say which is meant. */
  readonly declarations: readonly Found[];
  /** In place of a declaration: a module's file or folder, or a file that holds the word. */
  readonly path?: string | undefined;
  /** Where a block of the plan declares it. */
  readonly planned?: Span | undefined;
}

type Meaning = Omit<NameFact, keyof Span | 'name'>;

/**
 * Every name of the plan that something can be said of, in order. Left out are plain words that nothing declares, and in
 * blocks, variables and the members of values whose type is not known. It may read the whole repository, so no rule asks.
 */
export const nameFacts: (context: PlanContext) => readonly NameFact[] = perContext((context) => {
  const { workspace } = context;
  if (!workspace) return [];
  const inProse = mentionsOf(context).flatMap((mention) => factsOfMention(context, mention));
  const unsettled = inProse.flatMap(({ name, origin, path }) => (origin === 'unknown' && path === '' ? name : []));
  const holders = filesWithEach(workspace, unsettled);
  const settled = inProse.flatMap((fact): NameFact | [] => {
    if (fact.path !== '') return fact;
    const path = holders?.get(fact.name)?.[0];
    return holders ? { ...fact, path, origin: path ? 'repository' : 'unknown' } : [];
  });
  const declared = plannedDeclarations(context).map(({ name, block, owner, start, end }): NameFact => {
    const all = block.file === undefined ? [] : (codeIndexOf(context)?.declaredIn(block.file, name) ?? []);
    const declarations = all.filter((each) => (ownerOf(each) === undefined) === (owner === undefined));
    return { name, start, end, origin: declarations.length > 0 ? 'repository' : 'plan', declarations };
  });
  const used = usesOf(context).flatMap((use) => {
    const meaning = meaningOfUse(context, use);
    return meaning ? { name: use.name, start: use.start, end: use.end, ...meaning } : [];
  });
  const byPlace = new Map([...settled, ...used, ...declared].map((fact) => [fact.start, fact]));
  return [...byPlace.values()].sort((a, b) => a.start - b.start);
});

const ownerOf = ({ file, declaration }: Found): string | undefined =>
  declaration.owner ?? file.source.declarations.find(({ members }) => members?.includes(declaration))?.name.text;

const UNKNOWN: Meaning = { origin: 'unknown', declarations: [] };

function resolved(found: Lookup | undefined): Meaning | undefined {
  if (found?.is === 'declaration') return { origin: 'repository', declarations: [found] };
  if (found?.is === 'module') return { origin: 'repository', declarations: [], path: found.path };
  return found?.is === 'library' ? { origin: 'library', declarations: [] } : undefined;
}

const plannedByName = perContext(
  (context) =>
    new Map(
      plannedDeclarations(context)
        .toReversed()
        .map(({ name, start, end }) => [name, { start, end }]),
    ),
);

const madeByPlan = (context: PlanContext, name: string): Meaning | undefined =>
  plannedNames(context).has(name) || isSaidNew(context, name)
    ? { origin: 'plan', declarations: [], planned: plannedByName(context).get(name) }
    : undefined;

function meaningOfUse(context: PlanContext, use: Use): Meaning | undefined {
  const { name, found, block, isLocal, imported, isGuess, chain, holder } = use;
  // What was taken for a package may be a variable.
  if (isGuess && chain && (found.is === 'module' || (holder?.is === 'module' && found.is !== 'declaration')))
    return undefined;
  if (found.is === 'missing-module')
    return mayBeMade(context, found.paths[0] ?? name, block.language.extensions)
      ? { origin: 'plan', declarations: [] }
      : UNKNOWN;
  if (found.is === 'missing-name') return madeByPlan(context, name) ?? UNKNOWN;
  const isPlanned = (!isLocal || imported) && plannedByName(context).has(name);
  return resolved(found) ?? (isPlanned ? madeByPlan(context, name) : undefined);
}

/** The files that names are said to be in, by where the name ends. */
const homes = perContext(
  (context) =>
    new Map(
      fileHistory(context).own.flatMap(({ citation, resolution }) =>
        resolution.status === 'found' ? citation.symbols.map(({ end }) => [end, resolution.path] as const) : [],
      ),
    ),
);

/** An empty `path` marks a name that only a search for the word can settle. */
function factsOfMention(context: PlanContext, mention: Mention): NameFact[] {
  const { parts, last, isCall } = mention;
  const index = codeIndexOf(context);
  const declaredIn = (paths: readonly string[], name: string): Found[] =>
    paths.flatMap((path) => index?.declaredIn(path, name) ?? []);
  const byName = (name: string): Found[] => {
    const near = declaredIn(planFilesWith(context, name), name);
    return near.length > 0 ? near : declarationsOf(context, name);
  };
  const isName = (name: string): boolean => isCodeName(name) || (isCall && name === last.text);
  const first = parts[0]?.text ?? '';
  const home = homes(context).get(last.end);
  const placed = declaredIn(home ? [home] : [], first);
  const isType = /^[A-Z].*[a-z]/.test(first);
  if (parts.length === 1 && placed.length === 0 && !isName(first) && !isType) return [];
  let trail = trailOf(context, mention, placed[0]);
  const roots = resolved(trail[0]) || !(isName(first) || isType) ? [] : byName(first);
  if (roots.length === 1) trail = trailOf(context, mention, roots[0]);
  return parts.flatMap(({ text: name, start, end }, at): NameFact | [] => {
    const found = trail[at];
    const fact = (meaning: Meaning): NameFact => ({ name, start, end, ...meaning });
    const sure = resolved(found) ?? (trail[0]?.is === 'library' ? resolved(trail[0]) : undefined);
    if (sure) return fact(sure);
    const made = madeByPlan(context, name);
    if (found?.is === 'missing-name') return fact(made ?? UNKNOWN);
    if (!isName(name) && !(at === 0 && isType)) return [];
    const [path] = planFilesWith(context, name);
    if (made && !path) return fact(made);
    const declarations = at === 0 ? roots : byName(name);
    if (declarations.length > 0) return fact({ origin: 'repository', declarations });
    if (path) return fact({ origin: 'repository', declarations, path });
    return isName(name) ? fact({ ...UNKNOWN, path: '' }) : [];
  });
}
