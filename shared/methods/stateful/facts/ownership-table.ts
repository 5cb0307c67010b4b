import { clausesOf } from '../../../language/clauses';
import type { Cell } from '../../../language/entries';
import { fromFragment } from './ownership-fragment';
import { claimsInProse } from './ownership-prose';
import { settingOf, type Setting } from './ownership-setting';
import { asMode, modeIn, namesIn, roleNamed, type Claim } from './roles';
import { anyOf, isBlank, members, NEGATION, opening, split, HISTORY, type Words } from '../../../language/words';

const ROLE_COLUMN = /^(?:ownership )?(?:roles?|kind|type|access|relationship)$/i;
const MODE_COLUMN = /^(?:(?:runtime |in )?modes?|when|phase|applies|condition)\b(?!.{0,30}(?:owner|writer))/i;
const PARTY_COLUMN = opening(
  'components?|part(?:y|ies|icipants?)?|who$|actors?|process(?:es)?|holders?|held by|services?|modules?|devices?|nodes?|side|surface|system',
);
const DOMAIN_COLUMN = anyOf('state|domains?|data|fields?|variables?|resources?|values?|^what$|^of$|^for$');
/** A heading that is a verb takes the row's party as its subject, so its cells hold state. */
const VERB_COLUMN = /^(?:may |can )?(?:owns?|writes?|mirrors|reads?|caches|commands)$/i;

export interface Layout {
  readonly role: Cell | undefined;
  readonly mode: Cell | undefined;
  readonly party: Cell | undefined;
  readonly domain: Cell | undefined;
  /** Cells whose column heading names a role. */
  readonly holders: readonly Cell[];
}

export function layoutOf(cells: readonly Cell[]): Layout {
  const find = (pattern: RegExp): Cell | undefined => cells.find(({ column }) => pattern.test(column.text));
  const role = find(ROLE_COLUMN);
  const mode = find(MODE_COLUMN);
  const party = find(PARTY_COLUMN) ?? (role && find(/^owner$/i));
  const others = cells.filter((cell) => cell !== role && cell !== mode && cell !== party);
  const holders = others.filter(
    ({ column }) =>
      (roleNamed(column.text) || /\bmode$/i.test(column.text)) &&
      !NEGATION.test(column.text) &&
      !HISTORY.test(column.text),
  );
  const unnamed = others.filter((cell) => !holders.includes(cell));
  const first = unnamed[0] === cells[0] ? unnamed[0] : undefined;
  const isParty = first && !party && !DOMAIN_COLUMN.test(first.column.text) && (role ?? find(/^owns$/i));
  const domain = unnamed.find(({ column }) => DOMAIN_COLUMN.test(column.text)) ?? (isParty ? undefined : first);
  return { role, mode, party: isParty ? first : party, domain, holders };
}

export function claimsInRow(cells: readonly Cell[], outer: Setting): Claim[] {
  const { role, mode, party, domain, holders } = layoutOf(cells);
  const row: Setting = {
    party: party?.words,
    domain: domain?.words,
    mode: (mode ? asMode(mode.words) : undefined) ?? (domain && modeIn(domain.words)) ?? outer.mode,
  };
  const notes = cells.filter((cell) => ![role, mode, party, domain, ...holders].includes(cell));
  // "Queue (cached)" is a row about a copy.
  const copyRole = roleNamed(/\(([\w -]{1,20})\)$/.exec(domain?.words.text ?? '')?.[1] ?? '');
  const rowRole = role && roleNamed(role.words.text);
  const owner = party && domain && !role && holders.length === 0 ? party : undefined;
  return [
    ...(role && party ? claimsOfRole(role.words, party, row) : []),
    ...(owner ? claimsInCell(owner, { ...row, party: undefined, role: outer.role ?? 'steady-state' }) : []),
    ...holders.flatMap((cell) => {
      const holdsState = party && (!domain || VERB_COLUMN.test(cell.column.text));
      const named = settingOf([cell.column], { mode: row.mode });
      const setting = {
        role: (named.role === 'steady-state' && copyRole) || (named.role ?? 'steady-state'),
        mode: named.mode ?? qualifierOf(cell.column),
      };
      return claimsInCell(
        cell,
        holdsState ? { ...setting, party: row.party } : { ...setting, domain: row.domain ?? named.domain },
      );
    }),
    ...notes
      .filter(({ column }) => !NEGATION.test(column.text) && !HISTORY.test(column.text))
      .flatMap(({ sentences }) =>
        claimsInProse(sentences, { ...row, role: rowRole === 'steady-state' ? undefined : rowRole }),
      )
      .filter((claim) => claim.role === 'steady-state' || !role),
  ];
}

/** "Offline writer" beside "Online writer" names a mode. */
function qualifierOf(column: Words): Words | undefined {
  return /^(?!single|sole|only|steady|state)\S+,? (?:owner|writer)$|^(?:owner|writer), /i.test(column.text)
    ? asMode(column)
    : undefined;
}

/** A row such as "Kiosk | mirror-only | the queue". */
function claimsOfRole(roles: Words, party: Cell, row: Setting): Claim[] {
  return members(roles).flatMap((name) => {
    const { role, domain, mode } = settingOf([name], { ...row, party: undefined });
    if (!role) return [];
    const stated = claimsInCell(party, { role, domain, mode });
    return stated.length > 0 || isBlank(party.words.text)
      ? stated
      : [{ owners: namesIn(party.words), domains: [], role, mode, basis: 'named' as const, statement: party.words }];
  });
}

function claimsInCell({ words, sentences }: Cell, setting: Setting): Claim[] {
  const [first] = sentences;
  if (
    !first ||
    isBlank(words.text) ||
    words.text.startsWith('[TODO: ') ||
    /^(?:yes|same|as above|ditto)\b/i.test(words.text)
  )
    return [];
  if (first.label || clausesOf(first.body).some(({ verb }) => verb)) return claimsInProse(sentences, setting);
  return split(first.body, /; /g).flatMap((part) =>
    fromFragment(part, setting).map((claim) => ({ ...claim, statement: words })),
  );
}
