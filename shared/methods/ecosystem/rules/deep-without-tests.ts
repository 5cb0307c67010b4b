import type { Rule } from '../../../core/types';
import { workstreamsOf, type Workstream } from '../facts';
import { cue } from '../../../document/points';
import { inEnglish } from '../../../language/english';
import { perInline } from '../../../document/inline';
import { statementsIn } from '../../../language/statements';
import { VERB_FORMS } from '../../../language/verbs';
import { anyOf } from '../../../language/words';
import { commandsIn } from '../facts/artefacts';
import { notesOf } from '../facts/notes';
import { addLabel } from './add-label';
import { isMarkdownPath } from '../../../base/paths';
import { writtenPassages } from '../../../core/sections';
import { referenceFinder } from '../facts/references';
import { absence } from '../../../checks/structure/absence';
import { called, writtenWorkstreams } from './written';

const mayCheck = cue(
  anyOf(
    String.raw`verif\w+|validat\w+|prov(?:e[sdn]?)|confirm\w*|expect\w*|measur\w+|compar\w+|diff\w*|replay\w*|exercis\w+|cover\w*|guards?|drill|smoke|cases?|given|checks?(?! the)|must (?:\w+ )?(?:give|show|print|fail|survive)`,
  ),
);

const DESIGN_LABEL =
  /^(?:\w+ )?(?:files?|repo|approach|design|decision|changes?|contract|flow|why|risks?|depends|depth|note|where)/i;
/** A bold label that is none of a design's, or a closing order in a verb that changes no code: "Unplug a locker and …". */
const mayBeTrial = perInline((inline) => {
  const [bold] = inline.strong;
  if (bold?.from === 0 && /^[^\d]+:$/.test(bold.text)) return !DESIGN_LABEL.test(bold.text);
  const [, verb] = /^(\w+) (?:an?|the) [^\uFFFC]* and /.exec(statementsIn(inline).at(-1)?.text ?? '') ?? [];
  return verb !== undefined && !VERB_FORMS.has(verb.toLowerCase());
});

const isProseOnly = ({ files }: Workstream): boolean =>
  files.length > 0 && files.every(({ text }) => isMarkdownPath(text));

export const deepWithoutTests: Rule = {
  id: 'ecosystem/deep-without-tests',
  severity: 'warning',
  kinds: ['ecosystem'],
  summary: 'A deep workstream names its tests.',
  why: `Each workstream is built and reviewed on its own, so it needs its own way to tell that it works.

Tests that the verification section lists under the workstream's id count too. A plan that keeps all its tests in that section gets advice only. So does a workstream with a command or a word of checking, a label of its own or an order that is no change to code.`,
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
    const covered = new Set<Workstream | undefined>();
    for (const passage of verification)
      for (const { byName, to, workstream } of find(passage))
        if (keptApart || !byName || passage.row?.cells[0] === passage || passage.inline.text[to] === ':')
          covered.add(workstream);
    for (const workstream of untested.filter((each) => !covered.has(each))) {
      const { passages, section } = workstream;
      const isLeftBlank = notesOf(context, 'workstreams', 'tests', passages).length > 0;
      const mayBeThere = passages.some(
        ({ inline }, index) => mayCheck(inline) ?? commandsIn(inline)[0] ?? (index > 0 && mayBeTrial(inline)),
      );
      yield {
        fixes: isLeftBlank
          ? []
          : addLabel(context, 'workstreams.tests', 'what shows that it works', section ?? passages.at(-1)),
        span: workstream.label,
        ...absence(
          isLeftBlank || (inEnglish(context) && !isListedElsewhere && !mayBeThere),
          `No test is named in ${called(workstream)}, which is deep. Add a line such as "Tests: …" that says what shows it to work.`,
        ),
      };
    }
  },
};
