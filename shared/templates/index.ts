import type { Workspace } from '../engine/types';
import { OUTLINES } from '../outlines';
import { placeholder } from '../plan/placeholders';

export interface TemplateOptions {
  readonly title?: string;
  readonly workspace?: Workspace;
}

const TITLES = { stateful: 'Plan', audit: 'State audit', ecosystem: 'Ecosystem plan' };

/** A new plan has the sections that the quick fixes insert, so the two cannot drift apart. */
export function outlineTemplate(kind: keyof typeof OUTLINES, title = placeholder('a title')): string {
  const sections = OUTLINES[kind]
    .filter(({ id }) => id !== 'summary')
    .map((spec) => `## ${spec.title}\n\n${spec.body}\n`);
  return [`---\nplanwarden: ${kind}\n---\n`, `# ${TITLES[kind]}: ${title}\n`, ...sections].join('\n');
}
