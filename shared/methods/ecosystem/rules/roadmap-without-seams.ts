import type { Rule } from '../../../core/types';
import { anyOf, clausesOf, cue } from '../../../document/points';
import type { Passage } from '../../../document/model';
import { within } from '../../../base/spans';
import { absence } from '../../../checks/structure/absence';
import { called, writtenWorkstreams } from './written';

const seamOrPhase = cue(
  anyOf(
    String.raw`seams?|endpoints?|hooks?|attach\w*|plugs? in\w*|(?:insertion|extension|entry|activation) points?|interface|api|flag|migration`,
    String.raw`phase[sd]?|stage[sd]?|[PV]\d|steps?|waves?|milestones?|first|then|next|followed by|before|after(?:wards)?|once|where|now\b.{1,80}\blater`,
  ),
);

const vague = cue(
  anyOf(
    String.raw`eventually|some ?(?:point|day|time|how)|later|future|in due course|improve\w*|as needed|details?|tb[dc]|to be \w+ed(?=\.|$)`,
  ),
);
/** A symbol, a route, an arrow or a date might be the seam or the order. */
const placeOrDate = cue(/[a-z][A-Z][a-z]|\w_\w| \/\w|→|->|\b(?:Q[1-4]|H[12]|v\d)\b/);

const namesPlace = cue(/\b(?:in|at|into|through|via|behind|from) (?!due\b)\w/);

/** Only a remark that is vague, or very short and without a place, is sure to hold neither. */
function isWish({ inline }: Passage): boolean {
  const isBare = inline.text.split(' ', 10).length < 10 && !namesPlace(inline);
  return !placeOrDate(inline) && (vague(inline) !== undefined || isBare);
}

export const roadmapWithoutSeams: Rule = {
  id: 'ecosystem/roadmap-without-seams',
  severity: 'warning',
  kinds: ['ecosystem'],
  wording: true,
  summary: 'A roadmap workstream names its seams or its phases.',
  why: 'Roadmap depth defers the design, not the knowledge of where the work will attach and in what order. With neither, the workstream is a wish. A short or vague sentence gets a warning if it is all there is, and advice otherwise.',
  example: {
    bad: '## Workstream B: Courier app (roadmap)\n\nImprove the app at some point.\n',
    good: '## Workstream B: Courier app (roadmap)\n\nThe seam is `app/locker.ts`. First show the drift, then warn about it.\n',
  },
  *check(context) {
    for (const workstream of writtenWorkstreams(context)) {
      if (workstream.depth !== 'roadmap' || workstream.files.length > 0) continue;
      if (within(context.plan.code, workstream).length > 0) continue;
      const body = workstream.passages.filter((passage) => passage !== workstream.section?.heading);
      if (body.some(({ inline, item }) => inline.code.length > 0 || item?.list.ordered || seamOrPhase(inline)))
        continue;
      if (body.length > 0 && !body.some(isWish)) continue;
      const isOneRemark = body.flatMap(({ inline }) => clausesOf(inline)).length < 2;
      yield {
        span: workstream.label,
        ...absence(
          isOneRemark && body.every(isWish),
          `Neither a seam nor a phase is named in ${called(workstream)}. Say where the work will attach and in what order.`,
        ),
      };
    }
  },
};
