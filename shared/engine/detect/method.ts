import type { Config, Method } from '../../core/types';
import { OUTLINES } from '../outlines';
import { exactMatcher } from '../../core/match-outline';
import { headingName, plainName, titleOf } from '../../document/headings';
import { flatMap } from '../../document/lists';
import type { Plan, Step } from '../../document/model';
import { isMarkdownPath } from '../../base/paths';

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

/** The method whose own headings the plan uses. Each of them occurs alone in other documents, so one is never enough. */
export function methodByOutline(plan: Plan, config: Config): Method | undefined {
  const named = new Set(flatMap(plan.sections, exactMatcher(config.headings)));
  const ownIds = (method: keyof typeof OUTLINES): string[] =>
    OUTLINES[method].filter((spec) => spec.own && named.has(spec)).map(({ id }) => id);

  const stateful = ownIds('stateful');
  if (stateful.length >= 4 || (stateful.length === 3 && stateful.some((id) => id.endsWith('triggers'))))
    return 'stateful';
  const audit = ownIds('audit');
  if (
    audit.length >= 3 ||
    (audit.length >= 1 && hasConflictMatrix(plan)) ||
    (audit.length === 2 && !audit.includes('conflict-matrix'))
  )
    return 'audit';
  const ecosystem = ownIds('ecosystem');
  if (ecosystem.length >= 4 || (ecosystem.length === 3 && ecosystem.includes('verified-facts'))) return 'ecosystem';
  return undefined;
}

function hasConflictMatrix({ tables }: Plan): boolean {
  return tables.some(({ header }) => {
    const columns = header.cells.map(({ inline }) => plainName(inline.text));
    return (
      ['variable', 'current owner', 'logic location', 'redundancy'].filter((name) => columns.includes(name)).length >= 3
    );
  });
}
