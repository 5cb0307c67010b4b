import { perContext } from '../../../core/per-context';
import type { PassedOver, PlanContext, Problem, Rule } from '../../../core/types';
import { baseName } from '../../../base/paths';
import { driftOf, isCommittedGeneric, pastOf } from '../../citations/facts/drift';
import { fileHistory, type FileUse } from '../../citations/facts/history';
import { isPassage } from '../../citations/facts/in-plan';
import { namesakesOf } from '../../citations/facts/resolve';
import { hasHome, isNoClaim } from '../../citations/facts/territory';
import { quotePath } from '../../citations/rules/support';
import { isClaimed, isMarkedDoneAt } from '../facts/claims';
import { asReported } from '../facts/planned';

export const unbuiltFile: Rule = {
  id: 'workspace/unbuilt-file',
  severity: 'warning',
  kinds: 'all',
  subject: 'ticks',
  summary: 'The file that a finished task creates is there.',
  why: 'Later tasks build on what a tick promises. The rule is silent for a file that the plan later deletes or moves, for one that git shows was there, and for a plan that is old or says that it is over. Ticking every box does not silence it. A file of that name in another folder makes it advice. A generic plan that had all its ticks when it was first committed often records work from another checkout: there a file whose folder is missing too is passed over, and more than three other files make one doubt. [Comparing the work with the plan](../../work.md) also finds files that were never changed or deleted.',
  example: {
    bad: '- [x] Create `src/rounding.ts`\n- [ ] Call it from `src/total.ts`\n',
    good: '- [ ] Create `src/rounding.ts`\n- [ ] Call it from `src/total.ts`\n',
    files: { 'src/total.ts': '' },
  },
  check(context) {
    const reports = [...unbuilt(context)];
    const problems = reports.filter((report) => 'message' in report);
    const [first, ...others] = problems;
    if (!first || others.length < MOST_APART || !isRecord(context)) return reports;
    return [
      ...reports.filter((report) => 'passedOver' in report),
      {
        ...first,
        severity: 'info',
        message: `${first.message} ${others.length} more files of finished tasks are not there.`,
        related: others.map(({ span, message }) => ({ span, message })),
      },
    ];
  },
};

/** More than this are told as one, since the work was probably done elsewhere, or taken out again. */
const MOST_APART = 3;

const ticksIn = (text: string): number => text.match(/\[x\]/gi)?.length ?? 0;

/** It came into the repository with its ticks, so nobody saw it being carried out here. */
const isRecord = perContext((context) => {
  if (!isCommittedGeneric(context)) return false;
  const first = ticksIn(pastOf(context, '')?.read(context.path) ?? '');
  return first > 0 && first >= ticksIn(context.plan.text);
});

/** A path below a task, which only a loose heading such as "Output" calls new. */
const isOnlyListed = ({ citation: { certain, holder, path } }: FileUse): boolean =>
  !certain &&
  isPassage(holder) &&
  holder.inline.text.startsWith(path) &&
  !holder.item?.box &&
  holder.item?.parent?.box !== undefined &&
  !/\b(?:creat|add|new\b|writ)/i.test(holder.item.parent.lead?.inline.prose ?? '');

function* unbuilt(context: PlanContext): Iterable<Problem | PassedOver> {
  const { own, usesOf } = fileHistory(context);
  const seen = new Set<string>();
  for (const written of own) {
    if (written.resolution.status !== 'missing' || !isMarkedDoneAt(context, written.citation.start)) continue;
    const use = asReported(context, written);
    const { path, pathSpan, folder, certain } = use.citation;
    if (use.intent !== 'create' || folder || seen.has(path)) continue;
    if (!isClaimed(use) || isNoClaim(use) || !(certain || path.includes('/'))) continue;
    if (isOnlyListed(use)) continue;
    if (usesOf(path).some(({ intent }) => intent === 'delete' || intent === 'move')) continue;
    seen.add(path);
    if (driftOf(context, path, pathSpan)) continue;
    if (isRecord(context) && !hasHome(context, path)) {
      yield { span: pathSpan, passedOver: 'the plan came with its ticks, and may record work in another checkout' };
      continue;
    }
    const [namesake, other] = namesakesOf(context, baseName(path));
    const hint =
      namesake && !other
        ? `If it became ${quotePath(namesake)}, correct the plan.`
        : 'Create it, reopen the task, or correct the path.';
    yield {
      span: pathSpan,
      message: `This task is marked as done, but ${quotePath(path)} is not there. ${hint}`,
      ...(namesake && !other && { severity: 'info' }),
    };
  }
}
