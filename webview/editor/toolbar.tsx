import { useState, type FocusEvent, type HTMLAttributes, type ReactElement } from 'react';
import type { Row } from '../../shared/view/protocol/rows';
import { controller, useView } from '../sync/page';
import { isLocked } from '../sync/store';
import { Icon, IconButton } from '../ui';
import { startDrag } from './drag';
import { commentOnRow } from './review/notes';
import { addAfter, isMovable, isRemovable, kindAfter, moveRow, neighbourOf, nounFor, removeRow } from './row-actions';

/** Whether the pointer or the focus is in an element. Only such a row has a toolbar, which keeps long plans light. */
export function useAttention(): readonly [boolean, HTMLAttributes<HTMLElement>] {
  const [isHovered, setHovered] = useState(false);
  const [isFocused, setFocused] = useState(false);
  const handlers = {
    onPointerEnter: () => setHovered(true),
    onPointerLeave: () => setHovered(false),
    onFocus: () => setFocused(true),
    onBlur: (event: FocusEvent) => setFocused(event.currentTarget.contains(event.relatedTarget)),
  };
  return [isHovered || isFocused, handlers];
}

export function RowToolbar({ row }: { readonly row: Row }): ReactElement | null {
  const rows = useView((state) => state.rows);
  const isEditable = useView((state) => !isLocked(state));
  const isTyping = useView((state) => state.draft !== undefined);
  if (isTyping) return null;
  const noun = nounFor(row.kind === 'item' && row.task ? 'task' : row.kind, rows.get(row.parent ?? ''));
  const whole = row.kind === 'section' ? 'section' : noun;
  const moveButton = (icon: 'up' | 'down', side: 'before' | 'after', shortcut: string): ReactElement | false =>
    neighbourOf(rows, row, side) !== undefined && (
      <IconButton icon={icon} label={`Move ${whole} ${icon}`} shortcut={shortcut} onClick={() => moveRow(row, side)} />
    );

  return (
    <span className="row-toolbar">
      {isEditable && isMovable(rows, row) && (
        <>
          <span className="grip" title="Drag to reorder" onPointerDown={(event) => startDrag(event, row)}>
            <Icon name="grip" />
          </span>
          {moveButton('up', 'before', 'Alt+Up')}
          {moveButton('down', 'after', 'Alt+Down')}
        </>
      )}
      {isEditable && kindAfter(row) && (
        <IconButton icon="add" label={`Add ${noun} below`} shortcut="Ctrl+Enter" onClick={() => addAfter(row)} />
      )}
      {isEditable && isRemovable(rows, row) && (
        <IconButton icon="trash" label={`Delete ${whole}`} shortcut="Delete" onClick={() => removeRow(row)} />
      )}
      <IconButton icon="comment" label={`Comment on ${noun}`} shortcut="C" onClick={() => commentOnRow(row)} />
      <IconButton
        icon="source"
        label="Go to source"
        shortcut="Alt+Enter"
        onClick={() => controller.reveal({ key: row.key })}
      />
    </span>
  );
}
