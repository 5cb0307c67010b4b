/** A heading says that its work is done by a mark that is set off from its subject. "Add a DONE column" has none. */

import { perInline } from '../../document/inline';
import type { Inline } from '../../document/model';
import { ALSO_NOUNS, VERB_FORMS } from '../../language/verbs';
import { wordSet } from '../../language/words';

const TICK = String.raw`[✅✔✓☑]\uFE0F?`;
const WORD = '(?:done|completed?|shipped|merged|landed)';
const CAPITALS = '(?:DONE|COMPLETED?|SHIPPED|MERGED)';
/** When or where it was done: a date, a commit, a remark in brackets. */
const DETAIL = String.raw`(?:[ ,:]{1,2}(?:(?:on|in|at) )?(?:PR )?[\w#./-]{0,20}\d[\w./-]{0,40})?(?: ?\([^()]{0,80}\))?`;
const END = String.raw`${DETAIL}[^\p{L}\p{N}?]{0,6}$`;

const SET_OFF = [
  new RegExp(String.raw`[([] ?(?:${TICK} ?)?${WORD}${DETAIL}(?: ?[—–,;][^()[\]]{0,80})?[)\]](?:$| ?[^\p{Ll} ])`, 'iu'),
  new RegExp(String.raw`^\W{0,4}[([]${WORD}[)\]]`, 'iu'),
  new RegExp(String.raw`(?:[—–:|]| -|${TICK}) ?${WORD}${END}`, 'iu'),
  new RegExp(String.raw`^\W{0,4}${TICK} ?(?:done|completed|shipped|merged)\b`, 'iu'),
  new RegExp(String.raw`(?:^\W{0,4}|\d[.:]? |[—–] ?| - |${TICK} ?)${CAPITALS}(?:${END}| ?[:—–]| - )`, 'u'),
];
const LAST_TICK = new RegExp(String.raw`(?<!\b(?:an?|the|with|to|as|show|add) )${TICK}(?:${END}| ?[:—–])`, 'iu');
/** With nothing to set it off, the word is a mark only after a name for work. In "Filter by DONE" it is a value. */
const LAST_WORD = new RegExp(
  String.raw`\b(?:plan|phase|task|step|stage|milestone|sprint|epic|feature|implementation|migration|refactor(?:ing)?|work|all)s?(?: [a-z])?(?: is| are)? ${WORD}${END}`,
  'iu',
);
/** Or at the end of a numbered task, unless the word before leads up to it. */
const ENDS_TASK =
  /^\p{L}{1,12} \d[\w.]{0,5}:.* (?!(?:by|in|into|for|from|or|not|\w+ed|\w+ly) )[\p{L}\d]+ (?:done|completed?|shipped|merged)\b/iu;
const ENDS_IN_CAPITALS = new RegExp(`${CAPITALS}${END}`, 'u');
/** "To do | doing | done" lists states. */
const AMONG_STATES = new RegExp(
  String.raw`\b(?:to.?do|doing|pending|open|draft|active|wip|in.progress) ?[|–-] ?${WORD}$`,
  'i',
);

const JOINS = /\b(?:an?(?= [a-z])|the|as|to|of|on|when|until|if)\b/i;
const OPENING_WORD = /(?:^|[:—–.-] )([a-z]+)/gi;
/** Verbs that may be nouns, but seldom at the start of a heading. */
const ORDERS = wordSet('mark support export detect track build set write fix handle move display update');

/** An order or a sentence, in which "done" or "summary" is what is spoken of. */
export function isInstruction(words: string): boolean {
  const orders = (word: string): boolean => {
    const known = VERB_FORMS.get(word);
    return ORDERS.has(word) || (known?.form === 'base' && !ALSO_NOUNS.has(word));
  };
  return JOINS.test(words) || [...words.matchAll(OPENING_WORD)].some(({ 1: word = '' }) => orders(word.toLowerCase()));
}

function isMarked(prose: string): boolean {
  const words = prose.slice(0, 300);
  if (AMONG_STATES.test(words) && words.split(/ [|–-] |\|/).length > 2) return false;
  return (
    SET_OFF.some((mark) => mark.test(words)) ||
    LAST_TICK.test(words) ||
    (ENDS_IN_CAPITALS.test(words) && (LAST_WORD.test(words) || ENDS_TASK.test(words)) && !isInstruction(words))
  );
}

/** A title may open with a check mark as with any other picture. */
export const titleSaysDone: (title: Inline) => boolean = perInline(({ prose }) => isMarked(prose));

const FIRST_TICK = new RegExp(String.raw`^(?:\W{0,4}|(?:\p{L}{1,12} )?\d[\w.]{0,5}[ :—–-]{1,3})${TICK}`, 'u');
/** So may the standing sections of a plan, which are no piece of work. */
const STANDING_SECTION =
  /^[^\p{L}]{0,12}(?:\p{L}+ ){0,2}(?:steps|tasks|to-?dos?|checklist|criteria|goals|plan|verification|validation|testing|requirements|deliverables|solution|scope|of done)$/iu;

export const headingSaysDone: (heading: Inline) => boolean = perInline(
  ({ prose }) => isMarked(prose) || (FIRST_TICK.test(prose) && !STANDING_SECTION.test(prose)),
);
