// Statements that pull against an answer of the checklist, though no rule could read them as a fault.
import { spanIn } from '../../../base/spans';
import type { Evidence } from '../../../core/checklist';
import { writtenPassages } from '../../../core/sections';
import type { PlanContext } from '../../../core/types';
import { assertionsIn, doubtOver } from '../../../language/assertions';
import type { Stances } from '../../../language/denial';
import { entriesFor } from '../../../language/sections';
import { anyOf, NEGATION } from '../../../language/words';
import { ON_PURPOSE } from './conflicts';
import { CRITICAL, ENDS, INCOMING } from './guards';
import { DECIDES, FAIR_GUARD, LOGIC } from './leaks';
import { matrixOf } from './matrix';
import { rowsIn } from './naming';
import { deniedLeaks, verdictsOf } from './verdicts';

/** A statement that has all of `cues`, and not `unless`, raises the question. */
interface Doubt {
  readonly cues: readonly RegExp[];
  readonly unless: RegExp;
  readonly question: string;
}

function doubtIn(context: PlanContext, id: string, doubts: readonly Doubt[]): Evidence {
  const statements = assertionsIn(entriesFor(context, id));
  for (const { cues, unless, question } of doubts) {
    const found = statements.find(({ said, text }) => cues.every((cue) => cue.test(said)) && !unless.test(text));
    if (found) return doubtOver(context, found, question);
  }
  return undefined;
}

const STORE = String.raw`\b(?:store|reducer)\b`;
const DECISION = `(?:${DECIDES.source}|${LOGIC.source})`;
const NO_CONTROLLER = '(?:(?!controller|selector).){0,60}';
const INTO = String.raw`(?:\b(?:in|into|inside|to)|→|->) (?:\S+ ){0,2}`;

const MISPLACED: readonly Doubt[] = [
  {
    cues: [new RegExp(`${STORE}${NO_CONTROLLER}${DECISION}|${DECISION}${NO_CONTROLLER}${INTO}${STORE}`, 'i')],
    unless: anyOf(
      ENDS.source,
      FAIR_GUARD.source,
      'passive|(?:to|into) (?:\\S+ ){0,2}\\w*controller|lint|test|out of|result',
    ),
    question: 'Does that leave a decision in a store?',
  },
  {
    cues: [/\bengine\b.{0,40}\b(?:read|check|consult|inspect|watch|subscribe|decide|look)s?\b/i],
    unless: anyOf(ENDS.source, FAIR_GUARD.source, 'commands? only'),
    question: 'Does the engine judge the wider state?',
  },
  {
    cues: [
      INCOMING,
      anyOf(
        String.raw`wins?|(?:appl|accept)\w+ (?:every|all|any|each)|overwrites?|overrides?|always|regardless|unconditional\w*|precedence|priority|trust\w*`,
      ),
    ],
    unless: anyOf(ENDS.source, String.raw`newer|(?:drop|discard|ignor|reject|refus|queu)\w*|only (?:if|when)`),
    question: 'Can an older update undo what the user has just done?',
  },
  {
    cues: [
      anyOf(String.raw`handshakes?|(?:waits?|blocks?|blocked|disabled|hidden) .{0,60}(?:ready|ack\w*|confirm\w*)`),
    ],
    unless: anyOf(ENDS.source, CRITICAL.source),
    question: 'Does a component wait for another here?',
  },
];

export const doubtAboutLayers = (context: PlanContext): Evidence => doubtIn(context, 'sovereignty-roadmap', MISPLACED);

const TWO_REMAIN: Doubt = {
  cues: [
    anyOf(
      String.raw`(?:keep|retain|leave)s? (?:\S+ ){0,3}(?:both|two|own|in (?:sync|step))|(?:both|also|still|continues? to|keeps?) (?:\S+ )?(?:writ|set|updat|own|hold)\w*`,
      String.raw`(?:two|both)[- ]ways?|both directions|shar\w+ (?:\S+ )?(?:ownership|writ\w+)|joint\w*|co-own\w*|(?:second|third|another|own) (?:copy|writer|owner)`,
    ),
  ],
  unless: anyOf(ENDS.source, ON_PURPOSE.source, String.raw`drop\w*|lose\w*|only|sole|one|single|derive\w*|goes|go`),
  question: 'Does that leave two writers or two copies?',
};

export const doubtAboutCopies = (context: PlanContext, id: string): Evidence => doubtIn(context, id, [TWO_REMAIN]);

const UNDOES = /\b(?:overwrit|overrid|revert|undo|eras|clear|clobber|late\b|stale|older|races?\b)/i;

/** The evaluation against the discovery and the matrix. */
export function doubtAboutTests(context: PlanContext): Evidence {
  const locked = verdictsOf(context).find(
    ({ test, passes, row }) =>
      test === 'lock' &&
      passes &&
      row.contested &&
      [INCOMING, UNDOES].every((cue) => cue.test(row.fields.risk?.text ?? '')),
  );
  const passive = verdictsOf(context).filter(({ test }) => test === 'passive');
  const isSpotless = passive.length >= matrixOf(context).rows.length && passive.every(({ passes }) => passes);
  const anyLeak = assertionsIn(entriesFor(context, 'discovery')).find(
    ({ said, text }) => /\bleak/i.test(said) && !NEGATION.test(text),
  );
  return (
    doubtOver(
      context,
      deniedLeaks(context)[0]?.leak ?? (isSpotless ? anyLeak : undefined),
      'Is the store passive, as the evaluation says?',
    ) ?? doubtOver(context, locked?.row.fields.risk, 'Is there an intent lock, as the evaluation says?')
  );
}

/** A statement of a section that denies what the section is there to find, of a variable that is contested. */
export function denialIn(context: PlanContext, id: string, thing: Stances): Evidence {
  const passages = writtenPassages(context, id);
  for (const passage of passages) {
    const denial = thing.denied(passage.inline);
    if (!denial) continue;
    const rows = rowsIn(context, denial.text);
    const isAboutAll = rows.length === 0 && passages.length === 1 && !thing.affirmed(passage.inline);
    if (isAboutAll || rows.some(({ contested }) => contested))
      return doubtOver(context, { ...spanIn(passage, denial), text: denial.text }, 'Does that agree with the matrix?');
  }
  return undefined;
}
