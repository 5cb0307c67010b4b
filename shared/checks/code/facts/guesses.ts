import type { Lookup } from '../../../code/symbols';
import { isOwnCode } from '../../../code/symbols/files';
import { UNKNOWN } from '../../../code/symbols/language';
import { joinPath } from '../../../base/paths';
import type { PlanContext } from '../../../core/types';
import { namesakesOf } from '../../citations/facts/resolve';
import type { CodeBlock } from './blocks';
import { meaningOf } from './meanings';
import { isCodeName, isSaidNew } from './mentions';
import { plannedNames } from './planned';

/** What a fragment most likely means by a name that it does not import. Whatever follows from this is only a doubt. */
export function guessFor(context: PlanContext, { language }: CodeBlock, name: string): Lookup {
  const { workspace } = context;
  if (!workspace || plannedNames(context).has(name) || isSaidNew(context, name)) return UNKNOWN;
  if (language.packageOf) {
    const folders = /^[a-z]+$/.test(name) ? namesakesOf(context, name).filter((path) => isOwnCode(`${path}/`)) : [];
    const packages = folders
      .toSorted((a, b) => a.length - b.length)
      .map((folder) => language.packageOf?.(workspace, joinPath(folder, 'any')));
    return packages.find((module) => module?.files.length) ?? UNKNOWN;
  }
  const found = isCodeName(name) ? meaningOf(context, name) : UNKNOWN;
  const isFitting = found.is === 'declaration' && found.file.language === language && !found.declaration.isPrivate;
  return isFitting && found.declaration.kind !== 'value' ? found : UNKNOWN;
}
