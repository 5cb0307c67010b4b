import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import type { Row } from '../../../shared/view/protocol/rows';
import { useView } from '../../sync/page';
import { Icon, IconButton, LinkButton } from '../../ui';
import { useDifference } from '../review/changes';
import { Words } from '../words';
import { Coloured } from './coloured';
import { useDiagram } from './use-diagram';

const COPIED_MS = 2000;
/** A wide diagram shrinks to this share of its size, and then scrolls. */
const SMALLEST_SCALE = 0.7;

export function CodeBlock({ row }: { readonly row: Row }): ReactElement {
  if (row.label === 'mermaid') return <DiagramBlock row={row} />;
  return (
    <>
      <Words row={row}>
        <Coloured language={row.label ?? ''} code={row.text} />
      </Words>
      <CodeBar row={row} />
    </>
  );
}

/** The drawing stands for the row's words, until its source is asked for, edited, changed or commented on. */
function DiagramBlock({ row }: { readonly row: Row }): ReactElement {
  const { drawing, fault } = useDiagram(row.text);
  const [isAskedFor, setAskedFor] = useState(false);
  const isChanged = useDifference(row.key)?.runs !== undefined;
  const isInUse = useView(
    ({ draft, review }) =>
      draft?.key === row.key ||
      (review?.threads.some((thread) => thread.row === row.key && thread.state === 'open') ?? false),
  );
  const isNeeded = isChanged || isInUse;
  const showsSource = isAskedFor || isNeeded;
  const image = drawing && (
    <img
      className="diagram"
      alt={`Diagram: ${row.text}`}
      src={drawing.url}
      width={drawing.width}
      height={drawing.height}
      style={{ minWidth: drawing.width * SMALLEST_SCALE }}
      draggable={false}
    />
  );
  return (
    <>
      {image && showsSource && (
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls.
        <div className="diagram-scroller" tabIndex={0}>
          {image}
        </div>
      )}
      <Words row={row}>{showsSource ? undefined : image}</Words>
      {fault && (
        <p className="diagram-fault">
          <Icon name="info" />
          Not drawn. {fault}
        </p>
      )}
      <CodeBar row={row}>
        {image && !isNeeded && (
          <LinkButton onClick={() => setAskedFor(!isAskedFor)}>{isAskedFor ? 'Hide source' : 'Show source'}</LinkButton>
        )}
      </CodeBar>
    </>
  );
}

/** It is shown above the code but follows it, so that Tab leads from the row to its buttons. */
function CodeBar({ row, children }: { readonly row: Row; readonly children?: ReactNode }): ReactElement {
  const [outcome, setOutcome] = useState<'Copied' | 'Not copied'>();
  useEffect(() => {
    const timer = outcome && setTimeout(() => setOutcome(undefined), COPIED_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = (): void =>
    void navigator.clipboard.writeText(row.text).then(
      () => setOutcome('Copied'),
      () => setOutcome('Not copied'),
    );
  return (
    <div className="code-bar">
      {row.label && <span className="code-language">{row.label}</span>}
      <IconButton icon={outcome === 'Copied' ? 'check' : 'copy'} label="Copy code" onClick={copy} />
      {children}
      <span role="status">{outcome}</span>
    </div>
  );
}
