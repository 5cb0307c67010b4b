import { append } from '../../../shared/base/group';
import { counted } from '../../../shared/base/quote';
import type { CheckResult } from '../../../shared/core/types';
import { isSkippedAsOld, skippedLine, summaryOf } from '../../../shared/view/protocol/words';
import { colors, oneLine } from '../terminal';
import type { Reported } from './report';
import { findingText, tally } from './text';

const MAX_SKIPPED_NOTES = 6;

export function checkText(results: readonly CheckResult[], findings: readonly Reported[]): string {
  const plans = results.filter(({ kind }) => kind !== 'none');
  const notes = results.flatMap(({ path: file, kind, reason, suggests: [method] }) => {
    if (kind === 'none') return `${file}: not checked: ${reason}. Use --kind to check it anyway.`;
    return method && results.length === 1
      ? `${file}: "planwarden: ${method}" in its front matter would check it by that method.`
      : [];
  });
  const fixable = plans.flatMap((plan) => plan.findings).filter(({ fixes }) => fixes.some((fix) => fix.safe)).length;
  const subject = plans.length === 1 ? `1 plan (${plans[0]?.kind})` : counted(plans.length, 'plan');
  const isWhole = plans.every(({ skipped }) => skipped.length === 0);
  const summary = [
    `Checked ${subject}: ${summaryOf(tally(findings, isWhole), plans)}`,
    ...(plans.some(isSkippedAsOld) ? ['--include-old checks old plans too.'] : []),
    ...(fixable ? [`--fix mends ${fixable}.`] : []),
  ];
  const body = [
    ...findings.map(findingText),
    ...[...skippedNotes(plans), ...notes].map((note) => colors.dim(oneLine(note))),
  ];
  const advice = results.length === 0 ? ' Name a file to learn why it is not taken for one.' : '';
  return [
    ...body,
    ...(body.length > 0 ? [''] : []),
    plans.length > 0 ? summary.join(' ') : `No plan was checked.${advice}`,
  ].join('\n');
}

/** Among many plans, those with the same reason share a line, and the old ones are left to the summary. */
function skippedNotes(plans: readonly CheckResult[]): string[] {
  const filesByLine = new Map<string, string[]>();
  for (const plan of plans.length > 1 ? plans.filter((each) => !isSkippedAsOld(each)) : plans) {
    for (const line of plan.skipped.map(skippedLine)) append(filesByLine, line, plan.path);
  }
  const notes = [...filesByLine]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(
      ([line, [first, ...others]]) =>
        `${first}${others.length > 0 ? ` and ${counted(others.length, 'other plan')}` : ''}: ${line}`,
    );
  if (plans.length === 1 || notes.length <= MAX_SKIPPED_NOTES + 1) return notes;
  const rest = notes.splice(MAX_SKIPPED_NOTES);
  return [...notes, `${rest.length} more notes on what was not checked: name one plan, or use --format json.`];
}
