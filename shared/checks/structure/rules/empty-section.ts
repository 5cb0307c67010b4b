import type { Rule } from '../../../core/types';
import { headingSpan, requiredSpecs, sectionsFor, writtenSections } from '../../../core/sections';
import { passagesUnder } from '../../../document/headings';
import type { Section } from '../../../document/model';
import { placeholdersIn } from '../../../document/placeholders';
import { quote } from '../../../base/quote';

export const emptySection: Rule = {
  id: 'plan/empty-section',
  severity: 'warning',
  kinds: 'all',
  summary: "A section that the plan's method requires says something.",
  why: 'A heading with nothing under it, or only "TBD", looks like an answer in an outline and is none. If a section does not apply, say so and why.',
  example: {
    kind: 'stateful',
    bad: '## Negative Invariants\n\n- TBD\n',
    good: '## Negative Invariants\n\n- A reconnect never empties the basket.\n',
  },
  *check(context) {
    const reported = new Set<Section>();
    const required = requiredSpecs(context);
    for (const spec of context.method.outline.filter((each) => each.requiredIf || required.includes(each))) {
      const [section] = sectionsFor(context, spec.id);
      if (!section || reported.has(section) || writtenSections(context, spec.id).length > 0) continue;
      reported.add(section);
      const passages = passagesUnder(context.plan, section).filter(({ type }) => type === 'paragraph');
      if (passagesUnder(context.plan, section).some(({ inline }) => placeholdersIn(inline).length > 0)) continue;
      const filler = passages.findLast(({ inline }) => inline.text !== '');
      // Whoever puts off a section that is not always required has said that it applies.
      if (!required.includes(spec) && !/\p{L}/u.test(filler?.inline.text ?? '')) continue;
      const state = filler ? `holds only ${quote(filler.inline.text, 30)}` : 'is empty';
      yield {
        span: filler ?? headingSpan(section),
        message: `The ${quote(section.heading?.inline.text ?? spec.title)} section ${state}. Use it to ${spec.purpose}.`,
      };
    }
  },
};
