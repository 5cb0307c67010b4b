import type { Rule } from '../../engine/types';
import { workstreamsOf } from '../../facts/ecosystem';
import { writtenPassages } from '../../facts/sections';
import { referenceFinder } from '../../facts/ecosystem/references';
import { called, writtenWorkstreams } from './written';

export const deepWithoutTests: Rule = {
  id: 'ecosystem/deep-without-tests',
  severity: 'warning',
  kinds: ['ecosystem'],
  wording: true,
  summary: 'A deep workstream names its tests.',
  why: `Each workstream is built and reviewed on its own, so it needs its own way to tell that it works.

Tests that the verification section lists under the workstream's id count too. A plan that keeps all its tests in that section gets advice only.`,
  example: {
    bad: '## Workstream A: Clock (deep)\n\nTake the time from each reply in `firmware/net.c`.\n',
    good: '## Workstream A: Clock (deep)\n\nTake the time from each reply in `firmware/net.c`. Test: drift is corrected.\n',
  },
  *check(context) {
    const untested = writtenWorkstreams(context).filter(({ depth, tests }) => depth === 'deep' && tests.length === 0);
    if (untested.length === 0) return;
    const references = writtenPassages(context, 'verification').flatMap(referenceFinder(workstreamsOf(context)));
    // A name alone is as likely to mean the running system, unless the plan keeps all its tests there.
    const keptApart = workstreamsOf(context).every(({ tests }) => tests.length === 0);
    const isListedElsewhere = keptApart && untested.length > 1 && writtenPassages(context, 'verification').length > 0;
    const covered = new Set(
      references.filter(({ byName }) => keptApart || !byName).map(({ workstream }) => workstream),
    );
    for (const workstream of untested.filter((each) => !covered.has(each))) {
      yield {
        span: workstream.label,
        severity: isListedElsewhere ? 'info' : 'warning',
        message: `No test is named in ${called(workstream)}, which is deep. Say which tests show that it works.`,
      };
    }
  },
};
