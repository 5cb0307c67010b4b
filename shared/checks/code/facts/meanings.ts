// What a name in prose means. It has no imports to go by, so the files that the plan names stand in for them.
import { groupBy } from '../../../base/group';
import { type Found, isHolder, type Lookup } from '../../../code/symbols';
import { isOwnCode } from '../../../code/symbols/files';
import { UNKNOWN } from '../../../code/symbols/language';
import { languageOfPath } from '../../../code/symbols/languages';
import { declaredWords } from '../../../code/symbols/read';
import { perContext } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import { indexLines, lineAt } from '../../../document/lines';
import { namesIn } from '../../citations/facts/names';
import { pathFacts } from '../../citations/facts/path-facts';
import { codeIndexOf } from './blocks';
import type { Mention } from './mentions';
import { languagesOf } from './needs';

const MOST_FILES = 60;
const MOST_TRIED = 4;

/** The files of the repository that the plan names. */
export const filesOfPlan: (context: PlanContext) => readonly string[] = perContext((context) =>
  [
    ...new Set(
      pathFacts(context).flatMap(({ path, origin, folder, candidates }) =>
        origin !== 'repository' || folder || /\.mdx?$/.test(path)
          ? []
          : candidates.length > 0
            ? candidates.slice(0, MOST_TRIED)
            : path,
      ),
    ),
  ].slice(0, MOST_FILES),
);

/** Those of them that hold a word. */
export const planFilesWith = (context: PlanContext, word: string): string[] =>
  filesOfPlan(context).filter((path) => namesIn(context, path)?.has(word));

export const plain = (name: string): string => name.replace(/[-_]/g, '').toLowerCase();
const stems = new WeakMap<readonly string[], ReadonlyMap<string, readonly string[]>>();

/** `CartLine` is most often in cart-line.ts, line.py or cart/mod.rs. */
function filesCalledLike({ workspace }: PlanContext, name: string): string[] {
  const files = workspace?.files() ?? [];
  const byStem =
    stems.get(files) ??
    groupBy(
      files.filter((path) => languageOfPath(path) && isOwnCode(path)),
      (path) => plain(/([^/.]*?)s?(?:\/(?:index|__init__|mod|types|models))?\.\w+$/.exec(path.slice(-100))?.[1] ?? ''),
    );
  stems.set(files, byStem);
  const words = name.split(/(?<=[a-z\d])(?=[A-Z])/);
  const keys = words.flatMap((_, at) => [words.slice(at), words.slice(0, at)]).map((some) => plain(some.join('')));
  return keys.flatMap((key) => byStem.get(key.replace(/s$/, '')) ?? []).slice(0, MOST_FILES);
}

/** Every declaration of a name. It reads all files of the plan's languages. */
export const declarationsOf = (context: PlanContext, name: string): Found[] =>
  languagesOf(context).flatMap((language) => codeIndexOf(context)?.search(language, name) ?? []);

/** Some type of this name has the member, or may have it. */
export const isOfNamesake = (context: PlanContext, type: string, member: string): boolean =>
  declarationsOf(context, type).some(
    (other) => other.declaration.kind === 'type' && codeIndexOf(context)?.member(other, member).is !== 'missing-name',
  );

const meanings = perContext(() => new Map<string, Lookup>());

/** What a name means at the top level of the plan's files, or of a file that is called like it. */
export function meaningOf(context: PlanContext, name: string): Lookup {
  const index = codeIndexOf(context);
  const known = meanings(context).get(name);
  if (known || !index) return known ?? UNKNOWN;
  const declares = (path: string): boolean => {
    const [language, text = ''] = [languageOfPath(path), context.workspace?.read(path)];
    return language !== undefined && text.includes(name) && declaredWords(language, text).includes(name);
  };
  const among = (paths: readonly string[]): Lookup | undefined => {
    for (const path of paths.slice(0, MOST_TRIED)) {
      const language = languageOfPath(path);
      const found = language && index.inScope(language, path, name);
      if (isHolder(found) || found?.is === 'library') return found;
    }
    return undefined;
  };
  const holding = planFilesWith(context, name);
  const found =
    among(holding.filter(declares)) ??
    among(holding) ??
    (/^[A-Z]/.test(name) ? among(filesCalledLike(context, name).filter(declares)) : undefined);
  meanings(context).set(name, found ?? UNKNOWN);
  return found ?? UNKNOWN;
}

/** What each part of a mention names, as far as they are found. */
export const trailOf = (context: PlanContext, { parts }: Mention, root?: Lookup): Lookup[] =>
  codeIndexOf(context)?.trail(parts, root ?? meaningOf(context, parts[0]?.text ?? '')) ?? [];

/** Counted from 1. */
export const lineOf = ({ file, declaration }: Found): number =>
  lineAt(indexLines(file.text), declaration.name.start) + 1;

export const placeOf = (found: Found): string => `${found.file.path}:${lineOf(found)}`;
