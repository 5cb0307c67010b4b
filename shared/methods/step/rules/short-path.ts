import type { Rule } from '../../../core/types';
import { citationsIn, resolveCitation } from '../../../checks/citations/facts';
import { replace } from '../../../base/edits';
import { textAt } from '../../../base/spans';
import { listed } from '../../../base/quote';
import { samplePlan } from './support/samples';
import { actionsIn } from './support/texts';
import { wholePlan } from '../../../core/whole-plan';

const MAX_CHOICES = 3;

export const shortPath: Rule = {
  id: 'step/short-path',
  severity: 'info',
  kinds: ['step'],
  summary: 'An action gives the full path of its file.',
  why: 'With only a file name, an executor in a fresh context has to search, and may find another file of that name. The rule is silent if the block or the mission gives the full path.',
  example: {
    files: { 'src/fax.js': '' },
    bad: samplePlan({ actions: '- action: Delete fax.js' }),
    good: samplePlan(),
  },
  *check(context) {
    const { plan } = context;
    const mission = wholePlan(context).mission?.content.inline.text ?? '';
    for (const { block, entry } of actionsIn(plan)) {
      for (const citation of citationsIn(entry.words)) {
        const { path, form, intent, folder, hedged } = citation;
        if (path.includes('/') || folder || hedged || form === 'command' || form === 'link' || intent === 'create')
          continue;
        if (mission.includes(`/${path}`) || textAt(plan, block).includes(`/${path}`)) continue;
        const found = resolveCitation(context, citation);
        const paths =
          found.status === 'ambiguous' ? found.paths : found.status === 'found' && !found.direct ? [found.path] : [];
        const choices = paths.slice(0, MAX_CHOICES);
        if (choices.length === 0) continue;
        yield {
          span: citation.pathSpan,
          message: `Give the full path: ${listed(paths.length > MAX_CHOICES ? [...choices, 'another'] : choices, 'or')}.`,
          fixes: choices.map((full) => ({
            title: `Change to ${full}`,
            edits: [replace(plan, citation.pathSpan, full)],
          })),
        };
      }
    }
  },
};
