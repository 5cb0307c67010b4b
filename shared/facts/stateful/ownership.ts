import type { PlanContext } from '../../engine/types';
import { perContext } from '../per-context';
import { entriesFor } from './sections';
import { factIn, perEntry, phraseIn, type Draft } from './entries';
import { claimsInProse } from './ownership-prose';
import { settingOf } from './ownership-setting';
import { claimsInRow } from './ownership-table';
import type { Ownership, OwnershipFact } from './types';
import { HISTORY, type Words } from './words';

const NOT_GRANTED = /\b(?:not|never|no)\b[^.]{0,30}$/i;

const read = perEntry(({ sentences, cells, frames }): Draft<Ownership<Words>>[] => {
  if (frames.some(({ text }) => HISTORY.test(text) || NOT_GRANTED.test(text))) return [];
  const setting = settingOf(frames);
  const claims = cells.length > 0 ? claimsInRow(cells, setting) : claimsInProse(sentences, setting);
  return claims.flatMap(({ owners, domains, ...claim }) =>
    owners.flatMap((owner) =>
      (domains.length > 0 ? domains : [undefined]).map((domain) => ({ ...claim, owner, domain })),
    ),
  );
});

/** Who writes, mirrors, commands and caches what, from the ownership section of a plan of any kind. */
export const ownershipOf: (context: PlanContext) => readonly OwnershipFact[] = perContext((context) => {
  const claims: OwnershipFact[] = [];
  for (const entry of entriesFor(context, 'ownership')) {
    for (const { statement, owner, role, domain, mode, basis } of read(entry)) {
      if (entry.introduces && !domain) continue;
      const { start, end, text } = factIn(entry, statement);
      claims.push({
        start,
        end,
        text,
        owner: phraseIn(entry, owner),
        role,
        domain: domain && phraseIn(entry, domain),
        mode: mode && phraseIn(entry, mode),
        basis,
      });
    }
  }
  return claims;
});
