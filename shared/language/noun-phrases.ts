// Where a name ends, and the names in a list.
import { termsOf } from './terms';
import { anyOf, cut, isBlank, members, opening, upTo, withoutArticle, type Words } from './words';

const TAIL = new RegExp(
  `${
    anyOf(
      'in|from|to|into|by|through|via|with|as|for|on|at|so|that|which|every|each time|including|using|between|under',
      'during|while|once|when|whenever|after|afterwards|before|until|if|unless|outside|otherwise|instead|except',
      'directly|itself|themselves|too|locally|back(?= to| into|$)|alone|(?<!-)only|thereafter|offline$|online$|there|then',
    ).source
  }| ?\\(`,
  'i',
);

/** The noun phrase with which some words begin, without its article. */
export function nameIn(words: Words): Words | undefined {
  const name = upTo(withoutArticle(words), TAIL);
  return isBlank(name.text) || termsOf(name.text).length === 0 ? undefined : name;
}

const APPOSITION = opening('an?|its|not|never|i\\.e|e\\.g|namely|that is|which|who|see|single|sole|exclusively');

/** The names in "the hub, the phone and the watch", leaving out remarks about them. */
export function namesIn(words: Words): Words[] {
  const list = upTo(
    withoutArticle(cut(words, /^\w+ly, /)?.after ?? words),
    /,? (?:not|never|but|rather than|including|which|such as|because) /i,
  );
  const names: Words[] = [];
  for (const [index, member] of members(list).entries()) {
    const name = index > 0 && APPOSITION.test(member.text) ? undefined : nameIn(cut(member, /^of /)?.after ?? member);
    if (name) names.push(name);
    // What follows "the queue from the phone and …" belongs to the phone.
    if (name && / (?:from|to|by|with|through|via|when|while|if) /.test(member.text)) break;
  }
  return names;
}
