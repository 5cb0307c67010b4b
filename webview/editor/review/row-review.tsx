import type { ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { ROOT, type Key } from '../../../shared/view/protocol/rows';
import { useView } from '../../sync/page';
import { useDifference } from './changes';
import { NoteBox } from './notes';
import { Thread } from './thread';

interface Props {
  /** A row, and for a table row its cells. */
  readonly keys: readonly Key[];
  /** Set in a table. */
  readonly columns?: number;
}

/** What stands under a row: its threads, the comments being written on it, and the rows that have gone after it. */
export function RowReview({ keys, columns }: Props): ReactElement | null {
  const threads = useView(useShallow(({ review }) => review?.threads.filter(({ row }) => keys.includes(row)) ?? []));
  const notes = useView(useShallow((state) => state.notes.filter(({ aim }) => aim && keys.includes(aim.to.key))));
  const { removed = [] } = useDifference(keys[0] ?? '') ?? {};
  if (threads.length + notes.length + removed.length === 0) return null;
  const content = (
    <div className="row-review">
      {threads.map((thread) => (
        <Thread key={thread.id} thread={thread} />
      ))}
      {notes.map((note) => (
        <NoteBox key={note.id} note={note} />
      ))}
      {removed.length > 0 && (
        <div className="removed-rows" role="group" aria-label="Removed" data-change="removed" tabIndex={-1}>
          {removed.map((text, index) => (
            <del key={index} data-text={text} />
          ))}
        </div>
      )}
    </div>
  );
  if (columns === undefined) return content;
  return (
    <tr className="table-notes">
      <td colSpan={columns}>{content}</td>
    </tr>
  );
}

/** At the top stand the comments on the whole plan, and any box whose row or thread has gone while it was open. */
export function PlanReview(): ReactElement {
  const homeless = useView(
    useShallow(({ notes, rows, review }) =>
      notes.filter(({ aim, thread }) =>
        thread ? !review?.threads.some(({ id }) => id === thread.id) : !rows.has(aim?.to.key ?? ''),
      ),
    ),
  );
  return (
    <>
      <RowReview keys={[ROOT]} />
      {homeless.length > 0 && (
        <div className="row-review">
          {homeless.map((note) => (
            <NoteBox key={note.id} note={note} />
          ))}
        </div>
      )}
    </>
  );
}
