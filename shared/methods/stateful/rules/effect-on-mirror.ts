import { groupBy } from '../../../base/group';
import { quote } from '../../../base/quote';
import { around } from '../../../base/spans';
import type { PlanContext, Rule } from '../../../core/types';
import { clausesOf } from '../../../language/clauses';
import { isSubset, termSet, termsOf } from '../../../language/terms';
import { NEGATION, wordsOf } from '../../../language/words';
import { effectsOf, ownershipOf, triggersOf, type EffectFact, type Phrase } from '../facts';
import { BOOTSTRAP, CACHE, RECONNECT, startsOver } from '../facts/actions';
import { EFFECT_WORDS, effectName, effectTerms, isGuarded } from '../facts/effects';
import { namesMirroredState, partyTerms, sameParty } from '../facts/names';
import { unlessNoted } from '../facts/sections';

/** By what it is said to do, or by its head noun, so that "the bootstrap badge effect" starts nothing. */
function startsUp(effect: EffectFact): boolean {
  const [first] = clausesOf(wordsOf(effect.text));
  const isOwn = first?.isWhole && (first.subject?.text.endsWith(effect.name.text) ?? first.tense !== 'order');
  // What an effect restarts may be a mere timer.
  if (isOwn && !effect.policy && first.base !== 'restart' && startsOver(first)) return true;
  const [head = ''] = effectName(effect)
    .split(' ')
    .filter((word) => !EFFECT_WORDS.has(termsOf(word)[0] ?? ''))
    .slice(-1);
  return (BOOTSTRAP.test(head) || /^start$/i.test(head)) && !CACHE.test(effectName(effect));
}

/** A cell beside its name says that it sends the start-up again. */
function repeatsStartUp({ plan }: PlanContext, { name }: EffectFact): boolean {
  const cells = around(plan.passages, name.start)?.row?.cells ?? [];
  return cells.some(({ inline: { text } }) => {
    const said = /(?:^|[;,] )(?:re-?sends|sends(?=.{1,40} again)) (.{1,40})/i.exec(text)?.[1] ?? '';
    return BOOTSTRAP.test(said) && !CACHE.test(said) && !NEGATION.test(text) && !RECONNECT.test(text);
  });
}

const CHANGE_WORDS = termSet(
  'mirrored change update message event state latest last current patch tick report arrives',
);
/** What picks the session to start. A start-up is meant to depend on it, whoever owns it. */
const IDENTITY = termSet('id key token session epoch mode url address config configuration setting selected active');

/** Mirrored by its own wording, as state that the startup owner mirrors or another party owns, or as a forbidden signal. */
function mirrorTest(context: PlanContext): (dependency: Phrase) => boolean {
  const starter = ownershipOf(context).find(({ role }) => role === 'startup')?.owner;
  const copies = ownershipOf(context).filter(
    ({ role, owner, domain }) =>
      (starter && sameParty(owner, starter) ? role === 'mirror' : role === (starter ? 'steady-state' : 'mirror')) &&
      !domain?.terms.some((term) => IDENTITY.has(term)),
  );
  const bans = triggersOf(context).filter(
    ({ verdict, kind, condition, text }) =>
      verdict === 'forbidden' &&
      kind === 'bootstrap' &&
      !condition &&
      !/\b(?:re-?connect|second|again|twice|mode)/i.test(text),
  );
  const parties = partyTerms(context);
  const keyOf = (name: Phrase | undefined): string =>
    (name?.terms ?? [])
      .filter((term) => !parties.has(term) && !CHANGE_WORDS.has(term))
      .sort()
      .join(' ');
  const mirrored = new Set(
    [...copies.map(({ domain }) => keyOf(domain)), ...bans.map(({ signal }) => keyOf(signal))].filter(Boolean),
  );
  // `remoteCursors` is what "a remote cursor move" changes.
  const isSignalled = ({ terms }: Phrase): boolean =>
    terms.length > 1 &&
    !terms.some((term) => IDENTITY.has(term)) &&
    bans.some(({ signal }) => isSubset(terms, signal?.terms ?? []));
  return (dependency) => namesMirroredState(dependency) || mirrored.has(keyOf(dependency)) || isSignalled(dependency);
}

const plan = (more: string): string =>
  `## Effect Dependency Audit\n\n- The bootstrap effect depends on the lane id${more}.\n`;

export const effectOnMirror: Rule = {
  id: 'stateful/effect-on-mirror',
  severity: 'warning',
  kinds: ['stateful'],
  wording: unlessNoted('effect-audit'),
  summary: 'No effect that starts or resets something depends on mirrored state.',
  why: 'Such an effect runs again on every report, and each run provokes the next report. An effect is held to this if the audit calls it mode-entry only, keeps it from mirrored state, names it after start-up or says that it starts something. Status, telemetry, acknowledgements and whatever the plan says is mirrored count as mirrored state. Sentences about the code as it is today are left alone.',
  example: { bad: plan(' and the mirrored till status'), good: plan(', never on the mirrored till status') },
  *check(context) {
    const groups = groupBy(effectsOf(context), (effect) => effectTerms(effect).join(' '));
    const isMirrored = groups.size > 0 ? mirrorTest(context) : undefined;
    for (const mentions of groups.values()) {
      const guard = mentions.findLast(isGuarded);
      const isStartUp = guard !== undefined || mentions.some((each) => startsUp(each) || repeatsStartUp(context, each));
      const banned = new Set(
        mentions.flatMap((effect) => effect.banned.map(({ terms }) => terms.join())).filter(Boolean),
      );
      const faultIn = ({ dependencies }: EffectFact): Phrase | undefined =>
        dependencies.find((each) => banned.has(each.terms.join()) || (isStartUp && isMirrored?.(each)));
      const effect = mentions.find((each) => faultIn(each) ?? (isStartUp && each.policy === 'may-mirror'));
      if (!effect) continue;
      const dependency = faultIn(effect);
      const what = dependency
        ? `depends on mirrored state (${quote(dependency.text)})`
        : 'is allowed to depend on mirrored state';
      yield {
        span: dependency ?? effect.name,
        message: `${quote(effect.name.text)} ${what}, though it must not. Every report would run it again: move that dependency to an effect that only displays or caches.`,
        related:
          guard && guard.start !== effect.start ? [{ span: guard.name, message: 'Kept from mirrored state here' }] : [],
      };
    }
  },
};
