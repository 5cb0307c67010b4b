import type { ReactElement } from 'react';
import { controller, store, useView } from '../../sync/page';
import { Button } from '../../ui';

let isDeciding = false;

/** What is still in a field or a box goes with the verdict. If the host refuses any of it, no verdict is given. */
function decide(give: () => void): void {
  if (isDeciding) return;
  controller.dismissNotice();
  controller.drafts.commit();
  for (const note of store.getState().notes) controller.drafts.sendNote(note);
  if (!store.getState().waiting) return give();
  isDeciding = true;
  const stop = store.subscribe(({ waiting, notice, connection }) => {
    if (waiting && connection === 'ready') return;
    stop();
    isDeciding = false;
    if (!notice && connection === 'ready') give();
  });
}

export function Verdict({ hasComments }: { readonly hasComments: boolean }): ReactElement {
  const waiting = useView((state) => state.review?.waiting);
  return (
    <span className="review-verdict">
      {waiting && (
        <Button
          primary={!hasComments}
          title={
            waiting.approves
              ? `${waiting.agent} carries out the plan without asking again. It is given your edits and open comments.`
              : `${waiting.agent} asks for approval itself. Open comments are not sent.`
          }
          onClick={() => decide(() => controller.command('approve', waiting.id))}
        >
          {waiting.approves ? 'Approve' : `Continue in ${waiting.agent}`}
        </Button>
      )}
      {/* Last, so that Approve never appears where this has just been. */}
      <Button primary={hasComments} onClick={() => decide(() => controller.command('review', 'sendFeedback'))}>
        Send Feedback
      </Button>
    </span>
  );
}
