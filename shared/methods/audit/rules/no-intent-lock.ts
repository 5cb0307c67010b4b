import { quote } from '../../../base/quote';
import { headingSpan } from '../../../core/sections';
import type { Rule } from '../../../core/types';
import { guardsOf, overrideIn } from '../facts/guards';
import { foundInRoadmap } from '../facts/roadmap';
import { verdictsOf } from '../facts/verdicts';
import { finishedSection } from './hollow-section';
import { report } from './sample';

const RACE = /\b(?:race|sync|late|stale|revert|overwrit)/i;
const UNLOCKED =
  '| Variable | Passive store? | Intent lock? |\n| --- | --- | --- |\n| `volume` | Yes | No |\n\n## Sovereignty Roadmap\n\n';

export const noIntentLock: Rule = {
  id: 'audit/no-intent-lock',
  severity: 'warning',
  kinds: ['audit'],
  wording: true,
  summary: 'Where an intent lock is missing, the roadmap adds one.',
  why: 'One owner is not enough if a sync that left before the click can still overwrite it. The cure is an id on each intent, and dropping or queueing whatever is older. A step that lets a sync win over a pending intent is reported too. A missing lock is advice unless the matrix gives a race as the risk.',
  example: {
    bad: report('Sovereignty Evaluation', `${UNLOCKED}1. Make the controller the owner of \`volume\`.`),
    good: report('Sovereignty Evaluation', `${UNLOCKED}1. Drop syncs whose intent id is older than the active one.`),
  },
  *check(context) {
    for (const span of foundInRoadmap(context, overrideIn))
      yield {
        span,
        message:
          'This lets an older update overwrite what the user has just done. Compare intent ids, and drop or queue what is older.',
      };
    const section = finishedSection(context, 'sovereignty-roadmap');
    const failed = verdictsOf(context).filter(({ test, passes, row }) => test === 'lock' && !passes && row.contested);
    const racing = failed.find(({ row }) => RACE.test(row.fields.risk?.text ?? ''));
    const unlocked = racing ?? failed[0];
    if (!section || !unlocked || guardsOf(context).length > 0) return;
    yield {
      span: headingSpan(section),
      severity: racing ? 'warning' : 'info',
      message: `${quote(unlocked.row.variable)} has no intent lock, and no step adds one. Tag each intent with an id and drop or queue older syncs.`,
      related: [{ span: unlocked, message: 'The missing lock is recorded here.' }],
    };
  },
};
