/** These tests read the sentence around a path or command, in lower case. */

const anyOf = (...parts: string[]): RegExp => new RegExp(parts.join('|'));

const ABSENT_BEFORE = anyOf(
  String.raw`\b(?:no|nor|neither|without|missing|absent|absence of|lacks?|deleted|removed|former|formerly|nonexistent|non-existent)\b:?(?: [^ ,;:()]{1,30}){0,3} \(?$`,
  String.raw`(?:\bnot|n't|\bnever|\bno longer)(?: (?:have|contain|include|ship|find|create|add|use|run|define|in|at|an?|any|the)){0,3} $`,
  String.raw`\b(?:renamed|moved) from $`,
);
const ABSENT_AFTER = anyOf(
  String.raw`^[^;]{0,40}?(?:\bnot|n't|\bno longer|\bnever)(?: yet| currently| actually| even)? (?:exists?|existed|present|there|created|written|tracked|committed|checked in)\b`,
  String.raw`^[^,;]{0,30}?\b(?:is|are|was|were|been)(?: now| already| still| both| all)? (?:missing|absent|gone|deleted|removed|renamed|moved|not found|not defined)\b`,
  String.raw`^ ?[(—–:-] ?(?:now |since |already )?(?:missing|absent|gone|deleted|removed|not found)\b`,
);

/** "There is no x", "x does not exist yet". */
export function isSaidAbsent(before: string, after: string): boolean {
  return ABSENT_BEFORE.test(before) || ABSENT_AFTER.test(after);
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
  String.raw`\be\.g\b|\b(?:for instance|examples?|such as|something like|say|suppose|hypothetical)\b`,
  String.raw`\b(?:if|unless|whether|either|maybe|possibly|perhaps|likely|probably|could|might|would|optional(?:ly)?|consider)\b`,
  String.raw`\b(?:propos\w+|suggest\w+|prototype|future|eventually|previously|originally|used to|instead of|rather than)\b`,
  String.raw`\b(?:upstream|external|(?:other|another|separate|sibling) (?:repo|repository|project)|branch)\b[^,;]{0,20}$`,
  String.raw`(?:\b(?:no|not|never|or|was)\b|n't\b)[^,;:]{0,30}$`,
);
const TENTATIVE_AFTER = anyOf(
  String.raw`^[^,;]{0,30}?\b(?:if|when present|where (?:present|available)|optional|git-?ignored|generated|tbd)\b`,
  String.raw`^,? \(?(?:or\b|in (?:the )?[^ ]{1,40} (?:repo|repository)\b)`,
);

/** An example, an option, a condition, or something that lies elsewhere. */
export function isTentative(before: string, after: string): boolean {
  return TENTATIVE_BEFORE.test(before) || TENTATIVE_AFTER.test(after);
}
