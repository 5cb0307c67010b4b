import type { Workspace } from '../core/types';
import { projectChecks } from '../checks/commands/facts';
import { OUTLINES } from './outlines';
import { placeholder } from '../document/placeholders';
import { taggedTemplate } from '../methods/step/template';

export const TEMPLATE_KINDS = ['stateful', 'audit', 'ecosystem', 'step', 'tddab'] as const;
export type TemplateKind = (typeof TEMPLATE_KINDS)[number];

export interface TemplateOptions {
  readonly title?: string;
  /** Step plans take the project's real checks from it. */
  readonly workspace?: Workspace;
}

const TITLES = { stateful: 'Plan', audit: 'State audit', ecosystem: 'Ecosystem plan' };

export function template(
  kind: TemplateKind,
  { title = placeholder('a title'), workspace }: TemplateOptions = {},
): string {
  if (kind !== 'step' && kind !== 'tddab') return outlineTemplate(kind, title);
  return taggedTemplate({
    title,
    type: kind,
    checks: workspace ? projectChecks(workspace).map(({ command }) => command) : [],
  });
}

/** A new plan has the sections that the quick fixes insert, so the two cannot drift apart. */
export function outlineTemplate(kind: keyof typeof OUTLINES, title = placeholder('a title')): string {
  const sections = OUTLINES[kind]
    .filter(({ id }) => id !== 'summary')
    .map((spec) => `## ${spec.title}\n\n${spec.body}\n`);
  return [`---\nplanwarden: ${kind}\n---\n`, `# ${TITLES[kind]}: ${title}\n`, ...sections].join('\n');
}
