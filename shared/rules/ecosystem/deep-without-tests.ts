import type { Rule } from '../../engine/types';
import { workstreamsOf } from '../../facts/ecosystem';
import { anyOf, cue } from '../../facts/points';
import { writtenPassages } from '../../facts/sections';
import { referenceFinder } from '../../facts/ecosystem/references';
import { called, writtenWorkstreams } from './written';

const saysTest = cue(/test|\bspecs?\b/i, 'text');
const hintsAtCheck = cue(
  anyOf(
    String.raw`verif\w+|validat\w+|check\w*|prov(?:e[sdn]?|ing)|confirm\w*|correctly|expect\w*|measur\w+|compar\w+|replay\w*|try|tried|exercis\w+|cover\w*`,
  ),
);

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
    // Where all the others say "test", its absence is plain. Elsewhere a check may stand in words that are not known here.
    const tested = workstreamsOf(context).filter(({ tests }) => tests.length > 0);
    const isHouseStyle = tested.every(({ passages }) => passages.some(({ inline }) => saysTest(inline)));
    for (const workstream of untested.filter((each) => !covered.has(each))) {
      const mayBeTested = !isHouseStyle && workstream.passages.some(({ inline }) => hintsAtCheck(inline));
      yield {
        span: workstream.label,
        severity: isListedElsewhere || mayBeTested ? 'info' : 'warning',
        message: `No test is named in ${called(workstream)}, which is deep. Add a line such as "Tests: …" that says what shows it to work.`,
      };
    }
  },
};
