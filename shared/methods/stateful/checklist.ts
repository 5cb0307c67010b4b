import { countOf } from '../../base/quote';
import type { ChecklistItem } from '../../core/checklist';
import { requiredSpecs } from '../../core/sections';
import { effectsOf, testsOf, triggersOf } from './facts';
import { cacheFactsOf } from './facts/cache';
import { writersByDomain } from './facts/writers';

export const statefulChecklist: readonly ChecklistItem[] = [
  { id: 'oriented', question: 'Is the plan based on the code as it is now, and not on memory?' },
  {
    id: 'phases-apart',
    question: 'Do start-up, steady state, reconnect and recovery each have their own triggers?',
    rules: ['stateful/missing-trigger', 'stateful/vague-trigger', 'stateful/feedback-trigger'],
    sections: ['allowed-triggers', 'cache-reconnect'],
    evidence: (context) =>
      countOf(
        triggersOf(context).filter(({ verdict, kind }) => verdict === 'allowed' && kind !== 'other'),
        'allowed trigger',
      ),
  },
  {
    id: 'single-writer',
    question: 'Does each piece of state have exactly one writer?',
    rules: ['stateful/missing-role', 'stateful/two-owners', 'stateful/unclear-owner', 'stateful/mirror-writes'],
    sections: ['ownership'],
    evidence: (context) => countOf(writersByDomain(context), 'piece', ' of state, each with one owner'),
  },
  {
    id: 'forbidden-trigger',
    question: 'Is some signal ruled out as a cause of start-up or reset?',
    rules: ['stateful/no-forbidden-trigger', 'stateful/trigger-conflict'],
    sections: ['forbidden-triggers'],
    evidence: (context) =>
      countOf(
        triggersOf(context).filter(({ verdict, signal }) => verdict === 'forbidden' && signal),
        'forbidden trigger',
      ),
  },
  {
    id: 'cache-apart-from-send',
    question: 'Is updating the cache kept apart from sending?',
    rules: ['stateful/missing-cache-action', 'stateful/blurred-cache'],
    sections: ['cache-reconnect'],
    evidence: (context) =>
      cacheFactsOf(context).actions.size === 3 ? 'cache update, send and replay, each on its own' : undefined,
  },
  {
    id: 'loop-test',
    question: 'Would a test fail if a loop came back?',
    rules: ['stateful/no-loop-test'],
    sections: ['test-plan'],
    evidence: (context) =>
      countOf(
        testsOf(context).filter(({ kinds }) => kinds.includes('no-loop')),
        'test',
      ),
  },
  {
    id: 'effects-audited',
    question: 'Is every effect that starts or resets something kept from mirrored state?',
    rules: ['stateful/incomplete-effect-audit', 'stateful/effect-on-mirror'],
    // A plan without effects needs no audit.
    hint: {
      text: 'The plan mentions effects, so audit what each depends on.',
      section: 'effect-audit',
    },
    evidence: (context) =>
      countOf(effectsOf(context), 'statement', ' about effects') ??
      (requiredSpecs(context).some(({ id }) => id === 'effect-audit')
        ? undefined
        : { verdict: 'judge', note: 'The plan mentions no effects.' }),
  },
];
