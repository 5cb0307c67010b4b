import { useState, type ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { ViewThread } from '../../../shared/view/protocol/review';
import { controller, useView } from '../../sync/page';
import { isLocked } from '../../sync/store';
import { Icon, IconButton, LinkButton } from '../../ui';
import { thenFocus } from '../focus';
import { ChangedText } from './changes';
import { NoteBox, openNote } from './notes';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const ROLE_ICONS = { person: 'person', agent: 'source', advisor: 'sparkle' } as const;

const isLongText = (text = ''): boolean => text.split('\n', 6).length > 5;

export const isSettled = ({ state }: ViewThread): boolean => state === 'resolved' || state === 'dismissed';

export function Thread({ thread }: { readonly thread: ViewThread }): ReactElement {
  const { id, state, decidedBy, messages } = thread;
  const notes = useView(useShallow((view) => view.notes.filter((note) => note.thread?.id === id)));
  // Under a block of code, the marked words may be far above.
  const isInLongRow = useView((view) => isLongText(view.rows.get(thread.row)?.text));
  const [isUnfolded, setUnfolded] = useState(false);
  const settled = isSettled(thread);
  const [first, ...replies] = messages;
  const isShown = !settled || isUnfolded || notes.length > 0;
  return (
    <div
      className="thread"
      role="group"
      aria-label={`Comment by ${first?.author}`}
      tabIndex={-1}
      data-thread={id}
      data-state={state}
    >
      {settled && (
        <button type="button" className="thread-summary" aria-expanded={isShown} onClick={() => setUnfolded(!isShown)}>
          <Icon name={isShown ? 'chevron-down' : 'chevron-right'} />
          <span>
            {state === 'resolved' ? 'Resolved' : 'Dismissed'}
            {decidedBy && ` by ${decidedBy}`}
            {!isShown && `: ${first?.text || thread.quote}`}
          </span>
        </button>
      )}
      {isShown && first && (
        <>
          {!thread.suggestion && { unchanged: isInLongRow, changed: thread.isOnWords, gone: false }[thread.passage] && (
            <p className="thread-quote">{thread.quote}</p>
          )}
          <Said message={first} />
          <Passage thread={thread} />
          {replies.map((message, index) => (
            <Said key={index} message={message} />
          ))}
          {notes.map((note) => (
            <NoteBox key={note.id} note={note} />
          ))}
          {notes.length === 0 && <Actions thread={thread} />}
        </>
      )}
    </div>
  );
}

function Said({
  message: { author, role, time, text },
}: {
  readonly message: ViewThread['messages'][number];
}): ReactElement {
  const date = Date.parse(time);
  return (
    <div>
      <p className="thread-byline">
        <Icon name={ROLE_ICONS[role]} />
        <strong>{author}</strong>
        {role !== 'person' && <span className="thread-tag">{role}</span>}
        {!Number.isNaN(date) && <span className="muted">{WHEN.format(date)}</span>}
      </p>
      {text && <p className="thread-text">{text}</p>}
    </div>
  );
}

/** What the comment suggests, and what has become of its passage. */
function Passage({ thread }: { readonly thread: ViewThread }): ReactElement {
  const { passage, doubtful, quote, answer, suggestion } = thread;
  const part = (caption: string, runs: NonNullable<ViewThread['answer']>): ReactElement => (
    <div className="thread-change">
      <p className="caption">{caption}</p>
      {(['removed', 'added'] as const).map((side) => {
        const shown = runs.filter(({ change = side }) => change === side);
        return (
          shown.length > 0 && (
            <p key={side} className="thread-side">
              <span className="muted">{side === 'removed' ? 'Before' : 'After'}</span>
              <span>
                <ChangedText runs={shown} />
              </span>
            </p>
          )
        );
      })}
    </div>
  );
  return (
    <>
      {suggestion && part('Suggestion', suggestion.runs)}
      {answer && part('Changed since this comment', answer)}
      {passage === 'gone' && part('The passage is gone', [{ text: quote, change: 'removed' }])}
      {passage === 'unchanged' && !suggestion && quote && thread.messages.length > 1 && (
        <p className="caption">The passage is unchanged</p>
      )}
      {doubtful && (
        <p className="thread-byline">
          <Icon name="warning" />
          This may not be the passage that the comment was made on.
        </p>
      )}
    </>
  );
}

function Actions({ thread }: { readonly thread: ViewThread }): ReactElement {
  const { id, row, state, suggestion, messages } = thread;
  const isReadOnly = useView(isLocked);
  const [isDeleting, setDeleting] = useState(false);
  // The button goes with the thread's old state, so the focus returns to the row.
  const then = (act: () => void) => (): void =>
    thenFocus(() => {
      act();
      return row;
    });
  const set = (to: ViewThread['state']): (() => void) =>
    then(() => controller.review({ type: 'setState', id, state: to }));
  return (
    <div className="thread-actions">
      {suggestion && !isSettled(thread) && (
        <LinkButton
          icon="suggest"
          disabled={isReadOnly || !suggestion.applies}
          title={suggestion.applies ? undefined : 'These words have changed since.'}
          onClick={then(() => controller.applySuggestion(id))}
        >
          Apply
        </LinkButton>
      )}
      {state === 'proposed' && (
        <>
          <LinkButton icon="check" title="Send it to the agent with your feedback" onClick={set('open')}>
            Accept
          </LinkButton>
          <LinkButton icon="close" onClick={set('dismissed')}>
            Dismiss
          </LinkButton>
        </>
      )}
      <LinkButton icon="comment" onClick={() => openNote({ text: '', thread: { id, type: 'reply' } })}>
        Reply
      </LinkButton>
      {state === 'open' && (
        <LinkButton icon="check" onClick={set('resolved')}>
          Resolve
        </LinkButton>
      )}
      {isSettled(thread) && (
        <LinkButton icon="refresh" onClick={set('open')}>
          Reopen
        </LinkButton>
      )}
      <span className="thread-tools" onBlur={() => setDeleting(false)}>
        {messages[0]?.role === 'person' && (
          <IconButton
            icon="edit"
            label="Edit comment"
            onClick={() => openNote({ text: messages[0]?.text ?? '', thread: { id, type: 'edit' } })}
          />
        )}
        <button
          type="button"
          className="icon-button"
          aria-label={isDeleting ? undefined : 'Delete thread'}
          title="Delete thread"
          onClick={isDeleting ? then(() => controller.review({ type: 'delete', id })) : () => setDeleting(true)}
        >
          <Icon name="trash" />
          {isDeleting && 'Delete for good?'}
        </button>
      </span>
    </div>
  );
}
