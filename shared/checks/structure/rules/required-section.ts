import type { Rule } from '../../../core/types';
import { headingSpan, titleSpan } from '../../../core/sections';
import { namesOf, plainName } from '../../../document/headings';
import { hasSubstance, placeholder } from '../../../document/placeholders';
import { insertSections } from '../insert-sections';
import { quote } from '../../../base/quote';

export const requiredSection: Rule = {
  id: 'plan/required-section',
  severity: 'warning',
  kinds: 'all',
  summary: "A plan has the sections that the team's configuration requires.",
  why: 'List them under `requiredSections` in `.planwarden.json`, by kind or for `all`. Nothing is required until you do.',
  example: {
    config: { requiredSections: { all: ['Rollback'] } },
    bad: '# Plan: move the queue\n\n## Steps\n\n1. Drain the old queue.\n',
    good: '# Plan: move the queue\n\n## Steps\n\n1. Drain the old queue.\n\n## Rollback\n\nPoint the producers back.\n',
  },
  *check(context) {
    const { plan, config, kind } = context;
    for (const title of new Set([...(config.requiredSections.all ?? []), ...(config.requiredSections[kind] ?? [])])) {
      const name = plainName(title);
      const found = plan.sections.filter(({ heading }) => heading && namesOf(heading.inline).includes(name));
      if (!found[0]) {
        yield {
          span: titleSpan(plan),
          message: `The ${quote(title)} section is missing. Add it: .planwarden.json requires it.`,
          fixes: [insertSections(context, [{ id: '', title, body: placeholder('the content of this section') }])],
        };
      } else if (
        !found.some(
          (section) => hasSubstance(plan, section) || plan.text.slice(section.start, section.end).includes('[TODO: '),
        )
      ) {
        yield {
          span: headingSpan(found[0]),
          message: `The ${quote(title)} section says nothing yet. Fill it in: .planwarden.json requires it.`,
        };
      }
    }
  },
};
