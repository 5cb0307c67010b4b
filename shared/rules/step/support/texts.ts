import type { Entry, Inline, Located, Piece, Plan, Step } from '../../../plan/model';
import { sentencesOf } from '../../../facts/step/sentences';
import { placeholdersIn } from '../../../plan/placeholders';
import { partsNamed, perPlan } from './tags';

export const isWritten = ({ words }: Entry): boolean =>
  words.end > words.start && placeholdersIn(words.inline).length === 0;

export interface Action {
  readonly block: Step;
  readonly entry: Entry;
}

/** Tests, empty items and our own placeholders are left to other rules. */
export const actionsIn: (plan: Plan) => readonly Action[] = perPlan(({ tagged }) => {
  const actions: Action[] = [];
  for (const block of tagged.steps) {
    for (const { entries } of partsNamed(block, 'actions')) {
      for (const entry of entries) if (entry.label !== 'test' && isWritten(entry)) actions.push({ block, entry });
    }
  }
  return actions;
});

/** Text that reaches whoever executes the plan. */
export interface PromptText {
  readonly role: 'mission' | 'intro' | 'action' | 'test' | 'criterion';
  readonly located: Located;
}

export const promptTexts: (plan: Plan) => readonly PromptText[] = perPlan(({ tagged }) => {
  const texts = tagged.missions.map(({ content }): PromptText => ({ role: 'mission', located: content }));
  for (const block of tagged.steps) {
    for (const { content } of partsNamed(block, 'intro')) texts.push({ role: 'intro', located: content });
    for (const { words, label } of block.work)
      texts.push({ role: label === 'test' ? 'test' : 'action', located: words });
    for (const { words } of block.criteria) texts.push({ role: 'criterion', located: words });
  }
  return texts;
});

/** A match with the words of its sentence on either side. */
export interface Phrase extends Piece {
  readonly before: string;
  readonly after: string;
}

const REACH = 240;

/** The first match in each sentence that `accept` keeps. The pattern must be global. */
export function phrasesIn(
  inline: Inline,
  source: string,
  pattern: RegExp,
  accept: (phrase: Phrase) => boolean,
): Phrase[] {
  if (source.search(pattern) < 0) return [];
  return sentencesOf(inline).flatMap(({ from: start, to: end }) => {
    for (const { index, 0: text } of source.slice(start, end).matchAll(pattern)) {
      const [from, to] = [start + index, start + index + text.length];
      const before = inline.text.slice(Math.max(start, from - REACH), from);
      const phrase = { text, from, to, before, after: inline.text.slice(to, Math.min(end, to + REACH)) };
      if (accept(phrase)) return [phrase];
    }
    return [];
  });
}
