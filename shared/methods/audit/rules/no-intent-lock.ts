import type { Rule } from '../../../core/types';
import { evaluationsOf } from '../facts';
import { headingSpan, writtenPassages, writtenSections } from '../../../core/sections';
import { yesOrNo } from '../facts/owners';
import { anyOf, cue } from '../../../document/points';
import { quote } from '../../../base/quote';
import { report } from './sample';

const UNLOCKED =
  '| Variable | Passive store? | Intent lock? |\n| --- | --- | --- |\n| `volume` | Yes | No |\n\n## Sovereignty Roadmap\n\n';
const guard = cue(
  anyOf(String.raw`\w*intent\w*|lock\w*|latch\w*|stale|older|late|sequence|revision|version|epoch|timestamps?|pending`),
  'text',
);

export const noIntentLock: Rule = {
  id: 'audit/no-intent-lock',
  severity: 'info',
  kinds: ['audit'],
  wording: true,
  summary: 'Where an intent lock is missing, the roadmap adds one.',
  why: 'One owner is not enough if a sync that left before the click can still overwrite it. The cure is an id on each intent, and dropping or queueing whatever is older.',
  example: {
    bad: report('Sovereignty Evaluation', `${UNLOCKED}1. Make the controller the owner of \`volume\`.`),
    good: report('Sovereignty Evaluation', `${UNLOCKED}1. Drop syncs whose intent id is older than the active one.`),
  },
  *check(context) {
    const [section] = writtenSections(context, 'sovereignty-roadmap');
    const unlocked = evaluationsOf(context).find(
      ({ answers }) => yesOrNo(answers['intent-lock']?.text ?? '') === false,
    );
    if (!section || !unlocked || writtenPassages(context, 'sovereignty-roadmap').some(({ inline }) => guard(inline)))
      return;
    yield {
      span: headingSpan(section),
      message: `${quote(unlocked.variable.text)} has no intent lock, and no step adds one. Tag each intent with an id and drop or queue older syncs.`,
      related: [
        { span: unlocked.answers['intent-lock'] ?? unlocked.variable, message: 'The missing lock is recorded here.' },
      ],
    };
  },
};
