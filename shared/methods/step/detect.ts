import { isMarkdownPath } from '../../base/paths';
import { headingName, titleOf } from '../../document/headings';
import type { Plan, Step } from '../../document/model';

/** Prompts and other XML-like notes use one or two of these tag names as well, so it takes the format's own pairing. */
export function isTagged(plan: Plan): boolean {
  const { steps, missions, files, orphans } = plan.tagged;
  if (steps.some(isStepBlock)) return true;
  if (missions.length === 0) return false;
  const title = titleOf(plan) ?? plan.sections[0];
  return (
    steps.length > 0 ||
    files.some(
      ({ entries }) => entries.length > 0 && entries.every(({ words }) => isMarkdownPath(words.inline.text)),
    ) ||
    orphans.some(({ entries }) => entries.some(({ label }) => label)) ||
    (title !== undefined && /\b(?:step plan|tddab)\b/.test(headingName(title)))
  );
}

/** Page layouts and Blockly programs have `<block>` elements too. */
function isStepBlock({ id, parts, heading }: Step): boolean {
  if (parts.length > 1 || parts.some(({ name, entries }) => name === 'intro' || entries.length > 0)) return true;
  return /^\d\d-/.test(id?.value ?? '') || (heading !== undefined && /^\d+[-_]/.test(id?.value ?? ''));
}
