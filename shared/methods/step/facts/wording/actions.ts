import { perInline } from '../../../../document/inline';
import type { Inline } from '../../../../document/model';
import { anyOf, COMMAND, EXACT, NAME, NUMBER, PATH, phrase, skeletonOf } from './line';
import { isEmptyNoun, isExact, isGenericNoun, isSpecific, JUDGEMENTS, TASTES } from './vocabulary';

/** Why an action cannot be carried out as it stands. A concrete one names what to do, and to what. */
export type Vagueness = 'undecided' | 'open-ended' | 'goal' | 'no-target';

/** Puts the decision off. */
const UNDECIDED =
  anyOf(`todo, tbd, consider, maybe, perhaps, possibly, probably, ideally, try, attempt to, think, look (?:into|at|over|for ways),
  have a look, take a look, investigate, explore, research, evaluate, assess, figure out, work out, find (?:out|a way|ways),
  see (?:if|whether|what|about), decide, discuss, brainstorm, experiment, play, keep an eye, revisit, rethink, reconsider,
  we (?:could|might|may), (?:start|begin) (?:thinking|looking), be careful, keep in mind`);

/** Names a wish. Only a way of getting there makes it an action. */
const WISHES =
  anyOf(`improve, enhance, optimi[sz]e, polish, tidy, clean(?: ?up|-up), streamline, moderni[sz]e, harden, simplify,
  refactor, rework, revamp, overhaul, restructure, reorgani[sz]e, organi[sz]e, rationali[sz]e, refine, strengthen, stabili[sz]e,
  speed up, fine-tune, tune, tweak, touch up, smooth, beef up, shore up, firm up, freshen, spruce, straighten, iron out, sort out,
  deal with, work around, take care, work on, work through, attend to, tackle, address, handle, manage, finali[sz]e, finish, complete, wrap up,
  tie up, round out, flesh out, prepare(?! an? ), continue, declutter, untangle, future-proof, make (?:sure|certain), ensure, review,
  go (?:through|over), audit, do(?! an? (?:\\S+ )?(?:run|build|install|deploy|backup|dump|restart|search)), get(?! rid| the (?:current|list)), bring(?! (?:\\S+ ){0,4}(?:down|back|up(?! to)|online|offline)(?: |$)), boost, secure, redesign, clarify, leverage, take a pass, decouple, break up,
  wire (?:everything|it all|things), give (?:\\S+ ){1,5}(?:once-over|love|attention|polish|look|pass)`);

/** Says that something changes, but not how. */
const CHANGES =
  anyOf(`update, fix, adjust, adapt, change, modify, edit, amend, revise, correct, repair, resolve, patch, rewrite, redo,
  configure, reconfigure, set up, implement, align, standardi[sz]e, normali[sz]e, unify, consolidate, tighten, reduce, increase,
  minimi[sz]e, integrate, support, (?:double-|re-?)?check(?! out), verify, validate, test, monitor, document, migrate, sync, refresh, clean, trim, cut down, slim, shrink`);

/** Operations whose object is plain without a name. */
const SELF_EVIDENT = phrase(
  `^(?:commit|push|(?:update|refresh) the lock ?file|clean the (?:dist|build|target|output) (?:folder|directory)|review and merge|stage|rebuild|reinstall|(?:re-?)?sync ${NAME}$|bump the (?:major|minor|patch)|(?:re-?)?run (?:the |all )?(?:full |whole |entire )?(?:test suite|build|linter|(?:database |pending )migrations))`,
);

const OPEN_ENDED = phrase(
  anyOf(`(?:as|if|where|when|wherever|whenever) (?:needed|necessary|required|appropriate|applicable|possible|relevant|useful|sensible|desired),
  as you (?:see fit|go|like), (?:where|if|as|that) (?:it )?makes? sense, accordingly, appropriately, properly, suitably, somehow,
  somewhere, elsewhere, whatever, what(?:'s left| is left| remains)$, latest and greatest, (?:and|then) make (?:it|them) (?:better|faster|nicer|cleaner|simpler|work|more \\S+)$, where (?:\\S+ ){1,3}(?:lacking|weak|thin)$,
  (?:unused|dead) \\S+ (?:everywhere|(?:across|throughout) the (?:codebase|project|repo))$,
  in an? (?:suitable|sensible|safe|clean|proper|better|reasonable|appropriate) (?:way|manner|fashion)$, the (?:fallout|same treatment)$, and see what (?:happens|breaks),
  (?:fix|handle|resolve) (?:any|the resulting) (?:issues|problems|breakage)$, where (?:it|they) belongs?, (?:anything|everything) (?:suspicious|odd|unused|old|obsolete|unnecessary|stale|related|similar),
  (?:add|write) (?:some |a few )?more, (?:a|an) more [a-z]+, more (?:meaningful|descriptive|readable|maintainable|consistent|idiomatic), (?:things|stuff) (?:that |which )?(?:nobody|no one|we), the (?:necessary|appropriate|relevant|needed) (?:edits|changes|updates|fixes|adjustments|steps), etc, and so on, and so forth, and the like, or something, and (?:similar|such|friends)$, a (?:bit|little),
  (?:anything|everything) else, (?:anything|everything) (?:that )?(?:looks|seems|feels), (?:looks?|seems?|feels?) (?:\\S+ )?(?:wrong|off|old|unused|odd|outdated|right|best),
  (?:no longer|not|aren't|isn't|don't) (?:\\S+ )?(?:need|needed|necessary|relevant|useful), if time (?:permits|allows), at some point, eventually,
  (?:a |an |something )?(?:better|nicer|cleaner|sensible|reasonable|suitable|appropriate|saner) (?:ones?|place|way|values?|names?|defaults?|approach|alternatives?),
  something (?:\\S+er|more \\S+), the usual, (?:we|as) (?:discussed|agreed|talked about), the same (?:for|to|with) the (?:rest|others?)`),
);

const COMPARATIVE = phrase(
  anyOf(`better, faster, cleaner, nicer, simpler, safer, clearer, easier, prettier, smaller, leaner, tidier, work, ready, robust, consistent,
  less (?!than )[a-z-]+, more [a-z-]+(?:ble|ent|ant|ive|ic|al|ous|ar|ure|ern|ust|ly|ile|ex|ose|ing|y), production-ready, up to date`),
);

const LEAD_IN = new RegExp(
  `^(?:(?:then|next|first|finally|also|now|please|just|carefully|manually|quickly|generally|gradually) (?:, )?|(?:in|under|inside|within|from|on|for) (?:\\S+ ){0,3}?${EXACT} (?:[,:] )?)+`,
);
const OPENS_UNDECIDED = phrase(`^${UNDECIDED}`);
const OPENS_WISH = phrase(`^${WISHES}`);
const OPENS_CHANGE = phrase(`^${CHANGES}`);
const MEANS = phrase(`by|to|into|with|using|via|from|so|:|→|->|—|\\(|[a-z]{3,}ing`);
const FURTHER_OPERATION = phrase(
  `(?:and|then|[,;:]) (?:delete|remove|drop|add|rename|move|replace|set|save|write|record|list|paste|run|commit|create)`,
);
const FURTHER_WISH = phrase(`(?:to|for) ${WISHES}`);
/** "Ensure that dist/ is listed in .gitignore" leaves one thing to do. */
const STATES_PLACE = phrase('(?:is|are) (?:not )?(?:listed|set|present|in)|contains|lists');
const OBJECT_END =
  /^(?:in|from|to|into|of|for|under|on|at|with|across|inside|throughout|around|that|which|and|,|;|:|\()$/;

/** Undefined for a concrete action. */
export const vaguenessOf: (action: Inline) => Vagueness | undefined = perInline((inline) => {
  const whole = skeletonOf(inline);
  const place = LEAD_IN.exec(whole)?.[0] ?? '';
  const line = inActiveVoice(whole.slice(place.length));
  if (line.startsWith(COMMAND) || (/^(?:re-?run|run|execute) /.test(line) && line.includes(COMMAND))) return undefined;
  const detail = detailOf(whole.split(' '));
  if (OPENS_UNDECIDED.test(line) && !(line.includes(COMMAND) || (FURTHER_OPERATION.test(line) && detail.exact > 0)))
    return 'undecided';
  // A long line with several names has said enough, whatever it ends with.
  if (detail.exact >= 3 && detail.score >= 9) return undefined;
  if (OPEN_ENDED.test(line) && !(detail.exact >= 2 && line.includes(NAME))) return 'open-ended';
  if (line.includes(COMMAND) || SELF_EVIDENT.test(line)) return undefined;
  const wish =
    OPENS_WISH.exec(line)?.[0] ?? (/^(?:make|keep) /.test(line) && COMPARATIVE.test(line) ? 'make' : undefined);
  if (wish) return saysHow(line.slice(wish.length), place) ? undefined : 'goal';
  const change = OPENS_CHANGE.exec(line)?.[0];
  if (change) return saysWhichChange(line.slice(change.length), place) ? undefined : 'goal';
  return namesTarget(line.split(' ').slice(1), place) ? undefined : 'no-target';
});

const PASSIVE =
  /^(.{1,200}?) (?:(?:is|are)(?: to be)?|gets?|(?:should|must|will|shall|needs? to) be) (?:[a-z]+ly )?([a-z]+ed|brought|dealt|taken|made|done|rewritten|thought)((?: (?:up to date|up|out|away|with$|care of|into$|at$))?)((?: .*)?)$/;
const IRREGULAR: Readonly<Record<string, string>> = {
  brought: 'bring',
  dealt: 'deal with',
  taken: 'take',
  made: 'make',
  done: 'do',
  rewritten: 'rewrite',
  thought: 'think',
};
const SUBORDINATE = phrase('that|which|so|if|when|until|once|where|whether|sure|and|,|;|:');

/** "The docs are updated" asks for the same as "update the docs". */
function inActiveVoice(line: string): string {
  const [, subject, participle, particle, rest] = PASSIVE.exec(line) ?? [];
  const opensWithVerb = (text: string): boolean =>
    [OPENS_UNDECIDED, OPENS_WISH, OPENS_CHANGE].some((opener) => opener.test(text));
  if (!subject || !participle || SUBORDINATE.test(subject) || opensWithVerb(subject)) return line;
  const stems = [
    IRREGULAR[participle],
    participle.replace(/ied$/, 'y'),
    participle.slice(0, -1),
    participle.slice(0, -2),
  ];
  const verb = stems.map((stem) => `${stem}${particle}`).find(opensWithVerb) ?? participle;
  return `${verb} ${subject}${rest}`;
}

interface Detail {
  readonly exact: number;
  /** Exact things other than paths: they say what, where a path says only where. */
  readonly values: number;
  readonly specific: number;
  readonly score: number;
}

function detailOf(words: readonly string[]): Detail {
  const exact = words.filter(isExact).length;
  const specific = words.filter(isSpecific).length;
  const values = words.filter((word) => word === NAME || word === NUMBER).length;
  return { exact, values, specific, score: 2 * exact + specific };
}

/** What follows "by", "to", a colon and the like, unless that is one more wish. */
function meansIn(rest: string): Detail {
  const at = rest.search(MEANS);
  const means = at < 0 ? '' : rest.slice(at);
  const isWish = COMPARATIVE.test(means) || FURTHER_WISH.test(means);
  const words = means.split(' ').slice(1);
  return detailOf(isWish ? words.filter((word) => word === NUMBER) : words);
}

function saysHow(rest: string, place: string): boolean {
  const all = detailOf(`${place}${rest}`.split(' '));
  const means = meansIn(rest);
  if (means.values > 0 && all.exact + all.specific >= 2) return true;
  if (FURTHER_OPERATION.test(rest) && all.score >= 3) return true;
  if (all.exact >= 2 && STATES_PLACE.test(rest)) return true;
  if (COMPARATIVE.test(rest)) return false;
  const hasMethod = /(?:^| )(?:by [a-z]+ing|so that|:|into|to an? (?:single|plain)) /.test(rest) && means.score >= 2;
  return hasMethod || (all.exact > 0 && means.specific >= 3) || (all.exact >= 2 && all.score >= 6);
}

function saysWhichChange(rest: string, place: string): boolean {
  const words = rest.trim().split(' ');
  const all = detailOf(`${place}${rest}`.split(' '));
  const means = meansIn(rest);
  if (means.exact > 0 && all.score >= 3) return true;
  if (hasEmptyObject(words)) return all.score >= 6;
  return (
    all.exact >= 2 ||
    (all.exact === 1 && all.specific >= (all.values > 0 ? 2 : 1)) ||
    (means.specific >= 1 && all.specific >= 3) ||
    all.specific >= 4
  );
}

/** Whether the words up to the first preposition single out nothing, as in "the old stuff" or "unnecessary files". */
function hasEmptyObject(words: readonly string[]): boolean {
  const end = words.findIndex((word, index) => index > 0 && OBJECT_END.test(word));
  const object = end < 0 ? words : words.slice(0, end);
  if (object.some(isExact) || (/^(?:everything|all)$/.test(object[0] ?? '') && object.length === 1)) return false;
  const head = object.at(-1) ?? '';
  const specific = object.filter(isSpecific).length;
  if (isEmptyNoun(head))
    return specific < (/^(?:stuff|things?|mess|situation|issues|problems|bits)$/.test(head) ? 3 : 1);
  return specific === 0 && isGenericNoun(head) && object.some((word) => JUDGEMENTS.has(word));
}

function namesTarget(words: readonly string[], place: string): boolean {
  const object = /^(?:rid|out|off|up|down|over)$/.test(words[0] ?? '') ? words.slice(words[1] === 'of' ? 2 : 1) : words;
  const all = detailOf([...place.split(' '), ...object]);
  if (all.exact === 0 && all.specific < 4 && object.some((word) => TASTES.has(word))) return false;
  if (hasEmptyObject(object)) return all.values > 0 || all.score >= 4;
  const isJudged = object.some((word) => JUDGEMENTS.has(word)) && isEmptyNoun(object.at(-1) ?? '');
  return object.includes(PATH) || all.exact > 0 || all.specific >= (isJudged ? 2 : 1);
}
