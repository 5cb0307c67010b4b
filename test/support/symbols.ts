import { symbolIndexFor } from '../../extension/node/symbols';
import { LANGUAGES } from '../../shared/code/symbols/languages';

/** The real index, with every grammar. Pass it to a check as `gathered: { symbols }`. */
export const symbols = await symbolIndexFor(LANGUAGES);
