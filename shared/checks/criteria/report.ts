/** Verification in words. The extension host loads this: no parser here. */

import { addressKey, stateOf } from '../../records/ticks/ticks';
import type { Tick } from '../../records/ticks/types';
import type { CriterionReport, PreparedStep, StepReport } from './types';

/** The commands that verifying a step would run, in order. */
export function commandsOf(step: PreparedStep): string[] {
  return [...new Set(step.criteria.flatMap(({ checks }) => checks.map(({ command }) => command)))];
}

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
  const subject = `${step.type === 'step' ? 'chore' : 'feat'}: ${step.title || step.id}`;
  return [subject, '', `Step ${step.id} of ${step.path}.`, '', ...proofs].map(visible).join('\n');
}

const MARKS: Readonly<Record<CriterionReport['outcome'], string>> = {
  verified: '✓ verified ',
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

export function summaryOf({ id, criteria, complete, caveat }: StepReport): string {
  const count = (outcome: CriterionReport['outcome']): number => criteria.filter((c) => c.outcome === outcome).length;
  const name = `Step ${visible(id)}`;
  if (criteria.length === 0) return `${name} has no criteria.`;
  const parts = [
    [count('failed'), 'failed'],
    [count('verified'), 'verified'],
    [count('ticked'), 'ticked by hand'],
    [count('open'), 'left for a person'],
    [count('cancelled'), 'cancelled'],
  ].flatMap(([number, word]) => (number ? `${number} ${word}` : []));
  return `${name} is ${complete ? 'done' : 'not done'}: ${parts.join(', ')}.${caveat ? ` ${visible(caveat)}` : ''}`;
}
