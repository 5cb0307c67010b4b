import {
  cloneElement,
  memo,
  useCallback,
  useEffect,
  useRef,
  useState,
  type CSSProperties,
  type ReactElement,
} from 'react';
import { flushSync } from 'react-dom';
import { counted } from '../../shared/base/quote';
import type { Severity } from '../../shared/core/types';
import { childrenOf, plainText, progressOf, ROOT, subtree, type Key, type Row } from '../../shared/view/protocol/rows';
import { countBySeverity, countPhrase } from '../../shared/view/protocol/words';
import { useView } from '../sync/page';
import { Icon } from '../ui';
import { jumpTo } from './focus';
import { InsertSection, isMissingSection, useMissingSections } from './missing-sections';
import { isSettled } from './review/thread';
import { depthsOf, TAG_TITLES } from './structure';
import { useCurrentSection } from './use-current-section';

export const Outline = memo(function Outline(): ReactElement {
  const rows = useView((state) => state.rows);
  const findingsByRow = useView((state) => state.findingsByRow);
  const isChecked = useView((state) => state.detection?.kind !== 'none');
  const threads = useView((state) => state.review?.threads);
  const missing = useMissingSections();
  // In a narrow editor the outline folds away above the plan.
  const [isOpen, setOpen] = useState(false);
  const jump = useCallback((key: Key) => {
    flushSync(() => setOpen(false));
    jumpTo(key);
  }, []);
  const depths = depthsOf(rows);
  const top = childrenOf(rows, ROOT);

  const entryFor = (row: Row, index: number): ReactElement<EntryProps> | null => {
    const title = titleOf(row);
    if (!title) return null;
    const depth = depths.get(row.key) ?? 0;
    const keys = subtree(rows, row.key).map(({ key }) => key);
    const comments = threads?.filter((thread) => !isSettled(thread) && keys.includes(thread.row)).length ?? 0;
    const findings = keys
      .flatMap((key) => findingsByRow.get(key) ?? [])
      .filter((finding) => !isMissingSection(finding));
    const { severity, count = 0 } = countBySeverity(findings)[0] ?? {};
    const hasSubsections = (depths.get(top[index + 1]?.key ?? '') ?? 0) > depth;
    const isEmpty = row.kind === 'section' && row.children.length === 0 && !hasSubsections;
    const state = severity ?? (isEmpty ? 'empty' : isChecked ? 'fine' : 'unchecked');
    return (
      <Entry
        key={row.key}
        rowKey={row.key}
        {...{ title, depth, state, count, comments, jump }}
        {...progressOf(rows, row.key)}
      />
    );
  };

  return (
    <nav className="outline" aria-label="Outline" data-open={isOpen}>
      <button type="button" className="outline-toggle" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Icon name={isOpen ? 'chevron-down' : 'chevron-right'} />
        Outline
      </button>
      <div className="outline-entries">
        <Entries>{top.flatMap((row, index) => entryFor(row, index) ?? [])}</Entries>
        {missing.length > 0 && (
          <>
            <p className="caption">Missing</p>
            <ul className="outline-missing">
              {missing.map((finding) => (
                <li key={finding.id}>
                  <InsertSection finding={finding} />
                </li>
              ))}
            </ul>
          </>
        )}
      </div>
    </nav>
  );
});

/** Marks the entry of the section that is being read, and keeps it in sight. */
function Entries({ children }: { readonly children: readonly ReactElement<EntryProps>[] }): ReactElement {
  const current = useCurrentSection();
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    const outline = list.current?.closest('.outline');
    const entry = current && list.current?.querySelector('[aria-current]');
    if (!outline || !entry) return;
    const [box, frame] = [entry.getBoundingClientRect(), outline.getBoundingClientRect()];
    if (box.top < frame.top || box.bottom > frame.bottom) outline.scrollBy(0, box.top - frame.top - frame.height / 2);
  }, [current]);
  return (
    <ul ref={list}>
      {children.map((entry) => (entry.key === current ? cloneElement(entry, { isCurrent: true }) : entry))}
    </ul>
  );
}

function titleOf(row: Row): string | undefined {
  if (row.kind === 'section') return plainText(row) || row.label;
  if (row.kind !== 'step') return TAG_TITLES[row.label ?? ''];
  return [row.label, plainText(row) || row.name].filter(Boolean).join(': ') || 'Step';
}

interface EntryProps {
  readonly rowKey: Key;
  readonly title: string;
  readonly depth: number;
  readonly state: Severity | 'empty' | 'fine' | 'unchecked';
  /** How many findings have that severity. */
  readonly count: number;
  readonly comments: number;
  readonly done: number;
  readonly total: number;
  readonly isCurrent?: boolean;
  readonly jump: (key: Key) => void;
}

const Entry = memo(function Entry({
  rowKey,
  title,
  depth,
  state,
  count,
  comments,
  done,
  total,
  isCurrent,
  jump,
}: EntryProps): ReactElement {
  return (
    <li>
      <button
        type="button"
        style={{ '--depth': depth } as CSSProperties}
        title={title}
        aria-current={isCurrent && 'location'}
        onClick={() => jump(rowKey)}
      >
        {state === 'empty' && <Icon name="circle" label="Empty" />}
        {state === 'fine' &&
          (total > 0 && done === total ? (
            <Icon name="pass" label="Done" />
          ) : (
            <Icon name="dot" label="Nothing reported" />
          ))}
        {state !== 'empty' && state !== 'fine' && state !== 'unchecked' && (
          <Icon name={state} label={countPhrase(state, count)} />
        )}
        <span className="outline-title">{title}</span>
        {comments > 0 && <Icon name="comment" label={counted(comments, 'open comment')} />}
        {total > 0 && (
          <span className="outline-progress muted">
            {done}/{total}
          </span>
        )}
      </button>
    </li>
  );
});
