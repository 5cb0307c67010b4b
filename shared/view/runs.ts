import { parseInline, perInline } from '../document/inline';
import type { Inline, Piece } from '../document/model';
import type { Run, RunStyle } from './protocol/rows';

const STYLES: readonly RunStyle[] = ['code', 'strong', 'emphasis', 'struck'];
const FENCE = /^\s*(`{3,}|~{3,})\s*(\S*)/;
const BULLET = /^(\s*)(?:[-+*][ \t]+)?/;

/** Cuts a passage wherever its style changes. */
export const runsOf = perInline((inline: Inline): Run[] => {
  const events = [
    ...STYLES.flatMap((style) => inline[style].flatMap((piece) => eventsOf(piece, { style }))),
    ...inline.links.flatMap((link) => eventsOf(link, { url: link.url })),
    { at: inline.text.length, step: 0 } as StyleEvent,
  ].sort((a, b) => a.at - b.at || a.step - b.step);

  const runs: Run[] = [];
  const depths = { code: 0, strong: 0, emphasis: 0, struck: 0 };
  let url: string | undefined;
  let from = 0;
  for (const event of events) {
    const styles = STYLES.filter((style) => depths[style] > 0);
    const text = inline.text.slice(from, event.at);
    if (text) runs.push({ text, ...(styles.length > 0 && { styles }), ...(url !== undefined && { url }) });
    from = event.at;
    if (event.style) depths[event.style] += event.step;
    else url = event.step > 0 ? event.url : undefined;
  }
  return runs;
});

interface StyleEvent {
  readonly at: number;
  /** 1 where the style begins, -1 where it ends. */
  readonly step: number;
  readonly style?: RunStyle;
  readonly url?: string;
}

function eventsOf({ from, to }: Piece, what: Pick<StyleEvent, 'style' | 'url'>): StyleEvent[] {
  if (from === to) return [];
  return [
    { ...what, at: from, step: 1 },
    { ...what, at: to, step: -1 },
  ];
}

/** The rules read a hard line break as a space. A reader sees it where the source has `<br>`, two spaces or a backslash. */
export function withBreaks(runs: readonly Run[], inline: Inline, source: string): readonly Run[] {
  if (!/(?: {2}|\\)[\r\n]|<br/i.test(source)) return runs;
  let end = 0;
  return runs.map((run) => {
    const start = end;
    end += run.text.length;
    if (run.styles?.includes('code')) return run;
    const text = run.text.replace(/(\\?) /g, (found, backslash: string, index: number) => {
      const space = start + index + backslash.length;
      const from = inline.sourceOffset(space);
      const gap = source.slice(from, inline.sourceOffset(space + 1));
      if (backslash && /^[\r\n]/.test(gap) && source[from - 2] !== '\\') return '\n';
      const breaks = gap.match(/<br ?\/?>/gi)?.length ?? Number(/ {2}[\r\n]/.test(gap));
      return breaks > 0 ? backslash + '\n'.repeat(breaks) : found;
    });
    return { ...run, text };
  });
}

/** In a table, a backslash before a pipe only keeps the cell whole, even in code. */
export function withPipes(runs: readonly Run[]): readonly Run[] {
  return runs.map((run) => (run.styles?.includes('code') ? { ...run, text: run.text.replaceAll('\\|', '|') } : run));
}

/** A mission or an intro is one field however many blocks it holds, so it is rendered line by line. */
export function runsOfLines(text: string): Run[] {
  let open: { marks: string; language: string; code: string[] } | undefined;
  const close = (): Run[][] => {
    const block = open;
    open = undefined;
    return block ? [[{ text: block.code.join('\n'), styles: ['code'], language: block.language }]] : [];
  };
  const lines = text.split('\n').flatMap((line): Run[][] => {
    const [, marks, language = ''] = FENCE.exec(line) ?? [];
    if (open && marks?.startsWith(open.marks) && !language) return close();
    if (open) open.code.push(line);
    else if (marks) open = { marks, language: language.toLowerCase(), code: [] };
    if (open) return [];
    const [lead = '', indent = ''] = BULLET.exec(line) ?? [];
    const bullet = lead === indent ? indent : `${indent}• `;
    return [[{ text: bullet }, ...runsOf(parseInline(line.slice(lead.length)))]];
  });
  return [...lines, ...close()]
    .flatMap((runs, at) => (at > 0 ? [{ text: '\n' }, ...runs] : runs))
    .filter((run) => run.text);
}

/** Leaves the runs out where they add nothing, which keeps snapshots small. */
export function unlessPlain(text: string, runs: readonly Run[]): { runs?: readonly Run[] } {
  const isPlain = runs.every((run) => !run.styles && run.url === undefined);
  return isPlain && runs.map((run) => run.text).join('') === text ? {} : { runs };
}
