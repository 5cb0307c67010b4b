import { diffArrays, diffLines } from 'diff';
import type { ChangedRun } from '../protocol/review';
import type { Run } from '../protocol/rows';

const TOKEN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}\p{N}_]+|\s+|[^]/gu;
/** Past this many changed words a text is shown as replaced, which keeps the time linear. */
const MAX_EDITS = 600;

/** Unchanged text is cut to about this many characters on each side of a change. */
const KEPT = 40;

/** For code: lines first, so that one that is removed is not pieced together from its neighbours. */
export function changedLines(before: string, after: string): ChangedRun[] {
  const parts = diffLines(`${before}\n`, `${after}\n`, { maxEditLength: MAX_EDITS });
  if (!parts) return changedRuns(before, [{ text: after }]);
  const runs = parts.flatMap(({ value: text, added, removed }, index): ChangedRun[] => {
    if (removed) return parts[index + 1]?.added ? [] : [{ text, change: 'removed' }];
    const old = parts[index - 1];
    if (added && old?.removed)
      return [...changedRuns(old.value.slice(0, -1), [{ text: text.slice(0, -1) }]), { text: '\n' }];
    return [{ text, ...(added && { change: 'added' }) }];
  });
  // The line end that was lent to the last line is taken back, and the one before removed lines goes with them.
  const last = runs.findLastIndex(({ change }) => change !== 'removed');
  return runs
    .map((run, index) => (index < last ? run : { ...run, text: (index > last ? '\n' : '') + run.text.slice(0, -1) }))
    .filter(({ text }) => text);
}

/** Leaves out most of what has not changed, which the row above the thread shows anyway. */
export function shortened(runs: readonly ChangedRun[]): ChangedRun[] {
  return runs.map((run, index) => {
    const { text, change } = run;
    const head = index === 0 ? '' : text.slice(0, KEPT).replace(/\S*$/, '');
    const tail = index === runs.length - 1 ? '' : text.slice(-KEPT).replace(/^\S*/, '');
    const isLong = !change && runs.length > 1 && text.length > head.length + tail.length + KEPT;
    return isLong ? { ...run, text: `${head}…${tail}` } : run;
  });
}

/** The new text in its styles, with what was added marked and what was removed put back. */
export function changedRuns(before: string, after: readonly Run[]): ChangedRun[] {
  const tokens = after.flatMap((run) => (run.text.match(TOKEN) ?? []).map((text) => ({ ...run, text })));
  const olds = (before.match(TOKEN) ?? []).map((text): Run => ({ text }));
  const comparator = (a: Run, b: Run): boolean => a.text === b.text;
  const parts = diffArrays(olds, tokens, { comparator, maxEditLength: MAX_EDITS }) ?? [
    { value: olds, removed: true, added: false },
    { value: tokens, removed: false, added: true },
  ];
  const runs: ChangedRun[] = [];
  let [removed, added]: [Run[], Run[]] = [[], []];
  const put = (values: readonly Run[], change?: ChangedRun['change']): void => {
    for (const run of values) {
      const last = runs.at(-1);
      const joins = last && last.change === change && last.styles === run.styles && last.url === run.url;
      if (joins) runs[runs.length - 1] = { ...last, text: last.text + run.text };
      else runs.push({ ...run, ...(change && { change }) });
    }
  };
  const flush = (): void => {
    put(removed, 'removed');
    put(added, 'added');
    [removed, added] = [[], []];
  };
  parts.forEach((part, index) => {
    // A space between two changed words would cut one change into confetti.
    const isBridge = index > 0 && index < parts.length - 1 && part.value.every(({ text }) => /^ +$/.test(text));
    if (!part.added && !part.removed && !isBridge) {
      flush();
      return put(part.value);
    }
    if (!part.added) removed = removed.concat(part.value.map(({ text }) => ({ text })));
    if (!part.removed) added = added.concat(part.value);
  });
  flush();
  return runs;
}
