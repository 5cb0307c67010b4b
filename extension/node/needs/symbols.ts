import { languagesOf } from '../../../shared/checks/code/facts/needs';
import { barTo } from '../../../shared/checks/standing/standing';
import type { SymbolIndex } from '../../../shared/core/symbols';
import { symbolIndexFor } from '../symbols';
import type { Need } from '.';

export const gatherSymbols: Need<SymbolIndex> = async (context, _project, purpose) => {
  if (purpose === 'findings' && barTo(context, { subject: 'code' })) return undefined;
  const languages = languagesOf(context);
  return languages.length > 0 ? symbolIndexFor(languages) : undefined;
};
