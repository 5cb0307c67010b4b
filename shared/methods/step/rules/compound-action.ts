import type { Rule } from '../../../core/types';
import { replace } from '../../../base/edits';
import { perInline } from '../../../document/inline';
import { spanIn } from '../../../base/spans';
import { samplePlan } from './support/samples';
import { indentAt } from './support/tags';
import { actionsIn } from './support/texts';

const OPERATION =
  'delete|remove|drop|add|create|rename|move|copy|replace|update|bump|upgrade|set|run|install|uninstall|restart|regenerate|rebuild|deploy|rewrite|edit|change';
const NEXT_ACTION = new RegExp(
  String.raw`(?:,? (?:and )?then|,? and also|, and|[;.](?: then| also)?) (?=(?:${OPERATION}) )`,
  'i',
);

const jointIn = perInline(({ prose }) =>
  NEXT_ACTION.exec(prose.replace(/"[^"]{0,200}"|\([^()]{0,200}\)/g, (aside) => '_'.repeat(aside.length))),
);

export const compoundAction: Rule = {
  id: 'step/compound-action',
  severity: 'info',
  kinds: ['step'],
  wording: true,
  summary: 'Each line holds one action.',
  why: 'CVM keeps track of actions line by line, so the second half of a line is easily left undone. The rule looks for a second instruction after "then", a semicolon or ", and".',
  example: {
    bad: samplePlan({ actions: '- action: Delete src/fax.js, then run `npm uninstall efax`' }),
    good: samplePlan({ actions: '- action: Delete src/fax.js\n- action: Run `npm uninstall efax`' }),
  },
  *check({ plan }) {
    for (const { entry } of actionsIn(plan)) {
      const { start, words } = entry;
      const joint = jointIn(words.inline);
      if (!joint) continue;
      const to = joint.index + joint[0].length;
      const gap = spanIn(words, { from: joint.index, to: to + 1 });
      const line = `\n${indentAt(plan, start)}- action: ${words.inline.text.charAt(to).toUpperCase()}`;
      yield {
        span: { start: gap.end - 1, end: words.end },
        message: 'A second action starts here. Give it a line of its own.',
        fixes: [{ title: 'Split the line', edits: [replace(plan, gap, line)] }],
      };
    }
  },
};
