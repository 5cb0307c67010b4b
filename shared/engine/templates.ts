import { projectChecks } from '../checks/commands/facts';
import type { Workspace } from '../core/types';
import { placeholder } from '../document/placeholders';
import { METHODS } from './registry';

export interface TemplateOptions {
  readonly title?: string;
  /** Step plans take the project's real checks from it. */
  readonly workspace?: Workspace;
}

/** Throws for an id that no method has a template for. */
export function template(id: string, { title = placeholder('a title'), workspace }: TemplateOptions = {}): string {
  const all = METHODS.flatMap(({ templates }) => templates);
  const chosen = all.find((each) => each.id === id);
  if (!chosen) throw new Error(`kind must be one of ${all.map((each) => each.id).join(', ')}.`);
  return chosen.write(title, () => (workspace ? projectChecks(workspace).map(({ command }) => command) : []));
}
