import type { Entry, Inline, Located, Piece, Plan, Step } from '../../../plan/model';
import { sentencesOf } from '../../../facts/step/sentences';
import { placeholdersIn } from '../../../plan/placeholders';
import { partsNamed } from './tags';

const isWritten = ({ words }: Entry): boolean => words.end > words.start && placeholdersIn(words.inline).length === 0;

/** Tests, empty items and our own placeholders are left to other rules. */
export function actionsOf(block: Step): Entry[] {
  return partsNamed(block, 'actions')
    .flatMap(({ entries }) => entries)
    .filter((entry) => entry.label !== 'test' && isWritten(entry));
}

export function criteriaOf(block: Step): Entry[] {
  return block.criteria.filter(isWritten);
}

/** Text that reaches whoever executes the plan. */
export interface PromptText {
  readonly role: 'mission' | 'intro' | 'action' | 'test' | 'criterion';
  readonly located: Located;
}

export function promptTexts({ tagged }: Plan): PromptText[] {
  return [
    ...tagged.missions.map(({ content }): PromptText => ({ role: 'mission', located: content })),
    ...tagged.steps.flatMap((block): PromptText[] => [
      ...partsNamed(block, 'intro').map(({ content }): PromptText => ({ role: 'intro', located: content })),
      ...block.work.map(({ words, label }): PromptText => ({
        role: label === 'test' ? 'test' : 'action',
        located: words,
      })),
      ...block.criteria.map(({ words }): PromptText => ({ role: 'criterion', located: words })),
    ]),
  ];
}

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
