import { perInline } from '../../../../document/inline';
import type { Inline } from '../../../../document/model';
import { anyOf, COMMAND, EXACT, NAME, NUMBER, PATH, phrase, skeletonOf } from './line';
import { isEmptyNoun, isExact, isSpecific } from './vocabulary';

/** Why two people could disagree on whether a criterion holds. A verifiable one has a yes-or-no check. */
export type Doubt = 'opinion' | 'no-measure' | 'no-check';

const OPINION = phrase(
  anyOf(`good, great, fine, nice, nicely, ok, okay, alright, well, well-\\S+, clean, tidy, neat, elegant, polished, solid, sound, sane, sensible,
  reasonable, reasonably, acceptable, acceptably, adequate(?:ly)?, sufficient(?:ly)?, satisfactory, decent, enough, appropriate(?:ly)?,
  proper(?:ly)?, correct(?:ly)?, right, graceful(?:ly)?, smooth(?:ly)?, seamless(?:ly)?, flawless(?:ly)?, perfect(?:ly)?, robust, stable, reliabl[ey],
  secure, safe(?:ly)?, scalable, performant, efficient(?:ly)?, fast, quick(?:ly)?, snappy, responsive, readable, maintainable, understandable,
  intuitive, clear(?:ly)?, simple, easy, easily, modern, idiomatic, consistent(?:ly)?, coherent, useful, helpful, meaningful, usable, \\S+-(?:friendly|proof|grade|ready), extensible, flexible, modular, testable, resilient, trustworthy, accurate, pleasant, professional, beautiful, healthy shape,
  in an? (?:working|better) (?:state|form), as \\S+ as (?:possible|(?:it|they) can), supposed to$, dependable, ^most(?! recent),
  straightforward, effortless, convenient, sleek, bloated, cluttered, messy, hacky, brittle, fragile$, cohesive, self-explanatory, approachable,
  as desired, suitabl[ey], excellent, superior, negligible, tolerable, sustainable,
  happy, satisfied, confus(?:ed|ing|ion), frustrat(?:ed|ing), annoy(?:ed|ing), complain(?:s|ts)?, trusts?, enjoys?, loves?, appreciates?, painful, painless,
  confident, confidence, comfortable, pleased, likes?$, understands?, thorough(?:ly)?, comprehensive, optimal, manageable, organi[sz]ed,
  best practices?, (?:follows?|respects?|reflects?|fits?) (?:the |our )?(?:\\S+ )?(?:conventions|standards|principles|guidelines)$, approves? of, (?:high|production|top)[- ]quality, expectations, (?:the way|what) (?:we|they|users) (?:want|need|expect)(?:s|ed)?, makes? sense, worth, under control, production[- ]ready, (?<!(?:pods?|replicas?|nodes?|containers?) (?:is|are) )ready,
  dry(?![ -]run), logical, natural, in spirit, (?:low|little|no|without)[ -](?:risk|disruption|friction|trouble|hassle|pain), scales$, (?:no one|nobody) (?:misses|minds|objects), normal(?:ly)?, as (?:expected|intended|designed|planned|usual|it should),
  looks?(?! up), feels?, seems?, appears? to, hopefully, probably, mostly, most of, largely, generally, roughly, basically, more or less, major, obvious(?:ly)?,
  significant(?:ly)?, noticeabl[ey], serious, minimal, minimi[sz]ed, too (?:\\S+), relevant, necessary, unnecessary, important, weird, strange, surprises?, unexpected`),
);

/** A change of degree, which needs a figure. */
const DEGREE = phrase(
  anyOf(`better, worse, faster, slower, quicker, cleaner, clearer, simpler, easier, safer, nicer, leaner, lighter, tidier, smoother, smaller, lower, higher,
  fewer, less, (?<!any )more(?! than), improve[sd]?, improvement, enhanced, reduced, increased, decreased, optimi[sz]ed, simplified, streamlined, moderni[sz]ed, hardened,
  gone (?:down|up), degraded?, degradation`),
);

/** Says that the work was done, which is what the criterion was meant to prove. */
const SELF_REPORT = phrase(
  anyOf(`works?, working(?! (?:tree|copy|directory)), functions?$, functional, functioning, behaves?, done, complete, completed$, finished, finali[sz]ed, success, successful, updated, up[- ]to[- ]date,
  handled, addressed, resolved, fixed, covered, considered, reviewed, tested, verified, validated, checked, cleaned, tidied, refactored, migrated, implemented, sorted,
  taken care of, dealt with, in place, in order, achieved, reached$, accomplished, met, broken?, breaks?, breakage, regress(?:ions?|ed)?, (?:un)?affected, impact(?:ed)?, (?<=(?:one|nobody|users?|customers?|not|n't) )notices?, issues?, problems?, bugs?,
  side effects, wrong, documented, configured, set up, integrated, preserved, maintained, intact, aligned, informed, aware`),
);

const CHECKS = anyOf(
  `tests?, suites?, specs?, builds?, lint, linter, checks?, typecheck, ci, pipeline, job, workflow, compiler, tree, status, diff, output, ${COMMAND}`,
);

/** What can be seen to happen or not. */
const OBSERVATION = phrase(
  anyOf(`pass(?:es|ed|ing)?, fail(?:s|ed)?, exit(?:s|ed)?, succeeds?, compiles?, builds, green, returns?, responds?, prints?, says, outputs, report(?:s|ed)?, according to \\S+, shows?, displays?, lists?, listed,
  finds?, found, match(?:es)?, equals?, equal, (?:byte-)?identical, the same (?:\\S+ )?as, unchanged, exists?, absent, present, contains?, includes?, appears?(?! to), throws?, raises?, rejects?, rejected,
  redirects?, resolves, emits?, yields?, empty, exactly, zero, →, ->, =>, =, ==, (?:without|no) (?:\\S+ ){0,2}(?:errors?|warnings?|failures?|exceptions?|crash(?:es|ing)?|diffs?|hits?|references?|imports?|occurrences?),
  (?:no|nothing|never) (?:\\S+ ){0,3}(?:imports?|mentions?|references?|calls?|uses?),
  (?:has|have) no (?:\\S+ )?(?:column|key|entry|field|flag|option|index|table|file|link)s?, (?:documented|described) in ${PATH}, ${COMMAND} (?:is )?ok,
  ${CHECKS} (?:\\S+ ){0,2}(?:(?:is|are|runs?|stays?|comes back) )?clean, clean (?:working )?${CHECKS}, (?:builds?|applies|runs?|installs?|starts?|merges?|exits?) cleanly`),
);

const VERDICTS = [OPINION, DEGREE, SELF_REPORT, OBSERVATION];
/** A number that only says which step or version is meant measures nothing. */
const THRESHOLD = phrase(
  `(?<!(?:step|block|phase|version|${NAME}|the) )${NUMBER}(?! (?:migration|upgrade|support|port) )|[<>≤≥]=?|twice|half|than (?:zero|one|two)`,
);
/** "Returns the correct format" has a check, but not the value to check against. */
const UNSTATED_EXPECTATION = new RegExp(
  `^(?:(?! (?:pass|exit|and ${COMMAND})).)* (?:returns?|shows?|prints?|produces?|gives?|has|have) (?:the |an? )?(?:correct|right|proper|appropriate|sensible|reasonable|good)(?: [a-z]+){1,2}$`,
);
/** "Login works with a test account" says what to try. */
const TRIED_HOW = phrase('works? (?:with|when|using|against|after|from|via)');
/** A state that is either so or not. */
const SWITCHED = phrase('(?:is|are) (?:off|on$|up$|down$|read-only)|uses? the (?:new|old)');
const VAGUE_SUBJECT = /^(?:everything|things|it|all(?: is| of it)|nothing) /;
const JUST_WORKS =
  /^(?:it|everything|things|the (?:feature|code|implementation)) works?(?: (?:[a-z]+ly|well|fine|as [a-z]+))?$/;
/** "Stable", "safe" and "consistent" are not here: a test can show each of them. */
const PRAISE = phrase(
  `(?:is|are|feels?|looks?|seems?) (?:\\S+ ){0,2}${anyOf(`good, great, nice, elegant, robust, maintainable, extensible, intuitive,
  performant, user-friendly, well-(?:structured|designed|organi[sz]ed|written), production[- ]ready, (?:high|production)[- ]quality`)}(?=$| and | , )`,
);
/** Opinions elsewhere, these are states that a tool can report. */
const STATE_WORD = phrase('correct(?:ly)?|right|clean|clear|stable|ready|ok');
/** In the subject these are part of a name, not a verdict: "the stable channel", "secure cookies". */
const TERM =
  /(?<=^|^the |^an? |^only the )(?:safe|secure|stable|fast|quick|clean|simple|normal|responsive|major|lower|higher|better(?= of)) (?=\S+ \S+ \S)(?!and |, )/;
/** "A missing file gives a clear error" can be tried, whatever one thinks of the error. */
const DESCRIBES_RESULT =
  /(?<![^ ])(?:clear(?= error)|(?<!is |are |looks? )correct(?= (?!and |in |for |on |after )[a-z]))/g;
const CHECKED_THING = phrase(`${CHECKS}|errors?|warnings?|compiles?`);
/** "Lint: clean". */
const CHECK_AND_STATE = new RegExp(`^(?:the )?(?:${CHECKS}|${NAME})(?: ${EXACT})? [:—–-] (?:clean|ok)(?:$| [,(] )`);
/** The same of a check that has a name of the project's own. */
const NAME_AND_STATE = /^(\S+) [:—–-] clean$/;
const EVERY_OBSERVATION = new RegExp(OBSERVATION, 'g');
const EVERY_STATE_WORD = new RegExp(`${STATE_WORD.source}|complain\\w*|happy`, 'g');
const HAS_EXACT = new RegExp(EXACT);

/** Undefined for a verifiable criterion. */
export const doubtAbout: (criterion: Inline) => Doubt | undefined = perInline((inline) => {
  const line = skeletonOf(inline).replace(TERM, '');
  if (THRESHOLD.test(line) || CHECK_AND_STATE.test(line) || isSpecific(NAME_AND_STATE.exec(line)?.[1] ?? ''))
    return undefined;
  if (UNSTATED_EXPECTATION.test(line)) return 'opinion';
  const doubt = OPINION.test(line) ? 'opinion' : DEGREE.test(line) ? 'no-measure' : undefined;
  if (doubt) return outweighsOpinion(line) ? undefined : doubt;
  return statesFact(line) ? undefined : 'no-check';
});

/** Whether its only doubtful words are those that a tool can report, such as "clean". */
export const judgesStateOnly: (criterion: Inline) => boolean = perInline((inline) => {
  const rest = skeletonOf(inline).replace(EVERY_STATE_WORD, '');
  return !OPINION.test(rest) && !DEGREE.test(rest);
});

/** Whether it praises and names no behaviour, so that no test could stand behind it: "the limiter is robust". */
export const isMereOpinion: (criterion: Inline) => boolean = perInline((inline) => {
  const line = skeletonOf(inline);
  return !OBSERVATION.test(line) && (PRAISE.test(line) || JUST_WORKS.test(line));
});

/** How many words of a criterion name its subject, exactly or in the project's own terms. */
function subjectOf(line: string): { exact: number; specific: number } {
  const words = line.split(' ');
  const isVerdict = (word: string): boolean => VERDICTS.some((pattern) => pattern.test(word));
  return {
    exact: words.filter(isExact).length,
    specific: words.filter((word) => isSpecific(word) && !isVerdict(word)).length,
  };
}

function outweighsOpinion(line: string): boolean {
  const { exact, specific } = subjectOf(line);
  const plain = line.replace(DESCRIBES_RESULT, '');
  if (exact + specific >= 3 && !OPINION.test(plain) && !DEGREE.test(plain)) return true;
  return hasSoundClause(line) || (exact >= 2 && (specific >= 3 || OBSERVATION.test(line)));
}

/** A behaviour can be put in any verb, so an unknown one passes if the rest of the line says enough. */
function statesFact(line: string): boolean {
  if (!HAS_EXACT.test(line) && / stuff\b/.test(line)) return false;
  const isObserved = OBSERVATION.test(line);
  if (line.includes(COMMAND) || (isObserved && !isHollow(line))) return true;
  const { exact, specific } = subjectOf(line);
  if (isObserved) return specific > 0;
  if (SELF_REPORT.test(line))
    return exact >= 2 || specific + exact >= (line.includes(NAME) || TRIED_HOW.test(line) ? 3 : 4);
  if (SWITCHED.test(line)) return true;
  const isAbstractSubject = line.split(' ', 3).some(isAbstract);
  return exact > 0 || specific >= (isAbstractSubject ? 3 : VAGUE_SUBJECT.test(line) ? 2 : 1);
}

const isAbstract = (word: string): boolean =>
  /^(?:quality|performance|security|architecture|design|debt|codebase|team|stakeholders?|experience|complexity)$/.test(
    word,
  );

/** "The tests pass and the output is tidy" has a check, whatever else it says. */
function hasSoundClause(line: string): boolean {
  return line.split(/ (?:[:;,(—–-]|and|so|because) /).some((clause) => {
    if (!OBSERVATION.test(clause)) return false;
    const rest = clause.replace(EVERY_OBSERVATION, '');
    return (
      (!OPINION.test(rest) && !DEGREE.test(rest) && !isHollow(clause)) ||
      (HAS_EXACT.test(clause) && STATE_WORD.test(rest))
    );
  });
}

/** "No issues appear": an observation of nothing in particular. */
function isHollow(clause: string): boolean {
  const words = clause.split(' ');
  return (
    !CHECKED_THING.test(clause) &&
    !words.some(isExact) &&
    words.some(isEmptyNoun) &&
    words.filter(isSpecific).length <= 1
  );
}
