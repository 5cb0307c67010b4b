import { counted, countOf, listed } from '../../base/quote';
import { judge, unread, type ChecklistItem, type Evidence } from '../../core/checklist';
import { requiredSpecs, sectionsFor, writtenSections } from '../../core/sections';
import type { PlanContext } from '../../core/types';
import { isStatement } from '../../language/entries';
import { NEGATION } from '../../language/words';
import { invariantsOf, testsOf, type Role, type TestKind } from './facts';
import { ANSWERS, PHASES, phasesOf } from './facts/answers';
import { doubtAboutBans, doubtAboutCache, doubtAboutEffects, doubtAboutTests, doubtAboutWriters } from './facts/doubts';
import { rolesOf } from './facts/ownership';
import { entriesFor } from './facts/sections';
import { linesDrawn } from './rules/incomplete-scope';
import { finishedSection } from './rules/support';

/** The method asks for each where it is relevant, which only a person can say of one that was not read. */
function among<K extends string>(lead: string, names: Partial<Record<K, string>>, has: (key: K) => boolean): Evidence {
  const all = Object.entries(names) as [K, string][];
  const some = (isRead: boolean): string[] => all.flatMap(([key, name]) => (has(key) === isRead ? name : []));
  const [read, lacking] = [some(true), some(false)];
  if (read.length === 0) return undefined;
  if (lacking.length === 0) return `${lead} ${listed(read)}`;
  return judge(`Read: ${lead} ${listed(read)}. Does the plan also need ${listed(lacking, 'or')}?`);
}

/** An answer stands only while no other statement pulls against it. */
const unlessInDoubt =
  (id: keyof typeof ANSWERS, doubt: (context: PlanContext, id: string) => Evidence) =>
  (context: PlanContext): Evidence => {
    const answer = ANSWERS[id](context);
    return answer && (doubt(context, id) ?? answer);
  };

const ROLES = {
  startup: 'start-up',
  'steady-state': 'steady state',
  mirror: 'mirrors',
  command: 'commands',
  cache: 'a cache',
};
const RARE = {
  'stale-session': 'a stale session',
  'mode-transition': 'a change of mode',
  smoke: 'a run that somebody watches',
};

/** A first test without a label is taken for that of the intended path. */
const tested =
  (names: Partial<Record<TestKind, string>>) =>
  (context: PlanContext): Evidence =>
    among('tests of', names, (kind) =>
      testsOf(context).some(
        ({ kinds, possible }) => kinds.includes(kind) || (kind === 'positive' && possible.includes(kind)),
      ),
    );

/** The method's seven questions, and then one for each section that they leave out. */
export const statefulChecklist: readonly ChecklistItem[] = [
  { id: 'oriented', question: 'Is the plan based on the code as it is now, and not on memory?' },
  {
    id: 'phases-apart',
    question: 'Do start-up, steady state, reconnect and recovery each have their own triggers?',
    rules: ['stateful/missing-trigger', 'stateful/vague-trigger', 'stateful/feedback-trigger'],
    sections: ['allowed-triggers'],
    evidence(context) {
      const read = phasesOf(context);
      return ANSWERS['allowed-triggers'](context) && among('triggers for', PHASES, (kind) => read.has(kind));
    },
  },
  {
    id: 'single-writer',
    question: 'Does each piece of state have exactly one writer?',
    rules: ['stateful/missing-role', 'stateful/two-owners', 'stateful/unclear-owner', 'stateful/mirror-writes'],
    sections: ['ownership'],
    evidence: unlessInDoubt('ownership', doubtAboutWriters),
  },
  {
    id: 'forbidden-trigger',
    question: 'Is some signal ruled out as a cause of start-up or reset?',
    rules: ['stateful/no-forbidden-trigger', 'stateful/trigger-conflict'],
    sections: ['forbidden-triggers'],
    evidence: unlessInDoubt('forbidden-triggers', doubtAboutBans),
  },
  {
    id: 'cache-apart-from-send',
    question: 'Is updating the cache kept apart from sending?',
    rules: ['stateful/missing-cache-action', 'stateful/blurred-cache'],
    sections: ['cache-reconnect'],
    evidence: unlessInDoubt('cache-reconnect', doubtAboutCache),
  },
  {
    id: 'loop-test',
    question: 'Would a test fail if a loop came back?',
    rules: ['stateful/no-loop-test'],
    sections: ['test-plan'],
    evidence: unlessInDoubt('test-plan', doubtAboutTests),
  },
  {
    id: 'effects-audited',
    question: 'Is every effect that starts or resets something kept from mirrored state?',
    rules: ['stateful/incomplete-effect-audit', 'stateful/effect-on-mirror'],
    hint: { text: 'The plan mentions effects, so audit what each depends on.', section: 'effect-audit' },
    evidence(context) {
      const isOwed =
        sectionsFor(context, 'effect-audit').length > 0 ||
        requiredSpecs(context).some(({ id }) => id === 'effect-audit');
      return (
        unlessInDoubt('effect-audit', doubtAboutEffects)(context) ??
        (isOwed ? undefined : judge('No effect was read in the plan. Whether the code has one is for you to say.'))
      );
    },
  },
  {
    id: 'scope',
    question: 'Does the plan say what stays fixed and what is left out?',
    rules: ['stateful/incomplete-scope'],
    hint: { text: 'Say what stays fixed and what is out of scope.' },
    evidence(context) {
      const lines = linesDrawn(context);
      if (lines.length === 2) return `it says ${listed(lines)}`;
      const isWritten = ['summary', 'goal-scope'].some((id) => writtenSections(context, id).length > 0);
      return isWritten ? unread('Labels are read exactly: "Stays fixed:" and "Out of scope:".') : undefined;
    },
  },
  {
    id: 'roles',
    question: 'Does it say who starts, mirrors, commands and caches the state?',
    rules: ['stateful/missing-role'],
    sections: ['ownership'],
    evidence(context) {
      const { roles } = rolesOf(context);
      return among<Role>('parties for', ROLES, (role) => roles.has(role));
    },
  },
  {
    id: 'invariants',
    question: 'Does it say what must always hold and what must never happen?',
    rules: ['stateful/one-sided-invariants'],
    sections: ['positive-invariants', 'negative-invariants'],
    evidence(context) {
      const all = invariantsOf(context);
      const bans = all.filter(
        ({ polarity, text }) => polarity === 'negative' || (polarity === 'either' && NEGATION.test(text)),
      );
      if (bans.length === 0 || bans.length === all.length) return undefined;
      const doubt = doubtAboutBans(context, 'negative-invariants');
      return doubt ?? `${counted(all.length, 'invariant')}, ${bans.length} of them negative`;
    },
  },
  {
    id: 'scenario-tests',
    question: 'Are the intended path and the scenarios that the plan calls for tested?',
    rules: ['stateful/no-positive-test', 'stateful/missing-scenario-test'],
    sections: ['test-plan'],
    evidence: tested({ positive: 'the intended path', reconnect: 'a reconnect' }),
  },
  {
    id: 'rare-tests',
    question: 'Are a stale session, a change of mode and a real run tested?',
    sections: ['test-plan'],
    evidence: (context) => tested(RARE)(context) ?? judge('No such test was read. Does the plan need one?'),
  },
  {
    id: 'assumptions',
    question: 'Are the assumptions about this system?',
    sections: ['assumptions'],
    askedIf: (context) => sectionsFor(context, 'assumptions').length > 0,
    hint: { text: "The assumptions name none of the plan's own state, parties or signals." },
    evidence: (context) =>
      finishedSection(context, 'assumptions') &&
      countOf(entriesFor(context, 'assumptions').filter(isStatement), 'assumption'),
  },
];
