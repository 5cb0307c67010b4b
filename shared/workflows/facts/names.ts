/** Puts into words what is known of the names in code spans and code blocks. */

import { around } from '../../base/spans';
import { spansRepositories } from '../../checks/citations/facts/territory';
import { SEVERAL_REPOSITORIES } from '../../checks/citations/rules/support';
import { codeBlocksOf, isInSiblings, type NameFact, nameFacts, plannedDeclarations } from '../../checks/code/facts';
import { isCodeName, mentionsOf } from '../../checks/code/facts/mentions';
import { isDoneAt } from '../../checks/lifecycle/lifecycle';
import { wholeWord } from '../../code/symbols/words';
import { perContext } from '../../core/per-context';
import type { PlanContext } from '../../core/types';
import { declarationExcerpt, definitionAt, linesExcerpt } from './excerpts';
import { madeByPlan, type Meaning, type Sighting, TOO_MANY_FILES, unchecked, unknown, UNREAD_ROOTS } from './sighting';

const MOST_DEFINITIONS = 8;

const FROM_LIBRARY: Meaning = {
  origin: 'library',
  note: 'It is imported from outside the repository. Libraries are not read.',
  definitions: [],
};

/** `bar` says why the absence of a name proves nothing, if it does not. */
export function nameSightings(context: PlanContext, bar: string | undefined): Sighting[] {
  const known = nameFacts(context);
  const meanings = new Map<unknown, Meaning>();
  // What a block newly declares speaks for itself.
  const told = known.filter(({ origin, start }) => origin !== 'plan' || !plannedAt(context).has(start));
  const seen = told.map((fact): Sighting => {
    const { name, start, end, origin, declarations, path } = fact;
    // A name that is written a hundred times is looked up once.
    const places = declarations.map(({ file, declaration }) => `${file.path} ${declaration.start}`);
    const key = origin === 'repository' ? [name, path, ...places].join() : fact;
    const meaning = meanings.get(key) ?? meaningOf(context, fact, bar);
    meanings.set(key, meaning);
    const isEvident = origin === 'plan' && around(context.plan.code, start) !== undefined;
    return { start, end, fact: { kind: 'name', name, ...meaning }, isEvident };
  });
  const unsought = mentionsOf(context).filter(({ last }) => isCodeName(last.text) && !around(known, last.start));
  const reason = unsought.length > 0 && !context.workspace?.files() ? (bar ?? TOO_MANY_FILES) : undefined;
  if (!reason) return seen;
  const rest = unsought.map(({ last: { text, start, end } }): Sighting => ({
    start,
    end,
    fact: { kind: 'name', name: text, ...unchecked(reason) },
  }));
  return [...seen, ...rest];
}

function meaningOf(context: PlanContext, fact: NameFact, bar: string | undefined): Meaning {
  if (fact.origin === 'repository') return inRepository(context, fact);
  if (fact.origin === 'library') return FROM_LIBRARY;
  if (bar) return unchecked(bar);
  return fact.origin === 'plan' ? inPlan(context, fact) : nowhere(context, fact);
}

function inRepository(context: PlanContext, { name, declarations, path = '' }: NameFact): Meaning {
  const origin = 'repository';
  const [first] = declarations;
  if (first) {
    return {
      origin,
      note: declarations.length > 1 ? 'Several declarations have this name. The first is shown.' : '',
      excerpt: declarationExcerpt(first),
      definitions: declarations
        .slice(0, MOST_DEFINITIONS)
        .map(({ file, declaration }) => definitionAt(context, file.path, declaration.name.start)),
    };
  }
  const text = context.workspace?.read(path);
  if (text === undefined) return { origin, note: `The package in ${path || 'the root'}.`, definitions: [] };
  const offset = text.search(wholeWord(name));
  if (offset < 0 || isModule(name, path))
    return { origin, note: 'A module.', definitions: [{ file: path, line: 1, column: 1 }] };
  const definition = definitionAt(context, path, offset);
  const excerpt = linesExcerpt(context, path, definition.line);
  return { origin, note: 'The word is written there. No declaration was found.', excerpt, definitions: [definition] };
}

const isModule = (name: string, path: string): boolean => /[^\w$]/.test(name) || path.split(/[/.]/).includes(name);

const plannedAt = perContext((context) => new Map(plannedDeclarations(context).map((each) => [each.start, each])));

function inPlan(context: PlanContext, { planned }: NameFact): Meaning {
  const own = planned && plannedAt(context).get(planned.start);
  if (!own) return madeByPlan('');
  const { text, language, source, file } = own.block;
  const home = { path: context.path, text, language, source };
  return {
    origin: 'plan',
    note: file ? `It goes into ${file}.` : '',
    excerpt: declarationExcerpt({ is: 'declaration', file: home, declaration: own.declaration }),
    definitions: [definitionAt(context, context.path, own.start)],
    offset: own.start,
  };
}

function nowhere(context: PlanContext, { name, start }: NameFact): Meaning {
  const isHomeless =
    name.startsWith('.') && !codeBlocksOf(context).findLast(({ code }) => code.start <= start)?.isFileGiven;
  if (isHomeless) return unchecked("the plan does not give this block's file");
  if (context.workspace?.unreadRoots?.length) return unchecked(UNREAD_ROOTS);
  if (spansRepositories(context)) return unchecked(SEVERAL_REPOSITORIES);
  if (isDoneAt(context, start)) return unchecked('work that is marked as done may have removed it');
  const beside = isInSiblings(context, name) ? ' Another document of this work names it.' : '';
  return unknown(`It was not found in the code, and the plan does not say that it adds it.${beside}`);
}
