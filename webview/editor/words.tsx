import type { KeyboardEvent, MouseEvent, ReactElement, ReactNode } from 'react';
import { plainText, type Row } from '../../shared/view/protocol/rows';
import { controller, store, useView } from '../sync/page';
import { isLocked } from '../sync/store';
import { RichText } from '../ui';
import { Field } from './field';
import { wordsBeside } from './focus';
import { ChangedText, useDifference } from './review/changes';
import { addAfter, addColumnAfter, moveRow, nounFor, removeRow } from './row-actions';

interface Props {
  readonly row: Row;
  /** Shown while the row has no text. */
  readonly placeholder?: string;
  /** Shown in place of the plain words. Any text in it must be the row's own, or comments would miss their place. */
  readonly children?: ReactNode;
}

/** A row's text, which a click or Enter turns into a field. */
export function Words({ row, placeholder, children }: Props): ReactElement {
  const isOpen = useView(({ draft }) => draft?.key === row.key && !draft.adding);
  const { state, runs } = useDifference(row.key) ?? {};
  if (isOpen) {
    const noun = row.kind === 'prose' ? row.label : nounFor(row.kind, store.getState().rows.get(row.parent ?? ''));
    return <Field label={`Edit ${noun}`} />;
  }
  const isEmpty = plainText(row).trim() === '';
  return (
    <span
      className={`words words-${row.kind}`}
      data-words
      data-change={state}
      role="button"
      tabIndex={0}
      aria-label={isEmpty && !placeholder ? 'Empty' : undefined}
      aria-describedby="row-help"
      onClick={(event) => handleClick(event, row)}
      onKeyDown={(event) => handleKey(event, row)}
    >
      {runs ? (
        <ChangedText runs={runs} />
      ) : isEmpty ? (
        <span className="placeholder">{placeholder ?? '\u00a0'}</span>
      ) : (
        (children ?? <RichText row={row} />)
      )}
    </span>
  );
}

function handleClick({ currentTarget, target, ctrlKey, metaKey, nativeEvent }: MouseEvent, row: Row): void {
  const isOnScrollbar = target === currentTarget && nativeEvent.offsetY > currentTarget.clientHeight;
  if (isOnScrollbar) return;
  const url = target instanceof HTMLElement ? target.dataset.url : undefined;
  if (url !== undefined && (ctrlKey || metaKey)) return controller.command('openLink', url);
  const selection = getSelection();
  // Dragging across the text selects it for copying.
  if (isLocked(store.getState()) || selection?.isCollapsed === false) return;
  const clicked = selection?.anchorNode;
  if (!selection || !clicked || !currentTarget.contains(clicked)) return controller.drafts.edit(row.key);
  const before = document.createRange();
  before.setStart(currentTarget, 0);
  before.setEnd(clicked, selection.anchorOffset);
  const isAtEnd = before.toString() === currentTarget.textContent;
  controller.drafts.edit(row.key, isAtEnd ? undefined : sourceIndex(row.text, before.toString()));
}

/** Where the rendered words end in the Markdown, which holds the same letters with markup between them. */
function sourceIndex(source: string, rendered: string): number {
  if (source.startsWith(rendered)) return rendered.length;
  let index = 0;
  for (const [letter] of rendered.matchAll(/[\p{L}\p{N}]/gu)) {
    const found = source.indexOf(letter, index);
    if (found >= 0) index = found + letter.length;
  }
  return index;
}

function handleKey(event: KeyboardEvent, row: Row): void {
  const modifiers = [(event.ctrlKey || event.metaKey) && 'Ctrl', event.altKey && 'Alt', event.shiftKey && 'Shift'];
  const chord = [...modifiers.filter(Boolean), event.key].join('+');
  const action = lookingAction(chord, row, event.currentTarget) ?? editingAction(chord, row, event.repeat);
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}

function lookingAction(chord: string, row: Row, words: Element): (() => void) | undefined {
  switch (chord) {
    case 'ArrowDown':
    case 'ArrowUp':
      return () => wordsInColumn(words, chord === 'ArrowDown' ? 1 : -1)?.focus();
    case 'ArrowRight':
    case 'ArrowLeft':
      return row.kind === 'cell' ? () => wordsBeside(words, chord === 'ArrowRight' ? 1 : -1)?.focus() : undefined;
    case 'Alt+Enter':
      return () => controller.reveal({ key: row.key });
    default:
      return undefined;
  }
}

function editingAction(chord: string, row: Row, isHeld: boolean): (() => void) | undefined {
  const state = store.getState();
  if (isLocked(state)) return undefined;
  const whole = (row.kind === 'cell' && state.rows.get(row.parent ?? '')) || row;
  const edit = (): void => controller.drafts.edit(row.key);
  // The focus goes on to the next row, which a key that is held down would delete too.
  const remove = (): void => (isHeld ? undefined : removeRow(whole));
  const actions: Readonly<Record<string, () => void>> = {
    Enter: edit,
    F2: edit,
    ' ': () => (row.task ? controller.setDone(row.key, !row.task.done) : edit()),
    'Ctrl+Enter': () => addAfter(whole),
    ...(row.kind === 'cell' && { 'Ctrl+Shift+Enter': () => addColumnAfter(row) }),
    'Alt+ArrowUp': () => moveRow(whole, 'before'),
    'Alt+ArrowDown': () => moveRow(whole, 'after'),
    Delete: remove,
    'Ctrl+Backspace': remove,
  };
  return actions[chord];
}

/** In a table the arrows keep to their column, and leave it at its first or last row. */
function wordsInColumn(words: Element, step: 1 | -1): HTMLElement | undefined {
  const line = words.closest('tr');
  if (!line) return wordsBeside(words, step);
  const cells = [...line.querySelectorAll('[data-words]')];
  const next = wordsBeside(cells.at(step > 0 ? -1 : 0) ?? words, step);
  const nextLine = next?.closest('table') === line.closest('table') ? next?.closest('tr') : undefined;
  return nextLine?.querySelectorAll<HTMLElement>('[data-words]')[cells.indexOf(words)] ?? next;
}
