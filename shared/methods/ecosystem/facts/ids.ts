import { expandRange } from '../../../base/ordinals';

/** What plans call a workstream before its number or letter. */
export const ID_WORD = String.raw`[Ww]ork[ -]?[Ss]treams?|WORK ?STREAMS?|[Ww]ork [Pp]ackages?|[Tt]racks?|[Ss]treams?|[Ll]ayers?|[Ll]anes?|WS|[Ww]s|WP|W`;
export const RANGE_MARK = String.raw`\.{2,3}|…|–|-| to | through `;

const ORDINAL = String.raw`\d{1,2}[a-z]?|[A-Z]`;
const WORDED = String.raw`(?<word>(?:${ID_WORD})[ #-]?)(?:WS[ -]?|W)?(?<ordinal>${ORDINAL})`;
const OWN_PREFIX = String.raw`(?<prefix>[A-Z]{1,4}-?)(?<serial>\d{1,2})`;
const BARE = String.raw`(?<bare>\d{1,2}|[A-Z])(?=$|[.):,]| [—–(-]|…|–|-[A-Z]\b)`;
const LAST = String.raw`(?:(?<joint>${RANGE_MARK}| and | ?[&+/] ?)(?:(?:${ID_WORD})[ -]?)?(?<last>\d{1,2}|[A-Z])(?![\w-]))?`;
const LABEL = new RegExp(String.raw`^(?:${WORDED}|${OWN_PREFIX}|${BARE})(?![\p{L}\p{N}])${LAST}`, 'u');
/** A second workstream under the same heading: "WS4 App / WS5 Reports". */
const FURTHER = new RegExp(
  String.raw`(?<!\([^)]{0,80})(?: [/&+]| and|,) (?:${ID_WORD})[ -]?(${ORDINAL})(?= [^a-z]| [a-z]+$|:)`,
  'g',
);
const OUTLINE_NUMBER = /^[^\p{L}\p{N}]{0,6}(?:\d+(?:\.\d+)+\.? |\d+[.)] (?=Work ?stream|WS))?/u;
const DEPTH_TAIL = /\s*(?:[([].*|[—–,:-] (?:deep|roadmap|execution)\b.*)$/i;

export interface Label {
  /** Empty for a workstream that has only a name. */
  readonly ids: readonly { readonly id: string; readonly key: string }[];
  readonly name: string;
  /** Whether the id is one that only a workstream would have, unlike `1.` or `A.`. */
  readonly explicit: boolean;
  /** It introduces a part, as `WS1.2` does. */
  readonly isPart?: boolean;
}

/** Reads "WS1: Ledger (deep)", "Workstream C..E — Apps" or just "Ledger". */
export function readLabel(text: string): Label {
  const label = text.slice(0, 200).replace(OUTLINE_NUMBER, '');
  const match = LABEL.exec(label);
  const rest = label.slice(match?.[0].length ?? 0);
  const part = match ? (/^\.\d{1,2}\b/.exec(rest)?.[0] ?? '') : '';
  const name = rest
    .slice(part.length)
    .replace(/^[\s.:)—–·|-]+/, '')
    .replace(/^\(([^)]+)\)/, '$1')
    .replace(DEPTH_TAIL, '')
    .replace(/[\s.:]+$/, '');
  if (!match?.groups) return { ids: [], name, explicit: false };
  const { word = '', ordinal, prefix = '', serial, bare, joint = '', last } = match.groups;
  const first = ordinal ?? serial ?? bare ?? '';
  const opening = !last ? [first] : /and|[&+/]/.test(joint) ? [first, last] : expandRange(first, last);
  const ordinals = [...new Set([...opening, ...[...rest.matchAll(FURTHER)].map((next) => next[1] ?? first)])];
  const shown = /^work/i.test(word) && /^[A-Z]/.test(first) ? '' : word.replace(/(?<=[a-z]{2})s\b/, '') + prefix;
  return {
    ids: ordinals.map((each) => ({ id: shown + each, key: prefix.replace('-', '') + each })),
    name,
    explicit: bare === undefined,
    isPart: part !== '',
  };
}
