import type { ReactElement } from 'react';
import { controller, useView } from '../sync/page';
import { Banner, IconButton } from '../ui';

/** Why a page takes no edits, or refused the last one. `remedy` says what to do when the host is silent. */
export function Banners({ remedy }: { readonly remedy: string }): ReactElement {
  const isLost = useView((state) => state.connection === 'lost');
  const locked = useView((state) => state.document?.locked);
  const notice = useView((state) => state.notice);
  const dismiss = <IconButton icon="close" label="Dismiss" onClick={() => controller.dismissNotice()} />;
  return (
    <>
      {isLost && <Banner tone="error">Planwarden has stopped answering. {remedy}</Banner>}
      {locked && <Banner tone="info">{locked}</Banner>}
      {notice && notice !== locked && (
        <Banner tone="warning" action={dismiss}>
          {notice}
        </Banner>
      )}
    </>
  );
}
