import type { ReactElement } from 'react';
import type { Run } from '../../../shared/view/protocol/rows';
import { RichText } from '../../ui';
import { Coloured } from './coloured';

/** A mission or an intro is one row, so the code in it is no block of its own. */
export function ProseWithCode({ runs }: { readonly runs: readonly Run[] }): ReactElement {
  return (
    <>
      {runs.map((run, index) =>
        run.language === undefined ? (
          <RichText key={index} row={{ text: run.text, runs: [run] }} />
        ) : (
          <span key={index} className="fenced">
            <Coloured language={run.language} code={run.text} />
          </span>
        ),
      )}
    </>
  );
}
