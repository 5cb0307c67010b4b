import type { Rule } from '../../../core/types';
import { proofOf } from '../facts';
import { headingSpan } from '../../../core/sections';
import { addLabel } from './add-label';
import { isHollow } from './hollow-section';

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
    const proof = proofOf(context);
    if (proof?.onceOnly) {
      yield {
        span: proof.onceOnly,
        message: 'This proof cannot be run again. Give one that anybody can repeat, with its command.',
      };
      return;
    }
    if (!proof || proof.commands.length > 0 || isHollow(context, 'definition-of-done')) return;
    const span = headingSpan(proof.section);
    const fixes = addLabel(context, 'definition-of-done.command', 'what proves it end to end', proof.section);
    yield proof.isProcedure
      ? {
          span,
          fixes,
          severity: 'info',
          message:
            'This proof gives no command. Put what can be scripted into a command, so that every run is the same.',
        }
      : {
          span,
          fixes,
          message:
            'The definition of done has nothing to run. Give the command that proves it end to end, and what it should print.',
        };
  },
};
