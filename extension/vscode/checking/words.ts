import type { Detection, Finding, Kind } from '../../../shared/engine/types';
import { counted } from '../../../shared/rules/quote';

export const KIND_WORDS: Readonly<Record<Kind, { readonly label: string; readonly purpose: string }>> = {
  stateful: { label: 'Stateful plan', purpose: 'Who owns each piece of state, and what may trigger a change' },
  audit: { label: 'State audit', purpose: 'Who holds each variable today, and how the conflicts will be resolved' },
  ecosystem: { label: 'Ecosystem plan', purpose: 'Work across repositories: verified facts, workstreams and proof' },
  step: { label: 'Step plan', purpose: 'Tagged steps that an agent can carry out and verify one by one' },
  generic: { label: 'Plan', purpose: 'No method: only its tasks, citations and commands are checked' },
  none: { label: 'Not a plan', purpose: 'Nothing is checked' },
};

export const TDDAB_WORDS = { label: 'TDDAB plan', purpose: 'Tagged steps that each begin with failing tests' };

export function kindLabel({ kind, dialect }: Detection): string {
  return (dialect === 'tddab' ? TDDAB_WORDS : KIND_WORDS[kind]).label;
}

/** "2 errors, 1 suggestion" or "no problems". */
export function tally(findings: readonly Pick<Finding, 'severity'>[]): string {
  const nouns = Object.entries({ error: 'error', warning: 'warning', info: 'suggestion' });
  const parts = nouns.flatMap(([severity, noun]) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    return count > 0 ? counted(count, noun) : [];
  });
  return parts.join(', ') || 'no problems';
}
