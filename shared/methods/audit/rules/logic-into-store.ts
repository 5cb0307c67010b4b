import type { Rule } from '../../../core/types';
import { isLeakTarget, leakIn } from '../facts/leaks';
import { tellsOfToday } from '../facts/roadmap';
import { writtenPassages } from '../../../core/sections';
import { spanIn } from '../../../base/spans';
import { quote } from '../../../base/quote';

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
    for (const passage of writtenPassages(context, 'sovereignty-roadmap')) {
      const { text } = passage.inline;
      const leak = isLeakTarget(passage) ? { text, from: 0, to: text.length } : leakIn(passage.inline);
      if (leak && !tellsOfToday(passage))
        yield {
          span: spanIn(passage, leak),
          message: `${quote(leak.text)} puts logic where only data belongs. Move it to a controller and let the store hold the result.`,
        };
    }
  },
};
