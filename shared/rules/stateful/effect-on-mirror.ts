import type { PlanContext, Problem, Rule } from '../../engine/types';
import { effectsOf, ownershipOf, type EffectFact, type Phrase } from '../../facts/stateful';
import { BOOTSTRAP, CACHE } from '../../facts/stateful/actions';
import { coreOf, namesMirroredState } from '../../facts/stateful/names';
import { isSubset, termSet } from '../../facts/stateful/words';
import { quote } from '../quote';

const EFFECT_WORDS = termSet('effect hook subscription observer callback listener use');
const LOCATION = / (?:in|at) \S*[/.]\S+.*| \(.*/;
const keyOf = ({ name }: EffectFact): string =>
  coreOf([...termSet(name.text.replace(LOCATION, ''))], EFFECT_WORDS).join(' ');

const isGuarded = ({ policy }: EffectFact): boolean => policy === 'mode-entry' || policy === 'must-not-mirror';

function startsUp({ name }: EffectFact): boolean {
  const words = name.text.replace(LOCATION, '').replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
  return (
    BOOTSTRAP.test(words) &&
    !CACHE.test(words) &&
    !/\b(?:label|badge|banner|indicator|spinner|screen|refresh\w*|progress)\b/i.test(words)
  );
}

/** Whether a dependency is mirrored: by its own wording, by a ban in the audit, or as state that has a mirror. */
function mirrorTest(context: PlanContext): (dependency: Phrase, mentions: readonly EffectFact[]) => boolean {
  const mirrored = new Set(
    ownershipOf(context).map(({ role, domain }) => role === 'mirror' && domain?.terms.join(' ')),
  );
  const isBanned = (dependency: Phrase, { banned }: EffectFact): boolean =>
    banned.some(
      ({ terms }) => terms.length > 0 && isSubset(terms, dependency.terms) && isSubset(dependency.terms, terms),
    );
  return (dependency, mentions) =>
    namesMirroredState(dependency) ||
    mirrored.has(dependency.terms.join(' ')) ||
    mentions.some((effect) => isBanned(dependency, effect));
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
    ? `depends on ${quote(dependency.text)}, which is mirrored`
    : 'is allowed to depend on mirrored state';
  return {
    span: dependency ?? effect.name,
    message: `${quote(effect.name.text)} must run on entry only, but ${what}. Every report would run it again: move that dependency to an effect that only displays or caches.`,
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
  why: 'Such an effect runs again on every report, and each run provokes the next report. An effect is held to this if the audit calls it mode-entry only, keeps it from mirrored state, or names it after start-up. Status, telemetry, acknowledgements and whatever the plan says is mirrored count as mirrored state. Sentences about the code as it is today are left alone.',
  example: { bad: plan(' and the mirrored till status'), good: plan(', never on the mirrored till status') },
  *check(context) {
    const isMirrored = mirrorTest(context);
    for (const mentions of mentionsByEffect(context)) {
      const guard = mentions.findLast(isGuarded);
      if (!guard && !mentions.some(startsUp)) continue;
      for (const effect of mentions) {
        const dependency = effect.dependencies.find((candidate) => isMirrored(candidate, mentions));
        if (!dependency && effect.policy !== 'may-mirror') continue;
        yield problemOf(effect, dependency, guard);
        break;
      }
    }
  },
};
