import type { Setting } from './ownership-setting';
import { domainInLabel, modeIn, nameIn, namesIn, roleInMode, roleNamed, type Found } from './roles';
import type { Role } from './types';
import { cut, isBlank, members, upTo, type Words } from '../../../language/words';

export const ROLE_FRAGMENT =
  /^(?:the )?(?:(?:single|sole|only|startup|steady-state) (?:writer|owner)|owner of|(?:mirror|command|cache|read)-only)\b/i;
const STATE_IN_ASIDE = /\((?![^)]{0,80}(?:[/_.]|\b(?:modes?|only|in|during|while|when|once|until|via|offline)\b))/i;
/** "Queue: the hub (sole writer)". */
const WRITER_IN_ASIDE =
  /^[^(]{1,60}\((?:the )?(?:(?:single|sole|only) (?:writer|owner)\b|(?:authoritative|owner|writer)\))/i;
/** "The kiosk (writes corrections back)". */
const WRITES_IN_ASIDE =
  /\((?:also |may |can )?(?:writes?|overwrites?|corrects?) (?:(?:it|them)(?: too| directly)?\)|too\b|directly\)|(?:(?!no)\w+ ){0,3}back\b(?! (?:via|through|only|by)))/i;
/** "Queue: the hub (owner), the phone (mirror)". */
const READER_IN_ASIDE = /(?<=\()(?:mirror|read-only|replica|cache|commands?)(?:[- ]only)?(?=\)$)/i;
const MAX_NAME_WORDS = 4;

/** A line without a verb: "Startup owner: the hub", "Queue: the hub", "Phone: mirror-only". */
export function fromFragment(words: Words, setting: Setting): Found[] {
  const { party, domain, topic, mode } = setting;
  const ownRole = isBlank(words.text) ? undefined : roleNamed(upTo(words, / \(|, | for | of /).text);
  const holder = party ?? topic;
  if (ownRole && holder && (!setting.role || ROLE_FRAGMENT.test(words.text))) {
    const named = domainInLabel(words) ?? domain;
    const domains = named ? namesIn(named) : [];
    return [{ owners: namesIn(holder), domains, role: ownRole, mode: modeIn(words) ?? mode, basis: 'named' }];
  }
  const role = setting.role ?? (topic && !party && WRITER_IN_ASIDE.test(words.text) ? 'steady-state' : undefined);
  if (!role || isBlank(words.text)) return [];
  if (party) return [{ owners: [party], domains: namesIn(words), role, mode: modeIn(words) ?? mode, basis: 'named' }];
  return partiesIn(words, role, setting);
}

/** "The hub for the queue, the phone for the volume", "Hub (party mode), phone (solo mode)". */
function partiesIn(words: Words, role: Role, { domain, topic, mode }: Setting): Found[] {
  const scope = members(words).filter(({ text }) => / for /.test(text)).length > 1 ? undefined : cut(words, /,? for /);
  const parts = members(scope?.before ?? upTo(words, /,? (?:which|who|not|never|because) /));
  const shared = parts.length === 2 && !nameIn(parts[1] ?? words) ? modeIn(words) : undefined;
  const names = namesIn(scope?.before ?? words).map(({ from }) => from);
  return parts.flatMap((part): Found[] => {
    const owner = nameIn(part);
    if (!owner || owner.text.split(' ').length > MAX_NAME_WORDS || !(names.includes(owner.from) || modeIn(part)))
      return [];
    const named = scope?.after ?? cut(part, / for /)?.after ?? domain ?? topic;
    // With no state named yet, "the desk (cue list)" names it.
    const aside = named ? undefined : cut(part, STATE_IN_ASIDE)?.after;
    const limit = (aside ? undefined : modeIn(part)) ?? (scope && modeIn(scope.after)) ?? shared ?? mode;
    const state = named ?? (aside && upTo(aside, /\)/));
    const claim = { owners: [owner], domains: state ? namesIn(state) : [], mode: limit };
    const ownRole = roleNamed(READER_IN_ASIDE.exec(part.text)?.[0] ?? '');
    if (ownRole && role === 'steady-state') return [{ ...claim, mode, role: ownRole, basis: 'named' }];
    const held: Found = { ...claim, role: roleInMode(role, limit), basis: 'named' };
    const writes = role === 'mirror' && named && WRITES_IN_ASIDE.test(part.text);
    return writes
      ? [
          { ...held, mode },
          { ...claim, mode, role: 'steady-state', basis: 'acts' },
        ]
      : [held];
  });
}
