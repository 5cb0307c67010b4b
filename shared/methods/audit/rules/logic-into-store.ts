import { quote } from '../../../base/quote';
import { writtenPassages } from '../../../core/sections';
import type { Rule } from '../../../core/types';
import { isStore, leakIn, namesLogic } from '../facts/leaks';
import { fieldOf } from '../facts/matrix';
import { fieldAbove, foundInRoadmap } from '../facts/roadmap';

export const logicIntoStore: Rule = {
  id: 'audit/logic-into-store',
  severity: 'error',
  kinds: ['audit'],
  wording: true,
  summary: 'The roadmap moves logic to controllers, not into a store or the UI.',
  why: 'A store that decides is a second owner waiting to happen: that is the leak which the audit looks for. Moving data into a store is fine, and so is a store that refuses an update with an old intent id or version, and a view that checks whether what it needs is ready.',
  example: {
    bad: '## Sovereignty Roadmap\n\n1. Move the end-of-track check into the store.\n',
    good: '## Sovereignty Roadmap\n\n1. Move the end-of-track check from the store to the controller.\n',
  },
  *check(context) {
    const targets = writtenPassages(context, 'sovereignty-roadmap').filter(
      (cell) =>
        fieldAbove(context, cell) === 'to' &&
        isStore(cell.inline) &&
        cell.row?.cells.some(({ inline }) => namesLogic(inline.text)),
    );
    for (const span of [...foundInRoadmap(context, leakIn), ...targets.map(fieldOf)])
      yield {
        span,
        message: `${quote(span.text)} puts logic where only data belongs. Move it to a controller and let the store hold the result.`,
      };
  },
};
