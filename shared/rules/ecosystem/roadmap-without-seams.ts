import type { Rule } from '../../engine/types';
import { anyOf, clausesOf, cue } from '../../facts/points';
import { called, writtenWorkstreams } from './written';

const seamOrPhase = cue(
  anyOf(
    String.raw`seams?|endpoints?|hooks?|(?:insertion|extension|entry|activation) points?|interface|api|flag|migration`,
    String.raw`phase[sd]?|stage[sd]?|P\d|steps?|waves?|milestones?|first|then|next|followed by|before|after(?:wards)?|once|where`,
  ),
);

/** A symbol, a route, an arrow or a date might be the seam or the order. */
const placeOrDate = cue(
  /[a-z][A-Z][a-z]|\w_\w| \/\w|→|->|\b(?:Q[1-4]|H[12]|v\d)\b|\b(?:via|through|behind|(?:attach|plug)(?:e?s)?)\b/,
);

export const roadmapWithoutSeams: Rule = {
  id: 'ecosystem/roadmap-without-seams',
  severity: 'warning',
  kinds: ['ecosystem'],
  wording: true,
  summary: 'A roadmap workstream names its seams or its phases.',
  why: 'Roadmap depth defers the design, not the knowledge of where the work will attach and in what order. With neither, the workstream is a wish. One that says more than a sentence, or names a symbol or a date, gets advice only.',
  example: {
    bad: '## Workstream B: Courier app (roadmap)\n\nImprove the app at some point.\n',
    good: '## Workstream B: Courier app (roadmap)\n\nThe seam is `app/locker.ts`. First show the drift, then warn about it.\n',
  },
  *check(context) {
    for (const workstream of writtenWorkstreams(context)) {
      if (workstream.depth !== 'roadmap' || workstream.files.length > 0) continue;
      const body = workstream.passages.filter((passage) => passage !== workstream.section?.heading);
      if (body.some(({ inline, item }) => inline.code.length > 0 || item?.list.ordered || seamOrPhase(inline)))
        continue;
      const isOneRemark = body.flatMap(({ inline }) => clausesOf(inline)).length < 2;
      yield {
        span: workstream.label,
        severity: isOneRemark && !body.some(({ inline }) => placeOrDate(inline)) ? 'warning' : 'info',
        message: `Neither a seam nor a phase is named in ${called(workstream)}. Say where the work will attach and in what order.`,
      };
    }
  },
};
