import { useLayoutEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { subtree, type Key } from '../../shared/view/protocol/rows';
import { isOneLine } from '../../shared/view/protocol/typed-text';
import { isEdited } from '../sync/gestures';
import { controller, store, useView } from '../sync/page';
import type { Draft } from '../sync/store';
import { thenFocus } from './focus';

/** In these Enter starts a new line, and Ctrl+Enter commits. */
const LONG_TEXTS: ReadonlySet<Draft['kind']> = new Set(['code', 'html', 'prose']);

/** The one open field. Its text is the controller's draft, which no snapshot touches. */
export function Field({ label }: { readonly label: string }): ReactElement | null {
  const draft = useView((state) => state.draft);
  const area = useRef<HTMLTextAreaElement>(null);

  useLayoutEffect(() => {
    const caret = store.getState().draft?.caret ?? 0;
    area.current?.focus();
    area.current?.setSelectionRange(caret, caret);
  }, []);

  if (!draft) return null;
  const record = ({ currentTarget }: { readonly currentTarget: HTMLTextAreaElement }): void =>
    controller.drafts.type(currentTarget.value, currentTarget.selectionEnd);
  // The wrapper holds an unseen copy of the text, which makes the field as tall as its lines.
  return (
    <span className={`field field-${draft.kind}`} data-text={draft.text}>
      <textarea
        ref={area}
        rows={1}
        aria-label={label}
        placeholder={draft.adding && label}
        value={draft.text}
        onChange={(event) => {
          record(event);
          controller.reportTyping();
        }}
        onSelect={record}
        onKeyDown={(event) => handleKey(event, draft)}
        onBlur={() => store.getState().draft?.id === draft.id && controller.drafts.commit()}
      />
    </span>
  );
}

function handleKey(event: KeyboardEvent, draft: Draft): void {
  const action = event.nativeEvent.isComposing ? undefined : actionFor(event, draft);
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  thenFocus(action);
}

function actionFor(event: KeyboardEvent, draft: Draft): (() => Key | undefined) | undefined {
  const { drafts } = controller;
  if (event.key === 'Escape') {
    return () => {
      drafts.cancel();
      controller.reportTyping();
      return draft.key;
    };
  }
  if (event.key === 'Tab') return () => commitAndTab(draft, event.shiftKey ? -1 : 1);
  if (event.key !== 'Enter') return undefined;
  const isForced = event.ctrlKey || event.metaKey;
  const breaksLine = !isOneLine(draft.kind) && (event.shiftKey || LONG_TEXTS.has(draft.kind));
  return isForced || !breaksLine ? () => commitAndContinue(draft) : undefined;
}

/** After one new item comes the next, until one is left empty. */
function commitAndContinue({ key, adding }: Draft): Key | undefined {
  const written = controller.drafts.commit();
  const isListed = adding?.kind === 'item' || adding?.kind === 'task' || adding?.kind === 'entry';
  if (!isListed || written === undefined || written === key) return written;
  controller.drafts.add(written, 'after', adding.kind);
  return undefined;
}

/** In a table, Tab goes on to edit the next cell. */
function commitAndTab(draft: Draft, step: 1 | -1): Key | undefined {
  const written = controller.drafts.commit() ?? '';
  if (draft.kind !== 'cell' && draft.kind !== 'tableRow') return written;
  const { rows } = store.getState();
  // The row has changed in the file. What is typed for the next cell is kept like the last.
  if (!rows.has(written) && isEdited(draft)) controller.drafts.add(draft.key, 'after', 'tableRow');
  const cell = rows.get(rows.get(written)?.children[0] ?? written);
  const table = rows.get(cell?.parent ?? '')?.parent ?? '';
  const cells = subtree(rows, table).filter((row) => row.kind === 'cell');
  const next = cell?.kind === 'cell' ? cells[cells.indexOf(cell) + step] : undefined;
  if (!next) return written;
  controller.drafts.edit(next.key);
  return undefined;
}
