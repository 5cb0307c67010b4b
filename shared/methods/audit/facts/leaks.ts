// Clauses that put a decision into a store or the UI.
import { perInline } from '../../../document/inline';
import type { Inline } from '../../../document/model';
import { isAsserted } from '../../../language/assertions';
import { clausesOf, type Clause } from '../../../language/clauses';
import { sentencesIn } from '../../../language/sentences';
import { anyOf, cut, HISTORY, NEGATION, slice, upTo, wordSet, type Words } from '../../../language/words';

const STORE =
  /^(?:the |a |each )?(?:(?!(?:from|of|and|to|in|into|controller)\b)[\w-]+ )?(?:[\w/.-]{0,60}store(?:\.\w{1,30})?|reducer|\w+ slice|ui|view|(?:ui |react )component)(?![\w-])(?! (?:controller|model|adapter|bridge|listener|selectors?|tests?)\b)(?!'s (?!reducer|setter|action))/i;
export const LOGIC = new RegExp(
  String.raw`(?<!\b(?:results?|outcomes?) of (?:the )?|\berror )${
    anyOf(
      'logic|checks?|decisions?|calculations?|computations?|rules?|validation|guards?|handling|branch(?:es|ing)?|conditions?',
      'clamp(?:ing)?|arbitration|resolution|reconciliation|detection|comparison|policy|filtering|arithmetic|sorting|ordering',
      'retry|debounc(?:e|ing)|throttl(?:e|ing)|backoff|rejection|merging|(?<=an )if|(?:decid|comput|calculat|validat|resolv|reconcil)ing',
      String.raw`(?:compute|calculate|validate|resolve|reconcile|merge|clamp|decide)\w*(?=\(\))|(?:compute|calculate)\w+`,
    ).source
  }(?! (?:results?|outcomes?|state|flags?|count(?:er)?s?|errors?|messages?|fields?|settings?|hints?)\b)`,
  'i',
);
export const DECIDES = anyOf(
  String.raw`(?:decid|(?:re)?comput|(?:re)?calculat|validat|arbitrat|resolv|reconcil|determin|enforc|choos)(?:e|es|ed)|(?:clamp|detect|pick)(?:s|ed)?|works? out|checks? whether`,
);
const MOVES = wordSet('move lift hoist relocate migrate transfer hand merge consolidate centralize centralise');
const PLACES = wordSet('put add implement keep consolidate centralize centralise');
const TAKES_ON = /^(?:gains?|takes? over|owns?|handles?|(?:becomes? |be |is )?responsible for) /i;
/** The two checks that the method itself puts outside a controller: for an older update, and for readiness. */
export const FAIR_GUARD =
  /intent|\b(?:dev-only|version|sequence|seq|timestamp|revision|epoch|loading|loaded|ready|readiness|availab\w+|null)\b/i;
/** A view may work out what it shows, and how. That keeps no state, which is the cure for a second copy. */
const BEYOND_A_VIEW =
  /store|reducer|slice|\b(?:logic\b|(?:decid|resolv|reconcil|validat|arbitrat)e)(?!.{0,30}\b(?:icon|label|show|display|render))/i;
const REMARK = /,? (?:so|which|that|while|leaving|for|in front of|next to|before|now|against) (?!.{0,30}today,)/i;

export const isStore = ({ text }: Pick<Words, 'text'>): boolean => STORE.test(text);
export const namesLogic = (text: string): boolean => LOGIC.test(text) && !FAIR_GUARD.test(text);

/** Where a verb of moving or placing puts its object: the first place that is a layer. */
function placeAfter(words: Words, preposition: RegExp): { what: Words; where: Words } | undefined {
  for (let found = cut(words, preposition); found; found = cut(found.after, preposition)) {
    const what = { ...words, text: words.text.slice(0, found.rest.from - words.from) };
    if (isStore(found.after) || /^(?:\S+ ){0,2}\w*(?:controller|selector)/i.test(found.after.text))
      return { what, where: found.after };
  }
  return undefined;
}

/** Whether a store that is the subject of these words decides something itself, or takes some logic on. */
function decides(deeds: Words): boolean {
  const own = upTo(deeds, /\b(?:in|by|to) (?:the |a )?\w*(?:controller|selector)/i);
  const first = DECIDES.exec(own.text);
  const isDeed =
    first && (first.index === 0 || (own === deeds && /(?: and|one that) $/.test(own.text.slice(0, first.index))));
  return (
    Boolean(isDeed) ||
    LOGIC.test(upTo(cut(own, TAKES_ON)?.after ?? slice(own, 0, 0), / (?:from|to|by|of|against) /).text)
  );
}

/** "Let the store decide" runs on to the end of its sentence. */
function causesDeciding(sentence: Words): boolean {
  const caused = cut(sentence, /^(?:\w+, )?(?:let|have|make) /i)?.after;
  const deeds = caused && cut(upTo(caused, /; |, (?:and|but|so) /), STORE)?.after;
  return (
    deeds !== undefined &&
    !deeds.text.startsWith('passive') &&
    !isFair(sentence) &&
    decides(cut(deeds, /^itself /)?.after ?? deeds)
  );
}

const isFair = ({ text }: Words): boolean => FAIR_GUARD.test(text) || !BEYOND_A_VIEW.test(text);

function leaks(clause: Clause, isCured: boolean): boolean {
  const { subject, predicate, passive, whole, modal, tense } = clause;
  const isPlanned = tense === 'future' || modal !== undefined || !isCured;
  // "It is resolved by the store", "The store takes over the check", "→ the store, which clamps it".
  const actor = passive
    ? cut(clause.rest, /\b(?:by|in|inside) /)?.after
    : subject && (cut(subject, /→ /)?.after ?? subject);
  if (actor && isStore(actor) && isPlanned && tense !== 'order' && !isFair(whole) && decides(predicate)) return true;

  // A step opens with its order, even where that could be a noun: "Move input validation …".
  const order = cut(whole, /^\w+ /);
  const word = whole.text.split(' ', 1)[0]?.toLowerCase() ?? '';
  const [base, rest] =
    order && (MOVES.has(word) || PLACES.has(word)) ? [word, order.after] : [clause.base, clause.rest];
  if (base === 'give' || base === 'extend')
    return isStore(rest) && !isFair(whole) && (LOGIC.test(rest.text) || DECIDES.test(rest.text));
  const moves = MOVES.has(base) || (base === 'go' && subject !== undefined);
  const place =
    moves || PLACES.has(base) ? placeAfter(rest, moves ? /\b(?:in)?to /i : /\b(?:in|inside|into|to) /i) : undefined;
  if (!place || !isStore(place.where)) return false;
  const isAside = REMARK.test(place.what.text) && !(moves && / from /.test(place.what.text));
  const what = passive || place.what.text.trim() === '' ? (subject?.text ?? '') : place.what.text;
  return !isAside && LOGIC.test(what) && !/^(?:\S+ ){1,2}(?:test|\w*[Ll]int)/.test(what) && (moves || !isFair(whole));
}

/** The first such clause of a passage of the roadmap. */
export const leakIn: (inline: Inline) => Words | undefined = perInline((inline): Words | undefined => {
  if (!/store|reducer|slice|\bui\b|view|component/i.test(inline.text)) return undefined;
  // The plain present may describe the fault that the step goes on to cure.
  const isCured = /controller|selector|\b(?:(?:re)?mov(?:e|ed|es|ing)|extract|hoist|lift|fix)\b/i.test(inline.text);
  for (const { body } of sentencesIn(inline)) {
    if (causesDeciding(body)) return body;
    const clauses = clausesOf(body).filter((clause) => isAsserted(clause) && !HISTORY.test(clause.whole.text));
    const found = clauses.find(
      (clause) =>
        clause.verb !== 'remove' &&
        !NEGATION.test(upTo(clause.whole, REMARK).text) &&
        leaks(clause, isCured && clause.whole.prose?.endsWith(', which ', clause.whole.from) !== true),
    );
    if (found) return found.whole;
  }
  return undefined;
});
