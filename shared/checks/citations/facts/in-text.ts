import { CODE_MASK, perInline } from '../../../document/inline';
import type { Inline, Link, Piece, Span } from '../../../document/model';
import { splitStatements } from '../../../language/statements';
import { inlineCommandLines } from '../../shell/find';
import { citedByCommands } from './in-commands';
import { isSaidAbsent, isSaidNotThere, isSaidPresent, isTentative } from './hedges';
import { PATH_MARK, perhaps, purposeBetween } from './intent';
import { linesNear, symbolsNear } from './nearby';
import { readPath, type PathToken } from './path-token';
import type { InlineCitation } from './types';

interface Found extends PathToken {
  readonly form: 'code' | 'link' | 'prose' | 'at';
  readonly address?: Span;
  /** The path with an agent's mark around it, which is no part of the sentence. */
  readonly marked?: Pick<Piece, 'from' | 'to'>;
}

/** How far around a path its sentence is read. */
const REACH = 160;
const MAY_CITE = /[\w\])][./\\]\w|\w\/|file\b|\.\w{2}/;
/** A closing tag ends a word. */
const IN_WORD = String.raw`(?:(?!<\/\w)[^\s${CODE_MASK},;"—→|“”«»，。；、（）「」])`;
/** A whole word with a dot or slash inside it, or a name such as Makefile. */
const PROSE_WORD = new RegExp(String.raw`(?<!${IN_WORD})(?=${IN_WORD}{0,200}?(?:[./\\]\w|\w/|\wfile))${IN_WORD}+`, 'g');

/** The paths in a run of text, in order: in code spans, commands, links and bare prose. */
export const inlineCitations: (inline: Inline) => readonly InlineCitation[] = perInline((inline) => {
  if (inline.links.length === 0 && !MAY_CITE.test(inline.text)) return [];
  const commandLines = inlineCommandLines(inline);
  const linked = inline.links.flatMap(fromLink);
  const candidates = [...inline.code.flatMap(fromCode), ...fromProse(inline.prose)];
  if (candidates.length + linked.length + commandLines.length === 0) return [];
  const taken = new Uint8Array(inline.text.length);
  for (const { from, to } of [...commandLines, ...inline.links, ...inline.struck]) taken.fill(1, from, to);
  const found = [...linked, ...candidates.filter(({ from }) => !taken[from])].sort(byPosition);
  const commanded = commandLines.flatMap(({ commands, from, to }) =>
    citedByCommands(commands).map((cited) => {
      if (cited.present && isSaidNew(inline, from, to)) Object.assign(cited, perhaps('create'), { present: false });
      return isOffered(inline.text, from, cited.to) ? Object.assign(cited, { hedged: true }) : cited;
    }),
  );
  return [...found.map((token, index) => inSentence(inline, found, index, token)), ...commanded].sort(byPosition);
});

/** A command that is an example, or that the plan runs only if its file is there. */
const isOffered = (text: string, from: number, to: number): boolean =>
  /\b(?:e\.g\.|for example|such as),? $/i.test(text.slice(Math.max(0, from - 20), from)) ||
  /^ \(if [^()]{0,20}(?:exists?|present)\)/.test(text.slice(to, to + 40));

/** The words around a command say that the script which it runs is yet to be written. */
const isSaidNew = ({ prose }: Inline, from: number, to: number): boolean =>
  /\bnew(?:(?: [\w-]+)? (?:script|harness|command|tool),?(?: \w+){0,2})?:? \(?$/i.test(
    prose.slice(Math.max(0, from - 60), from),
  ) ||
  /^,? \(?(?:new\b(?! \w)|(?:which is |still |yet )?to be (?:created|written|added)\b|(?:created|written|added) (?:in|by|with) )/i.test(
    prose.slice(to, to + 40),
  );

const byPosition = (a: Piece, b: Piece): number => a.from - b.from;

/** How agents mark a file: `@src/a.ts`, `#file:src/a.ts` and `#[[file:src/a.ts]]`. */
const FILE_MARK = /^(?:@(?!\/)|#(?:\[\[)?file:)/;

function fromCode({ text, from, to }: Piece): Found[] {
  const mark = FILE_MARK.exec(text)?.[0] ?? '';
  const written = mark.includes('[') ? text.slice(mark.length).replace(/\]\]$/, '') : text.slice(mark.length);
  const token = /[./\\]|file$/.test(written) ? readPath(written, from + mark.length, false) : undefined;
  // With a space in it, only a file in a folder is likelier a path than a phrase.
  if (!token || (token.path.includes(' ') && (token.folder || !/^[\w.-]+\/(?:\S+ ){1,5}[^\s/]\S*$/.test(token.path))))
    return [];
  if (mark !== '@') return [{ ...token, form: 'code', marked: { from, to } }];
  return token.folder ? [] : [{ ...token, form: 'at', marked: { from, to } }];
}

function fromProse(prose: string): Found[] {
  const found: Found[] = [];
  if (!MAY_CITE.test(prose)) return found;
  for (const { 0: word, index } of prose.matchAll(PROSE_WORD)) {
    if (word.length < 4 || word.length > 300) continue;
    const opening =
      /^(?:#(?:\[\[)?file:|[(['‘@]|\p{L}{1,12}：|[^()]*[^\p{ASCII}]\((?![^()]*\)\/))*/u.exec(word)?.[0].length ?? 0;
    const token = readPath(word.slice(opening).replace(/(?:['’]s)?[.:：!?…)\]'’]*$/, ''), index + opening, true);
    const isScopedPackage =
      word[opening - 1] === '@' && (token?.folder || /^[^/]+\/[^/]+\.js$/.test(token?.path ?? ''));
    if (!token || isScopedPackage) continue;
    const mark = word.slice(0, opening).search(/[@#]/);
    const marked = { from: mark < 0 ? token.from : index + mark, to: token.to + (word.includes('#[[') ? 2 : 0) };
    found.push({ ...token, form: 'prose', marked });
  }
  return found;
}

function fromLink({ url, urlOffset, text, from, to }: Link): Found[] {
  if (/^(?:[a-z][\w+.-]*:(?!\d)|#|\/\/)/i.test(url)) return [];
  const token = readPath(decoded(url.replace(/\?.*/, '')), 0, false);
  if (!token) return [];
  const lines = token.lines ?? readPath(text, from, false)?.lines;
  const address = { start: urlOffset, end: urlOffset + url.search(/[#?:]|$/) };
  const place = { text, from, to };
  return [
    {
      ...token,
      ...place,
      pathTo: to,
      lines: lines && { ...lines, ...place },
      symbol: undefined,
      form: 'link',
      address,
    },
  ];
}

function decoded(url: string): string {
  try {
    return decodeURI(url);
  } catch {
    return url;
  }
}

function inSentence(inline: Inline, all: readonly Found[], index: number, token: Found): InlineCitation {
  const place = token.marked ?? token;
  const lead = wording(inline, all.slice(Math.max(0, index - 12), index), Math.max(0, place.from - REACH), place.from);
  const before = splitStatements(lead).at(-1) ?? '';
  const after =
    splitStatements(wording(inline, all.slice(index + 1, index + 9), place.to, place.to + REACH / 2))[0] ?? '';
  const { text, from, to, path, pathTo, folder, form, symbol, address } = token;
  const { intent, certain, present } = purposeBetween(before, after);
  const absent = !token.lines && isSaidAbsent(before, after);
  return {
    text,
    from,
    to,
    path,
    pathTo,
    folder,
    form,
    intent,
    certain,
    hedged: absent || isTentative(before, after) || token.path.includes(' '),
    absent,
    present: present ?? isSaidPresent(before, after),
    lines: token.lines ?? (token.folder ? undefined : linesNear(inline.prose, { ...token, ...place })),
    symbols: symbol
      ? [symbol]
      : token.folder || isSaidNotThere(after)
        ? []
        : symbolsNear(inline, { ...token, ...place }),
    address,
  };
}

/** A stretch of the text in lower case, with one mark for each path and each other code span. */
function wording({ prose }: Inline, paths: readonly Found[], from: number, to: number): string {
  let text = '';
  for (const found of paths) {
    const path = found.marked ?? found;
    if (path.to <= from || path.from >= to) continue;
    text += prose.slice(from, Math.max(from, path.from)) + PATH_MARK;
    from = path.to;
  }
  return (text + prose.slice(from, Math.max(from, to))).replace(/\uFFFC+/g, CODE_MASK).toLowerCase();
}
