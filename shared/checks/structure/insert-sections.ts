import type { Fix, PlanContext } from '../../core/types';
import { sectionsFor } from '../../core/sections';
import type { SectionSpec } from '../../core/outline';
import { insert } from '../../base/edits';
import { titleOf } from '../../document/headings';
import { lastAtMost } from '../../document/lines';
import type { Edit, Plan, Section } from '../../document/model';
import { textAt, trimmed } from '../../base/spans';

export type NewSection = Pick<SectionSpec, 'id' | 'title' | 'body'>;

interface Numbering {
  readonly prefix: string;
  readonly value: number;
  readonly suffix: string;
  /** Where the last number stands. */
  readonly start: number;
  readonly end: number;
}

/** Inserts sections where the outline wants them, written the way their neighbours are. */
export function insertSections(context: PlanContext, additions: readonly NewSection[]): Fix {
  const { plan } = context;
  const siblings = siblingsOf(context);
  const slots = additions.map(({ id }) => slotFor(context, siblings, id));
  const edits: Edit[] = [];
  let last: Numbering | undefined;
  let shifted = false;
  for (let slot = 0; slot <= siblings.length; slot++) {
    const next = siblings[slot];
    const model = siblings[slot - 1] ?? next;
    const nextNumber = next && numberingOf(plan, next);
    const here = additions.filter((_, index) => slots[index] === slot);
    const texts = here.map(({ title, body }) => {
      const base = last ?? (nextNumber && { ...nextNumber, value: 0 });
      last = base && { ...base, value: base.value + 1 };
      shifted = true;
      const number = last ? `${last.prefix}${last.value}${last.suffix}` : '';
      return `${headingLike(plan, model, number + inHouseCase(title, siblings))}\n\n${body}`;
    });
    if (texts.length > 0) edits.push(insertAt(plan, next?.start ?? model?.end ?? plan.text.length, texts.join('\n\n')));
    shifted &&= !nextNumber || nextNumber.value <= (last?.value ?? 0);
    if (nextNumber && last && shifted) {
      last = { ...nextNumber, value: last.value + 1 };
      edits.push({ start: last.start, end: last.end, text: String(last.value) });
    } else last = nextNumber ?? last;
  }
  const [only, ...others] = additions;
  const what = only && others.length === 0 ? `the "${only.title}" section` : `all ${additions.length} missing sections`;
  const renumbers = edits.some((edit) => edit.end > edit.start);
  return { title: `Insert ${what}${renumbers ? ' and renumber' : ''}`, edits };
}

/** The run of headings among which the outline's sections stand. */
function siblingsOf(context: PlanContext): readonly Section[] {
  const present = context.method.outline.flatMap(({ id }) => sectionsFor(context, id));
  const outermost = present.toSorted((a, b) => a.level - b.level)[0];
  const title = titleOf(context.plan);
  const parent = outermost?.parent ?? title ?? context.plan.root;
  return parent.children.filter((section) => outermost === undefined || section.level === outermost.level);
}

/** After the nearest earlier section of the outline; failing that, before the nearest later one; else last. */
function slotFor(context: PlanContext, siblings: readonly Section[], id: string): number {
  const ids = context.method.outline.map((spec) => spec.id);
  const position = ids.indexOf(id);
  if (position < 0) return siblings.length;
  const starts = siblings.map(({ start }) => start);
  const slotsOf = (others: readonly string[]): number[] =>
    others
      .flatMap((other) => sectionsFor(context, other))
      .flatMap(({ start }) => {
        const slot = lastAtMost(starts, start);
        return start < (siblings[slot]?.end ?? 0) ? [slot] : [];
      });
  const earlier = slotsOf(ids.slice(0, position)).at(-1);
  return earlier === undefined ? (slotsOf(ids.slice(position + 1))[0] ?? siblings.length) : earlier + 1;
}

function numberingOf(plan: Plan, { heading }: Section): Numbering | undefined {
  const match = heading && /^([*_]{0,2})((?:\d{1,3}\.)*)(\d{1,3})([.):]?[ \t]+)/.exec(textAt(plan, heading));
  if (!heading || !match) return undefined;
  const [, emphasis = '', prefix = '', digits = '', suffix = ''] = match;
  const start = heading.start + emphasis.length + prefix.length;
  return { prefix, value: Number(digits), suffix, start, end: start + digits.length };
}

function inHouseCase(title: string, siblings: readonly Section[]): string {
  const headings = siblings.map((section) => section.heading?.inline.prose.slice(0, 200) ?? '');
  if (headings.length > 1 && headings.every((text) => /[A-Z]/.test(text) && !/[a-z]/.test(text)))
    return title.toUpperCase();
  const having = (pattern: RegExp): number => headings.filter((text) => pattern.test(text)).length;
  const isSentenceCase = having(/^[^a-z]*[A-Z][\w-]* [a-z]{4}/) > having(/^[^a-z]*[A-Z][\w-]* [A-Z][a-z]/);
  return isSentenceCase ? title.charAt(0) + title.slice(1).toLowerCase() : title;
}

function headingLike(plan: Plan, model: Section | undefined, words: string): string {
  const level = model?.level ?? (titleOf(plan)?.level ?? 1) + 1;
  if (!model?.underlined) return `${'#'.repeat(level)} ${words}`;
  // An underlined line that starts with "3." would be a list item.
  return /^\d+[.)] /.test(words)
    ? `${'#'.repeat(level)} ${words}`
    : `${words}\n${(level === 1 ? '=' : '-').repeat(words.length)}`;
}

/** Adds only the blank lines that are lacking on either side. */
function insertAt(plan: Plan, offset: number, text: string): Edit {
  const contentEnd = trimmed(plan.text, 0, offset).end;
  const breaks = plan.text.slice(contentEnd, offset).match(/\r\n?|\n/g)?.length ?? 0;
  const isFirst = trimmed(plan.text, plan.lineStarts[0] ?? 0, offset).start === offset;
  const before = isFirst ? '' : '\n'.repeat(Math.max(0, 2 - breaks));
  return insert(plan, offset, before + text + (offset < plan.text.length ? '\n\n' : '\n'));
}
