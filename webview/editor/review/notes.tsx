import { useLayoutEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import type { Aim } from '../../../shared/view/protocol/review';
import { childrenOf, type Row } from '../../../shared/view/protocol/rows';
import { actionFor } from '../../sync/gestures';
import { controller, store } from '../../sync/page';
import type { Note } from '../../sync/store';
import { Button, LinkButton } from '../../ui';
import { rowElement } from '../focus';
import { pointIn, quoteAt, trimmed } from './aim';

/** The note that was last opened or typed in. Its box takes the focus back if it has to be drawn anew elsewhere. */
let focused: string | undefined;

export function openNote(note: Omit<Note, 'id'>): void {
  controller.drafts.commit();
  getSelection()?.removeAllRanges();
  focused = controller.drafts.openNote(note);
}

export const canSuggest = ({ from, to }: Aim): boolean => from.key === to.key && from.expect !== '';

export function commentOn(aim: Aim, suggests = false): void {
  const quote = quoteAt(aim);
  openNote({ text: '', aim, quote, ...(suggests && canSuggest(aim) && { replacement: quote }) });
}

export function commentOnRow(row: Row, suggests = false): void {
  const whole = { from: pointIn(row), to: pointIn(row) };
  if (row.kind !== 'tableRow') return commentOn(trimmed(whole) ?? whole, suggests);
  const cells = childrenOf(store.getState().rows, row.key);
  openNote({ text: '', aim: whole, quote: cells.map(({ text }) => text).join(' | ') });
}

function focusOrigin({ aim, thread }: Note): void {
  const origin = thread
    ? document.querySelector<HTMLElement>(`[data-thread="${CSS.escape(thread.id)}"]`)
    : (rowElement(aim?.to.key ?? '') ?? document).querySelector<HTMLElement>('[data-words]');
  origin?.focus({ preventScroll: true });
}

export function NoteBox({ note }: { readonly note: Note }): ReactElement {
  const { id, text, aim, quote, replacement, thread } = note;
  const box = useRef<HTMLDivElement>(null);
  const suggests = replacement !== undefined;
  useLayoutEffect(() => {
    const area = focused === id ? box.current?.querySelector('textarea') : undefined;
    area?.focus();
    area?.setSelectionRange(suggests && area.value === quote ? 0 : area.value.length, area.value.length);
  }, [id, suggests, quote]);

  const isEmpty = !actionFor(note);
  const leave = (close: () => void): void => {
    focusOrigin(note);
    close();
  };
  const send = (): void => leave(() => controller.drafts.sendNote(note));
  const cancel = (): void => leave(() => controller.drafts.closeNote(id));
  const handleKey = (event: KeyboardEvent): void => {
    const sends = event.key === 'Enter' && (event.ctrlKey || event.metaKey);
    if (event.nativeEvent.isComposing || !(sends || event.key === 'Escape')) return;
    event.preventDefault();
    event.stopPropagation();
    // Escape leaves a box that holds text open: only Cancel throws text away.
    if (sends) send();
    else if (isEmpty) cancel();
    else focusOrigin(note);
  };
  const area = (name: 'text' | 'replacement', label: string, placeholder: string): ReactElement => (
    <span className={`note-field note-${name}`} data-text={note[name]}>
      <textarea
        rows={1}
        aria-label={label}
        placeholder={placeholder}
        value={note[name]}
        onFocus={() => (focused = id)}
        onBlur={({ relatedTarget }) => relatedTarget && (focused = undefined)}
        onChange={({ currentTarget }) => controller.drafts.typeNote(id, { [name]: currentTarget.value })}
      />
    </span>
  );
  const verb = thread ? { reply: 'Reply', edit: 'Save' }[thread.type] : suggests ? 'Suggest' : 'Comment';

  return (
    <div ref={box} className={thread ? 'note' : 'note thread'} onKeyDown={handleKey}>
      {quote && <p className="thread-quote">{quote}</p>}
      {suggests && area('replacement', 'Replacement', 'Leave empty to suggest deleting it')}
      {area(
        'text',
        thread?.type === 'reply' ? 'Reply' : 'Comment',
        suggests ? 'Why? (optional)' : aim || thread ? `${verb}…` : 'Comment on the whole plan…',
      )}
      <div className="note-actions">
        <Button primary title="Ctrl+Enter" disabled={isEmpty} onClick={send}>
          {verb}
        </Button>
        <Button onClick={cancel}>Cancel</Button>
        {aim && !suggests && !text && canSuggest(aim) && (
          <LinkButton icon="suggest" onClick={() => commentOn(aim, true)}>
            Suggest a replacement
          </LinkButton>
        )}
      </div>
    </div>
  );
}
