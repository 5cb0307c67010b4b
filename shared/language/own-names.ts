// Whether some passages name anything that belongs to this plan.
import { perContext } from '../core/per-context';
import type { PlanContext } from '../core/types';
import { titleOf } from '../document/headings';
import { perInline } from '../document/inline';
import { flatMap } from '../document/lists';
import type { Inline, Located } from '../document/model';
import { EVERYDAY_WORDS } from './everyday-words';
import { sentencesIn } from './sentences';
import { mentions, stem, tally, termsOf } from './terms';
import { anyOf, opening } from './words';

/** What a method knows of a plan's names. */
export interface Vocabulary {
  /** The plan's state, components, signals or workstreams, as the method has read them outside the passages in question. */
  readonly names: readonly string[];
  /** The terms of the method itself, which every plan in it uses: `termSet('cache reconnect')`. */
  readonly jargon: ReadonlySet<string>;
}

/** A path, an identifier, or a word with a digit: `WS1`, `400ms`. */
const LITERAL = /[a-z][A-Z]|\w_\w|\w{2}\.[a-z]{1,4}\b|\w\/[\w.-]+\/|\d/;

/** Stands where a fact should. Beside it, one word that the plan also uses elsewhere is chance. */
const PRAISE = anyOf(
  '(?:(?:in)?correct|proper|(?:in)?appropriate|sensibl|suitabl|reasonabl|smooth|robust|graceful|careful|thorough|adequate|general)(?:e|l?y)?',
  'good|bad|(?<!as )well|fine|usual|best practices?|(?:as|when|where) (?:needed|necessary|expected|intended)',
);

export const isLiteral = (text: string): boolean => LITERAL.test(text);

const read = perInline(({ text, code, links }: Inline) => ({
  isLiteral: code.length + links.length > 0 || LITERAL.test(text),
  terms: termsOf(text.replace(new RegExp(PRAISE, 'gi'), '')).filter(
    (term) => !EVERYDAY_WORDS.has(term) && !(term.endsWith('ly') && EVERYDAY_WORDS.has(stem(term.slice(0, -2)))),
  ),
}));

/** In how many passages each uncommon word stands. */
const usesOf = perContext(({ plan }) => tally(flatMap(plan.passages, ({ inline }) => read(inline).terms)));

/** A plan with fewer uncommon words than this, outside the passages, has no names to compare them with. */
export const FEWEST_TERMS = 12;
const MOST_TERMS = 60;

/**
 * True if the passages hold code, a path or a figure, one of the method's `names`, or an uncommon word that the plan also
 * uses elsewhere. `vocabulary` is asked for only where no code or figure settles it.
 */
export function namesSomething(
  context: PlanContext,
  passages: readonly Located[],
  vocabulary: () => Vocabulary,
): boolean {
  if (passages.some(({ inline }) => read(inline).isLiteral)) return true;
  // Nobody says nothing at this length, and a long plan need not be searched on each keystroke.
  if (passages.reduce((sum, { inline }) => sum + read(inline).terms.length, 0) > MOST_TERMS) return true;
  const { names, jargon } = vocabulary();
  const own = tally(passages.flatMap(({ inline }) => read(inline).terms).filter((term) => !jargon.has(term)));
  const uses = usesOf(context);
  const isAlone =
    own.size > 0 && [...uses.keys()].filter((term) => !own.has(term) && !jargon.has(term)).length < FEWEST_TERMS;
  const shared = [...own].filter(([term, count]) => (uses.get(term) ?? 0) > count).length;
  const praising = passages.filter(({ inline }) => PRAISE.test(inline.text));
  // "The till behaves correctly" has a name, and says nothing of it.
  const isMerePraise = praising.filter(({ inline }) => !inline.text.includes(':')).length === passages.length;
  if (isMerePraise && own.size <= passages.length) return false;
  const isNamed = (name: string): boolean =>
    termsOf(name).some((term) => !jargon.has(term)) && passages.some(({ inline }) => mentions(inline.text, name));
  return isAlone || shared > Math.min(praising.length, 1) || names.some(isNamed);
}

const WAIVES = opening(
  String.raw`n/a|none|not (?:applicable|needed|relevant)|(?:this (?:section )?|it )?(?:does not|doesn't) apply|there (?:is|are) no|nothing is`,
);
const GIVES_REASON = /(?:[.:;,(—–]| -| because| since| as) ?(?:\S+ ){2}\S/;

/** The words with which a passage says "does not apply", if it goes on to give a reason. */
export const waiverIn: (inline: Inline) => string | undefined = perInline((inline) => {
  const [first] = sentencesIn(inline);
  const isWaived = first && WAIVES.test((first.label ?? first.body).text) && !/\byet\b/i.test(inline.text);
  return isWaived && GIVES_REASON.test(inline.text.slice(0, 400)) ? inline.text : undefined;
});

/** Adds the words of the plan's title. Where no fact was read, naming the subject of the whole plan says nothing. */
export const withSubject = ({ plan }: PlanContext, jargon: ReadonlySet<string>): ReadonlySet<string> =>
  new Set([...jargon, ...termsOf(titleOf(plan)?.heading?.inline.text ?? '')]);
