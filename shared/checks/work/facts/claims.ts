/** What a tick claims of a file. */

import type { PlanContext } from '../../../core/types';
import { around } from '../../../base/spans';
import { perContext } from '../../../core/per-context';
import { lineAt, lineSpan } from '../../../document/lines';
import type { Located, Plan } from '../../../document/model';
import { parsePlan } from '../../../document/parse';
import type { FileUse } from '../../citations/facts/history';
import { endOf, isDoneAt } from '../../lifecycle/lifecycle';
import { unitAt, unitsOf } from '../../tasks/units';

const WAIVED =
  /\b(?:skipped|n\/a|not (?:needed|required|necessary|applicable)|no (?:code )?changes? (?:were |was |is |are )?(?:needed|required|necessary|expected)|unnecessary|throwaway|deferred|descoped|cancell?ed|superseded|won't (?:do|fix)|already (?:done|there|present|exists?|covered|implemented)|(?:as|if|when|where) (?:needed|necessary|required|applicable)|instead|unchanged|(?:implemented|done) (?:inline|elsewhere)|(?<=[(–—-] ?)(?:implemented|done) in(?= \S+\.\w))\b/i;
/** It follows the work, so no tick of the work speaks for it. */
const AFTERWARDS = /^\W*(?:after|on|upon) completion\b/i;
/** At the head of a passage or of a later cell. "Retry only if it fails" tells what the code does instead. */
const CONDITIONAL = /(?:^|\| *)only if\b/i;
const ONLY_LOOKS =
  /^\W*(?:(?:\w{0,4}\d{1,8}(?:\.\d+){0,3}\w?|\w{1,4}(?=\.)|\[\w+\]|step)\W+){0,4}(?:verify|confirm|check|ensure|review|audit|inspect|read|run|re-?run|validate|identify|investigate|keep)\b/i;

/** In a task that is marked as done, whatever its form. */
export const isMarkedDoneAt = (context: PlanContext, offset: number): boolean =>
  isDoneAt(context, offset) || unitAt(context, offset)?.state === 'done';

/** In a finished task, or anywhere in a finished plan but for the tasks that it left open or cancelled. */
export function isFinishedAt(context: PlanContext, offset: number, plan = context.plan): boolean {
  if (isDoneAt(context, offset, plan)) return true;
  const unit = plan === context.plan ? unitAt(context, offset) : undefined;
  if (unit?.state === 'done') return true;
  const isInFrontMatter = plan === context.plan && !unit && offset < (plan.frontMatter?.end ?? 0);
  if (isInFrontMatter && unitsOf(context).length > 0 && unitsOf(context).every(({ state }) => state === 'done'))
    return true;
  const isLeftOpen = unit && (unit.state !== 'open' || unit.boxes.length > 0 || unit.optional);
  return !isLeftOpen && !context.method.isStrict && endOf(context)?.ending === 'finished';
}

/** It does not excuse itself, and does more than look. */
export function isPlainWork({ text, tasks }: Plan, run: Located): boolean {
  const { start, end } = around(tasks, run.start)?.item ?? run;
  const [line = ''] = text.slice(run.start, run.end + 200).split('\n', 1);
  return (
    !CONDITIONAL.test(line) &&
    !ONLY_LOOKS.test(run.inline.text) &&
    !AFTERWARDS.test(run.inline.text) &&
    !WAIVED.test(text.slice(start, Math.min(end, start + 2000)))
  );
}

export function isClaimed({ done, citation: { hedged, absent, intent, form, holder }, file }: FileUse): boolean {
  const isMeant = !hedged || (absent && intent === 'delete');
  return (
    done &&
    isMeant &&
    form !== 'command' &&
    ('inline' in holder ? isPlainWork(file.plan, holder) : holder === file.plan.frontMatter)
  );
}

/** The lines that lay in finished work when the comparison starts. */
const doneBefore = perContext((context) => {
  const text = context.work?.planBefore;
  if (text === undefined) return new Set<string>();
  const plan = parsePlan(text);
  const earlier = { ...context, plan };
  const lines = plan.lineStarts.map((_, line) => lineSpan(plan, line));
  // A step's ticks lie in another file, of which only today's state is known.
  const done = context.method.isTagged ? [] : lines.filter(({ end }) => isFinishedAt(earlier, end - 1));
  return new Set(done.map(({ start, end }) => text.slice(start, end)));
});

/** Its work may lie before the commit that the files are compared with. */
export function wasDoneBefore(context: PlanContext, { citation, file: { plan } }: FileUse): boolean {
  const { start, end } = lineSpan(plan, lineAt(plan, citation.start));
  return doneBefore(context).has(plan.text.slice(start, end));
}
