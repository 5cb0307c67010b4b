import type { Rule } from '../../../core/types';
import { matrixOf } from '../facts';
import { headingSpan, writtenPassages, writtenSections } from '../../../core/sections';
import { paraphraseTest, wordsOf } from '../facts/naming';
import { cue } from '../../../document/points';
import type { Inline } from '../../../document/model';
import { absence } from '../../../checks/structure/absence';
import { rowText } from './cells';
import { staysGeneral } from './general';
import { report } from './sample';

const SAYS_LITTLE =
  /^(?:races?|risks?|conditions?|states?|sync\w*|high|medium|moderate|none|both|some|when|with|that|this|from|have|more|than|there|could|would|should|nothing|system|issues?|problems?|possible|places?|between|after|while|times?|code|logic)$/;

/** The first letters of each telling word, so that "submission" meets `isSubmitting`. */
function rootsOf(text: string): string[] {
  return wordsOf(text)
    .filter((word) => (word.length > 3 || word === 'ui') && !SAYS_LITTLE.test(word))
    .map((word) => word.slice(0, 5));
}

/** Two things that happen at once are a place in themselves. */
const tellsOfRace = cue(/\w (?:while|during|just (?:before|after)|at the same time as) \w/);

/** Code, a link, or a row's number or tag. */
function pointsAtSomething({ code, links, text }: Inline): boolean {
  return code.length > 0 || links.length > 0 || /\b(?:rows? |[A-Z]-?)\d/.test(text);
}

export const vagueFragility: Rule = {
  id: 'audit/vague-fragility',
  severity: 'warning',
  kinds: ['audit'],
  wording: true,
  summary: 'Systemic fragility points at a place in the system.',
  why: 'The section answers where a race is most likely. It has to name a variable, an owner, a symptom from the matrix or a piece of code, or nobody knows where to look first. A section that seems specific, in words that the matrix does not use, gets advice only.',
  example: {
    bad: report('Systemic Fragility', 'There may be some race conditions.'),
    good: report('Systemic Fragility', 'The worst race is on `volume`.'),
  },
  *check(context) {
    const [section] = writtenSections(context, 'systemic-fragility');
    const { rows } = matrixOf(context);
    const passages = writtenPassages(context, 'systemic-fragility');
    if (!section || !rows.some(({ contested }) => contested)) return;
    if (passages.some(({ inline }) => pointsAtSomething(inline)) || rows.some(paraphraseTest(passages))) return;
    if (passages.some(({ inline }) => tellsOfRace(inline) && !staysGeneral(inline))) return;
    const known = new Set(rows.flatMap((row) => rootsOf(rowText(row))));
    if (passages.some(({ inline }) => rootsOf(inline.text).some((root) => known.has(root)))) return;
    yield {
      span: headingSpan(section),
      ...absence(
        passages.every(({ inline }) => staysGeneral(inline)),
        'This names no variable, owner or file. Say where a race is most likely, and what it does to the user.',
      ),
    };
  },
};
