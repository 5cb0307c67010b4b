import { perInline } from './inline';
import type { Inline, Passage, Plan, Section } from './model';
import { within } from '../base/spans';

const NUMBERING = /^(?:§ ?)?(?:\d+(?:\.\d+)*[.):]?|[a-z][.)]|[ivx]{1,5}[.)]|\(\w{1,3}\))\s+/;
const TAIL = /\s*[:(—–：（]\s*|\s+--?\s+/;

/** Lower-case words alone: no numbering, emoji or punctuation; `&`, `+` and `/` read as "and". */
export function plainName(text: string): string {
  return text
    .slice(0, 200)
    .toLowerCase()
    .replace(/[\uFE0F\u20E3]/g, '')
    .replace(/^[^\p{L}\p{N}(§]+/u, '')
    .replace(NUMBERING, '')
    .replace(/[&+/]/g, ' and ')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim();
}

/** The names that a heading goes by: the whole, then each part around a colon, dash or parenthesis. */
export const namesOf: (heading: Inline) => readonly string[] = perInline(({ text }) => {
  const parts = text.slice(0, 200).split(TAIL).slice(0, 3);
  return [...new Set([text, ...parts].map(plainName))].filter(Boolean);
});

export function headingName(section: Section): string {
  return (section.heading && namesOf(section.heading.inline)[0]) ?? '';
}

/** The document's title: a first heading that stands above all the others. */
export function titleOf(plan: Plan): Section | undefined {
  const [first, ...others] = plan.root.children;
  return first?.level === 1 && others.length === 0 ? first : undefined;
}

/** The passages under a heading, subsections and their headings included. */
export function passagesUnder(plan: Plan, section: Section): Passage[] {
  return within(plan.passages, { start: section.bodyStart, end: section.end });
}

/** A section and those that hold it, from the inside out. */
export function lineage(section: Section): Section[] {
  return section.parent ? [section, ...lineage(section.parent)] : [];
}
