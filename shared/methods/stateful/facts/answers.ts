// What was read in answer to the method's questions. Nothing means that the answer could not be read.
import { counted, countOf, listed } from '../../../base/quote';
import type { PlanContext } from '../../../core/types';
import { CACHE_ACTIONS, restarts } from './actions';
import { cacheFactsOf } from './cache';
import { effectsOf } from './effects';
import { isException, ownershipOf, rolesOf } from './ownership';
import { entriesFor } from './sections';
import { testsOf } from './tests';
import { forbiddenSignals, triggersOf } from './triggers';
import { writersByDomain } from './writers';

const PHASES = {
  bootstrap: 'start-up',
  send: 'commands',
  cache: 'cache refresh',
  replay: 'replay',
  recovery: 'recovery',
};

function phases(context: PlanContext): string | undefined {
  const kinds = new Set(
    triggersOf(context).flatMap(({ verdict, signal, kind }) =>
      verdict === 'allowed' && signal ? (restarts(kind) ? 'bootstrap' : kind) : [],
    ),
  );
  const read = Object.entries(PHASES).flatMap(([kind, name]) => (kinds.has(kind as keyof typeof PHASES) ? name : []));
  // The start-up message often goes by a name of its own, and is then read as a send.
  return read.length >= 3 || (read.length === 2 && kinds.has('bootstrap')) ? `triggers for ${listed(read)}` : undefined;
}

function writers(context: PlanContext): string | undefined {
  // A table settles what the prose above it leaves open.
  if (rolesOf(context).hidesWriter && !entriesFor(context, 'ownership').some(({ width }) => width > 0))
    return undefined;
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
  const guarded = effectsOf(context).filter(
    ({ policy, banned }) => policy === 'mode-entry' || policy === 'must-not-mirror' || banned.length > 0,
  );
  return countOf([...new Set(guarded.map(({ name }) => name.terms.join()))], 'effect', ' kept from mirrored state');
}

/** By the id of the section that holds each. */
export const ANSWERS = {
  ownership: writers,
  'allowed-triggers': phases,
  'forbidden-triggers': (context) =>
    countOf([...new Set(forbiddenSignals(context).map(({ signal }) => signal?.text))], 'signal', ' ruled out'),
  'cache-reconnect': (context) =>
    cacheFactsOf(context).actions.size === CACHE_ACTIONS.length
      ? 'cache update, active send and replay, each on its own'
      : undefined,
  'effect-audit': effects,
  'test-plan': (context) =>
    countOf(
      testsOf(context).filter(({ kinds }) => kinds.includes('no-loop')),
      'test',
      ' against a loop',
    ),
} satisfies Record<string, (context: PlanContext) => string | undefined>;
