import { clausesOf } from '../../../language/clauses';
import type { Cell, Draft } from '../../../language/entries';
import { anyOf, HISTORY, isBlank, members, NEGATION, opening, split, upTo, type Words } from '../../../language/words';
import { claimsInProse, fromFragment } from './ownership-prose';
import { asMode, modeIn, roleNamed, settingOf, type Claim, type Setting } from './roles';

const ROLE_COLUMN = /^(?:ownership )?(?:roles?|kind|type|access|relationship)$/i;
const PARTY_COLUMN = opening(
  'components?|part(?:y|ies|icipants?)?|who$|actors?|process(?:es)?|holders?|held by|services?|modules?|devices?|nodes?|side|surface|system',
);
const DOMAIN_COLUMN = anyOf('state|domains?|data|^what$|^of$|^for$');
/** A heading that is a verb takes the row's party as its subject, so its cells hold state. */
const VERB_COLUMN = /^(?:may |can )?(?:owns?|writes?|mirrors|reads?|caches|commands)$/i;

export const NAMES_NOBODY = /^(?:\[TODO: |(?:yes|same|as above|ditto)\b)/i;

interface Layout extends Readonly<Record<'role' | 'mode' | 'party' | 'domain', Cell | undefined>> {
  /** Cells whose column heading names a role or a mode. */
  readonly holders: readonly Cell[];
  /** The other cells, whose sentences may say more. */
  readonly remarks: readonly Cell[];
}

export function layoutOf(all: readonly Cell[], { notation }: Setting): Layout {
  const cells = all.filter(({ column }) => !NEGATION.test(column.text) && !HISTORY.test(column.text));
  const find = (pattern: RegExp): Cell | undefined => cells.find(({ column }) => pattern.test(column.text));
  const role = find(ROLE_COLUMN);
  const mode = cells.find(({ field }) => field === 'mode');
  const party = find(PARTY_COLUMN) ?? (role && find(/^owner$/i));
  const others = cells.filter((cell) => cell !== role && cell !== mode && cell !== party);
  const holders = others.filter(
    ({ column, field }) => field !== 'state' && (roleNamed(column.text, notation) || /\bmode$/i.test(column.text)),
  );
  const unnamed = others.filter((cell) => !holders.includes(cell));
  const first = unnamed[0] === cells[0] ? unnamed[0] : undefined;
  const named = unnamed.find(({ column, field }) => field === 'state' || DOMAIN_COLUMN.test(column.text));
  const isParty = first && first !== named && !party && (role ?? find(/^owns$/i));
  const remarks = unnamed.filter((cell) => cell !== named && (cell !== first || (named && !isParty)));
  return {
    role,
    mode,
    party: isParty ? first : party,
    domain: named ?? (isParty ? undefined : first),
    holders,
    remarks,
  };
}

export function claimsInRow(cells: readonly Cell[], outer: Setting): Draft<Claim>[] {
  const { role, mode, party, domain, holders, remarks } = layoutOf(cells, outer);
  const row: Setting = {
    notation: outer.notation,
    domain: domain?.words,
    mode: asMode(mode?.words) ?? (domain && modeIn(domain.words)) ?? outer.mode,
  };
  // "Queue (cached)" is a row about a copy.
  const copyRole = roleNamed(/\(([\w -]{1,20})\)$/.exec(domain?.words.text ?? '')?.[1] ?? '');
  // A row such as "Kiosk | mirror-only | the queue".
  const settings = role
    ? members(role.words).map((name) => settingOf([name], row))
    : holders.length === 0 && domain
      ? [{ ...row, role: outer.role ?? 'steady-state' }]
      : [];
  const rowRole = settings[0]?.role === 'steady-state' ? undefined : settings[0]?.role;
  const remarked = { ...row, party: party?.words, role: rowRole, isTopicNearest: true };
  const held = holders.flatMap((cell) => {
    const named = settingOf([cell.column], row);
    const own = (named.role === 'steady-state' && copyRole) || (named.role ?? 'steady-state');
    const holdsState = party && (!domain || VERB_COLUMN.test(cell.column.text));
    const state = holdsState ? undefined : (row.domain ?? named.domain);
    return claimsInCell(cell, { ...named, role: own, party: holdsState ? party.words : undefined, domain: state });
  });
  return [
    ...settings.flatMap((each) => (party && each.role ? claimsInCell(party, { ...each, party: undefined }) : [])),
    ...held,
    ...remarks.flatMap(({ sentences }) => claimsInProse(sentences, remarked)),
  ];
}

/** The cells of a row that are there to name its writer. */
export function writerCells(cells: readonly Cell[], setting: Setting): Cell[] {
  const { role, party, holders } = layoutOf(cells, setting);
  const writes = ({ text }: Words): boolean => roleNamed(text, setting.notation) === 'steady-state';
  if (party) return role && writes(role.words) ? [party] : [];
  return holders.filter(({ column }) => writes(column));
}

function claimsInCell({ words, sentences }: Cell, setting: Setting): Draft<Claim>[] {
  const [first] = sentences;
  if (!first || isBlank(words.text) || NAMES_NOBODY.test(words.text)) return [];
  const [clause] = clausesOf(upTo(first.body, /, whichever /));
  if (first.label || (clause?.verb && clause.tense !== 'order') || /, which /.test(first.body.text))
    return claimsInProse(sentences, setting);
  return split(first.body, /; /g).flatMap((part) =>
    fromFragment(part, setting).map((claim) => ({ ...claim, statement: words })),
  );
}
