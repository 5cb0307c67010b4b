import { DETERMINERS } from '../../../language/grammar-words';
import { predicateOf } from '../../../language/predicate';
import { presentFormsOf } from '../../../language/verbs';
import { wordSet } from '../../../language/words';
import type { Intent, Purpose } from './types';

/** Stands for a path in the wording around it. */
export const PATH_MARK = '\uE000';

export const MENTION: Purpose = { intent: 'mention', certain: true };
export const surely = (intent: Intent): Purpose => ({ intent, certain: true });
export const perhaps = (intent: Intent): Purpose => ({ intent, certain: false });
/** A list that sorts its files into new and changed ones is firmer than a verb in a sentence. */
export const LISTED_AS_CHANGED: Purpose = { intent: 'modify', certain: true, present: true };

/** What verbs do to a file. Those after the bar count only as they stand, since their other forms are mostly nouns. */
const VERBS = {
  make: 'create scaffold introduce | new',
  produce: `generate write produce emit save build implement capture persist publish provide define | written output outputs
    saved author draft set_up setup initialize initialise record records recorded store stores stored ship ships land lands
    commit put place places placed defined document configure establish export`,
  add: 'add append insert | register wire',
  change:
    'modify edit update change extend refactor rewrite adjust simplify tighten | amend fix fixes patch bump set swap switch affects touch touches',
  replace: 'replace convert migrate | port',
  remove: 'delete remove drop erase retire | strip',
  move: 'move rename relocate |',
  extract: 'extract split copy consolidate hoist | merge promote lift factor',
  consult: 'follow mirror | see read per like matching using reuse based_on according_to',
};
type Verb = keyof typeof VERBS;
const VERB_OF: ReadonlyMap<string, Verb> = new Map(
  (Object.entries(VERBS) as [Verb, string][]).flatMap(([verb, list]) => {
    const [inflected = [], fixed = []] = list.split('|').map((part) => [...wordSet(part)]);
    return [...inflected.flatMap(presentFormsOf), ...fixed].map((form) => [form.replace('_', ' '), verb] as const);
  }),
);
const WORD = /set up\b|based on\b|according to\b|[\w-]+/g;
/** After these a verb's spelling is a noun: "the build", "a copy". */
const opensNoun = (word: string): boolean =>
  word === 'of' || word === 'that' || (DETERMINERS.has(word) && !/^(?:it|them|all)$/.test(word));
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
/** A remark that follows the path: "x (new)", "x — deleted". */
const TAGS: readonly (readonly [RegExp, Purpose])[] = [
  [new RegExp(String.raw`${TAG}(?:new|create|to (?:be )?created?)(?: files?)? ?(?:$|[)\],;:.—–-])`), surely('create')],
  [
    new RegExp(String.raw`${TAG}(?:new|created?|added|add(?! [^(—–-])|generated|proposed|planned)\b`),
    perhaps('create'),
  ],
  [new RegExp(String.raw`${TAG}(?:deleted?|removed?)(?: files?| entirely)? ?(?:$|[)\].])`), surely('delete')],
  [new RegExp(String.raw`${TAG}(?:modif(?:y|ied)|edit|existing)(?: file)? ?(?:$|[)\],;:—–-])`), LISTED_AS_CHANGED],
  [new RegExp(String.raw`${TAG}(?:modif(?:y|ied)|edit(?:ed)?|updated?|extend|existing)\b`), surely('modify')],
];
const FATES: readonly (readonly [ReadonlySet<string>, Purpose])[] = [
  [wordSet('new created added generated written introduced'), perhaps('create')],
  [wordSet('deleted removed'), surely('delete')],
  [wordSet('moved renamed'), surely('move')],
  [wordSet('modified edited updated changed extended'), surely('modify')],
];
const FURTHER_PATHS = new RegExp(`^(?:,? (?:and )?${PATH_MARK}){0,8}`);

/** "x will be deleted". What was done, what is denied and what might be are no plan. */
function fateOf(after: string): Purpose | undefined {
  const said = predicateOf(after.replace(FURTHER_PATHS, ''));
  if (!said?.isState || said.negated || said.tense === 'past' || said.modal === 'would') return undefined;
  const fate = FATES.find(([words]) => words.has(said.word))?.[1];
  return fate?.intent === 'delete' && said.rest.startsWith(' from') ? undefined : fate;
}

/** What the words of a sentence, in lower case, say will happen to the path that stands between them. */
export function purposeBetween(before: string, after: string): Purpose {
  const tagged = TAGS.find(([pattern]) => pattern.test(after))?.[1] ?? fateOf(after);
  if (tagged) return tagged;
  if (
    ARROW_BEFORE.test(before) ||
    /\b(?:moved|renamed|extracted|created|added|generated) (?:to|into|in|at|as|under) (?:a |the )?$/.test(before)
  )
    return perhaps('create');
  if (/^(?:tests?|test (?:files?|data)|(?:test )?fixtures?|outputs?|deliverables?|artifacts?): ?$/.test(before))
    return perhaps('create');
  // In "Modify: x is generated, so …" the path opens a remark.
  if (CHANGE_LABEL.test(before)) return /^ (?:is|are) /.test(after) ? MENTION : LISTED_AS_CHANGED;
  const governing = lastVerb(before);
  // "Add a flag to update x" says what the product will do to x, not what the plan does.
  if (governing?.isPurpose) return perhaps('modify');
  // "New x bullets" uses the path as an adjective, and "for the new x" may mean a new version of it.
  const isAdjective = before.endsWith('new ') && (!ENDS_OBJECT.test(after) || /\b(?:for|of|in) the new $/.test(before));
  if (governing?.verb === 'make' && isAdjective) return perhaps('create');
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
  for (const { 0: word, index } of before.matchAll(WORD)) {
    const verb = VERB_OF.get(word);
    if (!verb) continue;
    const gap = before.slice(index + word.length);
    const lead = before.slice(Math.max(0, index - 12), index);
    const isNoun = word !== 'new' && opensNoun(/(\w+) $/.exec(lead)?.[1] ?? '');
    if (isNoun || REQUEST.test(before.slice(index, index + 10))) continue;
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
      // "Add or move x" leaves x there either way.
      if (isDirect && /\b(?:create|add) ?(?:or|\/) ?\w+$/.test(before.slice(0, before.length - gap.length)))
        return perhaps('create');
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
