import type { Rule } from '../../../core/types';
import { isStranger } from '../facts/substance';
import { isAiry, type Vagueness, readAction } from '../facts/wording/actions';
import { samplePlan } from './support/samples';
import { actionsIn } from './support/texts';

const MESSAGES: Record<Vagueness, string> = {
  undecided: 'This action leaves a decision open. Decide now, and write down the change itself.',
  'open-ended': 'This action leaves it to the reader where to stop. List exactly what to change.',
  goal: 'This action names a goal, but not the change. Say what to edit, delete or run, and where.',
  'no-target': 'This action does not say which things it means. Name the file, setting or command.',
};

export const vagueAction: Rule = {
  id: 'step/vague-action',
  severity: 'warning',
  kinds: ['step'],
  wording: true,
  summary: 'Each action names what to do, and to what.',
  why: 'An action is executed by someone who knows only the mission and this block. "Tidy the helpers" makes them guess. A verb such as "fix" or "improve" is fine once the line says how, and a target needs no path if it is plain ("restart the nginx service").',
  example: {
    bad: samplePlan({ actions: '- action: Tidy up the fax code' }),
    good: samplePlan({ actions: '- action: Remove the `sendFax` export from src/index.js' }),
  },
  *check(context) {
    for (const { entry } of actionsIn(context.plan)) {
      const { words } = entry;
      const reading = readAction(words.inline);
      const isForeign = reading === 'unread' && isAiry(words.inline) && isStranger(context, words.inline);
      if (reading === 'concrete' || (reading === 'unread' && !isForeign)) continue;
      yield { span: words, message: MESSAGES[reading === 'unread' ? 'no-target' : reading] };
    }
  },
};
