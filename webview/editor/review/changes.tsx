import type { ReactElement } from 'react';
import { create } from 'zustand';
import type { ChangedRun, RowDifference } from '../../../shared/view/protocol/review';
import { plainText, type Key } from '../../../shared/view/protocol/rows';
import { useView } from '../../sync/page';
import { RichText } from '../../ui';

/** The comparison whose marks the reader has turned off, by its `since`. */
export const useHiddenComparison = create<string | undefined>(() => undefined);

const byRow = new WeakMap<readonly RowDifference[], ReadonlyMap<Key, RowDifference>>();

function differenceAt(differences: readonly RowDifference[], key: Key): RowDifference | undefined {
  if (!byRow.has(differences)) byRow.set(differences, new Map(differences.map((each) => [each.row, each])));
  return byRow.get(differences)?.get(key);
}

/** A cell of a new table row is new too. Nothing is marked while the page shows edits that the host has yet to compare. */
export function useDifference(key: Key): RowDifference | undefined {
  const hidden = useHiddenComparison();
  return useView(({ review, rows }) => {
    if (!review?.comparison || review.comparison.since === hidden) return undefined;
    const row = rows.get(key);
    const { differences } = review.comparison;
    const own = differenceAt(differences, key);
    if (!own) return row?.kind === 'cell' ? differenceAt(differences, row.parent ?? '') : undefined;
    const shown = own.runs?.flatMap(({ text, change }) => (change === 'removed' ? [] : text)).join('');
    return row && shown !== undefined && shown !== plainText(row) ? undefined : own;
  });
}

/** Removed words are drawn by the style sheet, so that copying, finding and selecting see only what the plan says. */
export function ChangedText({ runs }: { readonly runs: readonly ChangedRun[] }): ReactElement {
  return (
    <>
      {runs.map(({ change, ...run }, index) => {
        if (change === 'removed') return <del key={index} data-text={run.text} />;
        const text = <RichText key={index} row={{ text: run.text, runs: [run] }} />;
        return change ? <ins key={index}>{text}</ins> : text;
      })}
    </>
  );
}
