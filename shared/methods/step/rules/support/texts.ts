import type { Entry, Located, Plan, Step } from '../../../../document/model';
import { placeholdersIn } from '../../../../document/placeholders';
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
