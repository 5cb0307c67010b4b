import { diffArrays } from 'diff';
import type { ChangedRun } from '../protocol/review';
import type { Run } from '../protocol/rows';

const TOKEN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}\p{N}_]+|\s+|[^]/gu;
/** Past this many changed words a text is shown as replaced, which keeps the time linear. */
const MAX_EDITS = 600;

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
