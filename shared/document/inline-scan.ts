import type { Edit, Span } from './model';
import { TAG_PATTERN } from './tag-names';

/** Inline markup found in a source, by source offsets. */
export interface Markup {
  /** What the reader does not see, each replaced by at most one character. In order. */
  readonly cuts: Edit[];
  readonly code: Span[];
  readonly strong: Span[];
  readonly emphasis: Span[];
  readonly struck: Span[];
  readonly links: (Span & { url: string; urlOffset: number; image: boolean })[];
}

const SPECIAL = /[`*_~[\]<&\\\t\r\n]| [ \t\r\n]/g;
const SPACE = /[ \t]*(?:[\r\n][ \t>]*)*/y;
const WRAP = /[\r\n][\r\n \t]*/g;
const HIDDEN_TAG = new RegExp(String.raw`${TAG_PATTERN}|<br ?/?>`, 'iy');
const AUTOLINK = /<([a-z][\w+.-]{1,31}:[^\s<>]{1,2000})>/iy;
const ADDRESS = String.raw`<[^<>\r\n]{0,2000}>|(?:[^\s()]|\([^\s()]{0,200}\)){0,2000}`;
const DESTINATION = new RegExp(String.raw`(\]\( ?)(${ADDRESS})(?: +(?:"[^"]{0,300}"|'[^']{0,300}'))? ?\)`, 'y');
const ENTITY = /&(amp|lt|gt|quot|apos|nbsp);/y;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' };
const WORD = /[\p{L}\p{N}]/u;

/**
 * One linear pass. It is stricter than CommonMark about emphasis, so that globs (`src/*.ts`) and names such as
 * `__init__.py` stay as they are written.
 */
export function scanInline(source: string): Markup {
  return new Scanner(source).run();
}

class Scanner {
  private readonly markup: Markup = { cuts: [], code: [], strong: [], emphasis: [], struck: [], links: [] };
  private readonly brackets: number[] = [];
  private readonly openers = new Map<string, number>();
  /** Closers that are known not to occur again. */
  private readonly exhausted = new Set<string>();

  constructor(private readonly source: string) {}

  run(): Markup {
    for (let at = 0; ;) {
      SPECIAL.lastIndex = at;
      const found = SPECIAL.exec(this.source);
      if (!found) break;
      at = this.step(found.index);
    }
    this.markup.cuts.sort((a, b) => a.start - b.start);
    return this.markup;
  }

  /** Handles the markup at an offset and returns where to go on. */
  private step(at: number): number {
    switch (this.source[at]) {
      case '`':
        return this.codeSpan(at);
      case '*':
      case '_':
      case '~':
        return this.delimiter(at);
      case '[':
        this.brackets.push(at);
        return at + 1;
      case ']':
        return this.linkEnd(at);
      case '<':
        return this.angle(at);
      case '&': {
        const entity = this.match(ENTITY, at);
        return entity ? this.cut(at, at + entity[0].length, ENTITIES[entity[1] ?? '']) : at + 1;
      }
      case '\\':
        // `\_`, `\.` and `\\` are escapes, but also occur in Windows paths, where a word precedes them.
        return this.isEscape(at) ? this.cut(at, at + 1) + 1 : at + 1;
      default:
        return this.cut(at, at + (this.match(SPACE, at)?.[0].length ?? 1), ' ');
    }
  }

  private isEscape(at: number): boolean {
    const next = this.source[at + 1] ?? '';
    return /[!-/:-@[-`{-~]/.test(next) && !(next === '.' && /[a-z.]/i.test(this.source[at - 1] ?? ''));
  }

  private match(pattern: RegExp, at: number): RegExpExecArray | null {
    pattern.lastIndex = at;
    return pattern.exec(this.source);
  }

  private cut(start: number, end: number, text = ''): number {
    this.markup.cuts.push({ start, end, text });
    return end;
  }

  private runEnd(at: number): number {
    let end = at + 1;
    while (this.source[end] === this.source[at]) end++;
    return end;
  }

  private codeSpan(at: number): number {
    const start = this.runEnd(at);
    const ticks = this.source.slice(at, start);
    let end = this.exhausted.has(ticks) ? -1 : this.source.indexOf(ticks, start);
    while (end >= 0 && this.runEnd(end) - end !== ticks.length) end = this.source.indexOf(ticks, this.runEnd(end));
    if (end < 0) {
      this.exhausted.add(ticks);
      return start;
    }
    const content = this.source.slice(start, end);
    const padding = content.length > 2 && content.startsWith(' ') && content.endsWith(' ') ? 1 : 0;
    this.cut(at, start + padding);
    for (const wrap of content.matchAll(WRAP)) {
      this.cut(start + wrap.index, Math.min(start + wrap.index + wrap[0].length, end - padding), ' ');
    }
    this.markup.code.push({ start: start + padding, end: end - padding });
    return this.cut(end - padding, end + ticks.length);
  }

  private delimiter(at: number): number {
    const end = this.runEnd(at);
    const run = this.source.slice(at, end);
    if (run.length > 3 || (run[0] === '~' && run.length !== 2)) return end;
    const before = this.source[at - 1] ?? ' ';
    const after = this.source.slice(end, end + 2) || ' ';
    const intraword = run === '**' || run === '~~';
    const opener = this.openers.get(run);
    const endsName = run[0] === '_' && /^(?:[/\\]|\.\w)/.test(after);
    if (opener !== undefined && !/[\s/]/.test(before) && !endsName && (intraword || !WORD.test(after[0] ?? ''))) {
      this.openers.delete(run);
      const span = { start: this.cut(opener, opener + run.length), end: at };
      this.markup[run[0] === '~' ? 'struck' : run.length === 1 ? 'emphasis' : 'strong'].push(span);
      return this.cut(at, end);
    }
    if (!/^[\s/]/.test(after) && !/[/\\.]/.test(before) && (intraword || !WORD.test(before))) this.openers.set(run, at);
    return end;
  }

  private linkEnd(at: number): number {
    const opener = this.brackets.pop();
    const destination = opener === undefined ? null : this.match(DESTINATION, at);
    if (opener === undefined || !destination) return at + 1;
    const [whole, lead = '', address = ''] = destination;
    const image = this.source[opener - 1] === '!';
    const angled = address.startsWith('<') && address.endsWith('>');
    this.markup.links.push({
      start: this.cut(image ? opener - 1 : opener, opener + 1),
      end: at,
      url: angled ? address.slice(1, -1) : address,
      urlOffset: at + lead.length + (angled ? 1 : 0),
      image,
    });
    return this.cut(at, at + whole.length);
  }

  private angle(at: number): number {
    if (this.source.startsWith('<!--', at) && !this.exhausted.has('-->')) {
      const end = this.source.indexOf('-->', at + 2);
      if (end >= 0) return this.cut(at, end + 3);
      this.exhausted.add('-->');
    }
    const tag = this.match(HIDDEN_TAG, at);
    if (tag) return this.cut(at, at + tag[0].length, ' ');
    const url = this.match(AUTOLINK, at)?.[1];
    if (!url) return at + 1;
    const start = this.cut(at, at + 1);
    this.markup.links.push({ start, end: start + url.length, url, urlOffset: start, image: false });
    return this.cut(start + url.length, start + url.length + 1);
  }
}
