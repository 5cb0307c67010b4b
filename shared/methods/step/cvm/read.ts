/**
 * Reads a file the way CVM does: line by line, with no knowledge of Markdown. The one difference is that a ticked
 * criterion counts as an open one. Lines are counted from 0.
 */

export interface CvmText {
  readonly text: string;
  readonly line: number;
  /** Undefined if CVM never sees the closing tag. */
  readonly lastLine: number | undefined;
}

export interface CvmItem {
  readonly text: string;
  readonly line: number;
}

export interface CvmBlock {
  readonly id: string;
  readonly line: number;
  closed: boolean;
  intro: CvmText | undefined;
  isAction: boolean;
  readonly work: CvmItem[];
  readonly criteria: CvmItem[];
}

export interface CvmReading {
  readonly mission: CvmText | undefined;
  /** With at least one, the file is an index. */
  readonly files: readonly CvmItem[];
  readonly blocks: readonly CvmBlock[];
  /** The lines on which CVM acted on a tag. */
  readonly tagLines: ReadonlySet<number>;
}

export const BLOCK_OPENER = /^<block\s+id="([^"]+)">/;

/** What CVM takes for an item of each list, on a trimmed line. */
export const ITEM = {
  actions: /^-\s*action:\s*(\S.*)$/,
  red: /^-\s*test:\s*(\S.*)$/,
  success: /^-\s*\[(?:\s*|[xX])\]\s*(\S.*)$/,
  files: /^-\s+(\S.*)$/,
} as const;

export function readAsCvm(text: string): CvmReading {
  const reader = new Reader(text);
  const files = reader.files();
  const mission = reader.mission();
  const blocks = reader.blocks(mission ? (mission.lastLine ?? Infinity) + 1 : 0);
  return { mission, files, blocks, tagLines: reader.tagLines };
}

class Reader {
  readonly tagLines = new Set<number>();
  private readonly raw: readonly string[];
  private readonly lines: readonly string[];

  constructor(text: string) {
    this.raw = text.split('\n');
    this.lines = this.raw.map((line) => line.trim());
  }

  files(): CvmItem[] {
    const line = this.find('<files>', 0);
    if (line === undefined || this.at(line).includes('</files>')) return [];
    return this.list('files', line).items;
  }

  mission(): CvmText | undefined {
    const line = this.find('<mission>', 0);
    return line === undefined ? undefined : this.prose('mission', line, this.at(line).endsWith('</mission>'));
  }

  blocks(from: number): CvmBlock[] {
    const blocks: CvmBlock[] = [];
    for (let line = from; line < this.lines.length; line++) {
      const open = blocks.at(-1);
      if (open && !open.closed) {
        line = this.readInto(open, line) ?? Infinity;
        continue;
      }
      const id = BLOCK_OPENER.exec(this.at(line))?.[1];
      if (id === undefined) continue;
      this.tagLines.add(line);
      blocks.push({ id, line, closed: false, intro: undefined, isAction: false, work: [], criteria: [] });
    }
    return blocks;
  }

  /** Returns the last line of whatever starts on this line of a block, or undefined if it never ends. */
  private readInto(block: CvmBlock, line: number): number | undefined {
    const text = this.at(line);
    if (text.startsWith('</block>')) {
      this.tagLines.add(line);
      block.closed = true;
    } else if (text.startsWith('<intro>')) {
      block.intro = this.prose('intro', line, text.includes('</intro>'));
      return block.intro.lastLine;
    }
    const name = (['actions', 'red', 'success'] as const).find((list) => text.startsWith(`<${list}>`));
    if (!name) return line;
    const { items, lastLine } = this.list(name, line);
    for (const item of items) (name === 'success' ? block.criteria : block.work).push(item);
    block.isAction ||= name === 'actions';
    return lastLine;
  }

  private prose(name: 'mission' | 'intro', line: number, inline: boolean): CvmText {
    this.tagLines.add(line);
    const first = (this.raw[line] ?? '').trimStart().slice(`<${name}>`.length);
    if (inline) return { text: first.replace(`</${name}>`, '').trim(), line, lastLine: line };
    const lastLine = this.find(`</${name}>`, line + 1);
    return { text: [first, ...this.raw.slice(line + 1, lastLine)].join('\n').trim(), line, lastLine };
  }

  private list(name: keyof typeof ITEM, line: number): { items: CvmItem[]; lastLine: number | undefined } {
    this.tagLines.add(line);
    const lastLine = this.find(`</${name}>`, line + 1);
    const items = this.lines.slice(line + 1, lastLine).flatMap((content, index) => {
      const text = ITEM[name].exec(content)?.[1];
      return text === undefined ? [] : [{ text, line: line + 1 + index }];
    });
    return { items, lastLine };
  }

  private find(tag: string, from: number): number | undefined {
    for (let line = from; line < this.lines.length; line++) {
      if (!this.at(line).startsWith(tag)) continue;
      this.tagLines.add(line);
      return line;
    }
    return undefined;
  }

  private at(line: number): string {
    return this.lines[line] ?? '';
  }
}
