import { useEffect, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { controller, useView } from '../../sync/page';
import { Banner, Icon, IconButton } from '../../ui';
import { scrollTo } from '../scroll';
import { useHiddenComparison } from './changes';
import { openNote } from './notes';
import { Verdict } from './verdict';

interface Props {
  readonly showPlan: () => void;
}

const THREADS = '.thread:is([data-state=open], [data-state=proposed])';
const CHANGES = '[data-change]';

let lastVisited: Element | undefined;

/** Starts over after the last. */
function visitNext(selector: string, showPlan: () => void, step: 1 | -1 = 1): void {
  flushSync(showPlan);
  const all = [...document.querySelectorAll<HTMLElement>(selector)];
  const from = document.activeElement?.closest('.plan-column') ? document.activeElement : lastVisited;
  const ahead = step > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  if (step < 0) all.reverse();
  const next = all.find((each) => from?.compareDocumentPosition(each) === ahead) ?? all[0];
  lastVisited = next;
  if (next) scrollTo(next, 0.35);
  next?.focus({ preventScroll: true });
}

/** The ways to start a review, for the toolbar. */
export function ReviewButtons({ showPlan }: Props): ReactElement {
  const isPlan = useView((state) => state.detection?.kind !== 'none');
  const comment = (): void => {
    showPlan();
    openNote({ text: '' });
  };
  return (
    <span className="counts review-buttons">
      <IconButton icon="comment" label="Comment on the whole plan" onClick={comment} />
      <IconButton
        icon="history"
        label="Compare with a commit"
        onClick={() => controller.command('review', 'compareWith')}
      />
      {isPlan && (
        <IconButton
          icon="sparkle"
          label="Advisor Review"
          onClick={() => controller.command('review', 'advisorReview')}
        />
      )}
    </span>
  );
}

/** Shown once there is a review. */
export function ReviewBar({ showPlan }: Props): ReactElement | null {
  const { fault, threads = [], comparison, waiting } = useView((state) => state.review) ?? {};
  const hidden = useHiddenComparison();
  useEffect(() => {
    const step = (event: KeyboardEvent): void => {
      if (event.key === 'F10' && event.altKey) {
        event.preventDefault();
        event.stopPropagation();
        // Each row is a stop for Tab, and a plan has hundreds.
        return document.querySelector<HTMLElement>('.review-verdict > :last-child')?.focus();
      }
      const selector = { F7: CHANGES, F9: THREADS }[event.key];
      if (!selector || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      event.stopPropagation();
      visitNext(selector, showPlan, event.shiftKey ? -1 : 1);
    };
    document.addEventListener('keydown', step);
    return () => document.removeEventListener('keydown', step);
  }, [showPlan]);

  const [open = 0, proposed = 0] = ['open', 'proposed'].map(
    (wanted) => threads.filter(({ state }) => state === wanted).length,
  );
  const answered = threads.filter(({ state, passage }) => state === 'open' && passage !== 'unchanged').length;
  const changes =
    comparison?.differences.reduce((sum, { state, removed = [] }) => sum + removed.length + (state ? 1 : 0), 0) ?? 0;
  const isOfCommit = comparison !== undefined && comparison.since !== 'my review';
  const isMarked = comparison?.since !== hidden;
  const details = [answered > 0 && `${answered} on changed text`, proposed > 0 && `${proposed} proposed`]
    .filter(Boolean)
    .map((detail) => `, ${detail}`);
  return (
    <>
      {fault && <Banner tone="warning">{fault}</Banner>}
      {(threads.length > 0 || changes > 0 || isOfCommit || waiting) && (
        <div className="review-bar" role="group" aria-label="Review">
          {waiting && (
            <strong className="review-waiting" role="status">
              {waiting.agent} is waiting<span className="if-wide"> for your review</span>
            </strong>
          )}
          {threads.length > 0 && (
            <button
              type="button"
              className="icon-button count"
              data-repeats
              title="Go to the next comment (F9)"
              onClick={() => visitNext(THREADS, showPlan)}
            >
              <Icon name="comment" />
              <span>
                {open} open<span className="if-wide">{details}</span>
              </span>
            </button>
          )}
          {comparison && (changes > 0 || isOfCommit) && (
            <span className="counts">
              <button
                type="button"
                className="icon-button count"
                aria-pressed={isMarked}
                title={`Mark the changes since ${comparison.since}`}
                onClick={() => useHiddenComparison.setState(isMarked ? comparison.since : undefined, true)}
              >
                <Icon name="history" />
                <span>
                  {changes}
                  <span className="if-wide">
                    {changes === 1 ? ' change' : ' changes'} since {comparison.since}
                  </span>
                </span>
              </button>
              <IconButton
                icon="down"
                label="Go to the next change"
                shortcut="F7"
                disabled={!isMarked || changes === 0}
                onClick={() => visitNext(CHANGES, showPlan)}
              />
              <IconButton
                icon="check"
                label="Mark as reviewed"
                onClick={() => controller.review({ type: 'markReviewed' })}
              />
            </span>
          )}
          <Verdict hasComments={open > 0} />
        </div>
      )}
    </>
  );
}
