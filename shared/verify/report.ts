/** Verification in words. The extension host loads this: no parser here. */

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

/** The subject is the one that CVM would use. */
export function commitMessage(step: PreparedStep, criteria: readonly CriterionReport[]): string {
  const subject = `${step.type === 'step' ? 'chore' : 'feat'}: ${step.title || step.id}`;
  const proofs = criteria.flatMap(({ outcome, runs, text }) =>
    outcome === 'verified'
      ? runs.map(({ command, result }) => `- Verified: ${command} → ${result}`)
      : `- Ticked: ${text}`,
  );
  return [subject, '', `Step ${step.id} of ${step.path}.`, '', ...proofs].map(visible).join('\n');
}

export const MARKS: Readonly<Record<CriterionReport['outcome'], string>> = {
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

export function summaryOf({ id, criteria, complete }: StepReport): string {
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
  return `${name} is ${complete ? 'done' : 'not done'}: ${parts.join(', ')}.`;
}
