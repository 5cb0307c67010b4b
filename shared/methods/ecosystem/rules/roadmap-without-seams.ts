import type { Rule } from '../../../core/types';
import { within } from '../../../base/spans';
import { absence } from '../../../checks/structure/absence';
import { statementsIn, uncommonTerms } from '../../../language/statements';
import { anyOf } from '../../../language/words';
import { addLabel } from './add-label';
import { called, writtenWorkstreams } from './written';

const MOST_TERMS_OF_A_WISH = 2;
const PUTS_OFF = anyOf(
  'at some (?:point|stage)|some ?day|eventually|in (?:the )?future|in due course|down the (?:road|line)|to follow|tb[dc]|(?:figured?|worked?|sorted?) (?:\\w+ )?out|to be (?:decided|determined|defined|identified)|when (?:we get|the time|they (?:have|get|are))',
);

export const roadmapWithoutSeams: Rule = {
  id: 'ecosystem/roadmap-without-seams',
  severity: 'warning',
  kinds: ['ecosystem'],
  wording: true,
  summary: 'A roadmap workstream names its seams or its phases.',
  why: 'Roadmap depth defers the design, not the knowledge of where the work will attach and in what order. With neither, the workstream is a wish. A remark that names next to nothing, or puts the matter off, gets a warning; anything else gets advice.',
  example: {
    bad: '## Workstream B: Courier app (roadmap)\n\nImprove the app at some point.\n',
    good: '## Workstream B: Courier app (roadmap)\n\nThe seam is `app/locker.ts`. First show the drift, then warn about it.\n',
  },
  *check(context) {
    for (const workstream of writtenWorkstreams(context)) {
      const { depth, files, seam, passages, section, name } = workstream;
      if (depth !== 'roadmap' || files.length > 0 || seam || within(context.plan.code, workstream).length > 0) continue;
      const body = passages.filter((passage) => passage !== section?.heading);
      if (body.some(({ inline, item }) => inline.code.length > 0 || item?.list.ordered)) continue;
      const statements = body.flatMap(({ inline }) => statementsIn(inline));
      const terms = statements
        .flatMap(({ text }) => uncommonTerms(text))
        .filter((term) => !uncommonTerms(name).includes(term));
      yield {
        fixes: addLabel(context, 'workstreams.seam', 'where the work will attach', section),
        span: workstream.label,
        ...absence(
          (statements.length < 2 && terms.length < MOST_TERMS_OF_A_WISH) ||
            (statements.length < 4 && statements.some(({ text }) => PUTS_OFF.test(text))),
          `Neither a seam nor a phase is named in ${called(workstream)}. Say where the work will attach and in what order.`,
        ),
      };
    }
  },
};
