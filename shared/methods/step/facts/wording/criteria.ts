import { perInline } from '../../../../document/inline';
import type { Inline } from '../../../../document/model';
import { COMMAND, NAME, NUMBER, PATH, phrase, skeletonOf } from './line';
import { detailOf, isEmptyNoun } from './vocabulary';

/** Why two people could disagree on whether a criterion holds. A verifiable one has a yes-or-no check. */
export type Doubt = 'opinion' | 'no-measure' | 'no-check';

/** No test could stand behind these. */
const PRAISE = `good, great, nice, elegant, robust(?! to), maintainable, extensible, intuitive, performant, \\S+-(?:friendly|proof|grade|ready), well-\\S+`;
/** Opinions elsewhere, these are states that a tool can report. */
const STATES =
  'correct(?:ly)?, right, clean, clear, stable, (?<!(?:pods|replicas|nodes) are )ready, ok, happy, complain(?:s|ts)?';
const OPINION = phrase(
  `${PRAISE}, ${STATES}, fine, nicely, okay, well, tidy, neat, polished, solid, sound, sane, sensible, reasonabl[ey], acceptabl[ey],
  adequate(?:ly)?, sufficient(?:ly)?, satisfactory, decent, enough, appropriate(?:ly)?, proper(?:ly)?, graceful(?:ly)?, smooth(?:ly)?,
  seamless(?:ly)?, perfect(?:ly)?, reliabl[ey], secure, safe(?:ly)?, scalable, scales$, efficient(?:ly)?, fast, quick(?:ly)?, snappy,
  responsive, readable, understandable, clearly, simple, easy, easily, modern, idiomatic, consistent(?:ly)?, coherent, useful, helpful,
  meaningful, usable, flexible, modular, testable, resilient, accurate, pleasant, shape$, straightforward, bloated, cluttered, messy, brittle,
  cohesive, suitabl[ey], negligible, satisfied, confus(?:ed|ing|ion), trusts?, confident, confidence, comfortable, pleased, likes?$,
  understands?, thorough(?:ly)?, comprehensive, optimal, manageable, organi[sz]ed, best practices?, (?:standards|conventions|principles)$,
  quality$, expectations, makes? sense, under control, dry(?![ -]run), logical, natural, (?:low|no|without)[ -](?:risk|disruption|friction|trouble),
  normal(?:ly)?, (?:as|what) (?:expected|intended|designed|desired|planned|usual|it should), looks?(?! up), feels?, seems?, appears? to,
  hopefully, probably, mostly, most of, ^most(?! recent), largely, generally, roughly, basically, in spirit, major, obvious(?:ly)?, significant(?:ly)?,
  noticeabl[ey], serious, minimal, too \\S+, relevant, (?:un)?necessary, important, weird, strange, surprises?, unexpected`,
);

/** A change of degree, which needs a figure. */
const DEGREE = phrase(
  `better, worse, faster, slower, quicker, cleaner, clearer, simpler, easier, safer, nicer, leaner, lighter, tidier, smoother, smaller, lower,
  higher, fewer, less, (?<!any )more(?! than), improve[sd]?, improvement, enhanced, reduced, increased, decreased, optimi[sz]ed, minimi[sz]ed,
  simplified, streamlined, moderni[sz]ed, hardened, gone (?:down|up), degrad\\w+`,
);

/** Says that the work was done, which is what the criterion was meant to prove. */
const SELF_REPORT = phrase(
  `works?(?! (?:with|when|using|against)), working(?! (?:tree|copy|directory)), functions?$, functional, functioning, behaves?, done, complete,
  completed$, finished, success, successful, updated, up[- ]to[- ]date, handled, addressed, resolved, fixed, covered, considered, reviewed,
  tested, verified, validated, checked, cleaned, tidied, refactored, migrated, implemented, sorted, taken care of, dealt with, in place, in order,
  achieved, reached$, met, broken?, breaks?, breakage, regress(?:ions?|ed)?, (?:un)?affected, impact(?:ed)?, (?<=(?:one|nobody|users|not) )(?:notices?|misses),
  issues?, problems?, bugs?, concern, side effects, wrong, documented, configured, set up, integrated, preserved, intact, aligned, informed, aware`,
);

const CHECKS = `(?:tests?|suites?|specs?|builds?|lint|linter|checks?|typecheck|ci|pipeline|job|workflow|compiler|tree|status|diff|output|${COMMAND})`;

/** What can be seen to happen or not. */
const OBSERVATION = phrase(
  `pass(?:es|ed|ing)?, fail(?:s|ed)?, exit(?:s|ed)?, succeeds?, compiles?, builds, green, returns?, responds?, prints?, says, outputs,
  report(?:s|ed)?, according to \\S+, shows?, displays?, lists?, listed, finds?, found, match(?:es)?, equals?, (?:byte-)?identical,
  the same (?:\\S+ )?as, unchanged, exists?, absent, present, contains?, includes?, appears?(?! to), throws?, raises?, rejects?, rejected,
  redirects?, resolves, emits?, yields?, empty, exactly, zero, →, ->, =>, ==?, (?:is|are) (?:off|on$|up$|down$), (?:has|have) no (?:\\S+ )?(?:column|key|entry|field)s?,
  (?:without|no|nothing|never) (?:\\S+ ){0,3}(?:errors?|warnings?|failures?|exceptions?|diffs?|hits?|references?|imports?|mentions?|calls?|uses?),
  documented in ${PATH}, ${CHECKS} (?:\\S+ ){0,2}(?:(?:is|are|runs?|stays?) )?(?:clean|ok), ^(?!code)\\S+ [:—–-] clean$, clean (?:working )?${CHECKS}, \\S+s cleanly`,
);

const every = (...patterns: readonly RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), 'g');
const EVERY_VERDICT = every(OPINION, DEGREE, SELF_REPORT, OBSERVATION);
const [EVERY_OBSERVATION, EVERY_STATE] = [every(OBSERVATION), every(phrase(STATES))];
/** A number that only says which step or version is meant measures nothing. */
const THRESHOLD = phrase(
  `(?<!(?:step|block|phase|version|${NAME}|the) )${NUMBER}(?! (?:migration|upgrade) ), [<>≤≥]=?, twice, half, than (?:zero|one|two)`,
);
/** "Returns the correct format" has a check, but not the value to check against. */
const UNSTATED_VALUE =
  /^(?!.* (?:pass|exit)).* (?:return|show|print|produce|give)s? (?:the |an? )?(?:correct|right|proper|appropriate)(?: [a-z]+){1,2}$/;
/** Before a noun these are part of a name, and no verdict: "the stable channel", "a clear error". */
const IN_NAME =
  /(?<=^|(?:^| )(?:the|an?) )(?:safe|secure|stable|fast|quick|clean|clear|correct|simple|normal|major|lower|higher) (?=(?!and |, )\S+ \S+ \S)/g;
const MERE_OPINION = phrase(
  `(?:is|are|feels?|looks?|seems?) (?:\\S+ ){0,2}${phrase(PRAISE).source}, ^(?:it|everything|the (?:feature|code)) works?`,
);
const ABSTRACT =
  /^(?:\S+ ){0,2}(?:quality|performance|security|architecture|design|debt|codebase|team|stakeholders?|experience|complexity)\b/;

const CHECKED_THING = phrase(`${CHECKS}, errors?, warnings?`);

const judges = (line: string): boolean => OPINION.test(line) || DEGREE.test(line);

/** `verifiable` if a command, a figure or an observation of something named was read, `unread` if neither that nor a doubt was. */
export const readCriterion: (criterion: Inline) => Doubt | 'verifiable' | 'unread' = perInline((inline) => {
  const line = skeletonOf(inline).replace(IN_NAME, '');
  const { exact, specific } = detailOf(line.replace(EVERY_VERDICT, ''));
  const isObserved = OBSERVATION.test(line);
  if (
    THRESHOLD.test(line) ||
    (!UNSTATED_VALUE.test(line) && line.split(/ (?:[:;,(—–-]|and|so|because) /).some(isObservation)) ||
    (/^\S+ [:—–-] clean$/.test(line) && isObserved)
  )
    return 'verifiable';
  if (UNSTATED_VALUE.test(line)) return 'opinion';
  if (judges(line)) {
    const isOutweighed = exact >= 2 && (specific >= 3 || isObserved);
    return isOutweighed ? 'unread' : OPINION.test(line) ? 'opinion' : 'no-measure';
  }
  if (line.includes(COMMAND)) return 'verifiable';
  if (SELF_REPORT.test(line) && !isObserved)
    return exact >= 2 || specific + exact >= (line.includes(NAME) ? 3 : 4) ? 'unread' : 'no-check';
  // A behaviour can be put in any verb, so an unknown one passes if the rest of the line says enough.
  const needed = ABSTRACT.test(line) ? 3 : /^(?:everything|things|it|all|nothing) |stuff/.test(line) ? 2 : 1;
  return exact > 0 ? 'verifiable' : specific >= needed ? 'unread' : 'no-check';
});

/** "The tests pass and the output is tidy" has a check, whatever else it says. "No issues appear" has none. */
function isObservation(clause: string): boolean {
  if (!OBSERVATION.test(clause)) return false;
  const rest = clause.replace(EVERY_OBSERVATION, '');
  const { exact, specific } = detailOf(clause);
  const isOfNothing = exact === 0 && specific <= 1 && rest.split(' ').some(isEmptyNoun) && !CHECKED_THING.test(clause);
  return !isOfNothing && !judges(exact > 0 ? rest.replace(EVERY_STATE, '') : rest);
}

/** Whether its only doubtful words are those that a tool can report, such as "clean". */
export const judgesStateOnly = (criterion: Inline): boolean => !judges(skeletonOf(criterion).replace(EVERY_STATE, ''));

/** Whether it praises and names no behaviour, so that no test could stand behind it: "the limiter is robust". */
export function isMereOpinion(criterion: Inline): boolean {
  const line = skeletonOf(criterion);
  return !OBSERVATION.test(line) && MERE_OPINION.test(line);
}
