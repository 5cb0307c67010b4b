import * as grammar from '../../../../language/grammar-words';
import { wordSet } from '../../../../language/words';
import { EXACT, NAME, NUMBER } from './line';

/** Nouns that fit any project, and so single out nothing in this one. */
const EMPTY_NOUNS = wordSet(`
  stuff thing everything anything something whatever rest bit piece part area place spot aspect item element mess cruft junk
  clutter leftover remnant debt hack smell code codebase logic functionality behaviour behavior implementation work change
  issue problem bug error warning concern case edge situation matter approach way solution structure design architecture
  layout organization organisation improvement adjustment modification fix tweak update cleanup refactor refactoring
  quality performance security readability maintainability reliability stability consistency complexity duplication
  naming style experience detail one other side end gap loose artifact artefact state shape feedback best practice goal objective purpose risk size coupling edit weight bloat fluff noise baggage
  crap garbage nonsense fat rot oddity quirk wrinkle kink basic essential limitation incompatibilitie incompatibility
  breakage plumbing flaw weaknesse inefficiencie shortcoming pitfall gotcha precaution`);

/** Kinds of thing. They need a name, or a word that says which. */
const GENERIC_NOUNS = wordSet(`
  file folder directory module component class function method variable helper util utility script test suite coverage doc
  documentation comment config configuration setting option flag value dependency dependencie dep package library librarie
  version data database db table column schema migration query querie service server system app application project repo
  repository feature api endpoint interface ui ux frontend backend infrastructure environment setup build pipeline ci
  deployment process tool tooling framework provider reference usage import type name log logging handling validation
  monitoring caching support check entry entrie source resource asset user team step integration layer model caller
  consumer client page screen flow output result upgrade release removal rollout transition platform stack pattern`);

/** Words that leave it to the reader to judge which things are meant. */
export const JUDGEMENTS = wordSet(`
  unnecessary unneeded unwanted useless irrelevant relevant appropriate suitable proper necessary needed required various
  several certain some few other better nicer cleaner sensible reasonable good bad ugly messy weird questionable
  problematic important related affected outdated obsolete old legacy stale leftover remaining redundant extra modern right
  correct`);

const WEAK_MODIFIERS = wordSet(`
  new unused dead deprecated existing current broken failing slow big large small minor major main whole entire overall
  general common latest final missing together further additional duplicate duplicated longer need use used anymore else
  potential possible without onto over under up down out off about around across through throughout between during either
  none too very quite much more most less least many such same here there our us your my than so but how why`);
const CLOSED_CLASSES = Object.values(grammar);

const isIn = (set: ReadonlySet<string>, word: string): boolean => set.has(word) || set.has(word.replace(/'?s$/, ''));

export const isEmptyNoun = (word: string): boolean => isIn(EMPTY_NOUNS, word) || word === 'fixes';

export const isGenericNoun = (word: string): boolean => isIn(GENERIC_NOUNS, word);

const ADVERB = /..(?<!app|rep|supp|assemb|fami|anoma|week|dai|night|month)ly$/;

/** Whether a word belongs to the project's own subject, such as "invoice" or "nginx". */
function isSpecific(word: string): boolean {
  const isCommon = [JUDGEMENTS, WEAK_MODIFIERS, ...CLOSED_CLASSES].some((set) => set.has(word));
  return /\p{L}/u.test(word) && !isCommon && !isEmptyNoun(word) && !isGenericNoun(word) && !ADVERB.test(word);
}

/** How much some words of a skeleton single out. */
export interface Detail {
  readonly exact: number;
  /** Names and figures: they say what, where a path says only where. */
  readonly values: number;
  readonly specific: number;
  readonly score: number;
}

export function detailOf(text: string): Detail {
  const words = text.split(' ');
  const exact = words.filter((word) => word.length === 1 && EXACT.includes(word)).length;
  const values = words.filter((word) => word === NAME || word === NUMBER).length;
  const specific = words.filter(isSpecific).length;
  return { exact, values, specific, score: 2 * exact + specific };
}
