import { headingSpan } from '../../../core/sections';
import type { Rule } from '../../../core/types';
import { proofOf } from '../facts/proof';
import { addLabel } from './add-label';
import { finishedSection } from './hollow-section';

export const proofWithoutCommand: Rule = {
  id: 'ecosystem/proof-without-command',
  severity: 'warning',
  kinds: ['ecosystem'],
  summary: 'The definition of done can be run again.',
  why: `"Merged" and "signed off" say that work was done, not that it works. A proof is something that a stranger can run and watch pass or fail.

Steps to carry out by hand get advice only, since some proofs need real hardware. So does a job or script that is given by name alone.`,
  example: {
    bad: '## Definition of done\n\nAll workstreams are merged.\n',
    good: '## Definition of done\n\n`npm run proof:drift` opens a locker whose clock is an hour slow.\n',
  },
  *check(context) {
    const { onceOnly, commands, isProcedure } = proofOf(context);
    const section = finishedSection(context, 'definition-of-done');
    if (onceOnly)
      yield {
        span: onceOnly,
        message: 'This proof cannot be run again. Give one that anybody can repeat, with its command.',
      };
    else if (section && commands.length === 0)
      yield {
        span: headingSpan(section),
        fixes: addLabel(context, 'definition-of-done.command', 'what proves it end to end', section),
        severity: isProcedure ? 'info' : 'warning',
        message: isProcedure
          ? 'This proof gives no command. Put what can be scripted into a command, so that every run is the same.'
          : 'The definition of done has nothing to run. Give the command that proves it end to end, and what it should print.',
      };
  },
};
