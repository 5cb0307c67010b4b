import type { ReactElement, ReactNode } from 'react';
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
            {styles.includes('code') ? breakable(text) : text}
          </span>
        );
      })}
    </>
  );
}

const LONG_NAME = /\S{28}/;
const LONGEST_BREAKABLE = 500;

/** A long path or name may wrap at its joints, or it would push a table's other columns out of sight. */
function breakable(code: string): ReactNode {
  if (code.length > LONGEST_BREAKABLE || !LONG_NAME.test(code)) return code;
  return code.split(/(?<=\w\/)|(?=\.\w{5})/).flatMap((part, index) => (index > 0 ? [<wbr key={index} />, part] : part));
}
