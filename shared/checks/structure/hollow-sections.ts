import { quote } from '../../base/quote';
import { textAt, within } from '../../base/spans';
import { perContext } from '../../core/per-context';
import { headingSpan, writtenSections } from '../../core/sections';
import type { PlanContext, Problem, Rule } from '../../core/types';
import { passagesUnder } from '../../document/headings';
import { flatMap } from '../../document/lists';
import type { Section } from '../../document/model';
import { placeholdersIn } from '../../document/placeholders';
import { inEnglish } from '../../language/english';
import { namesSomething, waiverIn, type Vocabulary } from '../../language/own-names';
import { specOf } from '../../language/sections';

/** The words with which a section says that it does not apply, and why, where the method allows that. */
export function waiverFor(context: PlanContext, id: string): string | undefined {
  const [section] = specOf(context, id)?.mayNotApply ? writtenSections(context, id) : [];
  const [first] = section ? passagesUnder(context.plan, section) : [];
  return first && waiverIn(first.inline);
}

/** The first section under an id, if they all have words and none names anything of this plan. */
export function hollowSection(context: PlanContext, id: string, vocabulary: () => Vocabulary): Section | undefined {
  const { plan } = context;
  const sections = writtenSections(context, id);
  if (sections.length === 0 || sections.some((section) => within(plan.code, section).length > 0)) return undefined;
  const passages = flatMap(sections, (section) => passagesUnder(plan, section));
  const isExcused =
    waiverFor(context, id) !== undefined || passages.some(({ inline }) => placeholdersIn(inline).length > 0);
  return isExcused || namesSomething(context, passages, vocabulary) ? undefined : sections[0];
}

/**
 * Finds the section in which to report that something is left unsaid. There is none while it is absent, empty or hollow,
 * or still holds a placeholder: other rules report those.
 */
export function finishedSections(
  vocabulary: Hollowness['vocabulary'],
): (context: PlanContext, id: string) => Section | undefined {
  const known = perContext(() => new Map<string, Section | undefined>());
  return (context, id) => {
    if (!known(context).has(id)) {
      const sections = writtenSections(context, id);
      const isOpen =
        sections.some((section) => textAt(context.plan, section).includes('[TODO: ')) ||
        (inEnglish(context) && hollowSection(context, id, () => vocabulary(context, id)));
      known(context).set(id, isOpen ? undefined : sections[0]);
    }
    return known(context).get(id);
  };
}

interface Hollowness extends Pick<Rule, 'id' | 'kinds' | 'example'> {
  /** The ids of the sections that must name something, where they are present. */
  readonly sections: readonly string[];
  /** What such plans name: "state, parties or signals". */
  readonly things: string;
  vocabulary(context: PlanContext, id: string): Vocabulary;
}

/** Makes a method's `hollow-section` rule. The checklist counts its findings against the questions of that section. */
export function hollowSectionRule({ sections, things, vocabulary, ...rule }: Hollowness): Rule {
  return {
    ...rule,
    severity: 'warning',
    wording: true,
    summary: `A mandatory section names some of the plan's own ${things}.`,
    why: `Words that would fit any plan answer nothing in this one. A section passes if it holds code, a path or a figure, or names something that the plan also names elsewhere. Everyday words and the method's own terms do not count. Where the method allows it, "Does not apply" with a reason is an answer.`,
    *check(context): Iterable<Problem> {
      const reported = new Set<Section>();
      for (const id of sections) {
        const section = hollowSection(context, id, () => vocabulary(context, id));
        const spec = specOf(context, id);
        if (!section || !spec || reported.has(section)) continue;
        reported.add(section);
        const otherwise = spec.mayNotApply ? ', or say why it does not apply' : '';
        yield {
          span: headingSpan(section),
          message: `The ${quote(section.heading?.inline.text ?? spec.title)} section names none of this plan's ${things}. Use it to ${spec.purpose}${otherwise}.`,
        };
      }
    },
  };
}
