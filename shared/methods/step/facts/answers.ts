// The evidence for each question of the checklist.
import { counted, countOf, listed, quote } from '../../../base/quote';
import { citationsIn } from '../../../checks/citations/facts';
import type { Evidence } from '../../../core/checklist';
import type { PlanStep } from '../../../core/steps';
import type { PlanContext } from '../../../core/types';
import { wholePlan } from '../../../core/whole-plan';
import type { Entry, Inline } from '../../../document/model';
import { isUnwritten } from '../../../document/placeholders';
import { inEnglish } from '../../../language/english';
import { overlap } from '../../../language/terms';
import { commandsIn, statesCleanBar } from './checks';
import { missionChecks } from './mission-checks';
import { labelledIn, laterNeed, orderIn, preconditionsOf } from './preconditions';
import { checksBeyond, isAboutChecks, repeats } from './repeats';
import { contextIn, keptIn, namesOwn, purposeIn, sharedTerms, termsIn } from './substance';
import { type LapseKind, lapsesOf, textsOf } from './texts';
import { isAiry, readAction } from './wording/actions';
import { readCriterion } from './wording/criteria';

type Answer = (context: PlanContext) => Evidence;

const unread = (note: string): Evidence => ({ verdict: 'unread', note });
const judge = (note: string): Evidence => ({ verdict: 'judge', note });
const isWritten = (inline: Inline | undefined): inline is Inline => inline !== undefined && !isUnwritten(inline);
const introOf = ({ block }: PlanStep): Inline | undefined => block.intro?.content.inline;
const workOf = ({ block }: PlanStep): readonly Entry[] => block.work;
const criteriaOf = ({ block }: PlanStep): readonly Entry[] => block.criteria;

/** One list of every step. A rule is silent about what is not written yet, so then there is none. */
function linesOf(context: PlanContext, entriesOf: (step: PlanStep) => readonly Entry[]): Inline[] {
  const lists = wholePlan(context).steps.map((step) => entriesOf(step).map(({ words }) => words.inline));
  return lists.every((list) => list.length > 0 && list.every(isWritten)) ? lists.flat() : [];
}

/** What holds of all the work. Of an action that names nothing, nothing can be said. */
function ofWork(context: PlanContext, fact: string): Evidence {
  const lines = linesOf(context, workOf);
  const isVague = (line: Inline): boolean => isAiry(line) && readAction(line) !== 'concrete';
  const vague = wholePlan(context).type === 'step' ? lines.find(isVague) : undefined;
  return vague
    ? unread(`It is not clear what ${quote(vague.text, 120)} does.`)
    : countOf(lines, 'line', ` of work, ${fact}`);
}

/** The first objection to any step, or else `met`. */
function inEachStep(context: PlanContext, object: (step: PlanStep) => Evidence, met: Evidence): Evidence {
  return wholePlan(context).steps.map(object).find(Boolean) ?? met;
}

/** `met`, unless some words touch on the demand and were not read as keeping it. */
function unlessLapse(context: PlanContext, kind: LapseKind, ask: string, met: Evidence): Evidence {
  if (!inEnglish(context)) return undefined;
  const { mission, steps } = wholePlan(context);
  const texts = textsOf(
    mission ? [mission] : [],
    steps.map(({ block }) => block),
  );
  const found = texts.flatMap((text) => lapsesOf(context, kind, text));
  const lapse = found.find(({ isSure }) => isSure) ?? found[0];
  return lapse ? { verdict: lapse.isSure ? 'not-met' : 'judge', note: `${ask} ${quote(lapse.text, 120)}` } : met;
}

export const steps: Answer = (context) => countOf(wholePlan(context).steps, 'step');

export const oneType: Answer = (context) =>
  countOf(
    linesOf(context, workOf),
    wholePlan(context).type === 'tddab' ? 'test' : 'action',
    ', and no other kind of work',
  );

export const small: Answer = (context) => {
  const most = Math.max(...wholePlan(context).steps.map((step) => workOf(step).length));
  return linesOf(context, workOf).length > 0 ? `the largest step has ${counted(most, 'line')} of work` : undefined;
};

/** A mission of fewer words than this can name its subject, and little else. */
const FEWEST_WORDS = 12;

export const missionContext: Answer = (context) => {
  const inline = wholePlan(context).mission?.content.inline;
  if (!isWritten(inline)) return undefined;
  const said = contextIn(inline);
  const shared = sharedTerms(context, said);
  return said.words >= FEWEST_WORDS && shared.length > 0
    ? `${said.words} words beside the policy, with ${counted(shared.length, 'name')} that the steps use`
    : unread('Beside its policy, the mission says little of what the steps work on.');
};

export const kept: Answer = (context) => {
  const inline = wholePlan(context).mission?.content.inline;
  if (!isWritten(inline) || !inEnglish(context)) return undefined;
  const sentence = keptIn(inline);
  return sentence ? quote(sentence, 120) : unread('No sentence was read that says what must keep working.');
};

export const introduced: Answer = (context) => {
  const all = wholePlan(context).steps;
  if (!all.map(introOf).every(isWritten)) return undefined;
  return inEachStep(
    context,
    (step) =>
      namesOwn(context, purposeIn(introOf(step) as Inline))
        ? undefined
        : unread(`The intro of step ${step.number} names nothing that the step works on.`),
    countOf(all, 'intro', ", each naming the plan's own files or terms"),
  );
};

/** Such a file seldom lies at a project's root. */
const SOURCE_FILE =
  /^(?!.*(?:config|setup|manage|conftest|main)\b)[^/.][^/]*\.(?:[jt]sx?|py|rb|java|kt|cs|php|rs|vue|swift)$/;

export const selfSufficient: Answer = (context) => {
  const mission = wholePlan(context).mission?.content.inline.text ?? '';
  const met = inEachStep(
    context,
    (step) => {
      const inView = [mission, introOf(step)?.text, ...workOf(step).map(({ words }) => words.inline.text)].join(' ');
      const bare = workOf(step)
        .flatMap(({ words, label }) => (label === 'test' ? [] : citationsIn(words)))
        .find(({ path }) => SOURCE_FILE.test(path) && !inView.includes(`/${path}`));
      return bare && judge(`Step ${step.number} names ${bare.path} without a folder. Is that its full path?`);
    },
    ofWork(context, 'with no pointer to anything outside the plan'),
  );
  return unlessLapse(context, 'reliance', 'Can the executor know what this means?', met);
};

export const concrete: Answer = (context) => {
  const lines = linesOf(context, workOf);
  if (!inEnglish(context)) return undefined;
  if (wholePlan(context).type === 'tddab')
    return lines.length > 0 ? judge('Whether each test states one behaviour is for you to say.') : undefined;
  const open = lines.find((line) => readAction(line) !== 'concrete');
  return open
    ? unread(`No exact operation and target could be read in ${quote(open.text, 120)}.`)
    : countOf(lines, 'action', ', each with its operation and its target');
};

export const focused: Answer = (context) => {
  const { mission } = wholePlan(context);
  return inEachStep(
    context,
    (step) => {
      const lines = workOf(step).map(({ words }) => words.inline);
      const around = [
        mission?.content,
        step.block.heading,
        step.block.intro?.content,
        ...criteriaOf(step).map(({ words }) => words),
      ];
      const subject = around.flatMap((passage) => (passage ? termsIn(passage.inline) : []));
      const stray = lines.find((line) => {
        const others = lines.filter((other) => other !== line).flatMap(termsIn);
        const isChore = commandsIn(line).length > 0 || /^run /i.test(line.text) || termsIn(line).length === 0;
        return lines.length > 1 && !isChore && !overlap(termsIn(line), [...subject, ...others]);
      });
      return stray && judge(`Nothing else in step ${step.number} names the subject of ${quote(stray.text, 120)}.`);
    },
    ofWork(context, 'each sharing a name with its step or the mission'),
  );
};

export const verified: Answer = (context) => {
  const lines = linesOf(context, criteriaOf);
  if (!inEnglish(context)) return undefined;
  const open = lines.find(
    (line) => readCriterion(line) !== 'verifiable' && !isAboutChecks(line, missionChecks(context)),
  );
  if (open) return unread(`No command, figure or observation could be read in ${quote(open.text, 120)}.`);
  return lines.length > 0 ? `${lines.length} of ${lines.length} with a command, a figure or an observation` : undefined;
};

export const ordered: Answer = (context) => {
  const all = wholePlan(context).steps;
  if (all.length === 0 || !all.map(introOf).every(isWritten)) return undefined;
  const needing = all.filter((step) => preconditionsOf(context, step).length > 0);
  return inEachStep(
    context,
    (step) => {
      const [later, intro] = [laterNeed(context, step), introOf(step) as Inline];
      if (later) return judge(`Does step ${step.number} wait for step ${later.number}, which runs after it?`);
      if (step.position === 0 || needing.includes(step) || labelledIn(context, intro).length > 0) return undefined;
      const order = orderIn(intro);
      if (order === 'nothing' && needing.length > 0)
        return judge(`Step ${step.number} says that it needs no earlier step. Is that so?`);
      return order === 'nothing' || order === 'stated'
        ? undefined
        : unread(`No precondition could be read in step ${step.number}. Write "Depends on:" and the steps, or "none".`);
    },
    `${needing.length} of ${counted(all.length, 'step')} name earlier ones, and no other leaves its needs unsaid`,
  );
};

/** The mission's checks, if it holds them to the bar. */
function policyOf(context: PlanContext): string | undefined {
  const inline = wholePlan(context).mission?.content.inline;
  const commands = new Set(missionChecks(context).map(({ text }) => `\`${text}\``));
  return inline && statesCleanBar(inline) && commands.size > 0 ? listed([...commands]) : undefined;
}

export const cleanPolicy: Answer = (context) => {
  const checks = policyOf(context);
  if (!checks) return undefined;
  return inEachStep(
    context,
    (step) => {
      const [extra] = criteriaOf(step).flatMap(({ words }) => checksBeyond(words.inline, missionChecks(context)));
      return (
        extra &&
        judge(
          `Step ${step.number} runs \`${extra.text}\`, which the mission does not list. Has the project that check?`,
        )
      );
    },
    `${checks} at 0 warnings`,
  );
};

export const checksRepeated: Answer = (context) => {
  const checks = missionChecks(context);
  if (!policyOf(context) || linesOf(context, criteriaOf).length === 0) return undefined;
  return inEachStep(
    context,
    (step) =>
      criteriaOf(step).some(({ words }) => checks.some((check) => repeats(words.inline, check, checks)))
        ? undefined
        : unread(`None of the mission's checks could be read in the criteria of step ${step.number}.`),
    countOf(wholePlan(context).steps, 'step', ", each ending with the mission's checks"),
  );
};

export const noExcuses: Answer = (context) =>
  unlessLapse(
    context,
    'excuse',
    'Does this let a fault through?',
    policyOf(context) && 'the mission demands 0 warnings, and no sentence on faults makes an exception',
  );

export const noSuppression: Answer = (context) =>
  unlessLapse(
    context,
    'suppression',
    'Does this make a check look away?',
    ofWork(context, 'and none turns a check off'),
  );

export const safeToCommit: Answer = (context) => {
  const checks = checksRepeated(context);
  return unlessLapse(
    context,
    'breakage',
    'Does the system work after this?',
    typeof checks === 'string' ? `${checks}, and none admits to a breakage` : checks,
  );
};

export const revertible: Answer = (context) =>
  unlessLapse(
    context,
    'lasting',
    'Would `git revert` undo this?',
    ofWork(context, 'and none names live data or a service'),
  );
