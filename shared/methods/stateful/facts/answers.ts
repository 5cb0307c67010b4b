// What was read in answer to the method's questions. Nothing means that the answer could not be read.
import { counted, countOf, listed } from '../../../base/quote';
import type { PlanContext } from '../../../core/types';
import { uncommonTerms } from '../../../language/statements';
import { overlap } from '../../../language/terms';
import { CACHE_ACTIONS, RECOVERY, restarts } from './actions';
import { cacheFactsOf } from './cache';
import { effectsOf, isGuarded } from './effects';
import { isException, ownershipOf } from './ownership';
import { testsOf } from './tests';
import { forbiddenSignals, triggersOf } from './triggers';
import type { TestFact } from './types';
import { writersByDomain } from './writers';

export const PHASES = {
  bootstrap: 'start-up',
  send: 'commands',
  cache: 'cache refresh',
  replay: 'replay',
  recovery: 'recovery',
};

/** The actions that have a trigger. */
export function phasesOf(context: PlanContext): ReadonlySet<string> {
  const allowed = triggersOf(context).filter(({ verdict, signal }) => verdict === 'allowed' && signal);
  const kinds = allowed.flatMap(({ kind, action }) => [
    restarts(kind) ? 'bootstrap' : kind,
    RECOVERY.test(action?.text ?? '') ? 'recovery' : kind,
  ]);
  return new Set(kinds.filter((kind) => kind in PHASES));
}

function phases(context: PlanContext): string | undefined {
  const read = phasesOf(context);
  // The start-up message often goes by a name of its own, and is then read as a send.
  return read.size >= (read.has('bootstrap') ? 2 : 3) ? counted(read.size, 'kind') + ' of trigger' : undefined;
}

/** A ban counts if it is on a start-up, a send or the like, or on something that another signal is allowed to cause. */
function bans(context: PlanContext): string | undefined {
  const allowed = triggersOf(context).flatMap(({ verdict, action }) =>
    verdict === 'allowed' && action ? uncommonTerms(action.text) : [],
  );
  const signals = forbiddenSignals(context).filter(
    ({ kind, action }) =>
      kind !== 'other' ||
      /\b(?:re-?\w{4,}|caus|trigger|start)/i.test(action?.text ?? '') ||
      overlap(action?.terms ?? [], allowed),
  );
  return countOf([...new Set(signals.map(({ signal }) => signal?.text))], 'signal', ' ruled out');
}

function writers(context: PlanContext): string | undefined {
  const { length } = writersByDomain(context).filter((all) =>
    all.some((writer) => !writer.elsewhere && !isException(writer)),
  );
  if (length > 0) return `${counted(length, 'piece')} of state, ${length > 1 ? 'each ' : ''}with one owner`;
  const owners = ownershipOf(context).filter(
    (claim) => claim.role === 'steady-state' && claim.basis === 'named' && !isException(claim),
  );
  return owners.length > 0
    ? `steady-state owner: ${listed([...new Set(owners.map(({ owner }) => owner.text))])}`
    : undefined;
}

function effects(context: PlanContext): string | undefined {
  const guarded = effectsOf(context).filter((effect) => isGuarded(effect) || effect.banned.length > 0);
  return countOf([...new Set(guarded.map(({ name }) => name.terms.join()))], 'effect', ' kept from mirrored state');
}

const loopTestsOf = (context: PlanContext): TestFact[] =>
  testsOf(context).filter(({ kinds }) => kinds.includes('no-loop'));

/** By the id of the section that holds each. */
export const ANSWERS = {
  ownership: writers,
  'allowed-triggers': phases,
  'forbidden-triggers': bans,
  'cache-reconnect': (context) =>
    cacheFactsOf(context).actions.size === CACHE_ACTIONS.length
      ? 'cache update, active send and replay, each on its own'
      : undefined,
  'effect-audit': effects,
  'test-plan': (context) => countOf(loopTestsOf(context), 'test', ' against a loop'),
} satisfies Record<string, (context: PlanContext) => string | undefined>;
