import { digestOf } from '../../base/digest';
import type { Plan, Step } from '../../document/model';
import { textAt } from '../../base/spans';

/** A criterion's key: its Markdown on one line, the same whatever the line ends, spaces and quotes. */
export function criterionKey(markdown: string): string {
  if (!/[\u00A0‘’“”\r\n]/.test(markdown)) return markdown.trim();
  return markdown
    .replaceAll('\u00A0', ' ')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .join(' ');
}

/** The keys of a plan's blocks, in the order of `plan.tagged.steps`. */
export function blockKeys(plan: Plan): string[] {
  return distinct(plan.tagged.steps.map((step) => step.id?.value || '(no id)'));
}

/** The keys of a step's criteria, in order. */
export function criterionKeys(plan: Plan, step: Step): string[] {
  return distinct(step.criteria.map(({ words }) => criterionKey(textAt(plan, words))));
}

/**
 * A digest of a step's text, without what has a name of its own (its id and its criteria), what follows from the order
 * of steps or the file's folder, and spacing.
 */
export function stepDigest(plan: Plan, step: Step, blocks: ReadonlySet<string>): string {
  const cuts = [step.open, ...step.criteria];
  const text = cuts.map(({ end }, index) => plan.text.slice(end, cuts[index + 1]?.start ?? step.end)).join(' ');
  return digestOf(
    criterionKey(text)
      .replace(/\s+/g, ' ')
      .replace(/\b(steps?|blocks?|TDDAB)[ -]\d+(?![\w-]*[a-z])(?:(?:[-–]|,? (?:and|or|to) |, )\d+)*/gi, '$1')
      .replace(/\]\((?:\.\.?\/)+/g, '](')
      .replace(/(?<![\w-])\d+-([a-z][\w-]*)/g, (id, name) => (blocks.has(id) || id.startsWith('0') ? name : id)),
  );
}

/** Numbers repeats, so that ticking one of two equal lines leaves the other alone. */
function distinct(keys: readonly string[]): string[] {
  const counts = new Map<string, number>();
  return keys.map((key) => {
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    return count === 1 ? key : `${key}\t#${count}`;
  });
}
