import { digestOf } from '../../base/digest';
import { numberRepeats, quoteOf } from '../../document/anchor';
import type { Plan, Step } from '../../document/model';
import { textAt } from '../../base/spans';

/** The keys of a plan's blocks, in the order of `plan.tagged.steps`. */
export function blockKeys(plan: Plan): string[] {
  return numberRepeats(plan.tagged.steps.map((step) => step.id?.value || '(no id)'));
}

/** The keys of a step's criteria, in order. */
export function criterionKeys(plan: Plan, step: Step): string[] {
  return numberRepeats(step.criteria.map(({ words }) => quoteOf(textAt(plan, words))));
}

/**
 * A digest of a step's text, without what has a name of its own (its id and its criteria), what follows from the order
 * of steps or the file's folder, and spacing.
 */
export function stepDigest(plan: Plan, step: Step, blocks: ReadonlySet<string>): string {
  const cuts = [step.open, ...step.criteria];
  const text = cuts.map(({ end }, index) => plan.text.slice(end, cuts[index + 1]?.start ?? step.end)).join(' ');
  return digestOf(
    quoteOf(text)
      .replace(/\s+/g, ' ')
      .replace(/\b(steps?|blocks?|TDDAB)[ -]\d+(?![\w-]*[a-z])(?:(?:[-–]|,? (?:and|or|to) |, )\d+)*/gi, '$1')
      .replace(/\]\((?:\.\.?\/)+/g, '](')
      .replace(/(?<![\w-])\d+-([a-z][\w-]*)/g, (id, name) => (blocks.has(id) || id.startsWith('0') ? name : id)),
  );
}
