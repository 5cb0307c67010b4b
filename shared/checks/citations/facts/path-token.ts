import type { Piece } from '../../../document/model';
import { baseName } from '../../../base/paths';
import type { LineRange } from './types';

/** A word that reads as a path, taken apart. */
export interface PathToken extends Piece {
  readonly path: string;
  readonly pathTo: number;
  readonly folder: boolean;
  readonly lines: (LineRange & Piece) | undefined;
  readonly symbol: Piece | undefined;
}

const EXTENSIONS = new Set(
  `ts tsx mts cts js jsx mjs cjs json jsonc jsonl json5 vue svelte astro html htm css scss sass less md mdx mdc rst adoc txt
  py pyi ipynb rb erb rake go mod sum rs java kt kts scala groovy gradle swift mm cc cpp cxx hpp hh cs csproj fs fsproj sln
  slnx razor cshtml xaml props targets php ex exs erl hs ml clj lua dart zig nim jl pl sh bash zsh ps1 psm1 bat sql prisma
  graphql gql proto yml yaml toml ini cfg conf env properties xml xsd plist lock tf tfvars hcl nix cmake mk csv tsv svg png
  jpg jpeg gif webp ico pdf wasm sol feature snap tmpl tpl hbs ejs j2 ftl toc log c h m r`.split(/\s+/),
);
/** Without a folder these are more often members, as in `console.log`, `process.env` and `this.props`. */
const ALSO_MEMBERS =
  /\.(?:log|env|props|targets|lock|sum|mod|conf|cfg|properties|feature|snap|toc|fs|ex|ml|pl|mm|[chmr])$/;
const WELL_KNOWN =
  /^(?:Makefile|Dockerfile|[Jj]ustfile|Gemfile|Rakefile|Procfile|CODEOWNERS|go\.(?:mod|sum)|(?:Cargo|yarn|uv|poetry)\.lock|\.(?:gitignore|gitattributes|editorconfig|npmrc|nvmrc|dockerignore|\w{2,12}rc|env(?:\.\w+)?))$/;
const PRODUCT =
  /^(?:node|next|nuxt|vue|react|three|d3|chart|express|nest|ember|backbone|angular|alpine|solid|fabric|pixi|p5|video|pdf|socket|day|moment|highlight|auth|transformers|paper|anime|howler|tone|hls|xterm|discord)\.js$/i;
const HOST = /^(?:www\.|localhost\b|[\w.-]+\.(?:com|org|net|io|dev|ai|app|co|edu|gov|in|sh|rs)\/)/i;

const SEGMENTS = /^[\p{L}\p{M}\p{N}_.@+~[\]()$/\\ -]+/u;
const LINES =
  /^(?:[:：] ?~?L?|#L?|\(|[:,]? ?\(?(?:[Ll]ines? |L)~?)(\d{1,7})(?:(?::\d{1,4}|C\d{1,4})?(?: ?[-–—~] ?|\.\.)L?(\d{1,7})(?:[:C]\d{1,4})?|:\d{1,4})?(?:, ?\d{1,7}(?:[-–]\d{1,7})?){0,12}\+?\)?:?$/;
const SYMBOL = /^(::?|#)([A-Za-z_$][\w$]*(?:(?:\.|::)[A-Za-z_$][\w$]*){0,4})(?:\(\))?$/;

export function isFileName(name: string): boolean {
  const dot = name.lastIndexOf('.');
  return WELL_KNOWN.test(name) || (dot > 0 && EXTENSIONS.has(name.slice(dot + 1).toLowerCase()));
}

/** Reads a whole word as a path. In prose a folder needs its closing slash, since "and/or" is no path. */
export function readPath(text: string, from: number, inProse: boolean): PathToken | undefined {
  if (text.length > 300) return undefined;
  const written = SEGMENTS.exec(text)?.[0].replace(
    /(?: ?\(?(?:[Ll]ines? |L)~?\d.*|(?<=\.\w{1,6})\(\d+\)?| +)$/,
    (tail, at: number) => (/^[ (]/.test(tail) && at > 0 ? '' : tail),
  );
  if (!written || !/\p{L}/u.test(written)) return undefined;
  const path = written.replaceAll('\\', '/').replace(/^(?:\.\/)+|\/$/g, '');
  const folder = /[\\/]$/.test(written) || !isFileName(baseName(path));
  if (!path || !isPlausible(written, path, folder, inProse)) return undefined;
  const pathTo = from + written.length;
  const suffix = text.slice(written.length);
  // In a Markdown file `#12` is a heading's anchor.
  const lines = /\.mdx?#\d/i.test(text) ? undefined : readLines(suffix, pathTo);
  const name = /\.md$/i.test(path) && suffix.startsWith('#') ? undefined : SYMBOL.exec(suffix);
  if (suffix && (folder || !(lines || name || /^(?:#[\w-]*|::.*|:)$/.test(suffix)))) return undefined;
  const symbolFrom = pathTo + (name?.[1]?.length ?? 0);
  const symbol = name?.[2] ? { text: name[2], from: symbolFrom, to: symbolFrom + name[2].length } : undefined;
  return { text, from, to: from + text.length, path, pathTo, folder, lines, symbol };
}

export function readLines(suffix: string, from: number): (LineRange & Piece) | undefined {
  const match = LINES.exec(suffix);
  if (!match) return undefined;
  const first = Number(match[1]);
  const digits = suffix.search(/\d/);
  const text = suffix.slice(digits).replace(/\)?:?$/, '');
  const range = { first, last: Math.max(first, Number(match[2] ?? first)) };
  return { ...range, text, from: from + digits, to: from + digits + text.length };
}

function isPlausible(written: string, path: string, folder: boolean, inProse: boolean): boolean {
  if (HOST.test(path) || /\/\/|^[-$~@]|\.\.\.|^\\|\(\)/.test(path) || /^\\[a-z]/.test(written)) return false;
  if (!/[\\/]/.test(written)) {
    if (folder || /[()[\]]|^(?:api|app|docs|cdn)\.\w+\.(?:sh|rs)$/.test(path)) return false;
    return WELL_KNOWN.test(path) || !(ALSO_MEMBERS.test(path) || PRODUCT.test(path) || path.startsWith('.'));
  }
  // "a.ts/b.ts" and "React/Next.js" are lists.
  const segments = path.split('/');
  if (segments.slice(0, -1).some((name) => /^[^.]+\.(?:[jt]sx?|py|md|json|go|rs)$/.test(name))) return false;
  if (inProse && /^[A-Z]/.test(baseName(path)) && PRODUCT.test(baseName(path))) return false;
  return (
    !folder ||
    (!path.startsWith('/') && (!inProse || /[\\/]$/.test(written) || /^(?:src|lib|packages|apps)\/[a-z]/.test(path)))
  );
}

const TEST_PATH = /(?:^|\/)(?:tests?|__tests__|specs?|e2e)\/|[._-](?:test|spec)s?\.|(?:^|\/)test_|Tests?\./;

export const isTestPath = (path: string): boolean => TEST_PATH.test(path);
