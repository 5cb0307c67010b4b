import type { Rule } from '../../../core/types';
import { workstreamsOf, type Workstream } from '../facts';
import { mayHoldTest } from '../facts/possible-tests';
import { cue } from '../../../document/points';
import { labelIn } from '../facts/shapes';
import type { Passage } from '../../../document/model';
import { isMarkdownPath } from '../../../base/paths';
import { writtenPassages } from '../../../core/sections';
import { referenceFinder } from '../facts/references';
import { absence } from '../../../checks/structure/absence';
import { called, writtenWorkstreams } from './written';

const saysTest = cue(/test|\b(?:specs?|suites?)\b/i, 'text');

function labelLength(passage: Passage): number {
  const { inline, row } = passage;
  return row?.cells[0] === passage ? inline.text.length : (labelIn(inline)?.length ?? 0);
}

const isProseOnly = ({ files }: Workstream): boolean =>
  files.length > 0 && files.every(({ text }) => isMarkdownPath(text));

export const deepWithoutTests: Rule = {
  id: 'ecosystem/deep-without-tests',
  severity: 'warning',
  kinds: ['ecosystem'],
  wording: true,
  summary: 'A deep workstream names its tests.',
  why: `Each workstream is built and reviewed on its own, so it needs its own way to tell that it works.

Tests that the verification section lists under the workstream's id count too. A plan that keeps all its tests in that section gets advice only. So does a workstream with a command, a label or a sentence that might be its test.`,
  example: {
    bad: '## Workstream A: Clock (deep)\n\nTake the time from each reply in `firmware/net.c`.\n',
    good: '## Workstream A: Clock (deep)\n\nTake the time from each reply in `firmware/net.c`. Test: drift is corrected.\n',
  },
  *check(context) {
    const untested = writtenWorkstreams(context)
      .filter(({ depth, tests }) => depth === 'deep' && tests.length === 0)
      .filter((each) => !isProseOnly(each));
    if (untested.length === 0) return;
    const keptApart = workstreamsOf(context).every(({ tests }) => tests.length === 0);
    const verification = writtenPassages(context, 'verification');
    const isListedElsewhere = keptApart && untested.length > 1 && verification.length > 0;
    const find = referenceFinder(workstreamsOf(context));
    // A name is as likely to mean the running system, unless it heads its line or the plan keeps all its tests there.
    const covered = new Set(
      verification.flatMap((passage) =>
        find(passage)
          .filter(({ byName, to }) => keptApart || !byName || to <= labelLength(passage))
          .map(({ workstream }) => workstream),
      ),
    );
    const tested = workstreamsOf(context).filter(({ tests }) => tests.length > 0);
    const saysTestElsewhere =
      tested.length > 0 && tested.every(({ passages }) => passages.some(({ inline }) => saysTest(inline)));
    for (const workstream of untested.filter((each) => !covered.has(each))) {
      yield {
        span: workstream.label,
        ...absence(
          !isListedElsewhere && !mayHoldTest(workstream, saysTestElsewhere),
          `No test is named in ${called(workstream)}, which is deep. Add a line such as "Tests: …" that says what shows it to work.`,
        ),
      };
    }
  },
};
