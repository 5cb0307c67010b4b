import { languagesOf } from '../../../shared/checks/code/facts/needs';
import type { SymbolIndex } from '../../../shared/core/symbols';
import { symbolIndexFor } from '../symbols';
import type { Need } from '.';

export const gatherSymbols: Need<SymbolIndex> = async (context) => {
  const languages = languagesOf(context);
  return languages.length > 0 ? symbolIndexFor(languages) : undefined;
};
