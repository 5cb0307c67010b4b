import { groupBy } from '../../../base/group';
import { textAt } from '../../../base/spans';
import type { PassedOver, PlanContext, Problem, Rule } from '../../../core/types';
import type { Edit } from '../../../document/model';
import { OWN_WORK, workStateOf } from '../facts/drift';
import type { FileUse } from '../facts/history';
import { type Moved, movedCitations } from '../facts/moved';
import type { Citation, LineRange } from '../facts/types';
import { changeTo } from './missing-file';
import { quotePath } from './support';

/** A reader still finds what is this close. */
const NEAR_LINES = 3;
const MOST_APART = 3;

export const movedCode: Rule = {
  id: 'workspace/moved-code',
  severity: 'warning',
  kinds: 'all',
  subject: 'work',
  needs: ['history'],
  summary: 'Cited code is what and where it was when the plan was written.',
  why: "Other work goes on while a plan waits. Git tells what a citation meant when it was committed, so the rule can say where a renamed file or a moved line is now. The plan's own work is not reported: a file that it moves or deletes, lines that it edits, and done tasks. A shift of up to three lines is advice, as are a changed range that can still be found, a shift in a file that the plan will edit, and any other once work has begun. More than three lines that have only moved are one finding, with one fix. When half of the planned files have changed, lines are no longer followed.",
  example: {
    bad: 'The total is rounded in `src/total.ts`.\n',
    good: 'The total is rounded in `src/sum.ts`.\n',
    files: { 'src/sum.ts': 'export const total = round(net);\n' },
    before: { 'src/total.ts': 'export const total = round(net);\n' },
  },
  *check(context) {
    const moves: Problem[] = [];
    for (const citations of groupBy(movedCitations(context), ([, { path }]) => path).values()) {
      yield* renaming(
        context,
        citations.filter(([, { drift }]) => drift.to),
      );
      for (const [use, moved] of citations.filter(([, { drift }]) => !drift.to))
        for (const report of shifted(context, use, moved)) {
          if ('message' in report && !moved.lines?.isChanged) moves.push(report);
          else yield report;
        }
    }
    for (const alike of groupBy(moves, ({ severity }) => severity).values()) yield* together(alike);
  },
};

/** Many lines that have only moved are one chore, with one fix. */
function together(moves: readonly Problem[]): readonly Problem[] {
  const [first, ...others] = moves.toSorted((a, b) => a.span.start - b.span.start);
  if (!first || moves.length <= MOST_APART) return moves;
  return [
    {
      ...first,
      message: `${first.message} ${others.length} more citations have moved too.`,
      related: others.map(({ span, message }) => ({ span, message })),
      fixes: [
        {
          title: `Correct all ${moves.length} citations`,
          edits: [first, ...others].flatMap(({ fixes }) => fixes?.[0]?.edits ?? []),
        },
      ],
    },
  ];
}

function* renaming(context: PlanContext, citations: readonly [FileUse, Moved][]): Iterable<Problem> {
  const uses = citations.map(([use]) => use);
  const [[first, moved] = []] = citations;
  const to = moved?.drift.to;
  if (!first || !to) return;
  const { title, edits } = changeTo(context, to, uses);
  const renumbered = citations.flatMap(([use, { lines }]) => renumbering(context, use.citation.lines, lines?.now));
  yield {
    span: first.citation.pathSpan,
    severity: workStateOf(context) === 'advanced' || uses.every(({ citation }) => citation.hedged) ? 'info' : 'warning',
    message: `${quotePath(moved.path)} has been renamed to ${quotePath(to)}${moved.drift.past.isExact ? ' since the plan was written' : ''}. Cite the new path.`,
    related: uses.slice(1, 11).map(({ citation }) => ({ span: citation.pathSpan, message: 'It is also cited here.' })),
    fixes: [{ title, edits: [...edits, ...renumbered] }],
  };
}

function* shifted(context: PlanContext, use: FileUse, { path, drift, lines }: Moved): Iterable<Problem | PassedOver> {
  const cited = use.citation.lines;
  if (!cited || !lines) return;
  const work = workStateOf(context);
  if (work === 'advanced') return yield { span: cited, passedOver: OWN_WORK };
  const { now, isChanged } = lines;
  const isSlight = now !== undefined && (isChanged || Math.abs(now.first - cited.first) <= NEAR_LINES);
  const subject = `The code at ${linesName(cited)} of ${quotePath(path)}`;
  const edits = renumbering(context, use.citation.lines, now);
  yield {
    span: cited,
    severity: work === 'begun' || drift.isOwnWork || isSlight || use.citation.hedged ? 'info' : 'warning',
    message: isChanged
      ? `${subject} has changed since the plan was written${now && edits.length > 0 ? `, and is now at ${linesName(now)}` : ''}. Read it again, and check that the plan still holds.`
      : `${subject} has moved to ${linesName(now ?? cited)} since the plan was written. Correct the citation.`,
    fixes: now && edits.length > 0 ? [{ title: `Change to ${linesName(now)}`, edits }] : [],
  };
}

export const linesName = ({ first, last }: LineRange): string =>
  first === last ? `line ${first}` : `lines ${first}-${last}`;

/** Keeps the form in which the lines are cited. */
export function renumbering({ plan }: PlanContext, lines: Citation['lines'], now: LineRange | undefined): Edit[] {
  if (!lines || !now) return [];
  const numbers = [...textAt(plan, lines).matchAll(/\d+/g)];
  const last =
    lines.last === lines.first
      ? undefined
      : numbers.find(([digits], index) => index > 0 && Number(digits) === lines.last);
  return (
    [
      [numbers[0], now.first],
      [last, now.last],
    ] as const
  ).flatMap(([match, line]) =>
    match && Number(match[0]) !== line
      ? { start: lines.start + match.index, end: lines.start + match.index + match[0].length, text: String(line) }
      : [],
  );
}
