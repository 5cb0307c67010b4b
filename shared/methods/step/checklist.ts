import { counted, countOf, listed, quote } from '../../base/quote';
import { citationsIn } from '../../checks/citations/facts';
import { judge, notMet, unread, type ChecklistItem, type Evidence } from '../../core/checklist';
import type { PlanStep } from '../../core/steps';
import type { PlanContext, Rule } from '../../core/types';
import { wholePlan } from '../../core/whole-plan';
import type { Inline } from '../../document/model';
import { isUnwritten } from '../../document/placeholders';
import { inEnglish } from '../../language/english';
import { statesCleanBar } from './facts/checks';
import { commandsOf, missionChecks } from './facts/mission-checks';
import { laterNeed, orderOf, preconditionsOf } from './facts/preconditions';
import { checksBeyond, isAboutChecks, repeats } from './facts/repeats';
import { contextIn, keptIn, namesOwn, purposeIn, sharedTerms, straysIn, takesAway } from './facts/substance';
import { criteriaOf, introOf, lapsesOf, textsOf, workOf, type LapseKind } from './facts/texts';
import { isAiry, readAction } from './facts/wording/actions';
import { readCriterion } from './facts/wording/criteria';
import { cvmRules } from './rules/cvm';
import { formatRules } from './rules/index';

const ids = (...names: readonly string[]): string[] => names.map((name) => `step/${name}`);
const idsOf = (rules: readonly Rule[], but: string): string[] => rules.flatMap(({ id }) => (id === but ? [] : id));
const WRITE_MISSION = { text: 'Write the mission.' };
const WRITE_WORK = { text: 'Write the actions or tests of every step.' };
const WRITE_INTROS = { text: 'Write an intro for every step.' };
const NAME_CHECKS = { text: "Name the project's checks in the mission, at 0 errors and 0 warnings." };
/** A mission of fewer words than this can name its subject, and little else. */
const FEWEST_WORDS = 12;
/** Such a file seldom lies at a project's root. */
const SOURCE_FILE =
  /^(?!.*(?:config|setup|manage|conftest|main)\b)[^/.][^/]*\.(?:[jt]sx?|py|rb|java|kt|cs|php|rs|vue|swift)$/;

const steps = (context: PlanContext): string | undefined => countOf(wholePlan(context).steps, 'step');

function missionOf(context: PlanContext): Inline | undefined {
  const inline = wholePlan(context).mission?.content.inline;
  return inline && !isUnwritten(inline) ? inline : undefined;
}

/** One part of every step. A rule is silent about what is not written yet, so then there is none. */
function linesOf(context: PlanContext, part: (step: PlanStep) => readonly Inline[]): Inline[] {
  const lists = wholePlan(context).steps.map(part);
  return lists.every((list) => list.length > 0 && !list.some(isUnwritten)) ? lists.flat() : [];
}

/** What holds of all the work. Of an action that names nothing, nothing can be said. */
function ofWork(context: PlanContext, fact: string): Evidence {
  const lines = linesOf(context, workOf);
  const vague =
    wholePlan(context).type === 'step' && lines.find((line) => isAiry(line) && readAction(line) !== 'concrete');
  return vague
    ? unread(`It is not clear what ${quote(vague.text, 120)} does.`)
    : countOf(lines, 'line', ` of work, ${fact}`);
}

/** The first objection to any step. */
const objection = (context: PlanContext, object: (step: PlanStep) => Evidence | false): Evidence =>
  wholePlan(context).steps.map(object).find(Boolean) || undefined;

/** `met`, unless some words touch on the demand and were not read as keeping it. */
function unlessLapse(context: PlanContext, kind: LapseKind, ask: string, met: Evidence): Evidence {
  if (!inEnglish(context)) return undefined;
  const { mission, steps: all } = wholePlan(context);
  const blocks = all.map(({ block }) => block);
  const found = textsOf(mission ? [mission] : [], blocks).flatMap((text) => lapsesOf(context, kind, text));
  const lapse = found.find(({ isSure }) => isSure) ?? found[0];
  return lapse ? (lapse.isSure ? notMet : judge)(`${ask} ${quote(lapse.text, 120)}`) : met;
}

/** The mission's checks, if it holds them to the bar. */
function policyOf(context: PlanContext): string | undefined {
  const [mission, checks] = [missionOf(context), missionChecks(context)];
  return mission && statesCleanBar(mission) && checks.length > 0 ? listed(commandsOf(checks)) : undefined;
}

function checksRepeated(context: PlanContext, tail = ''): Evidence {
  if (!policyOf(context) || linesOf(context, criteriaOf).length === 0) return undefined;
  const checks = missionChecks(context);
  const repeatsOne = (criterion: Inline): boolean => checks.some((check) => repeats(criterion, check, checks));
  const bare = wholePlan(context).steps.find((step) => !criteriaOf(step).some(repeatsOne));
  return bare
    ? unread(`None of the mission's checks could be read in the criteria of step ${bare.number}.`)
    : `${steps(context)}, each ending with the mission's checks${tail}`;
}

export const stepChecklist: readonly ChecklistItem[] = [
  {
    id: 'well-formed',
    question: 'Are the tags complete, and is each id well formed and unique?',
    rules: idsOf(formatRules, 'step/mixed-plan'),
    evidence: steps,
  },
  {
    id: 'read-as-written',
    question: 'Will CVM read the plan as it is written?',
    rules: idsOf(cvmRules, 'cvm/lost-title'),
    evidence: steps,
  },
  {
    id: 'one-type',
    question: 'Does the plan hold either actions or tests, and not both?',
    rules: ids('mixed-plan'),
    hint: WRITE_WORK,
    evidence: (context) =>
      countOf(
        linesOf(context, workOf),
        wholePlan(context).type === 'tddab' ? 'test' : 'action',
        ', and no other kind of work',
      ),
  },
  {
    id: 'context',
    question: 'Does the mission describe the project and the change?',
    hint: WRITE_MISSION,
    evidence(context) {
      const mission = missionOf(context);
      if (!mission) return undefined;
      const said = contextIn(mission);
      const shared = sharedTerms(context, said);
      return said.words >= FEWEST_WORDS && shared.length > 0
        ? `${said.words} words beside the policy, with ${counted(shared.length, 'name')} that the steps use`
        : unread('Beside its policy, the mission says little of what the steps work on.');
    },
  },
  {
    id: 'kept-working',
    question: 'Does the mission say what must keep working?',
    hint: WRITE_MISSION,
    evidence(context) {
      const mission = missionOf(context);
      if (!mission || !inEnglish(context)) return undefined;
      const kept = keptIn(mission);
      for (const sentence of kept) {
        const line = wholePlan(context)
          .steps.flatMap(workOf)
          .find((each) => takesAway(each, sentence));
        if (line) return judge(`Does ${quote(line.text, 120)} agree with ${quote(sentence, 120)}?`);
      }
      return kept[0] ? quote(kept[0], 120) : unread('No sentence was read that says what must keep working.');
    },
  },
  {
    id: 'introduced',
    question: 'Does each intro say what its step works on?',
    rules: ids('hollow-section'),
    hint: WRITE_INTROS,
    evidence(context) {
      const intros = linesOf(context, introOf);
      const empty = wholePlan(context).steps[intros.findIndex((intro) => !namesOwn(context, purposeIn(intro)))];
      return empty
        ? unread(`The intro of step ${empty.number} names nothing that the step works on.`)
        : countOf(intros, 'intro', ", each naming the plan's own files or terms");
    },
  },
  {
    id: 'self-sufficient',
    question: 'Can each step be run from the mission and its own block alone?',
    rules: ids('earlier-discussion', 'short-path'),
    hint: WRITE_WORK,
    evidence(context) {
      const short = objection(context, (step) => {
        const inView = [missionOf(context), ...introOf(step), ...workOf(step)].map((each) => each?.text).join(' ');
        const bare = step.block.work
          .flatMap(({ words, label }) => (label === 'test' ? [] : citationsIn(words)))
          .find(({ path }) => SOURCE_FILE.test(path) && !inView.includes(`/${path}`));
        return bare && judge(`Step ${step.number} names ${bare.path} without a folder. Is that its full path?`);
      });
      const met = short ?? ofWork(context, 'with no pointer to anything outside the plan');
      return unlessLapse(context, 'reliance', 'Can the executor know what this means?', met);
    },
  },
  {
    id: 'concrete',
    question: 'Is each action concrete?',
    rules: ids('vague-action'),
    hint: WRITE_WORK,
    evidence(context) {
      const lines = linesOf(context, workOf);
      if (!inEnglish(context) || lines.length === 0) return undefined;
      if (wholePlan(context).type === 'tddab')
        return judge('Whether each test states one behaviour is for you to say.');
      const open = lines.find((line) => readAction(line) !== 'concrete');
      return open
        ? unread(`No exact operation and target could be read in ${quote(open.text, 120)}.`)
        : countOf(lines, 'action', ', each with its operation and its target');
    },
  },
  {
    id: 'small',
    question: 'Does each step have at most five actions, one on a line?',
    rules: ids('step-size', 'compound-action'),
    hint: WRITE_WORK,
    evidence(context) {
      const most = Math.max(...wholePlan(context).steps.map(({ block }) => block.work.length));
      return linesOf(context, workOf).length > 0 ? `the largest step has ${counted(most, 'line')} of work` : undefined;
    },
  },
  {
    id: 'focused',
    question: "Does each action bear on its step's subject?",
    hint: WRITE_WORK,
    evidence: (context) =>
      objection(context, (step) => {
        const [stray] = straysIn(context, step);
        return stray && judge(`Nothing else in step ${step.number} names the subject of ${quote(stray.text, 120)}.`);
      }) ?? ofWork(context, 'each sharing a name with its step or the mission'),
  },
  {
    id: 'verified',
    question: 'Does each step have criteria with a yes-or-no check?',
    rules: ids('unverifiable-success'),
    hint: { text: 'Write the success criteria of every step.' },
    evidence(context) {
      const lines = linesOf(context, criteriaOf);
      if (!inEnglish(context) || lines.length === 0) return undefined;
      const open = lines.find(
        (line) => readCriterion(line) !== 'verifiable' && !isAboutChecks(line, missionChecks(context)),
      );
      return open
        ? unread(`No command, figure or observation could be read in ${quote(open.text, 120)}.`)
        : `${lines.length} of ${lines.length} with a command, a figure or an observation`;
    },
  },
  {
    id: 'ordered',
    question: 'Does each step name the earlier steps that it needs?',
    rules: ids('unstated-precondition', 'precondition-order', 'unknown-step'),
    hint: WRITE_INTROS,
    evidence(context) {
      if (linesOf(context, introOf).length === 0) return undefined;
      const needing = new Set(wholePlan(context).steps.filter((step) => preconditionsOf(context, step).length > 0));
      const doubt = objection(context, (step) => {
        const [later, order] = [laterNeed(context, step), orderOf(context, step)];
        if (later) return judge(`Does step ${step.number} wait for step ${later.number}, which runs after it?`);
        if (step.position === 0 || needing.has(step) || order === 'stated') return undefined;
        return order === 'nothing'
          ? needing.size > 0 && judge(`Step ${step.number} says that it needs no earlier step. Is that so?`)
          : unread(
              `No precondition could be read in step ${step.number}. Write "Depends on:" and the steps, or "none".`,
            );
      });
      return doubt ?? `${needing.size} of ${steps(context)} name earlier ones, and no other leaves its needs unsaid`;
    },
  },
  {
    id: 'clean-policy',
    question: "Does the mission demand the project's real checks at 0 errors and 0 warnings?",
    rules: ids('clean-policy', 'unlisted-check', 'invented-check'),
    hint: NAME_CHECKS,
    evidence(context) {
      const checks = policyOf(context);
      const beyond = objection(context, (step) => {
        const [extra] = criteriaOf(step).flatMap((criterion) => checksBeyond(criterion, missionChecks(context)));
        const doubt = 'which the mission does not list. Has the project that check?';
        return extra && judge(`Step ${step.number} runs \`${extra.text}\`, ${doubt}`);
      });
      return checks && (beyond ?? `${checks} at 0 warnings`);
    },
  },
  {
    id: 'checks-repeated',
    question: 'Does every step end with those checks?',
    rules: ids('success-omits-check'),
    hint: { text: "Name the project's checks in the mission and in each step's criteria." },
    evidence: checksRepeated,
  },
  {
    id: 'no-excuses',
    question: 'Does every fault count, however old it is?',
    rules: ids('excused-failure'),
    hint: NAME_CHECKS,
    evidence(context) {
      const met = policyOf(context) && 'the mission demands 0 warnings, and no sentence on faults makes an exception';
      return unlessLapse(context, 'excuse', 'Does this let a fault through?', met);
    },
  },
  {
    id: 'no-suppression',
    question: 'Is no check suppressed, skipped or loosened?',
    rules: ids('suppressed-check'),
    hint: WRITE_WORK,
    evidence: (context) =>
      unlessLapse(
        context,
        'suppression',
        'Does this make a check look away?',
        ofWork(context, 'and none turns a check off'),
      ),
  },
  {
    id: 'safe-to-commit',
    question: 'Does the system work after each step?',
    hint: NAME_CHECKS,
    evidence(context) {
      const met = checksRepeated(context, ', and none admits to a breakage');
      return unlessLapse(context, 'breakage', 'Does the system work after this?', met);
    },
  },
  {
    id: 'revertible',
    question: 'Can each step be reverted?',
    rules: ids('irreversible-step'),
    hint: WRITE_WORK,
    evidence: (context) =>
      unlessLapse(
        context,
        'lasting',
        'Would `git revert` undo this?',
        ofWork(context, 'and none names live data or a service'),
      ),
  },
  { id: 'atomic', question: 'Has each step one concern, and do its criteria prove that it is done?' },
];
