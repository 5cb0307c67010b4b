import type { Rule } from '../../engine/types';
import { matrixOf } from '../../facts/audit';
import { headingSpan, writtenPassages, writtenSections } from '../../facts/sections';
import { paraphraseTest, wordsOf } from '../../facts/audit/naming';
import { report } from './sample';

export const vagueFragility: Rule = {
  id: 'audit/vague-fragility',
  severity: 'warning',
  kinds: ['audit'],
  wording: true,
  summary: 'Systemic fragility points at a place in the system.',
  why: 'The section answers where a race is most likely. It has to name a variable, an owner or a piece of code, or nobody knows where to look first.',
  example: {
    bad: report('Systemic Fragility', 'There may be some race conditions.'),
    good: report('Systemic Fragility', 'The worst race is on `volume`.'),
  },
  *check(context) {
    const [section] = writtenSections(context, 'systemic-fragility');
    const { rows } = matrixOf(context);
    const passages = writtenPassages(context, 'systemic-fragility');
    if (!section || !rows.some(({ contested }) => contested) || rows.some(paraphraseTest(passages))) return;
    if (
      passages.some(
        ({ inline }) => inline.code.length > 0 || inline.links.length > 0 || /\b(?:rows? |[A-Z]-?)\d/.test(inline.text),
      )
    )
      return;
    const owners = new Set(rows.flatMap((row) => row.owners.flatMap(wordsOf)));
    if (passages.some(({ inline }) => wordsOf(inline.text).some((word) => owners.has(word)))) return;
    yield {
      span: headingSpan(section),
      message: 'This names no variable, owner or file. Say where a race is most likely, and what it does to the user.',
    };
  },
};
