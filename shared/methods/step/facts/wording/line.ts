import { CODE_MASK, perInline } from '../../../../document/inline';
import type { Inline } from '../../../../document/model';
import { inlineCommandLines } from '../../../../checks/shell/find';

/** Stand-ins for the things in a line that are exact by themselves. */
export const COMMAND = '⌘';
export const PATH = '¶';
export const NAME = '§';
export const NUMBER = '#';
export const EXACT = `[${COMMAND}${PATH}${NAME}${NUMBER}]`;

/** Wording is judged on this much of a line; a longer one is not short of detail. */
const MAX_LENGTH = 600;

const QUOTED = /"[^"]{1,200}"|(?<!\w)'[^']{1,200}'(?!\w)/g;
const IS_PATH =
  /^(?:[\w.~@*{}$-]*[/\\][\w./\\@*{},$[\]-]*|[\w*-]*(?:\.[\w-]+)*\.[a-z]\w{0,9}|[A-Z]\w*file|README|CHANGELOG|LICENSE)$/;
const IS_ALTERNATIVES = /^[a-z]+(?:\/[a-z]+)+$/;
const USUAL_FOLDER = /^(?:src|lib|app|apps|tests?|docs?|config|packages|scripts|cmd|pkg|internal|public|dist|bin)\//;
const IS_NAME = /[a-z][A-Z]|\w_\w|\w\(|\w=|\w::?\w|^--?[a-z]|^[@$]\w|^[A-Z]{2,}s?$|^[a-zA-Z]+-?\d/;
/** Written in capitals, but no more exact than "interface" or "database". */
const COMMON_ACRONYM = /^(?:API|UI|UX|CI|CD|DB|OK|QA|PR|DX|DRY|SOLID|TODO|TBD|CSS|SEO|CLI|ALL|NO|No|NOT|MUST)s?$/;
const HAS_MARK = new RegExp(EXACT);
const WORD = /[^\s,;()[\]]+(?:\(\))?|[,;()]/g;

/** An action or a criterion in lower case, word by word, with a stand-in for each exact thing. */
export const skeletonOf: (inline: Inline) => string = perInline((inline) => {
  let text = inline.prose.slice(0, MAX_LENGTH);
  const cover = (from: number, to: number, mark: string): void => {
    if (from < text.length) text = text.slice(0, from) + mark.padEnd(to - from, CODE_MASK) + text.slice(to);
  };
  for (const { text: code, from, to } of inline.code) cover(from, to, IS_PATH.test(code.slice(0, 200)) ? PATH : NAME);
  for (const { from, to } of inlineCommandLines(inline)) cover(from, to, COMMAND);
  const words = text.replaceAll(CODE_MASK, '').replace(QUOTED, NAME).match(WORD) ?? [];
  // In a line that capitalises each of several words, a capital marks no name.
  const hasProperNouns = words.length === 2 || words.slice(1).some((word) => /^[a-z]/.test(word));
  return words
    .flatMap((written, index) => {
      const [, word = '', stop = ''] = /^(.*?)([.:!?]?)$/.exec(written) ?? [];
      const opensSentence = index === 0 || /[.:!?]$/.test(words[index - 1] ?? '');
      return [standIn(word, hasProperNouns && !opensSentence), stop === ':' ? ':' : stop && ';'].filter(Boolean);
    })
    .join(' ')
    .replace(/ ;$/, '');
});

function standIn(word: string, capitalIsName: boolean): string {
  if (COMMON_ACRONYM.test(word) || /^(?:e\.g|i\.e)$/.test(word)) return word.toLowerCase();
  if (/^[~<>≤≥=v]{0,2}\d/.test(word)) return NUMBER;
  if (IS_PATH.test(word) && (!IS_ALTERNATIVES.test(word) || USUAL_FOLDER.test(word))) return PATH;
  const mark = HAS_MARK.exec(word)?.[0];
  return mark ?? (IS_NAME.test(word) || (capitalIsName && /^[A-Z]./.test(word)) ? NAME : word.toLowerCase());
}

/** Matches, as whole words of a skeleton, one of a list of patterns that a comma and white space separate. */
export function phrase(list: string, lead = '(?<![^ ])'): RegExp {
  return new RegExp(`${lead}(?:${list.split(/,\s+/).join('|')})(?![^ ])`);
}
