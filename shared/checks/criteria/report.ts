/** Verification in words. The extension host loads this: no parser here. */

import { addressKey, stateOf } from '../../records/ticks/ticks';
import type { Tick } from '../../records/ticks/types';
import type { CriterionReport, PreparedStep, StepReport } from './types';

/** The commands that verifying a step would run, in order. */
export function commandsOf(step: PreparedStep): string[] {
  const checks = step.criteria.flatMap((each) => [...each.checks, ...(each.onceBuilt ? [each.onceBuilt.check] : [])]);
  return [...new Set(checks.map(({ command }) => command))];
}

/** "Step 01-drop" or "Task 3". */
export const nameOfStep = ({ type, id }: Pick<PreparedStep, 'type' | 'id'>): string =>
  type === 'task' && /^final(?:_\d+)?$/.test(id)
    ? `The plan's own check (${id})`
    : `${type === 'task' ? 'Task' : type === 'fact' ? 'Fact' : 'Step'} ${visible(id)}`;

export const holds = ({ outcome }: CriterionReport): boolean => ['verified', 'built', 'ticked'].includes(outcome);

/** Spells out control, direction and other invisible characters, so that a command is what it looks like. */
export function visible(text: string): string {
  return text
    .replace(/(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/gu, (character) => {
      return `\\u{${character.codePointAt(0)?.toString(16)}}`;
    })
    .replace(/ {8,}/g, (spaces) => `⟨${spaces.length} spaces⟩`);
}

/** Undefined unless every criterion is ticked, or verified on the files in `tree`. The subject is the one CVM uses. */
export function commitMessage(
  step: PreparedStep,
  ticks: readonly Tick[],
  tree: string | undefined,
): string | undefined {
  const proofs: string[] = [];
  for (const { address, text, boxTicked } of step.criteria) {
    const tick = ticks.find((each) => addressKey(each) === addressKey(address));
    const state = !tick && boxTicked ? 'ticked' : stateOf(tick, tree, address.step);
    if (state !== 'verified' && state !== 'ticked') return undefined;
    const runs = tick?.evidence?.runs.map(({ command, result }) => `- Verified: ${command} → ${result}`);
    proofs.push(...(runs ?? [`- Ticked: ${text}`]));
  }
  const subject = `${step.type === 'step' ? 'chore' : 'feat'}: ${step.title.replace(/^Task [\w.]+: /, '') || step.id}`;
  return [subject, '', `${nameOfStep(step)} of ${step.path}.`, '', ...proofs].map(visible).join('\n');
}

const MARKS: Readonly<Record<CriterionReport['outcome'], string>> = {
  verified: '✓ verified ',
  built: '✓ built    ',
  failed: '✗ failed   ',
  ticked: '☑ ticked   ',
  open: '☐ by hand  ',
  cancelled: '- cancelled',
};

/** A criterion's outcome, then what its commands gave. */
export function criterionLines({ text, outcome, runs, forPerson }: CriterionReport): string[] {
  const details = runs.flatMap(({ command, result, output }) => [
    `$ ${visible(command)} → ${visible(result)}`,
    ...(output
      ? output.split(/\r?\n/).map((line) => `  ${visible(line.replaceAll('\t', '  ').replace(/ {8,}/g, '       '))}`)
      : []),
  ]);
  const reason = forPerson && outcome === 'open' ? [visible(forPerson)] : [];
  return [`${MARKS[outcome]} ${visible(text)}`, ...[...details, ...reason].map((line) => `    ${line}`)];
}

export function summaryOf(report: StepReport): string {
  const { type, criteria, complete, evasions, provesNothing, caveat } = report;
  const count = (outcome: CriterionReport['outcome']): number => criteria.filter((c) => c.outcome === outcome).length;
  const name = nameOfStep(report);
  const notes = [
    ...(evasions.length > 0 ? [`The work gets round its checks: ${evasions.join(' ')}`] : []),
    ...(complete && provesNothing ? ['That proves nothing, since every criterion held before the work began.'] : []),
    ...(caveat ? [caveat] : []),
  ].map(visible);
  if (criteria.length === 0)
    return [`${name} has no criteria${type === 'task' ? ' that can be run' : ''}.`, ...notes].join(' ');
  const parts = [
    [count('failed'), 'failed'],
    [count('verified'), 'verified'],
    [count('built'), 'no longer expected to fail'],
    [count('ticked'), 'ticked by hand'],
    [count('open'), 'left for a person'],
    [count('cancelled'), 'cancelled'],
  ].flatMap(([number, word]) => (number ? `${number} ${word}` : []));
  const verdict = type === 'task' ? (complete ? 'holds' : 'does not hold yet') : complete ? 'is done' : 'is not done';
  return [`${name} ${verdict}: ${parts.join(', ')}.`, ...notes].join(' ');
}

/** What a run before the work shows: which criteria could not tell whether it was done. */
export function baselineSummary(report: StepReport): string {
  const { criteria, provesNothing } = report;
  const name = nameOfStep(report);
  if (criteria.length === 0) return `${name} has no criteria, so nothing could fail it.`;
  const held = criteria.filter(({ outcome }) => outcome === 'verified' || outcome === 'built');
  const failing = criteria.filter(({ outcome }) => outcome === 'failed').length;
  const verdict = provesNothing
    ? 'proves nothing: every criterion holds already. Add one that fails until the work is done.'
    : failing > 0
      ? `can fail: ${failing} of its criteria ${failing === 1 ? 'does' : 'do'} not hold yet.`
      : 'has no command that is seen to fail before the work, so only a person can tell whether it is done.';
  return [
    `${name} ${verdict}`,
    ...held.map(({ text, line }) => `  Holds already, line ${line}: ${visible(text)}`),
  ].join('\n');
}
