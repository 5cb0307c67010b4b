import { headingSpan } from '../../../core/sections';
import type { Rule } from '../../../core/types';
import { clausesOf } from '../../../language/clauses';
import { sentencesIn } from '../../../language/sentences';
import { triggersOf } from '../facts';
import { statefulSections, unlessNoted } from '../facts/sections';
import { forbiddenSignals } from '../facts/triggers';
import { finishedSection, isReadAs, passagesFor } from './support';

export const noForbiddenTrigger: Rule = {
  id: 'stateful/no-forbidden-trigger',
  severity: 'warning',
  kinds: ['stateful'],
  wording: unlessNoted('forbidden-triggers'),
  summary: 'The plan names at least one signal that must not restart or reset anything.',
  why: 'Loops come from the signals that nobody thought to rule out. "Nothing should restart the till" and "anything not listed above" rule out nothing that a test could check. Start with whatever the owner reports back: status, telemetry and acknowledgements. The rule speaks only where it has read every statement of the section.',
  example: {
    bad: '## Forbidden Triggers\n\n- Nothing should reset the basket.\n',
    good: '## Forbidden Triggers\n\n- A printer heartbeat must not reset the basket.\n',
  },
  *check(context) {
    const section = finishedSection(context, 'forbidden-triggers');
    if (!section || forbiddenSignals(context).length > 0) return;
    const isShared = statefulSections(context, 'allowed-triggers').includes(section);
    const read = triggersOf(context).filter(({ signal, verdict }) => signal && (verdict === 'forbidden' || isShared));
    const isPlain = passagesFor(context, 'forbidden-triggers').every(({ inline }) =>
      sentencesIn(inline).every(({ body }) => clausesOf(body).length === 1),
    );
    if (!isReadAs(context, 'forbidden-triggers', read) || !(isPlain || isShared)) return;
    yield {
      span: headingSpan(section),
      message:
        'No signal is forbidden here. Name at least one, such as a status report, and the start-up or reset that it must not cause.',
    };
  },
};
