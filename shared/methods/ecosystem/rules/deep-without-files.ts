import { baseName } from '../../../base/paths';
import { fileHistory } from '../../../checks/citations/facts/history';
import { namesIn } from '../../../checks/citations/facts/names';
import { absence } from '../../../checks/structure/absence';
import { perContext } from '../../../core/per-context';
import type { PlanContext, Rule } from '../../../core/types';
import { headingName } from '../../../document/headings';
import { perInline } from '../../../document/inline';
import { cue, pointsUnder } from '../../../document/points';
import { workstreamsOf, type Workstream } from '../facts';
import { filesIn } from '../facts/artefacts';
import { referenceFinder } from '../facts/references';
import { addLabel } from './add-label';
import { called, writtenWorkstreams } from './written';

/** In many languages a class or a dotted module is a file. */
const MODULE = /^(?:[A-Z][a-z\d]+){2,6}$|^[A-Za-z]\w*(?:(?:::|\\)\w+){1,8}$|^[a-z]\w*(?:\.\w+){2,8}$/;
const namesModule = perInline(({ code, text: all }) =>
  code.some(
    ({ text, to }) => MODULE.test(text) || /^ (?:module|package|crate|class|folder)\b/.test(all.slice(to, to + 9)),
  ),
);
const pointsToFiles = cue(
  /\b(?:files?|functions?|lines?|modules?|sites?) (?:\w+ ){0,3}(?:above|below|facts? \d|[FV]\d)|\bsame (?:\w+ )?files?\b/i,
);

/** `mass`, where the plan cites `axle-lib/mass.js` elsewhere. */
const citedStems = perContext(
  ({ plan }) =>
    new Set(plan.passages.flatMap(({ inline }) => filesIn(inline)).map(({ text }) => baseName(text).split('.', 1)[0])),
);

const citedFiles = perContext((context) => [
  ...new Set(
    fileHistory(context).own.flatMap(({ resolution }) => (resolution.status === 'found' ? resolution.path : [])),
  ),
]);

/** It names code that stands in a file of its repository which the plan cites elsewhere. */
function isPlacedElsewhere(context: PlanContext, { name, repo = name, passages }: Workstream): boolean {
  const names = passages.flatMap(({ inline }) => inline.code.map(({ text }) => text.replace('()', '')));
  return citedFiles(context).some(
    (path) => path.split('/').includes(baseName(repo)) && names.some((each) => namesIn(context, path)?.has(each)),
  );
}

/** The workstreams that a section such as "Critical files" speaks of. */
const filedApart = perContext((context) => {
  const find = referenceFinder(workstreamsOf(context));
  const passages = context.plan.sections
    .filter((section) => section.level === 2 && /\bfiles?\b/.test(headingName(section)))
    .flatMap((section) => pointsUnder(context.plan, section))
    .filter((point) => point.passages.some(({ inline }) => filesIn(inline).length > 0))
    .flatMap((point) => point.passages);
  return new Set(passages.flatMap(find).map(({ workstream }) => workstream));
});

const TEST_FILE =
  /(?:^|(?<!pages|routes)\/)(?:_*tests?_*\/|test_)|[._](?:test|spec)\.(?!ya?ml|json)|[a-z]Tests?\.(?![jt]sx)/;
const BUILDS_TESTS =
  /test|e2e|end[ -]to[ -]end|proof|harness|suite|conformance|verif|fixture|coverage|regression|benchmark|smoke|flak[ey]|\b(?:qa|ci|specs)\b/i;

/** The file of a test says nothing of where the change goes, unless tests are the work. */
const namesChangedFile = ({ files, name }: Workstream): boolean =>
  files.some(({ text }) => !TEST_FILE.test(text) || BUILDS_TESTS.test(name));

export const deepWithoutFiles: Rule = {
  id: 'ecosystem/deep-without-files',
  severity: 'warning',
  kinds: ['ecosystem'],
  summary: 'A deep workstream names the files that it changes.',
  why: "Deep means that somebody can start work without exploring the repository again. The repository's own path is not enough, and nor is the file of a test. A workstream that names a module or class, code in a file that the plan cites elsewhere, or a file cited elsewhere by its bare name, points to a verified fact, or has its files in a section of their own gets advice only.",
  example: {
    bad: '## Workstream A: Clock (deep)\n\nTake the time from each server reply. Test: drift is corrected.\n',
    good: '## Workstream A: Clock (deep)\n\nTake the time from each reply in `firmware/net.c`. Test: drift is corrected.\n',
  },
  *check(context) {
    for (const workstream of writtenWorkstreams(context)) {
      if (workstream.depth !== 'deep' || namesChangedFile(workstream)) continue;
      const lack = workstream.files.length > 0 ? 'Only test files are' : 'No file is';
      const mayBeThere =
        workstream.passages.some(({ inline }) => namesModule(inline) || pointsToFiles(inline)) ||
        workstream.passages.some(({ inline }) => inline.code.some(({ text }) => citedStems(context).has(text))) ||
        isPlacedElsewhere(context, workstream) ||
        filedApart(context).has(workstream);
      yield {
        span: workstream.label,
        fixes: addLabel(context, 'workstreams.files', 'the files to create or change', workstream.section),
        ...absence(
          !mayBeThere,
          `${lack} named in ${called(workstream)}, which is deep. List the files to create or change, or mark it as roadmap.`,
        ),
      };
    }
  },
};
