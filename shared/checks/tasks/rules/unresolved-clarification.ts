import type { Rule } from '../../../core/types';
import { handOverOf } from '../../lifecycle/lifecycle';
import { perInline } from '../../../document/inline';
import { spanOfMatch } from '../../../base/spans';

const MARKER = /NEEDS CLARIFICATION/g;
const TALK_ABOUT_MARKERS =
  /\b(?:no|all|any|each|every|none|zero|without|resolved?|markers?|remain\w*|unknowns?)\b|\be\.g\./i;

const markersIn = perInline(({ prose }) =>
  [...prose.matchAll(MARKER)].filter(({ 0: marker, index }) => {
    const before = prose.slice(Math.max(0, index - 40), index);
    const after = prose.slice(index + marker.length, index + marker.length + 30);
    const asks = /^: ?\S/.test(after) && before.endsWith('[');
    return (
      asks ||
      (/(?:[:(—–-] ?\[?|\[)$/.test(before) && !TALK_ABOUT_MARKERS.test(`${before.replace(/.*[.;] /, '')} ${after}`))
    );
  }),
);

export const unresolvedClarification: Rule = {
  id: 'tasks/unresolved-clarification',
  severity: 'warning',
  kinds: 'all',
  summary: 'No `NEEDS CLARIFICATION` marker is left.',
  why: 'The marker stands for a decision that nobody has made, which an agent will then make alone. A sentence about such markers, as in a checklist, is not one.',
  example: {
    bad: '**Storage**: [NEEDS CLARIFICATION: which database?]\n',
    good: '**Storage**: PostgreSQL\n\n- [x] No [NEEDS CLARIFICATION] markers remain\n',
  },
  *check(context) {
    const { plan } = context;
    for (const passage of plan.text.includes('CLARIFICATION') ? plan.passages : []) {
      for (const match of markersIn(passage.inline)) {
        yield {
          span: spanOfMatch(passage, match),
          excuse: handOverOf(context),
          message: 'This question is still open. Decide it and replace the marker with the answer.',
        };
      }
    }
  },
};
