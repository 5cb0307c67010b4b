import type { ReactElement } from 'react';
import type { RowContent } from '../../shared/view/protocol/rows';

/** Plan text is only ever drawn as text. A link shows its address in a tooltip and is no anchor. */
export function RichText({ row }: { readonly row: Pick<RowContent, 'text' | 'runs'> }): ReactElement {
  if (!row.runs) return <>{row.text}</>;
  return (
    <>
      {row.runs.map(({ text, styles = [], url }, index) => {
        const classes = [...styles, ...(url === undefined ? [] : ['link'])].map((style) => `run-${style}`);
        return (
          <span key={index} className={classes.join(' ') || undefined} title={url} data-url={url}>
            {text}
          </span>
        );
      })}
    </>
  );
}
