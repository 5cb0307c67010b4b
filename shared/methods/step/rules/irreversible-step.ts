import { around } from '../../../base/spans';
import type { Rule } from '../../../core/types';
import { anyOf } from '../../../language/words';
import { samplePlan } from './support/samples';
import { lapseProblems } from './support/texts';

const WAY_BACK = anyOf(
  String.raw`back(?:s|ed)?[- ]?ups?|snapshots?|dumps?|pg_dump|archiv\w+|down migration|restore[ds]? from`,
);

export const irreversibleStep: Rule = {
  id: 'step/irreversible-step',
  severity: 'warning',
  kinds: ['step'],
  wording: true,
  summary: 'No step says that it cannot be undone, unless it names a way back.',
  why: 'The method asks that each step can be reverted. The rule is silent if the block speaks of a backup, a snapshot or a dump. Whether an operation on live data or a service can be undone is left to a person, in the checklist.',
  example: {
    bad: samplePlan({ intro: 'Drops the fax table. This cannot be undone.' }),
    good: samplePlan({ intro: 'Drops the fax table. This cannot be undone, so it takes a backup first.' }),
  },
  *check(context) {
    const { text, tagged } = context.plan;
    for (const problem of lapseProblems(context, 'lasting')) {
      const block = around(tagged.steps, problem.span.start);
      const words = block ? text.slice(block.start, block.end).replace(/\b(?:no|without)(?: \w+){1,3}/gi, '') : '';
      if (!WAY_BACK.test(words)) yield problem;
    }
  },
};
