import { table } from '../base/markdown';
import type { Field } from './outline';
import type { Method, Template } from './method';
import { placeholder } from '../document/placeholders';

/** A new plan has the sections that the quick fixes insert, so the two cannot drift apart. */
export function outlineTemplate(
  { id, label, purpose, outline }: Pick<Method, 'id' | 'label' | 'purpose' | 'outline'>,
  lead = label,
): Template & { write(title?: string): string } {
  const sections = outline.filter((spec) => spec.id !== 'summary').map(({ title, body }) => `## ${title}\n\n${body}\n`);
  const write = (title = placeholder('a title')): string =>
    [`---\nplanwarden: ${id}\n---\n`, `# ${lead}: ${title}\n`, ...sections].join('\n');
  return { id, label, purpose, write };
}

/** A section's notation, and a blank of it: labelled lines, or a table with one row. */
export function noted(fields: readonly Field[]): { fields: readonly Field[]; body: string } {
  const asked = fields.flatMap(({ title, hint }) => (hint ? { title, blank: placeholder(hint) } : []));
  const body = fields[0]?.isLabel
    ? asked.map(({ title, blank }) => `- ${title}: ${blank}`).join('\n')
    : table(
        asked.map(({ title }) => title),
        [asked.map(({ blank }) => blank)],
      );
  return { fields, body };
}
