import { distinct, grouped } from '../../../base/markdown';
import { unreadSection as unread, type Rows } from '../../../checks/structure/add-table';
import { waiverFor } from '../../../checks/structure/hollow-sections';
import { writtenSections } from '../../../core/sections';
import type { PlanContext, Rule } from '../../../core/types';
import { inEnglish } from '../../../language/english';
import { specOf } from '../../../language/sections';
import { ownershipOf, triggersOf, type Role } from '../facts';
import { ANSWERS } from '../facts/answers';
import { domainKey } from '../facts/names';
import { ROLE_OF_FIELD } from '../facts/roles';
import { entriesFor } from '../facts/sections';
import { blurredCache } from './blurred-cache';
import { incompleteEffectAudit } from './incomplete-effect-audit';
import { missingCacheAction } from './missing-cache-action';
import { missingRole } from './missing-role';
import { missingTrigger } from './missing-trigger';
import { noForbiddenTrigger } from './no-forbidden-trigger';
import { noLoopTest } from './no-loop-test';
import { finishedSection } from './support';

function ownershipRows(context: PlanContext): Rows {
  return grouped(ownershipOf(context), ({ domain }) => domain && domainKey(domain)).map((claims) => {
    const parties = (role: Role): string =>
      distinct(claims.flatMap((claim) => (claim.role === role ? claim.owner.text : []))).join(', ');
    const roles = Object.entries(ROLE_OF_FIELD).map(([field, role]) => [field, parties(role)] as const);
    return { state: claims[0].domain?.text, ...Object.fromEntries(roles) };
  });
}

const triggerRows =
  (wanted: string) =>
  (context: PlanContext): Rows =>
    triggersOf(context)
      .filter(({ verdict }) => verdict === wanted)
      .map(({ signal, source, action }) => ({ signal: signal?.text, source: source?.text, action: action?.text }));

/** Where one of the `gaps` says what is lacking, the section was read. */
type Owed = readonly [what: string, gaps: readonly Rule[], rows?: (context: PlanContext) => Rows];

const SECTIONS: Readonly<Record<keyof typeof ANSWERS, Owed>> = {
  ownership: ['who owns each piece of state', [missingRole], ownershipRows],
  'allowed-triggers': ['the triggers of start-up and the other actions', [missingTrigger], triggerRows('allowed')],
  'forbidden-triggers': ['a forbidden signal', [noForbiddenTrigger], triggerRows('forbidden')],
  'cache-reconnect': ['what updates the cache, what is sent and what is replayed', [missingCacheAction, blurredCache]],
  'effect-audit': ['which effects are kept from mirrored state', [incompleteEffectAudit]],
  'test-plan': ['a test against loops', [noLoopTest]],
};

const MODEL = '## Ownership Model\n\nThe basket is the business of the till.\n';

export const unreadSection: Rule = {
  id: 'stateful/unread-section',
  severity: 'info',
  kinds: ['stateful'],
  summary: 'The answer that a section owes can be read from it.',
  why: 'Prose is welcome, but what cannot be read from it is not checked, and its question on the checklist stays open. The fix leaves your words as they are and adds a table below them, filled with what could be read. Tables and labels are read exactly, and in any language once `headings` names them.',
  example: { bad: MODEL, good: `${MODEL}\n| State | Owner |\n| --- | --- |\n| Basket | Till |\n` },
  *check(context) {
    for (const id of Object.keys(SECTIONS) as (keyof typeof SECTIONS)[]) {
      if (ANSWERS[id](context) || waiverFor(context, id)) continue;
      const isForeign = !inEnglish(context) && entriesFor(context, id).length === 0;
      const section = isForeign ? writtenSections(context, id)[0] : finishedSection(context, id);
      const spec = specOf(context, id);
      const [what, gaps, rows] = SECTIONS[id];
      // Where the notation is there already, another table would not help.
      const isNoted = entriesFor(context, id).some(
        ({ width, passages, notation }) =>
          width > 1 && passages.slice(width, 2 * width).every(({ inline }) => notation.fieldOf(inline.text)),
      );
      const isReported = (): boolean => gaps.some((rule) => [...rule.check(context)].length > 0);
      if (section && spec && !isNoted && !isReported())
        yield unread(context, spec, section, what, rows?.(context) ?? []);
    }
  },
};
