import type { PlanContext, Rule } from '../../../core/types';
import { fileHistory, type FileUse, surelyCreates } from '../facts/history';
import { mayFollowItsWork, WORK_CAME_FIRST } from '../facts/path-facts';
import { namesakesOf } from '../facts/resolve';
import { filesOf, isBefore, type Stage } from '../facts/stages';
import { ELSEWHERE, isNoClaim, liesElsewhere } from '../facts/territory';
import { perContext, perKey } from '../../../core/per-context';
import { groupBy } from '../../../base/group';
import { baseName } from '../../../base/paths';
import { indexLines, lineAt } from '../../../document/lines';
import { DONE_WORK, quotePath, UNREADABLE } from './support';

export const lineOutOfRange: Rule = {
  id: 'workspace/line-out-of-range',
  severity: 'warning',
  kinds: 'all',
  subject: 'code',
  summary: 'A cited line lies inside its file.',
  why: 'A line past the end of a file shows that the citation was guessed, or that the file has changed since. A range that only ends a little too late is advice. Each earlier step that changes the file may add 40 lines, or a quarter of its length if that is more, besides the code that the plan has shown by then. A line within that reach is listed as not checked. The rule is silent where a short path could also mean a longer file, where the line fits another file of the sentence that uses this one, and in a generic plan that was committed after its new files.',
  example: {
    bad: 'The total is rounded twice (`src/total.ts:40`).\n',
    good: 'The total is rounded twice (`src/total.ts:2`).\n',
    files: { 'src/total.ts': 'const net = round(sum);\nexport const total = round(net * rate);\n' },
  },
  *check(context) {
    const { own } = fileHistory(context);
    const reported = new Set<string>();
    for (const use of own) {
      const { citation, resolution } = use;
      const { lines } = citation;
      if (!lines || resolution.status !== 'found') continue;
      const count = lineCount(context, resolution.path);
      if (count === Infinity) yield { span: lines, passedOver: UNREADABLE };
      // An editor shows one more, empty line after the last line end.
      if (lines.last <= count + 1 && (lines.first <= count || citation.intent !== 'mention')) continue;
      const place = `${resolution.path}:${lines.first}`;
      if (reported.has(place) || isNoClaim(use)) continue;
      const others = namesakesOf(context, citation.path).filter((path) => path !== resolution.path);
      if (others.some((path) => lineCount(context, path) >= lines.first)) continue;
      if (isLineOfUser(context, use)) continue;
      const passedOver = whyUnjudged(context, use, count, lines.first);
      if (passedOver) {
        yield { span: lines, passedOver };
        continue;
      }
      reported.add(place);
      const isNearMiss = lines.first <= count && (!context.method.isStrict || lines.last <= count * 1.1);
      // A bare name may have meant a file that has since moved, or one in another repository.
      const isGuess = !context.method.isStrict && !resolution.direct && !citation.path.includes('/');
      const fault = lines.first > count ? `so there is no line ${lines.first}` : `but the range ends at ${lines.last}`;
      yield {
        span: lines,
        severity: isNearMiss || isGuess ? 'info' : 'warning',
        message: `${quotePath(resolution.path)} has ${count} ${count === 1 ? 'line' : 'lines'}, ${fault}. Read the file again and correct the citation.`,
      };
    }
  },
};

/** In "a.py imports b.py (line 80)" the line may be that of a.py. It is, if b is named there. */
function isLineOfUser(context: PlanContext, { citation: { path, pathSpan, holder, lines } }: FileUse): boolean {
  if (!lines || !/\s/.test(context.plan.text.slice(pathSpan.end, lines.start + 1))) return false;
  const stem = baseName(path).replace(/\.\w+$/, '');
  return (usesByHolder(context).get(holder) ?? []).slice(0, MOST_USERS).some(({ citation, resolution }) => {
    if (citation.start >= pathSpan.start || resolution.status !== 'found') return false;
    return context.workspace?.read(resolution.path)?.split('\n', lines.first)[lines.first - 1]?.includes(stem);
  });
}

const MOST_USERS = 3;

const usesByHolder = perContext((context) => groupBy(fileHistory(context).own, ({ citation }) => citation.holder));

/** Infinite for a file that cannot be read. */
const lineCount = perKey(({ workspace }, path): number => {
  const text = workspace?.read(path);
  return text === undefined ? Infinity : indexLines(text).lineStarts.filter((start) => start < text.length).length;
});

interface Changes {
  readonly uses: readonly FileUse[];
  readonly isBegun: boolean;
  /** The last line that the file may have at one stage. It may have as many at any later one. */
  reach?: { readonly stage: Stage | undefined; readonly line: number };
}

const changesTo = perKey((context, path): Changes => {
  const uses = fileHistory(context)
    .usesOf(path)
    .filter(({ intent }) => intent !== 'mention');
  return { uses, isBegun: uses.some(({ done }) => done) };
});

function whyUnjudged(context: PlanContext, use: FileUse, count: number, line: number): string | undefined {
  const changes = changesTo(context, use.citation.path);
  if (use.done || changes.isBegun) return DONE_WORK;
  if (mayFollowItsWork(context)) return WORK_CAME_FIRST;
  const mayBeAdded = 'an earlier step may add a cited line';
  if (changes.reach && isBefore(changes.reach.stage, use.stage) && line <= changes.reach.line) return mayBeAdded;
  const earlier = changes.uses.filter(({ stage }) => isBefore(stage, use.stage));
  if (earlier.length > 0) {
    changes.reach = { stage: use.stage, line: count + growthBy(context, earlier, use, count) };
    if (line <= changes.reach.line) return mayBeAdded;
  }
  return liesElsewhere(context, use) ? ELSEWHERE : undefined;
}

const LINES_PER_EDIT = 40;

/** The most lines that earlier steps can be taken to add to a file of `count` lines. */
function growthBy(context: PlanContext, earlier: readonly FileUse[], use: FileUse, count: number): number {
  if (earlier.some(surelyCreates)) return Infinity;
  const files = filesOf(context);
  const shown = files
    .slice(0, files.findIndex(({ plan }) => plan === context.plan) + 1)
    .flatMap(({ plan }) =>
      plan.code
        .filter(({ start }) => plan !== context.plan || start < use.citation.start)
        .map(({ body }) => lineAt(plan, body.end) - lineAt(plan, body.start) + 1),
    );
  const steps = new Set(earlier.map(({ stage }) => stage?.position)).size;
  return shown.reduce((sum, lines) => sum + lines, steps * Math.max(LINES_PER_EDIT, count / 4));
}
