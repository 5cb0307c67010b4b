import { CODE_MASK, perInline } from '../../../../document/inline';
import type { Inline } from '../../../../document/model';
import { clausesOf } from '../../../../language/clauses';
import { uncommonTerms } from '../../../../language/statements';
import { VERB_FORMS } from '../../../../language/verbs';
import { wordsOf } from '../../../../language/words';
import { COMMAND, EXACT, NAME, phrase, skeletonOf } from './line';
import { detailOf, isEmptyNoun, isGenericNoun, JUDGEMENTS, type Detail } from './vocabulary';

/** Why an action cannot be carried out as it stands. A concrete one names what to do, and to what. */
export type Vagueness = 'undecided' | 'open-ended' | 'goal' | 'no-target';

/** Puts the decision off. */
const UNDECIDED = phrase(
  `todo, tbd, consider, maybe, perhaps, possibly, probably, ideally, try, attempt to, think, look (?:into|at|over|for ways),
  (?:have|take) a (?:look|go|stab|pass), investigate, explore, research, evaluate, assess, figure out, work out, find (?:out|a way|ways),
  see (?:if|whether|what|about), decide, discuss, experiment, keep an eye, revisit, rethink, reconsider, we (?:could|might|may)`,
  '^',
);

/** Names a wish. Only a way of getting there makes it an action. */
const WISHES = `improve, enhance, optimi[sz]e, polish, tidy, clean(?: ?up|-up), streamline, moderni[sz]e, harden, simplify,
  refactor, rework, revamp, overhaul, restructure, (?:re)?organi[sz]e, rationali[sz]e, refine, strengthen, stabili[sz]e,
  speed up, (?:fine-)?tune, tweak, touch up, smooth, straighten, iron out, sort out, deal with, work (?:around|on|through),
  take care, (?:attend|see) to, proceed, sort (?:\\S+ ){1,4}out$, tackle, address, handle, manage, finali[sz]e, finish, complete, (?:wrap|tie|break) up, flesh out,
  prepare(?! an? ), continue, untangle, make (?:sure|certain), ensure, review, go (?:through|over), audit, do(?! an? ),
  get(?! rid), bring(?! (?:\\S+ ){0,4}(?:down|back|up(?! to)|online|offline)), boost, secure, redesign, clarify, decouple`;
const [WISH, FURTHER_WISH] = [phrase(WISHES, '^'), phrase(WISHES, ' (?:to|for) ')];

/** Says that something changes, but not how. */
const CHANGE = phrase(
  `update, fix, adjust, adapt, change, modify, edit, amend, revise, correct, repair, resolve, patch, rewrite, redo,
  (?:re)?configure, set up, implement, align, standardi[sz]e, normali[sz]e, unify, consolidate, tighten, reduce, increase,
  minimi[sz]e, integrate, support, (?:double-|re-?)?check(?! out), verify, validate, test, monitor, document, migrate, refresh, clean, trim, shrink`,
  '^',
);

/** Operations whose object is plain without a name. */
const SELF_EVIDENT = phrase(
  `commit, push, stage, rebuild, reinstall, (?:update|refresh) the lock ?file, bump the (?:major|minor|patch|version),
  (?:re-?)?run (?:\\S+ ){0,2}(?:test suite|build|linter|migrations)`,
  '^',
);

const OPEN_ENDED = phrase(
  `(?:as|if|where|when|wherever|whenever) (?:needed|necessary|required|appropriate|applicable|possible|relevant|useful|sensible|desired),
  as you (?:see fit|go|like), makes? (?:more )?sense, accordingly, appropriately, properly, suitably, sensibly, somehow, somewhere,
  elsewhere, whatever, what(?:'s left| is left| remains)$, where (?:it|they) belongs?, etc, and so (?:on|forth), and the like, or something,
  a (?:bit|little), (?:anything|everything) (?:else|\\S+-related|suspicious|unused|old|obsolete|unnecessary|stale|related|similar),
  (?<=\\S )(?:looks?|seems?|appears?|feels?) (?:to be )?(?:\\S+ )?(?:wrong|off|old|unused|odd|right|best|dead|${[...JUDGEMENTS].join('|')}), (?:add|write) (?:some )?more, an? more [a-z]+,
  (?:no longer|not|aren't|isn't|don't) (?:\\S+ )?(?:need|needed|necessary|relevant|useful), if time (?:permits|allows), at some point, eventually, in due course,  everything that needs, (?:needs?|need) (?:doing|changing|updating|fixing|it), you (?:think|find|come across), any (?:issues|problems|fallout)$, (?:unused|dead) \\S+ (?:everywhere|across the \\S+)$,
  (?:better|necessary|appropriate|relevant) (?:ones?|place|way|names?|edits|changes|updates), something (?:\\S+er|more \\S+), the usual,
  (?:we|as) (?:discussed|agreed|talked about), the same (?:for|to|with) the (?:rest|others?)`,
);
const COMPARATIVE = phrase(
  `better, faster, cleaner, nicer, simpler, safer, clearer, easier, prettier, smaller, leaner, tidier, work, ready, robust, consistent,
  less (?!than )[a-z-]+, more [a-z-]+(?:ble|ent|ant|ive|ic|al|ous|ar|ure|ern|ust|ly|ile|ex|ose|ing|y), up to date`,
);
/** Picks things out by a judgement that the reader would have to make. */
const TASTE = phrase(
  'appropriate, suitable, proper, nicer, sensible, reasonable, various, questionable, problematic, ugly, messy, weird, meaningful',
);
const LOOSE = phrase(
  'whichever, stuff, things, anything, something, some, a few, unnecessary, unneeded, relevant, the rest, leftovers',
);

const LEAD_IN = new RegExp(
  `^(?:(?:then|next|first|finally|also|now|please|just|[a-z]{4,}ly) (?:, )?|(?:in|under|inside|within|from|on|for) (?:\\S+ ){0,3}?${EXACT} (?:[,:] )?)+`,
);
const MEANS = phrase('by, to, into, with, using, via, from, so, :, →, ->, —, \\(, [a-z]{3,}ing');
const FURTHER_OPERATION =
  / (?:and|then|[,;:]) (?:delete|remove|drop|add|rename|move|replace|set|save|write|record|run|commit|create) /;
const OBJECT_END =
  /(?<=\S) (?:in|from|to|into|of|for|under|on|at|with|across|inside|throughout|around|that|which|and|[,;:(])(?: .*|$)/;

/** `concrete` if its operation and its target were read, `unread` if neither that nor a vagueness was. */
export const readAction: (action: Inline) => Vagueness | 'concrete' | 'unread' = perInline((inline) => {
  const whole = skeletonOf(inline);
  const place = LEAD_IN.exec(whole)?.[0] ?? '';
  const line = inActiveVoice(whole.slice(place.length));
  const all = detailOf(whole);
  const isRun = line.includes(COMMAND);
  const isLoose = OPEN_ENDED.test(line) || TASTE.test(line) || LOOSE.test(line);
  if (UNDECIDED.test(line) && !isRun && !(FURTHER_OPERATION.test(line) && all.exact > 0)) return 'undecided';
  // A line with several names has said enough for an executor to start.
  const isDetailed = all.exact >= 2 && (line.includes(NAME) || all.score >= 9);
  if (OPEN_ENDED.test(line) && !isDetailed && !/^(?:(?:re-?)?run |execute )?⌘/.test(line)) return 'open-ended';
  if (isRun || SELF_EVIDENT.test(line)) return isLoose ? 'unread' : 'concrete';

  const wish = WISH.exec(line)?.[0] ?? (/^(?:make|keep) /.test(line) && COMPARATIVE.test(line) ? 'make' : undefined);
  const aim = wish ?? CHANGE.exec(line)?.[0];
  const rest = line.slice((aim ?? /^\S*(?: (?:rid of|out|off|up|down|over)\b)?/.exec(line)?.[0] ?? '').length).trim();
  const [named, means] = [detailOf(place + rest), meansIn(rest)];
  // Words that any plan could use of any step single out nothing.
  if (all.exact === 0 && uncommonTerms(line).length === 0) return aim ? 'goal' : 'no-target';
  const isEnough = wish ? saysHow(rest, named, means) : aim ? saysWhich(rest, named, means) : namesTarget(rest, named);
  if (!isEnough && !(all.exact >= 3 && all.score >= 9)) return aim ? 'goal' : 'no-target';
  const isRead = aim ? means.score >= 2 || named.exact >= 2 : named.exact > 0 || opensWithVerb(line);
  return isRead && !isLoose ? 'concrete' : 'unread';
});

const opensWithVerb = (line: string): boolean =>
  VERB_FORMS.has(line.split(' ', 1)[0] ?? '') || /^\S+ (?:the|an?|all|every|both) /.test(line);

/** Whether it holds nothing exact, and has no known operation or picks its target loosely. */
export function isAiry(action: Inline): boolean {
  const line = skeletonOf(action);
  return (
    detailOf(line).exact === 0 && (!opensWithVerb(line) || [WISH, CHANGE, LOOSE].some((words) => words.test(line)))
  );
}

/** "The docs are updated" asks for the same as "update the docs". */
function inActiveVoice(line: string): string {
  if (!/ (?:is|are|be|gets) /.test(line) || [UNDECIDED, WISH, CHANGE].some((verb) => verb.test(line))) return line;
  const [clause] = clausesOf({ ...wordsOf(line), prose: line.replace(new RegExp(EXACT, 'g'), CODE_MASK) });
  if (!clause?.passive || !clause.isWhole || !clause.subject) return line;
  const [, particle = '', rest = ''] =
    /^( (?:up to date|up|out|away|with$|care of))?(.*)/.exec(line.slice(clause.rest.from - 1)) ?? [];
  return `${clause.base}${particle} ${clause.subject.text}${clause.rest.text && rest}`;
}

/** What follows "by", "to", a colon and the like, unless that is one more wish. */
function meansIn(rest: string): Detail {
  const at = rest.search(MEANS);
  const means = at < 0 ? '' : ` ${rest.slice(at)}`;
  const isWish = COMPARATIVE.test(means) || FURTHER_WISH.test(means);
  return detailOf(isWish ? means.replace(/[^# ]/g, '') : means.replace(/^ \S+/, ''));
}

function saysHow(rest: string, named: Detail, means: Detail): boolean {
  if ((means.values > 0 && named.exact + named.specific >= 2) || (FURTHER_OPERATION.test(rest) && named.score >= 3))
    return true;
  if (COMPARATIVE.test(rest)) return false;
  const hasMethod = /(?:^| )(?:by [a-z]+ing|so that|:|into) /.test(rest) && means.score >= 2;
  return hasMethod || (named.exact > 0 && means.specific >= 3) || (named.exact >= 2 && named.score >= 5);
}

function saysWhich(rest: string, { exact, values, specific, score }: Detail, means: Detail): boolean {
  if (means.exact > 0 && score >= 3) return true;
  if (hasEmptyObject(rest)) return score >= 6;
  return exact >= 2 || (exact === 1 && specific > Math.min(values, 1)) || specific >= (means.specific > 0 ? 3 : 4);
}

/** Whether the words up to the first preposition single out nothing, as in "the old stuff" or "unnecessary files". */
function hasEmptyObject(rest: string): boolean {
  const object = rest.replace(OBJECT_END, '');
  const { exact, specific } = detailOf(object);
  const words = object.split(' ');
  const head = words.at(-1) ?? '';
  if (exact > 0 || /^(?:everything|all)$/.test(object)) return false;
  if (isEmptyNoun(head))
    return specific < (/^(?:stuff|things?|mess|situation|issues|problems|bits)$/.test(head) ? 3 : 1);
  return specific === 0 && isGenericNoun(head) && words.some((word) => JUDGEMENTS.has(word));
}

function namesTarget(rest: string, { exact, values, specific, score }: Detail): boolean {
  if (exact === 0 && specific < 4 && TASTE.test(rest)) return false;
  return hasEmptyObject(rest) ? values > 0 || score >= 4 : score > 0;
}
