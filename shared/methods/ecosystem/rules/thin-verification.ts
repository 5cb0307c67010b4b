import { listed } from '../../../base/quote';
import { headingSpan, writtenPassages } from '../../../core/sections';
import type { PlanContext, Rule } from '../../../core/types';
import { cue } from '../../../document/points';
import { statementsIn, uncommonTerms } from '../../../language/statements';
import { anyOf } from '../../../language/words';
import { firstMention } from '../facts/mentions';
import { notesOf } from '../facts/notes';
import { CHECK_LEVELS, checkOf, ISOLATED, type CheckLevel } from '../facts/verification';
import { addLabel } from './add-label';
import { finishedSection } from './hollow-section';

const LEVELS: Record<CheckLevel, string> = {
  unit: 'unit test',
  loop: 'check on the real system',
  gate: 'cutover gate',
};

const IN_ISOLATION = anyOf(ISOLATED);
const namesGate = cue(anyOf('gat(?:es?|ed)|go[ /-]+no[ -]go|only (?:when|after|once|if)|until'));

/** Each statement is about tests in isolation, or one of a few that say next to nothing. */
function staysIsolated(context: PlanContext): boolean {
  const gates = new Set(notesOf(context, 'verification', 'gate').map(({ passage }) => passage));
  const others = writtenPassages(context, 'verification')
    .filter((passage) => passage.type !== 'heading' && !gates.has(passage))
    .flatMap(({ inline }) => statementsIn(inline))
    .filter(
      ({ text }) =>
        !text.split(/, (?:and )?(?=an? )/).every((part) => IN_ISOLATION.test(part) || uncommonTerms(part).length < 2),
    );
  return (
    others.length < 3 && others.every(({ text }) => uncommonTerms(text).length < 4 && !/\b(?:proof|above)\b/.test(text))
  );
}

/** All of the section stands under the two other labels, and no other section gates the work. */
function lacksGate(context: PlanContext): boolean {
  const labelled = new Set(
    ['unit', 'loop'].flatMap((level) => notesOf(context, 'verification', level)).map(({ passage }) => passage),
  );
  return (
    !checkOf(context, 'gate').given &&
    writtenPassages(context, 'verification').every((passage) => passage.type === 'heading' || labelled.has(passage)) &&
    !['build-sequence', 'definition-of-done'].some((id) => firstMention(writtenPassages(context, id), namesGate))
  );
}

export const thinVerification: Rule = {
  id: 'ecosystem/thin-verification',
  severity: 'warning',
  kinds: ['ecosystem'],
  wording: true,
  summary: 'Verification covers unit tests, checks on the real system and cutover gates.',
  why: `Unit tests show that each part agrees with its author. Only the real system shows that the parts agree with each other, and only a gate says when it is safe to switch.

It is a warning where the section waives the real system, or where all that it says was read as the other kinds of check. Any other gap is advice.`,
  example: {
    bad: '## Verification\n\n- Unit tests with a fake clock.\n',
    good: '## Verification\n\n- Unit tests with a fake clock.\n- Open a real locker on staging.\n- Gate: no refused code for a week.\n',
  },
  *check(context) {
    const section = finishedSection(context, 'verification');
    const missing = CHECK_LEVELS.filter((level) => !checkOf(context, level).given);
    if (!section || missing.length === 0) return;
    const { waived } = checkOf(context, 'loop');
    const isSure = waived ?? (missing.includes('loop') ? staysIsolated(context) : lacksGate(context));
    const names = missing.map((level) => LEVELS[level]);
    yield {
      span: waived ?? headingSpan(section),
      severity: isSure ? 'warning' : 'info',
      fixes: missing.flatMap((level) => addLabel(context, `verification.${level}`, `the ${LEVELS[level]}`, section)),
      message: `The verification names no ${listed(names, 'or')}. Add ${missing.length > 1 ? 'them' : 'one'}.`,
    };
  },
};
