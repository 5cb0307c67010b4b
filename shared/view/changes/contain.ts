/** Typed text may become several rows, but it may not swallow or alter the rows around it. */

import { applyEdits } from '../../base/edits';
import type { Edit, Plan } from '../../document/model';
import { parsePlan } from '../../document/parse';
import { TAG_PATTERN } from '../../document/tag-names';
import type { NewRowKind } from '../protocol/messages';
import type { RowKind } from '../protocol/rows';
import { isOneLine, tidy } from '../protocol/typed-text';
import { flatten, type ViewNode } from '../node';
import { buildTree } from '../tree';

export const BREAKS_OUT = {
  refusal: 'That text would change how the rest of the plan is read, so it was not written. Use the text editor.',
};

const FENCE = /^[ \t]*(`{3,}(?!.*`)|~{3,})(.*)$/gm;
const TAG = new RegExp(`(?<!\`)(?:${TAG_PATTERN}|<!--(?!.*-->))`, 'gi');

/** What to try, in order: the text as it was typed, with what it opens closed, and with its markup made literal. */
export function spellingsOf(kind: RowKind | NewRowKind, typed: string): string[] {
  const text = tidy(kind, typed);
  if (kind === 'code') return [text];
  const fence = openFenceIn(text);
  const opensComment = !isOneLine(kind) && text.lastIndexOf('<!--') > text.lastIndexOf('-->');
  const closed = fence ? `${text}\n${fence}` : opensComment ? `${text} -->` : text;
  const quoted = text.replace(TAG, '`$&`');
  const escaped = quoted.replace(/^([ \t]*)(?=```|~~~|<|[-=]+[ \t]*$)/gm, '$1\\');
  return [...new Set([text, closed, quoted, escaped])];
}

function openFenceIn(text: string): string | undefined {
  let open: string | undefined;
  for (const [, run = '', rest = ''] of text.matchAll(FENCE)) {
    if (!open) open = run;
    else if (run.startsWith(open) && rest.trim() === '') open = undefined;
  }
  return open;
}

/** Whether every row but the `written` one reads as before, and nothing more is left open. */
export function staysInside(
  plan: Plan,
  nodes: readonly ViewNode[],
  edits: readonly Edit[],
  written?: ViewNode,
): boolean {
  if (edits.length === 0) return true;
  const edited = parsePlan(applyEdits(plan.text, edits));
  const editedNodes = flatten(buildTree(edited)).map(({ node }) => node);
  if (looseEnds(edited, editedNodes) > looseEnds(plan, nodes)) return false;

  const at = Math.min(...edits.map(({ start }) => start));
  const others = nodes.filter((node) => node !== written);
  const above = readingOf(others.filter(({ span }) => span.start < at));
  const below = readingOf(others.filter(({ span }) => span.start >= at));
  const now = readingOf(editedNodes);
  const belowFrom = now.length - below.length;
  return (
    belowFrom >= above.length &&
    above.every((row, index) => row === now[index]) &&
    below.every((row, index) => row === now[belowFrom + index])
  );
}

function readingOf(nodes: readonly ViewNode[]): string[] {
  return nodes.flatMap(({ content: { kind, text } }) => (text ? [`${kind} ${text}`] : []));
}

function looseEnds({ tagged }: Plan, nodes: readonly ViewNode[]): number {
  const isOpen = ({ code, step, element, entry }: ViewNode): boolean =>
    code ? code.fenced && !code.closed : !entry && (step ?? element) !== undefined && !(step ?? element)?.close;
  return tagged.unmatched.length + nodes.filter(isOpen).length;
}
