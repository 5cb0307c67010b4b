import type { Rule } from '../../../../core/types';
import { quote } from '../../../../base/quote';
import { exampleFacts, otherFacts, pinnedEvidence, pinnedExample } from './support';

export const gone: Rule = {
  id: 'pins/gone',
  severity: 'warning',
  kinds: ['ecosystem'],
  subject: 'code',
  summary: 'The place that a pinned fact cites still exists.',
  why: 'Once the file or the lines are deleted, nothing supports the fact. The rule is silent about a repository that is not checked out or lies outside the roots, and once the plan is finished.',
  example: {
    ...pinnedExample({ 'src/limits.js': 'const LIFETIME = 60;\n' }),
    bad: exampleFacts('A code lives for one minute: `src/codes.js:1`.'),
    good: exampleFacts('A code lives for one minute: `src/limits.js:1`.'),
  },
  *check(context) {
    for (const evidence of pinnedEvidence(context)) {
      const { verdict, citation, pin, file } = evidence;
      if (verdict.state === 'unknown') yield { span: citation, passedOver: 'the file of a pinned fact cannot be read' };
      if (verdict.state !== 'gone') continue;
      const what = file === undefined ? 'This file is gone' : 'These lines are gone';
      const said = pin?.says?.[0] ? ` When the fact was pinned, the place said ${quote(pin.says[0], 80)}.` : '';
      yield {
        span: citation,
        message: `${what}.${said} Find new evidence, or remove the fact.`,
        related: otherFacts(context, evidence),
      };
    }
  },
};
