import { predicateOf } from '../../../language/predicate';
import { wordSet } from '../../../language/words';
import { PATH_MARK } from './intent';

/** These tests read the sentence around a path or command, in lower case. */

const anyOf = (...parts: string[]): RegExp => new RegExp(parts.join('|'));

/** Words that may stand between a negation and what it denies: "no such file as", "no root-level". */
const QUALIFIERS = String.raw`(?: (?!(?:in|from|of|at|to|by|on|is|are|until|when)\b)[^ ,;:()]{1,30}){0,2}`;
const ABSENT_BEFORE = anyOf(
  String.raw`\b(?:no(?! longer)|nor|neither|without|missing|absent|absence of|lacks?|deleted|removed|former|formerly|non-?existent)\b:?${QUALIFIERS} $`,
  String.raw`(?:\bnot|n't|\bnever|\bno longer)(?: (?:have|contain|include|ship|find|create|add|use|run|define|an?|any|the)){0,3} $`,
  String.raw`\b(?:renamed|moved) from $`,
);
const REST_OF_SUBJECT = new RegExp(
  String.raw`^(?:[,"']| (?:(?:and|or|file|folder|directory|module|script|target|which|that|itself|also)\b|${PATH_MARK})){0,12}`,
);
const THERE = wordSet(
  'exist exists existed present there created written tracked committed checked defined found available',
);
const GONE = wordSet('missing absent unavailable undefined gone deleted removed renamed moved');
const TAGGED_ABSENT =
  /^ ?[(—–:-] ?(?:now |since |already )?(?:missing|absent|gone|deleted|removed|not found)(?:$|[).,]| in\b)/;

/** "There is no x", "x does not exist yet"; but not "the key in x is missing". */
export function isSaidAbsent(before: string, after: string): boolean {
  return (
    ABSENT_BEFORE.test(before) ||
    TAGGED_ABSENT.test(after) ||
    (isSaidNotThere(after) && !/\b(?:in|from|of) $/.test(before))
  );
}

export function isSaidNotThere(after: string): boolean {
  const said = predicateOf(after.replace(REST_OF_SUBJECT, '').replace(/^ \(/, ''));
  if (!said) return false;
  if (said.negated) return THERE.has(said.word) && (said.word !== 'checked' || said.rest.startsWith(' in'));
  const isNow = said.isState && !said.modal && said.tense !== 'future';
  return isNow && GONE.has(said.word) && !(said.word === 'missing' && /^ (?:an?|the)\b/.test(said.rest));
}

const PRESENT_BEFORE = anyOf(
  String.raw`\b(?:see|existing|confirmed (?:by reading|in)|verified in|as in|same as in|pattern (?:in|from|of))(?: (?:the|also|file))? $`,
  String.raw`\b(?:currently|today|already|existing)\b[^,;:]{0,50}(?: in | at | by |\()$`,
);
const PRESENT_AFTER = /^ (?:currently|already|today|still)\b/;

/** "See x", "the existing helper in x", "x already does this". */
export function isSaidPresent(before: string, after: string): boolean {
  return PRESENT_BEFORE.test(before) || PRESENT_AFTER.test(after);
}

const TENTATIVE_BEFORE = anyOf(
  String.raw`[a-z]s like $`,
  String.raw`\be\.g\b|\b(?:for instance|examples?|such as|something like|say|suppose|hypothetical)\b`,
  String.raw`\b(?:if|unless|whether|either|maybe|possibly|perhaps|likely|probably|could|might|would|optional(?:ly)?|consider)\b`,
  String.raw`\b(?:propos\w+|suggest\w+|prototype|future|eventually|previously|originally|used to|instead of|rather than)\b`,
  String.raw`\b(?:upstream|external|(?:other|another|separate|sibling) (?:repo|repository|project)|branch)\b[^,;]{0,20}$`,
  String.raw`(?:\b(?:not|never)|n't)(?: [a-z]{1,12}){1,2}:? $|\b(?:or|was)(?: (?:in|at|under|the|an?(?: [a-z]{1,12})?))? $`,
);
const TENTATIVE_AFTER = anyOf(
  String.raw`\((?:if|when|where) [^()]{0,20}(?:exists?|present|available|defined)\)`,
  String.raw`^[^,;]{0,30}?\b(?:if|when present|where (?:present|available)|optional|git-?ignored|generated|tbd)\b`,
  String.raw`^,? \(?(?:or\b|(?<=\()(?:o|ou|oder) |in (?:the )?(?!(?:the|this|our) )[^ ]{1,40} (?:repo|repository)\b)`,
);

/** An example, an option, a condition, or something that lies elsewhere. */
export function isTentative(before: string, after: string): boolean {
  return TENTATIVE_BEFORE.test(before) || TENTATIVE_AFTER.test(after);
}
