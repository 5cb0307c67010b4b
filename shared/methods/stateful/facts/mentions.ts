import type { PlanContext } from '../../../core/types';
import { passagesUnder } from '../../../document/headings';
import { perInline } from '../../../document/inline';
import type { Passage, Section, Span } from '../../../document/model';
import { placeholdersIn } from '../../../document/placeholders';
import { spanOfMatch } from '../../../base/spans';
import { entriesIn, statefulSections } from './sections';
import { NEGATION } from '../../../language/words';

export type Search = (passages: readonly Passage[]) => Span | undefined;

function search(find: (text: string) => RegExpExecArray | undefined): Search {
  const matchIn = perInline(({ text }) => find(text));
  return (passages) => {
    for (const passage of passages) {
      const match = matchIn(passage.inline);
      if (match) return spanOfMatch(passage, match);
    }
    return undefined;
  };
}

/** Finds the first use of some wording. */
export function mention(pattern: RegExp): Search {
  return search((text) => pattern.exec(text) ?? undefined);
}

const LOOK_BACK = 50;
const DENIED_AFTER = /^[^.:]{0,30}: (?:none|never|nothing|n\/a|not (?:needed|used|applicable))\b/i;

/** Like `mention`, but "there is no cache" and "Replay: none" do not count. */
export function affirmation(pattern: RegExp): Search {
  const everywhere = new RegExp(pattern.source, 'gi');
  return search((text) => {
    for (const match of text.matchAll(everywhere)) {
      const before =
        text
          .slice(Math.max(0, match.index - LOOK_BACK), match.index)
          .split(/[.;:] /)
          .at(-1) ?? '';
      if (!NEGATION.test(before) && !DENIED_AFTER.test(text.slice(match.index, match.index + LOOK_BACK))) return match;
    }
    return undefined;
  });
}

/** What stands under some ids of the outline, with subheadings and column headings. */
export function passagesFor(context: PlanContext, ...ids: readonly string[]): Passage[] {
  const sections = ids.flatMap((id) => statefulSections(context, id));
  return ([] as Passage[]).concat(...sections.map((section) => passagesUnder(context.plan, section)));
}

/**
 * The section in which to report that something is left unsaid. There is none while it is absent, empty or still holds a
 * placeholder: other rules report those.
 */
export function finishedSection(context: PlanContext, ...ids: readonly string[]): Section | undefined {
  const sections = ids.flatMap((id) => statefulSections(context, id));
  const isUnfinished = (section: Section): boolean =>
    passagesUnder(context.plan, section).some(({ inline }) => placeholdersIn(inline).length > 0);
  return sections.some(isUnfinished) ? undefined : sections.find((section) => entriesIn(context, section).length > 0);
}
