import { insert } from '../../base/edits';
import { table, text } from '../../base/markdown';
import { trimmed } from '../../base/spans';
import { headingSpan } from '../../core/sections';
import type { Fix, PlanContext, Problem } from '../../core/types';
import type { SectionSpec } from '../../core/outline';
import type { Section } from '../../document/model';
import { placeholder } from '../../document/placeholders';
import { notationOf } from '../../language/fields';

/** What could be read, as plain text by field id. */
export type Rows = readonly Readonly<Record<string, string | undefined>>[];

/** Adds the table of a section's notation below its text, which stays as it is. What `rows` lack becomes a placeholder. */
export function addTable({ plan, config }: PlanContext, spec: SectionSpec, section: Section, rows: Rows): Fix {
  const { fields, titleOf } = notationOf(spec, config.headings);
  const shown = fields.filter(({ id, hint }) => hint || rows.some((row) => row[id]));
  const cells = (rows.length > 0 ? rows : [{}]).map((row: Rows[number]) =>
    shown.map(({ id, hint }) => (row[id] ? text(row[id]) : hint ? placeholder(hint) : '')),
  );
  const { end } = trimmed(plan.text, section.start, section.children[0]?.start ?? section.end);
  const isFollowed = /^[ \t]*(?:\r\n?|\n)[ \t]*\S/.test(plan.text.slice(end, end + 200));
  return {
    title: `Add the table "${shown.map(titleOf).join(' | ')}"`,
    edits: [insert(plan, end, `\n\n${table(shown.map(titleOf), cells)}${isFollowed ? '\n' : ''}`)],
  };
}

/**
 * The finding of a method's `unread-section` rule, which is advice. The checklist shows it, with its fix, beside the
 * questions that the section leaves `unread`. `what` is the answer that is lacking: "who owns each piece of state".
 */
export function unreadSection(
  context: PlanContext,
  spec: SectionSpec,
  section: Section,
  what: string,
  rows: Rows,
): Problem {
  return {
    span: headingSpan(section),
    severity: 'info',
    message: `Could not read ${what} from this section, so that is not checked. A table is read exactly.`,
    fixes: [addTable(context, spec, section, rows)],
  };
}
