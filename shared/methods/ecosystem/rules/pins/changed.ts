import type { PlanContext, Rule } from '../../../../core/types';
import type { LineRange } from '../../../../checks/citations/facts';
import { type Rechecked, sourceOf } from '../../pins';
import { isPrivate } from '../../pins/recheck';
import { quote } from '../../../../base/quote';
import { exampleFacts, otherFacts, pinAgain, pinnedEvidence, pinnedExample } from './support';

export const changed: Rule = {
  id: 'pins/changed',
  severity: 'warning',
  kinds: ['ecosystem'],
  subject: 'code',
  summary: 'A cited place still says what it said when the fact was pinned.',
  why: 'A fact is only as good as the last look at its evidence. Spacing and line ends do not count as a change. For a file that is cited without a line any edit counts, so the finding is advice. The rule is silent until facts are pinned, and once the plan is finished.',
  example: {
    ...pinnedExample({ 'src/codes.js': 'const LIFETIME = 300;\n', 'src/limits.js': 'const LIFETIME = 60;\n' }),
    bad: exampleFacts('A code lives for one minute: `src/codes.js:1`.'),
    good: exampleFacts('A code lives for one minute: `src/limits.js:1`.'),
  },
  *check(context) {
    for (const evidence of pinnedEvidence(context)) {
      const { verdict, citation } = evidence;
      if (verdict.state !== 'changed') continue;
      const severity = verdict.now ? 'warning' : 'info';
      const what = verdict.now ? 'This place' : 'This file';
      const how = verdict.now ? difference(context, evidence, verdict.now) : '';
      yield {
        span: citation,
        severity,
        message: `${what} has changed since the fact was pinned${how}. Check the fact again, then pin it again.`,
        related: otherFacts(context, evidence),
        fixes: [pinAgain(evidence)],
      };
    }
  },
};

/** The first line that differs. */
function difference(context: PlanContext, { pin, file }: Rechecked, now: LineRange): string {
  if (file === undefined || isPrivate(context, file)) return '';
  const lines = sourceOf(context, file)?.text(now) ?? [];
  const index = pin?.says?.findIndex((line, at) => line !== lines[at]?.slice(0, Math.max(200, line.length))) ?? -1;
  const said = pin?.says?.[index];
  return said === undefined
    ? ''
    : `: it said ${quote(said, 80)}, and line ${now.first + index} now says ${quote(lines[index] ?? '', 80)}`;
}
