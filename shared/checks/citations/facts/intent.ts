import type { Intent, Purpose } from './types';

/** Stands for a path in the wording around it. */
export const PATH_MARK = '\uE000';

export const MENTION: Purpose = { intent: 'mention', certain: true };
export const surely = (intent: Intent): Purpose => ({ intent, certain: true });
export const perhaps = (intent: Intent): Purpose => ({ intent, certain: false });
/** A list that sorts its files into new and changed ones is firmer than a verb in a sentence. */
export const LISTED_AS_CHANGED: Purpose = { intent: 'modify', certain: true, present: true };

const VERBS = {
  make: 'creat(?:e|es|ing)|scaffold(?:s|ing)?|introduc(?:e|es|ing)|new',
  produce:
    'generat(?:e|es|ing)|writ(?:e|es|ing|ten)|produc(?:e|es|ing)|emit(?:s|ting)?|outputs?|sav(?:e|es|ed|ing)|author|draft|build(?:s|ing)?|set up|setup|initiali[sz]e|captur(?:e|es)|record(?:s|ed)?|stor(?:e|es|ed)|persists?|publish(?:es)?|ships?|lands?|commit|put|place[ds]?|define[ds]?|implement(?:s|ing)?|document|configure|establish|provides?|export',
  add: 'add(?:s|ing)?|append(?:s|ing)?|insert(?:s|ing)?|register|wire',
  change:
    'modif(?:y|ies|ying)|edit(?:s|ing)?|updat(?:e|es|ing)|chang(?:e|es|ing)|fix(?:es)?|patch|extend(?:s|ing)?|refactor(?:s|ing)?|rewrit(?:e|es)|adjust|amend|bump|set|simplify|tighten|swap|switch|affects|touch(?:es)?',
  replace: 'replac(?:e|es|ing)|convert(?:s|ing)?|migrat(?:e|es|ing)|port',
  remove: 'delet(?:e|es|ing)|remov(?:e|es|ing)|drop(?:s|ping)?|erase|retire|strip',
  move: 'mov(?:e|es|ing)|renam(?:e|es|ing)|relocat(?:e|es|ing)',
  extract: 'extract(?:s|ing)?|split(?:s|ting)?|cop(?:y|ies|ying)|merge|consolidate|promote|hoist|lift|factor',
  consult: 'see|read|per|like|follow(?:s|ing)?|mirror(?:s|ing)?|matching|using|reuse|based on|according to',
};
type Verb = keyof typeof VERBS;
const VERB_NAMES = Object.keys(VERBS) as Verb[];
const VERB = new RegExp(
  String.raw`(?<![\w-])(?:${VERB_NAMES.map((name) => `(${VERBS[name]})`).join('|')})(?![\w-])`,
  'g',
);
/** After these a verb's spelling is a noun: "the build", "a copy". */
const DETERMINER = /\b(?:the|an?|this|that|each|every|its|their|no|of|one) $/;
/** Before a route a verb's spelling is an HTTP method: "DELETE /orders". */
const REQUEST = /^(?:delete|patch|put) \/[\w{:]/;

const FILLER =
  'the|an?|both|all|new|old|empty|now|unused|obsolete|legacy|dead|stale|existing|entire|whole|following|and|or|files?|folders?|director(?:y|ies)|modules?|scripts?|tests?|called|named';
const DIRECT_OBJECT = new RegExp(String.raw`^(?:[\s:,+&"'(${PATH_MARK}-]|\b(?:${FILLER})\b|\([^()]{0,60}\)){0,80}$`);
/** "Remove x.ts imports" and "delete x.ts's branch" leave the file in place. */
const ENDS_OBJECT = new RegExp(
  String.raw`^["']?(?:$|[.,;:)]| ?[(—–→+&-]| ${PATH_MARK}| (?:and|or|with|to|into|as|once|after|when|if|since|because|now|entirely|completely|itself|too|using|following|containing|exporting|that|which|via|files?|folder|directory|from (?:the )?(?:repo|disk|tree|project|git))\b)`,
);
/** "Replace a.json with b.json in x" edits x, where the old name is only text. */
const REPLACED_IN_FILE = new RegExp(`^["']? (?:with|by) .{1,80} (?:in|throughout|across) (?:the )?${PATH_MARK}`);
const DESTINATION = /(?:\b(?:to|into|as|under)\b|→|->|=>)/;
const ADDED_TO = /\b(?:(?:in|on)?to|in|inside|within|on|across|throughout)\b|→|->/;
const ARROW_BEFORE = new RegExp(`${PATH_MARK} ?(?:→|->|=>) ?$`);
const CHANGE_LABEL = new RegExp(`^(?:files?: )?(?:modify|edit): ?(?:${PATH_MARK}, ){0,8}$`);

const TAG = String.raw`^["']?(?: file)? ?[([—–:-]{1,2} ?`;
const PASSIVE = String.raw`^(?:,? (?:and )?${PATH_MARK}){0,8} (?:is|are|will be|gets?|(?:should|must|can|to) be) (?:then |also )?`;
const AFTER: readonly (readonly [RegExp, Purpose])[] = [
  [new RegExp(String.raw`${TAG}(?:new|create|to (?:be )?created?)(?: files?)? ?(?:$|[)\],;:.—–-])`), surely('create')],
  [
    new RegExp(
      String.raw`${TAG}(?:new|created?|added|add(?! [^(—–-])|generated|proposed|planned)\b|${PASSIVE}(?:new|created|added|generated|written|introduced)\b`,
    ),
    perhaps('create'),
  ],
  [
    new RegExp(
      String.raw`${TAG}(?:deleted?|removed?)(?: files?| entirely)? ?(?:$|[)\].])|${PASSIVE}(?:deleted|removed)(?! from)`,
    ),
    surely('delete'),
  ],
  [new RegExp(String.raw`${PASSIVE}(?:moved|renamed)\b`), surely('move')],
  [new RegExp(String.raw`${TAG}(?:modif(?:y|ied)|edit|existing)(?: file)? ?(?:$|[)\],;:—–-])`), LISTED_AS_CHANGED],
  [
    new RegExp(
      String.raw`${TAG}(?:modif(?:y|ied)|edit(?:ed)?|updated?|extend|existing)\b|${PASSIVE}(?:modified|edited|updated|changed|extended)\b`,
    ),
    surely('modify'),
  ],
];

/** What the words of a sentence, in lower case, say will happen to the path that stands between them. */
export function purposeBetween(before: string, after: string): Purpose {
  const tagged = AFTER.find(([pattern]) => pattern.test(after))?.[1];
  if (tagged) return tagged;
  if (
    ARROW_BEFORE.test(before) ||
    /\b(?:moved|renamed|extracted|created|added|generated) (?:to|into|in|at|as|under) (?:a |the )?$/.test(before)
  )
    return perhaps('create');
  if (/^(?:tests?|test files?|outputs?|deliverables?|artifacts?): ?$/.test(before)) return perhaps('create');
  if (CHANGE_LABEL.test(before)) return LISTED_AS_CHANGED;
  const governing = lastVerb(before);
  // "Add a flag to update x" says what the product will do to x, not what the plan does.
  if (governing?.isPurpose) return perhaps('modify');
  // "New x bullets" uses the path as an adjective.
  if (governing?.verb === 'make' && before.endsWith('new ') && !ENDS_OBJECT.test(after)) return perhaps('create');
  if (governing?.verb === 'replace' && DIRECT_OBJECT.test(governing.gap) && REPLACED_IN_FILE.test(after))
    return MENTION;
  if (governing) return purposeOf(governing.verb, governing.gap, after, before);
  if (!new RegExp(`^(?:in|inside|within) (?:the )?(?:file )?$`).test(before)) return MENTION;
  return /^,? (?:add|create|write|define|implement)\b/.test(after) ? perhaps('modify') : surely('modify');
}

interface Governing {
  readonly verb: Verb;
  /** The words between the verb and the path. */
  readonly gap: string;
  readonly isPurpose: boolean;
}

function lastVerb(before: string): Governing | undefined {
  let last: Governing | undefined;
  for (const match of before.matchAll(VERB)) {
    const verb = VERB_NAMES[match.slice(1).findIndex(Boolean)];
    const gap = before.slice(match.index + match[0].length);
    const lead = before.slice(Math.max(0, match.index - 12), match.index);
    if (
      !verb ||
      (match[0] !== 'new' && DETERMINER.test(lead)) ||
      REQUEST.test(before.slice(match.index, match.index + 10))
    )
      continue;
    // A second verb takes over only where a new clause can start: "add a build step to x" is still about adding.
    if (
      !last ||
      verb === 'consult' ||
      DIRECT_OBJECT.test(gap) ||
      /(?:[,:;(—–]|\b(?:and|then|to|or|also)) ?$/.test(lead)
    )
      last = {
        verb,
        gap,
        isPurpose: last !== undefined && /^(?:change|remove|move)$/.test(verb) && /\b(?:to|that|which) $/.test(lead),
      };
  }
  return last;
}

function purposeOf(verb: Verb, gap: string, after: string, before: string): Purpose {
  const isDirect = DIRECT_OBJECT.test(gap);
  const isWhole = isDirect && ENDS_OBJECT.test(after);
  const isDestination = DESTINATION.test(gap) && !/\b(?:from|out of) (?:the )?$/.test(gap);
  const isSource = /\b(?:from|of|against|by) (?:the )?$|\bexisting\b/.test(gap);
  switch (verb) {
    case 'make':
      return isSource
        ? MENTION
        : {
            intent: 'create',
            certain:
              isDirect && !after.startsWith("'s") && !/\bor\b|\/|\bnew \w+, $/.test(before.slice(-gap.length - 16)),
          };
    case 'produce':
      return isSource ? MENTION : perhaps('create');
    case 'add':
      if (isSource) return MENTION;
      // "Add a migration x" names what is added, and "add a column to x" where.
      return !ADDED_TO.test(gap) || isDirect || /\b(?:new|file|at|as|under)\b|[(:] ?$/.test(gap)
        ? perhaps('create')
        : perhaps('modify');
    case 'change':
      return /\b(?:create|add) ?(?:or|\/) ?\w+$/.test(before.slice(0, before.length - gap.length))
        ? perhaps('create')
        : modification(gap, isDirect);
    case 'replace':
      return /\b(?:with|by|to|into) (?:the |an? )?(?:\w+ ){0,3}$/.test(gap)
        ? perhaps('create')
        : modification(gap, isDirect);
    case 'remove':
      return isWhole ? surely('delete') : isDirect ? MENTION : modification(gap, false);
    case 'move':
      if (isDestination && !/\bin (?:the )?$/.test(gap)) return perhaps('create');
      return isWhole ? surely('move') : isDestination ? perhaps('modify') : modification(gap, isDirect);
    case 'extract':
      return /\b(?:from|out of) (?:the )?$/.test(gap) || (isDirect && /^ (?:to|into)\b/.test(after))
        ? MENTION
        : perhaps('create');
    case 'consult':
      return MENTION;
  }
}

const PLACE = new RegExp(
  String.raw`\b(?:in|from|of|inside|within|at) (?:the )?(?:file )?(?:${PATH_MARK}(?:,|,? and) ){0,8}$`,
);

function modification(gap: string, isDirect: boolean): Purpose {
  const isReference =
    /\b(?:references?|mentions?|links?|paths?|imports|uses?|usages?) (?:from|of) (?:the )?$|\bimport of $/.test(gap);
  return isDirect || (PLACE.test(gap) && !isReference) ? surely('modify') : MENTION;
}

const LABELS: readonly (readonly [RegExp, Purpose])[] = [
  [
    /\b(?:creat|new\b|add).{0,20}\b(?:modif|updat|chang|edit)|\b(?:modif|updat|chang|edit).{0,20}\b(?:creat|new\b|add)/,
    perhaps('create'),
  ],
  [/^(?:new(?: files?)?|(?:files? )?to create|create)$/, surely('create')],
  [
    /\b(?:new|creat(?:e|ed|es)|add(?:ed)?|deliverables?|outputs?|proposed|target|destination)\b|^(?:to|after)$/,
    perhaps('create'),
  ],
  [/^(?:(?:files? )?(?:to (?:be )?)?(?:deleted?|removed?)|(?:deleted?|removed?) files?)$/, surely('delete')],
  [
    /^(?:(?:existing )?(?:files? )?(?:to (?:be )?)?(?:modif(?:y|ied)|edit(?:ed)?|updated?)|(?:modified|updated|edited) files?)$/,
    LISTED_AS_CHANGED,
  ],
];

/** What a heading, lead-in or table cell such as "Files to create" says of the paths that it labels. */
export function purposeOfLabel(label: string): Purpose | undefined {
  return LABELS.find(([pattern]) => pattern.test(label))?.[1];
}
