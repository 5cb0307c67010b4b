// Finding words in a plan, with their places.
import { contains, spanIn, textAt, within } from '../../../base/spans';
import { sectionsFor, writtenSections } from '../../../core/sections';
import type { PlanContext } from '../../../core/types';
import { headingName, passagesUnder } from '../../../document/headings';
import { flatMap } from '../../../document/lists';
import type { Inline, Located, Passage, Piece, Plan, Section, Span } from '../../../document/model';

/** Some of the plan's words, with their place. */
export interface Mention extends Span {
  readonly text: string;
}

export function mentionOf(located: Located, piece: Pick<Piece, 'from' | 'to'>): Mention {
  const { start, end } = spanIn(located, piece);
  return { start, end, text: located.inline.text.slice(piece.from, piece.to) };
}

export const wholeMention = ({ start, end, inline }: Located): Mention => ({ start, end, text: inline.text });

/** The first place in some passages at which `find` finds something. */
export function firstMention(
  passages: readonly Located[],
  find: (inline: Inline) => Piece | undefined,
): Mention | undefined {
  for (const passage of passages) {
    const piece = find(passage.inline);
    if (piece) return mentionOf(passage, piece);
  }
  return undefined;
}

export const allMentions = (
  passages: readonly Located[],
  find: (inline: Inline) => readonly Piece[],
): readonly Mention[] => flatMap(passages, (passage) => find(passage.inline).map((piece) => mentionOf(passage, piece)));

/** The first match in each code block, where plans put file trees, commands and settings. */
export const inCode = (plan: Plan, span: Span, pattern: RegExp): readonly Mention[] =>
  flatMap(within(plan.code, span), ({ body }) => {
    const match = pattern.exec(textAt(plan, body));
    const start = body.start + (match?.index ?? 0);
    return match ? [{ start, end: start + match[0].length, text: match[0] }] : [];
  });

/** While a placeholder stands in it, what a section or a fact lacks is not yet reported. */
export const isUnfinished = ({ plan }: PlanContext, span: Span): boolean => textAt(plan, span).includes('[TODO: ');

/** The plan's own sections of an id. A workstream may have a build sequence or a definition of done to itself. */
export function planWideSections(context: PlanContext, id: string): Section[] {
  const all = writtenSections(context, id);
  const outside = all.filter(
    (section) => !sectionsFor(context, 'workstreams').some((outer) => contains(outer, section)),
  );
  return outside.length > 0 ? outside : all;
}

/** What stands under any heading of a name, whether or not the outline knows it. */
export const headed = ({ plan }: PlanContext, name: RegExp): Passage[] =>
  plan.sections
    .filter((section) => section.level > 1 && name.test(headingName(section)))
    .flatMap((section) => passagesUnder(plan, section));

/** One passage for each paragraph, item and row. */
export const leadsOf = (passages: readonly Passage[]): Passage[] =>
  passages.filter(
    (each) =>
      each.type !== 'heading' && (!each.row || (each.row !== each.row.table.header && each.row.cells[0] === each)),
  );
