import type { Problem, Rule } from '../../engine/types';
import type { CheckKind } from '../../facts/commands';
import { type MissionCheck, missionChecks, type PlanStep, wholePlan, type WholePlan } from '../../facts/step';
import { commandsIn, signaturesOf, statesCleanBar, toolsNamedIn } from '../../facts/step/checks';
import { perInline } from '../../plan/inline';
import type { Edit, Entry, Inline, Plan } from '../../plan/model';
import { isUnwritten } from '../../plan/placeholders';
import { listed } from '../quote';
import { samplePlan } from './support/samples';
import { counterpart, indentAt, linesAfter, partsNamed } from './support/tags';

const PASSES =
  /\b(?:pass(?:es|ed|ing)?|green|clean(?:ly)?|succeeds?|holds?|met|exits? 0|0 ?\/ ?0|(?:0|zero|no|without) (?:errors|warnings|failures|offen[cs]es|issues|problems))\b/i;
const ALL_CHECKS =
  /\b(?:(?:all|both|every|each|the)(?: of the)?(?: (?:two|three|four|five|\d|real|mission(?:'s)?|project(?:'s)?|quality|verification)){0,3} (?:checks|gates?|commands)|(?:every|each) (?:check|command)|(?:mission|project)(?:'s)? (?:checks|gates?)|same (?:checks|gates?)|clean policy|green[- ]gate)\b/i;
const IN_WORDS: Record<CheckKind, RegExp> = {
  build: /\b(?:builds?|compiles?)\b/i,
  typecheck: /\btype[- ]?check(?:s|ing|er)?\b/i,
  lint: /\blint(?:s|ing|er)?\b/i,
  test: /\b(?:tests|test(?= run|[:,]| and | →| are | all | pass)|suite|specs)\b(?!\/)/i,
};

const OWN_VERDICT = /^(?: (?:all|still|also|is|are|stays?|remains?)){0,2} (?:pass|green|clean|succeed)/i;

const signaturesIn = perInline((inline) => new Set(commandsIn(inline).flatMap(signaturesOf)));

/** The kinds that a criterion without a command says pass: "build and tests are green", or all at once. */
const kindsIn = perInline((inline): ReadonlySet<string> => {
  if (!PASSES.test(inline.prose)) return new Set();
  if (ALL_CHECKS.test(inline.prose)) return new Set(['all']);
  // Beside a command, a kind counts only with a verdict of its own: "`make` succeeds and the tests pass".
  const hasCommand = signaturesIn(inline).size > 0;
  const kinds = Object.entries(IN_WORDS).filter(([, pattern]) => {
    const match = pattern.exec(inline.prose);
    return match && (!hasCommand || OWN_VERDICT.test(inline.prose.slice(match.index + match[0].length)));
  });
  return new Set(kinds.map(([kind]) => kind));
});

/** The tools that a criterion says pass, without giving their commands: "ruff and mypy are clean". */
const toolsIn = perInline(({ text }) => (PASSES.test(text) ? toolsNamedIn(text) : []));

/** It demands no warnings, but of nothing that we recognise. It may mean the checks, in words that we do not know. */
function mayMeanAll(inline: Inline): boolean {
  const namesCheck = signaturesIn(inline).size + kindsIn(inline).size + toolsIn(inline).length > 0;
  return statesCleanBar(inline) && !namesCheck && inline.code.length === 0;
}

function repeats({ words: { inline } }: Entry, { signature, kind, text }: MissionCheck): boolean {
  if (signaturesIn(inline).has(signature) || inline.text.includes(`${text} `)) return true;
  const kinds = kindsIn(inline);
  return kinds.has('all') || kinds.has(kind ?? '') || toolsIn(inline).some((tool) => text.includes(tool));
}

export const successOmitsCheck: Rule = {
  id: 'step/success-omits-check',
  severity: 'warning',
  kinds: ['step'],
  summary: "Each block's criteria repeat the mission's checks, at 0 errors and 0 warnings.",
  why: 'A step is verified by its own criteria alone, so a check that is not among them is not run. Other flags or paths count as the same check, and so does "all the mission\'s checks pass". A check that no block repeats is reported once, in the mission. A block that names the checks without the bar, or the bar without the checks, gets advice.',
  example: { bad: samplePlan({ success: '- [ ] src/fax.js no longer exists' }), good: samplePlan() },
  *check(context) {
    const whole = wholePlan(context);
    // Until the mission lays down a policy, step/clean-policy asks for one.
    if (!whole.mission || !statesCleanBar(whole.mission.content.inline)) return;
    const checks = missionChecks(context);
    const steps = whole.steps.filter(
      ({ block }) => block.criteria.length > 0 && !block.criteria.some(({ words }) => isUnwritten(words.inline)),
    );
    const omitted = new Map(
      steps.map((step) => [
        step,
        checks.filter((check) => !step.block.criteria.some((entry) => repeats(entry, check))),
      ]),
    );
    const neverRun = checks.filter(
      (check) => steps.length > 1 && steps.every((step) => omitted.get(step)?.includes(check)),
    );
    if (whole.role !== 'part' && neverRun[0]) yield inMission(whole, steps, neverRun, neverRun[0]);
    for (const step of steps.filter(({ file }) => file === whole.current)) {
      const missing = omitted.get(step)?.filter((check) => !neverRun.includes(check)) ?? [];
      yield* missing.length > 0 ? inBlock(whole, step, missing) : withoutBar(step, checks);
    }
  },
};

const namesOf = (checks: readonly MissionCheck[]): string[] => [...new Set(checks.map(({ text }) => `\`${text}\``))];

function addition(plan: Plan, { block }: PlanStep, checks: readonly MissionCheck[]): Edit {
  const last = block.criteria.at(-1) ?? block;
  const lines = namesOf(checks).map(
    (name) => `${indentAt(plan, last.start)}- [ ] ${name} exits 0 with 0 errors / 0 warnings`,
  );
  return linesAfter(plan, last.end, lines.join('\n'));
}

function inMission(
  { current, role }: WholePlan,
  steps: readonly PlanStep[],
  checks: readonly MissionCheck[],
  first: MissionCheck,
): Problem {
  const edits = role === 'single' ? steps.map((step) => addition(current.plan, step, checks)) : [];
  return {
    span: first,
    message: `No block's <success> runs ${listed(namesOf(checks), 'or')}. Repeat the mission's checks in each, at 0 errors / 0 warnings.`,
    fixes: edits.length > 0 ? [{ title: 'Add the checks to every block', edits }] : [],
  };
}

function* inBlock({ current, root }: WholePlan, step: PlanStep, checks: readonly MissionCheck[]): Iterable<Problem> {
  const names = listed(namesOf(checks));
  for (const { open } of partsNamed(step.block, 'success').slice(0, 1)) {
    yield {
      span: open,
      severity: step.block.criteria.some(({ words }) => mayMeanAll(words.inline)) ? 'info' : 'warning',
      message: `These criteria leave out ${names}, which the mission demands after every step. Add ${checks.length > 1 ? 'them' : 'it'} at 0 errors / 0 warnings.`,
      related: checks.map((check) => counterpart(current, root, check, 'The mission demands this check')),
      fixes: [{ title: `Add ${names}`, edits: [addition(current.plan, step, checks)] }],
    };
  }
}

function* withoutBar({ block }: PlanStep, checks: readonly MissionCheck[]): Iterable<Problem> {
  if (block.criteria.some(({ words }) => statesCleanBar(words.inline))) return;
  const entry = block.criteria.find(({ words }) =>
    checks.some(({ signature }) => signaturesIn(words.inline).has(signature)),
  );
  if (!entry) return;
  const message = 'A check can pass and still print warnings. Say here that it must end with 0 errors / 0 warnings.';
  const edit = { start: entry.end, end: entry.end, text: ' (0 errors / 0 warnings)' };
  yield {
    span: entry.words,
    severity: 'info',
    message,
    fixes: [{ title: 'Add "0 errors / 0 warnings"', edits: [edit] }],
  };
}
