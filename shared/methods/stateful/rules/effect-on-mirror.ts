import type { PlanContext, Problem, Rule } from '../../../core/types';
import { effectsOf, ownershipOf, triggersOf, type EffectFact, type Phrase } from '../facts';
import { BOOTSTRAP, CACHE } from '../facts/actions';
import { coreOf, namesMirroredState, partyTerms, sameParty } from '../facts/names';
import { termSet, termsOf } from '../../../language/terms';
import { quote } from '../../../base/quote';

const EFFECT_WORDS = termSet('effect hook subscription observer callback listener use');
const LOCATION = / (?:in|at) \S*[/.]\S+.*| \(.*/;
const keyOf = ({ name }: EffectFact): string =>
  coreOf(LOCATION.test(name.text) ? termsOf(name.text.replace(LOCATION, '')) : name.terms, EFFECT_WORDS).join(' ');

const isGuarded = ({ policy }: EffectFact): boolean => policy === 'mode-entry' || policy === 'must-not-mirror';

function startsUp({ name }: EffectFact): boolean {
  const words = name.text.replace(LOCATION, '').replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
  return (
    BOOTSTRAP.test(words) &&
    !CACHE.test(words) &&
    !/\b(?:label|badge|banner|indicator|spinner|screen|refresh\w*|progress|builder)\b/i.test(words)
  );
}

const CHANGE_WORDS = termSet(
  'mirrored change update message event state latest last current patch tick report arrives',
);
/** What picks the session to start. A start-up is meant to depend on it, whoever owns it. */
const IDENTITY = termSet('id key token session epoch mode url address config configuration setting selected active');

/** The state that the party which starts things up mirrors or another party owns, and the signals that must not start anything. */
function mirroredNames(context: PlanContext): Phrase[] {
  const starter = ownershipOf(context).find(({ role }) => role === 'startup')?.owner;
  const copies = ownershipOf(context).filter(
    ({ role, owner, domain }) =>
      starter &&
      (sameParty(owner, starter)
        ? role === 'mirror'
        : role === 'steady-state' && !domain?.terms.some((term) => IDENTITY.has(term))),
  );
  const bans = triggersOf(context).filter(
    ({ verdict, kind, condition }) => verdict === 'forbidden' && kind === 'bootstrap' && !condition,
  );
  const reports = bans.filter(({ text }) => !/\b(?:re-?connect|second|again|twice|mode)/i.test(text));
  return [...copies.map(({ domain }) => domain), ...reports.map(({ signal }) => signal)].filter(
    (name) => name !== undefined,
  );
}

const PLUMBING = termSet('socket connection transport channel client store dispatch');

/** The one dependency of an effect that is allowed mirrored state may be that state. */
function mirroredInAudit(context: PlanContext): Phrase[] {
  return effectsOf(context)
    .filter(({ policy, dependencies }) => policy === 'may-mirror' && dependencies.length === 1)
    .flatMap(({ dependencies }) => dependencies)
    .filter(({ terms }) => !terms.some((term) => IDENTITY.has(term) || PLUMBING.has(term)));
}

/** Whether a dependency is mirrored: by its own wording or as one of `names`. */
function mirrorTest(context: PlanContext, names: readonly Phrase[]): (dependency: Phrase) => boolean {
  const parties = partyTerms(context);
  const keyOfState = ({ terms }: Phrase): string =>
    terms
      .filter((term) => !parties.has(term) && !CHANGE_WORDS.has(term))
      .toSorted()
      .join(' ');
  const mirrored = new Set(names.map(keyOfState).filter(Boolean));
  return (dependency) => namesMirroredState(dependency) || mirrored.has(keyOfState(dependency));
}

function isBanned({ terms }: Phrase, mentions: readonly EffectFact[]): boolean {
  return terms.length > 0 && mentions.some(({ banned }) => banned.some((ban) => ban.terms.join() === terms.join()));
}

/** Bounds the comparisons among the mentions of one effect. */
const MAX_MENTIONS = 12;

function mentionsByEffect(context: PlanContext): EffectFact[][] {
  const groups = new Map<string, EffectFact[]>();
  for (const effect of effectsOf(context)) {
    const key = keyOf(effect);
    groups.set(key, [...(groups.get(key) ?? []), effect].slice(0, MAX_MENTIONS));
  }
  return [...groups.values()];
}

function problemOf(effect: EffectFact, dependency: Phrase | undefined, guard: EffectFact | undefined): Problem {
  const what = dependency
    ? `depends on mirrored state (${quote(dependency.text)})`
    : 'is allowed to depend on mirrored state';
  return {
    span: dependency ?? effect.name,
    message: `${quote(effect.name.text)} ${what}, though it must not. Every report would run it again: move that dependency to an effect that only displays or caches.`,
    related:
      guard && guard.start !== effect.start ? [{ span: guard.name, message: 'Kept from mirrored state here' }] : [],
  };
}

const plan = (more: string): string =>
  `## Effect Dependency Audit\n\n- The bootstrap effect depends on the lane id${more}.\n`;

export const effectOnMirror: Rule = {
  id: 'stateful/effect-on-mirror',
  severity: 'warning',
  kinds: ['stateful'],
  wording: true,
  summary: 'No effect that starts or resets something depends on mirrored state.',
  why: 'Such an effect runs again on every report, and each run provokes the next report. An effect is held to this if the audit calls it mode-entry only, keeps it from mirrored state, or names it after start-up. Status, telemetry, acknowledgements and whatever the plan says is mirrored count as mirrored state. A dependency that is merely shared with an effect that may use mirrored state gets advice. Sentences about the code as it is today are left alone.',
  example: { bad: plan(' and the mirrored till status'), good: plan(', never on the mirrored till status') },
  *check(context) {
    if (effectsOf(context).length === 0) return;
    const isMirrored = mirrorTest(context, mirroredNames(context));
    const mayBeMirrored = mirrorTest(context, mirroredInAudit(context));
    for (const mentions of mentionsByEffect(context)) {
      const guard = mentions.findLast(isGuarded);
      if (!guard && !mentions.some((effect) => startsUp(effect) || effect.banned.length > 0)) continue;
      const isStartUp = guard !== undefined || mentions.some(startsUp);
      const faults = mentions.flatMap((effect) => {
        const dependency = effect.dependencies.find(
          (candidate) => isBanned(candidate, mentions) || (isStartUp && isMirrored(candidate)),
        );
        return dependency || (isStartUp && effect.policy === 'may-mirror')
          ? [problemOf(effect, dependency, guard)]
          : [];
      });
      const doubts = mentions.flatMap((effect): Problem[] => {
        const dependency = isStartUp && effect.dependencies.find(mayBeMirrored);
        return dependency ? [{ ...problemOf(effect, dependency, guard), severity: 'info' }] : [];
      });
      yield* [...faults, ...doubts].slice(0, 1);
    }
  },
};
