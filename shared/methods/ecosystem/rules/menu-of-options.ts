import { quote } from '../../../base/quote';
import { writtenPassages } from '../../../core/sections';
import type { Rule } from '../../../core/types';
import { workstreamsOf } from '../facts';
import { openMenuIn } from '../facts/choices';

const DECIDING_SECTIONS = ['cross-cutting', 'build-sequence'];

export const menuOfOptions: Rule = {
  id: 'ecosystem/menu-of-options',
  severity: 'warning',
  kinds: ['ecosystem'],
  wording: true,
  summary: 'Each decision has one recommended approach.',
  why: `Approving a menu approves nothing: whoever builds the workstream makes the choice later, alone.

Alternatives are fine beside a choice, and under the open questions.`,
  example: {
    bad: '## Workstream A: Clock (deep)\n\n- Option A: sync over NTP.\n- Option B: take the time from each server reply.\n',
    good: '## Workstream A: Clock (deep)\n\nRecommended: take the time from each server reply, because NTP is blocked on site.\n',
  },
  *check(context) {
    const scopes = [...new Map(workstreamsOf(context).map(({ start, passages }) => [start, passages])).values()];
    if (scopes.length === 0) scopes.push(writtenPassages(context, 'workstreams'));
    for (const passages of [...scopes, ...DECIDING_SECTIONS.map((id) => writtenPassages(context, id))]) {
      const menu = openMenuIn(passages);
      if (menu)
        yield {
          span: menu,
          message: `${quote(menu.text, 40)} leaves a choice open. Recommend one approach and give its reason in a line.`,
        };
    }
  },
};
