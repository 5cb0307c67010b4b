import type { PlanContext, Rule } from '../../engine/types';
import { fileHistory, type FileUse } from '../../facts/citations/history';
import { namesakesOf } from '../../facts/citations/resolve';
import { isBefore } from '../../facts/citations/stages';
import { isAboutOtherTree, liesElsewhere } from '../../facts/citations/territory';
import { afterProgress } from '../../facts/citations/under-way';
import { perContext } from '../../facts/per-context';
import { indexLines } from '../../plan/lines';
import { quotePath } from './support';

export const lineOutOfRange: Rule = {
  id: 'workspace/line-out-of-range',
  severity: 'warning',
  kinds: 'all',
  summary: 'A cited line lies inside its file.',
  why: 'A line past the end of a file shows that the citation was guessed, or that the file has changed since. A range that only ends a little too late is advice. The rule is silent where an earlier step changes the file, and where a short path could also mean a longer file.',
  example: {
    bad: 'The total is rounded twice (`src/total.ts:40`).\n',
    good: 'The total is rounded twice (`src/total.ts:2`).\n',
    files: { 'src/total.ts': 'const net = round(sum);\nexport const total = round(net * rate);\n' },
  },
  *check(context) {
    const { open } = fileHistory(context);
    const reported = new Set<string>();
    for (const use of open) {
      const { citation, resolution } = use;
      const { lines } = citation;
      if (!lines || resolution.status !== 'found') continue;
      const count = lineCount(context, resolution.path);
      // An editor shows one more, empty line after the last line end.
      if (lines.last <= count + 1 && (lines.first <= count || citation.intent !== 'mention')) continue;
      const place = `${resolution.path}:${lines.first}`;
      if (reported.has(place)) continue;
      reported.add(place);
      if (isChangedEarlier(context, use) || isAboutOtherTree(context) || liesElsewhere(context, use)) continue;
      const others = namesakesOf(context, citation.path).filter((path) => path !== resolution.path);
      if (others.some((path) => lineCount(context, path) >= lines.first)) continue;
      const isNearMiss = lines.first <= count && (context.kind === 'generic' || lines.last <= count * 1.1);
      // A bare name may have meant a file that has since moved, or one in another repository.
      const isGuess = context.kind === 'generic' && !resolution.direct && !citation.path.includes('/');
      const fault = lines.first > count ? `so there is no line ${lines.first}` : `but the range ends at ${lines.last}`;
      const severity = afterProgress(context, isNearMiss || isGuess ? 'info' : 'warning', citation);
      if (!severity) continue;
      yield {
        span: lines,
        severity,
        message: `${quotePath(resolution.path)} has ${count} ${count === 1 ? 'line' : 'lines'}, ${fault}. Read the file again and correct the citation.`,
      };
    }
  },
};

const lineCounts = perContext(() => new Map<string, number>());

/** Infinite for a file that cannot be read. */
function lineCount(context: PlanContext, path: string): number {
  let count = lineCounts(context).get(path);
  if (count === undefined) {
    const text = context.workspace?.read(path);
    count = text === undefined ? Infinity : indexLines(text).lineStarts.filter((start) => start < text.length).length;
    lineCounts(context).set(path, count);
  }
  return count;
}

function isChangedEarlier(context: PlanContext, { citation, stage }: FileUse): boolean {
  return fileHistory(context)
    .usesOf(citation.path)
    .some((other) => other.intent !== 'mention' && (other.done || isBefore(other.stage, stage)));
}
