// The closed word classes of English.
import { wordSet } from './words';

export const MAY = wordSet("may can cannot can't allowed permitted able free");
export const WOULD = wordSet("would could might wouldn't couldn't");
export const FUTURE = wordSet("will won't");
export const PAST = wordSet("was were wasn't weren't had hadn't did didn't been");
export const MODALS = new Set([
  ...WOULD,
  ...FUTURE,
  ...wordSet("may must can cannot can't shall should mustn't shouldn't"),
]);
export const BE = wordSet("is are be isn't aren't gets was were wasn't weren't been");
export const AUXILIARIES = new Set([
  ...MODALS,
  ...BE,
  ...wordSet("does do did doesn't don't didn't hasn't haven't hadn't never"),
]);
export const NEGATORS = wordSet(`not never cannot can't won't mustn't shouldn't isn't aren't doesn't don't no neither
  forbidden prohibited barred wasn't weren't didn't hasn't haven't hadn't wouldn't couldn't`);
export const ADVERBS = wordSet(
  'only also merely always ever then still alone just itself now again both longer therefore first already yet',
);
export const PERMISSIONS = wordSet('allowed permitted able forbidden prohibited barred free');
export const DETERMINERS = wordSet(
  'the a an its their it them this these those each every no any one another all nothing',
);
export const ARTICLES = wordSet('the a an its');
export const OBJECT_PRONOUNS = wordSet('it them their');
export const PREPOSITIONS = wordSet('of from to in on at by for with into as and or');
export const CONJUNCTIONS = wordSet('while when whenever if because unless');
export const SUBORDINATORS = wordSet(
  'that which who what while when whenever once if because until unless after before whose where',
);

export const HAVE = wordSet('has have had');
export const PRONOUNS = wordSet('i we you they it he she nobody nothing everyone someone');
/** Determiners that can be a subject by themselves. */
export const STANDS_ALONE = wordSet('nothing each one');
