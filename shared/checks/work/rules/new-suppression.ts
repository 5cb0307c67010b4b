import type { Rule } from '../../../core/types';
import { groupBy } from '../../../base/group';
import { quote } from '../../../base/quote';
import { asksForMarker } from '../facts/asked';
import { newMarkers, SUPPRESSIONS } from '../facts/markers';
import { inWork, RUNS_IN_DIFF } from './support';

/** More of one kind in one file share a finding. */
const MAX_SINGLE = 2;

export const newSuppression: Rule = {
  id: 'work/new-suppression',
  severity: 'warning',
  kinds: 'all',
  needs: ['work'],
  summary: 'The work silences no compiler or linter, unless the plan asks for it.',
  why: `A check that was made to look away passes without proving anything. A mark that moved with its code is not new. Generated files, test data, documents and \`@ts-expect-error\` in tests are passed over. ${RUNS_IN_DIFF}`,
  example: {
    bad: '- [x] Round the total in `src/total.ts`\n',
    good: '- [x] Round the total in `src/total.ts`, with `@ts-ignore` until the library has types\n',
    before: { 'src/total.ts': 'export const total = sum();\n' },
    files: { 'src/total.ts': '// @ts-ignore\nexport const total = round(sum());\n' },
  },
  *check(context) {
    const isAsked = asksForMarker(context, SUPPRESSIONS);
    const unasked = newMarkers(context.work?.changes ?? [], SUPPRESSIONS).filter((marker) => !isAsked(marker));
    for (const alike of groupBy(unasked, ({ file, written }) => `${file}\0${written}`).values()) {
      const isCrowd = alike.length > MAX_SINGLE;
      for (const marker of isCrowd ? alike.slice(0, 1) : alike) {
        const shown = marker.text
          .slice(marker.text.indexOf(marker.name))
          .replace(/ ?(?:\*\/|-->| \/\/ | -- | — ).*/, '')
          .replace(/\($/, '(…)]');
        const more = isCrowd ? `, and this file has ${alike.length - 1} more of them` : '';
        yield inWork(
          context,
          marker,
          `${quote(shown)} is a new suppression that the plan does not ask for${more}. Fix the cause, or say in the plan why it is needed.`,
        );
      }
    }
  },
};
