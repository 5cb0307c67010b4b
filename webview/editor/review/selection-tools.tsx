import { useEffect, useState, type ReactElement } from 'react';
import type { Aim } from '../../../shared/view/protocol/review';
import { useView } from '../../sync/page';
import { LinkButton } from '../../ui';
import { focusedRow, rangeOf, selectedAim } from './aim';
import { canSuggest, commentOn, commentOnRow } from './notes';
import { isSettled } from './thread';

const SIZE = { width: 210, height: 32 };

/** Offers to comment on what is selected, takes the keys for that, and marks the words that have comments. */
export function SelectionTools(): ReactElement | null {
  const [offer, setOffer] = useState<{ aim: Aim; left: number; top: number }>();
  useEffect(() => {
    const place = (): void => {
      const aim = selectedAim();
      const field = document.activeElement?.closest('.field');
      const box =
        aim && (field?.getBoundingClientRect() ?? [...(getSelection()?.getRangeAt(0).getClientRects() ?? [])].at(-1));
      const left = Math.max(0, Math.min((field ? box?.left : box?.right) ?? 0, innerWidth - SIZE.width));
      setOffer(aim && box && { aim, left, top: Math.min(box.bottom + 4, innerHeight - SIZE.height) });
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    for (const type of ['selectionchange', 'scroll', 'focusin']) document.addEventListener(type, place, options);
    document.addEventListener('keydown', handleKey, options);
    return () => listening.abort();
  }, []);

  return (
    <>
      <Highlights />
      {offer && (
        // Pressing a button must not take the selection away.
        <div
          className="selection-tools"
          style={{ left: offer.left, top: offer.top }}
          onMouseDown={(event) => event.preventDefault()}
        >
          <LinkButton icon="comment" title="C, or Ctrl+Alt+M in a field" onClick={() => commentOn(offer.aim)}>
            Comment
          </LinkButton>
          {canSuggest(offer.aim) && (
            <LinkButton
              icon="suggest"
              title="S, or Ctrl+Alt+Shift+M in a field"
              onClick={() => commentOn(offer.aim, true)}
            >
              Suggest
            </LinkButton>
          )}
        </div>
      )}
    </>
  );
}

function handleKey(event: KeyboardEvent): void {
  const { key, code, altKey, shiftKey, target } = event;
  const control = event.ctrlKey || event.metaKey;
  // AltGr counts as Ctrl+Alt, and types a character.
  const isChord = control && altKey && code === 'KeyM' && !event.getModifierState('AltGraph');
  const isTyping = target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement;
  if (!isChord && (isTyping || control || altKey || !/^[cs]$/i.test(key))) return;
  const suggests = isChord ? shiftKey : key.toLowerCase() === 's';
  const [aim, row] = [selectedAim(), focusedRow()];
  if (aim) commentOn(aim, suggests);
  else if (row) commentOnRow(row, suggests);
  else return;
  event.preventDefault();
  event.stopPropagation();
}

/** A highlight needs no element of its own, so it is the same for prose and for coloured code. */
function Highlights(): null {
  const rows = useView((state) => state.rows);
  const threads = useView((state) => state.review?.threads);
  const notes = useView((state) => state.notes);
  useEffect(() => {
    const marks = [
      ...(threads ?? []).flatMap((thread) =>
        thread.marked && !isSettled(thread) ? { key: thread.row, ...thread.marked } : [],
      ),
      ...notes.flatMap(({ aim }) =>
        aim
          ? { key: aim.from.key, from: aim.from.offset, to: aim.to.key === aim.from.key ? aim.to.offset : undefined }
          : [],
      ),
    ];
    if (marks.length === 0) return undefined;
    const paint = (): void => {
      const ranges = marks.flatMap(({ key, from, to }) => {
        const row = rows.get(key);
        return (row && rangeOf(row, from, to)) ?? [];
      });
      CSS.highlights.set('commented', new Highlight(...ranges));
    };
    paint();
    // Words are drawn anew when a field closes, when code is coloured, and when changes are shown.
    const observer = new MutationObserver(paint);
    observer.observe(document.body, { childList: true, subtree: true });
    return () => {
      observer.disconnect();
      CSS.highlights.delete('commented');
    };
  }, [rows, threads, notes]);
  return null;
}
