/** Between what is selected on the page and places in the rows' Markdown. */

import type { Aim, Point } from '../../../shared/view/protocol/review';
import type { Row } from '../../../shared/view/protocol/rows';
import { tidy } from '../../../shared/view/protocol/typed-text';
import { store } from '../../sync/page';
import { rowElement } from '../focus';

const isSame = (a = '', b = ''): boolean => a === b || (/['‘’"“”]/.test(a) && /['‘’"“”]/.test(b));

/** For each character that the row shows, its offset in the row's text, which holds the same with markup between. */
function sourceOffsets({ text, runs }: Row): number[] {
  if (!runs) return Array.from({ length: text.length }, (_, index) => index);
  let at = 0;
  return runs.flatMap((run, index) => {
    const offsets = run.text.split('').map((character) => {
      let found = at;
      while (found < text.length && !isSame(text[found], character)) found++;
      if (/\s/.test(character) || found === text.length) return at;
      at = found + 1;
      return found;
    });
    const endsLink = run.url && run.url !== runs[index + 1]?.url;
    const address = endsLink ? text.indexOf(`](${run.url}`, at) : -1;
    if (address >= 0 && address - at < 4) at = address + `](${run.url}`.length;
    return offsets;
  });
}

function rowOf(node: Node): Row | undefined {
  const element = node instanceof Element ? node : node.parentElement;
  return store.getState().rows.get(element?.closest<HTMLElement>('[data-row]')?.dataset.row ?? '');
}

export const pointIn = ({ key, text }: Row, offset?: number): Point => ({ key, expect: text, offset });

export function focusedRow(): Row | undefined {
  return document.activeElement?.matches('[data-words]') ? rowOf(document.activeElement) : undefined;
}

/** The words that are selected in the plan or in the open field. */
export function selectedAim(): Aim | undefined {
  const { draft } = store.getState();
  const field = document.activeElement;
  if (draft && !draft.adding && field instanceof HTMLTextAreaElement && field.closest('.field')) {
    const expect = draft.text === draft.expect ? draft.text : tidy(draft.kind, draft.text);
    const [from, to] = [field.selectionStart, field.selectionEnd].map((offset) => ({ key: draft.key, expect, offset }));
    return from && to && trimmed({ from, to });
  }
  const selection = getSelection();
  if (!selection || selection.isCollapsed) return undefined;
  const range = selection.getRangeAt(0);
  const { commonAncestorContainer: common } = range;
  const around = common instanceof Element ? common : common.parentElement;
  const inside = around?.closest('[data-words]');
  const aims = (inside ? [inside] : [...(around?.querySelectorAll('[data-words]') ?? [])]).flatMap((words) => {
    const row = range.intersectsNode(words) ? rowOf(words) : undefined;
    if (!row) return [];
    const offsets = sourceOffsets(row);
    const lengthTo = (node: Node, offset: number): number => {
      const before = document.createRange();
      before.setStart(words, 0);
      before.setEnd(node, offset);
      return Math.min(offsets.length, before.toString().length);
    };
    const [start, end] = [
      lengthTo(range.startContainer, range.startOffset),
      lengthTo(range.endContainer, range.endOffset),
    ];
    if (end <= start) return [];
    const [from, to] =
      end - start === offsets.length ? [0, row.text.length] : [offsets[start], (offsets[end - 1] ?? 0) + 1];
    return trimmed({ from: pointIn(row, from), to: pointIn(row, to) }) ?? [];
  });
  const [first, last] = [aims[0], aims.at(-1)];
  return first && last && { from: first.from, to: last.to };
}

/** For an aim within one row. Undefined if it holds only white space. */
export function trimmed(aim: Aim): Aim | undefined {
  const { from, to } = aim;
  const text = quoteAt(aim);
  const offset = (from.offset ?? 0) + text.length - text.trimStart().length;
  return text.trim() ? { from: { ...from, offset }, to: { ...to, offset: offset + text.trim().length } } : undefined;
}

export function quoteAt({ from, to }: Aim): string {
  if (from.key === to.key) return from.expect.slice(from.offset, to.offset);
  return `${from.expect.slice(from.offset)} … ${to.expect.slice(0, to.offset)}`;
}

/** Where a stretch of a row's text is on the page. */
export function rangeOf(row: Row, from = 0, to = row.text.length): Range | undefined {
  const words = rowElement(row.key)?.querySelector('[data-words]');
  if (!words || rowOf(words) !== row) return undefined;
  const offsets = sourceOffsets(row);
  const [first, last] = [offsets.findIndex((offset) => offset >= from), offsets.findLastIndex((offset) => offset < to)];
  const range = document.createRange();
  const walker = document.createTreeWalker(words, NodeFilter.SHOW_TEXT);
  for (let seen = 0, node; first >= 0 && (node = walker.nextNode());) {
    const next = seen + (node.textContent?.length ?? 0);
    if (seen <= first && first < next) range.setStart(node, first - seen);
    if (first <= last && last < next) {
      range.setEnd(node, last + 1 - seen);
      return range;
    }
    seen = next;
  }
  return undefined;
}
