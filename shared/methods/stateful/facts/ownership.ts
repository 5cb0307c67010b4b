import type { PlanContext } from '../../../core/types';
import { flatMap } from '../../../document/lists';
import type { Span } from '../../../document/model';
import { perContext } from '../../../core/per-context';
import { entriesFor } from './sections';
import { factIn, isStatement, perEntry, phraseIn, type Content, type Draft } from '../../../language/entries';
import { claimsInProse } from './ownership-prose';
import { settingOf } from './ownership-setting';
import { claimsInRow, layoutOf } from './ownership-table';
import type { Ownership, OwnershipFact } from './types';
import { HISTORY, opening, type Words } from '../../../language/words';

const NOT_GRANTED = /\b(?:not|never|no)\b[^.]{0,30}$/i;

function claimsIn({ sentences, cells, frames }: Content): Draft<Ownership<Words>>[] {
  if (frames.some(({ text }) => HISTORY.test(text) || NOT_GRANTED.test(text))) return [];
  const setting = settingOf(frames);
  const claims = cells.length > 0 ? claimsInRow(cells, setting) : claimsInProse(sentences, setting);
  return claims.flatMap(({ owners, domains, ...claim }) =>
    owners.flatMap((owner) =>
      (domains.length > 0 ? domains : [undefined]).map((domain) => ({ ...claim, owner, domain })),
    ),
  );
}

const DENIES = /^(?:\S+ ){0,4}(?:not|never|no|nobody|nothing|none|cannot)\b/i;
const REMARKS = opening(
  'notes?|why|reasons?|rationale|comments?|remarks?|details?|description|files?|where|location|#',
);

function unreadIn(
  { words, sentences, cells, frames }: Content,
  claims: readonly Draft<unknown>[],
): Draft<{ readonly wording: string }>[] {
  const wordingOf = (...parts: readonly (Words | undefined)[]): string =>
    parts.map((part) => part?.text ?? '').join(' ');
  if (cells.length > 0) {
    const { holders, ...keys } = layoutOf(cells);
    const placed = new Set([...holders, ...Object.values(keys)]);
    if (claims.length === 0) return [{ statement: words, wording: wordingOf(...cells.map((cell) => cell.words)) }];
    return cells
      .filter((cell) => holders.length > 0 && !placed.has(cell) && !REMARKS.test(cell.column.text))
      .map(({ column }) => ({ statement: words, wording: column.text }));
  }
  return sentences
    .filter(
      ({ label, body }) =>
        !claims.some(({ statement }) => statement === body) &&
        !settingOf(label ? [label, ...frames] : frames).role &&
        !HISTORY.test(body.text) &&
        !DENIES.test(body.text),
    )
    .map(({ label, body }) => ({ statement: body, wording: wordingOf(frames[0], label, body) }));
}

const read = perEntry((content) => {
  const claims = claimsIn(content);
  let unread: ReturnType<typeof unreadIn> | undefined;
  return { claims, unread: () => (unread ??= unreadIn(content, claims)) };
});

/** A sentence, row or column that gave no fact. It may name a role in words that we do not know. */
export interface Unread extends Span {
  /** With its label. For a column, the heading. */
  readonly wording: string;
  /** In running text, and not in an item, a row or a paragraph with a bold lead. */
  readonly isProse: boolean;
}

export function unreadOwnership(context: PlanContext): readonly Unread[] {
  return flatMap(entriesFor(context, 'ownership').filter(isStatement), (entry) =>
    read(entry)
      .unread()
      .map(({ statement, wording }) => {
        const { start, end } = factIn(entry, statement);
        const [own] = entry.passages;
        return { start, end, wording, isProse: entry.width === 0 && !own?.item && own?.inline.strong[0]?.from !== 0 };
      }),
  );
}

/** Who writes, mirrors, commands and caches what, from the ownership section of a plan of any kind. */
export const ownershipOf: (context: PlanContext) => readonly OwnershipFact[] = perContext((context) => {
  const claims: OwnershipFact[] = [];
  for (const entry of entriesFor(context, 'ownership')) {
    for (const { statement, owner, role, domain, mode, basis } of read(entry).claims) {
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
