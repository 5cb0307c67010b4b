import type { PlanContext, Problem } from '../../../core/types';
import { headingSpan } from '../../../core/sections';
import { ownershipOf, testsOf, triggersOf, type TestFact, type TestKind } from '../facts';
import { finishedSection } from '../facts/mentions';
import { partyTerms, signalCore } from '../facts/names';
import { hintedKinds, kindsInCode } from '../facts/tests';
import { anyOf, NEGATION } from '../../../language/words';
import { overlap, termSet, termsOf } from '../../../language/terms';
import type { Section } from '../../../document/model';
import { textAt, within } from '../../../base/spans';
import { absence } from '../../../checks/structure/absence';

/** Test functions, scenarios, or a list that is too long to be the commands that run them. */
const TESTS_IN_CODE = /\b(?:it|test)\(|\btest_|\bfn |\bfunc Test|\bScenario\b|\S\r?\n.+\r?\n.+\r?\n./;
const CALLED_POSITIVE = anyOf('positive|happy');
/** A test against loops asserts a quantity, an absence or a lack of change. */
const COUNTS = anyOf(
  NEGATION.source,
  String.raw`count\w*|once|one|single|stable|settles?|(?<![a-z]-)\d+|x\d+|zero|twice|empty|idle|unchanged|silent|quiet|flat|constant`,
  String.raw`absent|hundreds?|thousands?|dozens?|many|repeated\w*`,
);
/** Tests of every kind say this, so it counts only beside a forbidden signal or the link that a loop would restart. */
const HOLDS_STILL = anyOf('still|only|same|stays?|remains?|without|stops?|alone|left|as before|it was');
const LINK = anyOf('session|socket|connection|bootstrap');
const REPORTS = anyOf(
  'status|telemetry|acks?|heartbeats?|reports?|mirrored|re-?renders?|steady[- ]state|forbidden|negative',
);
/** What a report is meant to do. */
const ALLOWED_USE = anyOf(String.raw`refresh\w*|updates? the|cache\w*|shows?|displays?|appears?|reach\w*`);
const PLAIN_WORDS = termSet('mode state change update event message new user after when while during');

/** The words by which the plan itself names the occasion for a kind of test. */
function occasionsOf(context: PlanContext, kind: TestKind): (readonly string[])[] {
  const parties = partyTerms(context);
  if (kind === 'mode-transition') {
    return ownershipOf(context).flatMap(({ mode }) =>
      mode && /\bmode\b/i.test(mode.text) ? [mode.terms.filter((term) => !PLAIN_WORDS.has(term))] : [],
    );
  }
  return triggersOf(context)
    .filter((trigger) =>
      kind === 'no-loop'
        ? trigger.verdict === 'forbidden'
        : kind === 'reconnect' && trigger.kind === 'replay' && trigger.verdict === 'allowed',
    )
    .map(({ signal }) => signalCore(signal?.terms ?? [], parties).filter((term) => !PLAIN_WORDS.has(term)));
}

/** Tests after the first that fit no special kind. Each may be any kind in words that we do not know. */
function unplacedTests(context: PlanContext): string[] {
  const ordinary = testsOf(context).flatMap((test) => test.ordinary);
  return ordinary.slice(1).filter((text) => !CALLED_POSITIVE.test(text));
}

/** `likely`: some test has the signs of this kind. `possible`: some test has the signs of no other. */
type Presence = 'likely' | 'possible' | 'absent';

function loopTest(context: PlanContext): Presence {
  const banned = occasionsOf(context, 'no-loop').flat();
  const found = unplacedTests(context).map((text): Presence => {
    const isBanned = overlap(banned, termsOf(text)) || REPORTS.test(text);
    if (hintedKinds(text).length > 0) return isBanned && COUNTS.test(text) ? 'possible' : 'absent';
    if (COUNTS.test(text)) return isBanned ? 'likely' : 'possible';
    if (HOLDS_STILL.test(text) && LINK.test(text)) return 'possible';
    return isBanned && (HOLDS_STILL.test(text) || !ALLOWED_USE.test(text)) ? 'possible' : 'absent';
  });
  return (['likely', 'possible'] as const).find((presence) => found.includes(presence)) ?? 'absent';
}

/** Where two tests seem to be of one kind, the one without a label may have been misread. */
function hasSpare(tests: readonly TestFact[]): boolean {
  return (['no-loop', 'reconnect', 'stale-session', 'mode-transition'] as const).some((kind) => {
    const alike = tests.filter(({ kinds }) => kinds.includes(kind));
    return alike.length > 1 && alike.some(({ isLabelled }) => !isLabelled);
  });
}

function presenceOf(context: PlanContext, kind: TestKind): Presence {
  const tests = testsOf(context);
  // The test of the intended path comes first, if it comes without a label.
  if (kind === 'positive') return tests[0]?.possible.includes(kind) ? 'possible' : 'absent';
  if (tests.some(({ possible }) => possible.includes(kind))) return 'likely';
  if (kind === 'no-loop') return loopTest(context);
  const occasions = occasionsOf(context, kind).flat();
  const named = kind === 'mode-transition' ? tests.slice(1).map(({ text }) => text) : unplacedTests(context);
  if (occasions.length > 0 && named.some((text) => overlap(occasions, termsOf(text)))) return 'likely';
  return unplacedTests(context).length > 0 || hasSpare(tests) ? 'possible' : 'absent';
}

const MAX_CODE_LINES = 200;

function presenceInCode(context: PlanContext, section: Section, kind: TestKind): Presence {
  const listings = within(context.plan.code, section)
    .map(({ body }) => textAt(context.plan, body))
    .filter((code) => TESTS_IN_CODE.test(code));
  if (listings.length === 0) return 'absent';
  const lines = listings.flatMap((code) => code.split('\n')).slice(0, MAX_CODE_LINES);
  return kind !== 'no-loop' || lines.some((line) => kindsInCode(line).includes(kind)) ? 'likely' : 'possible';
}

export const unplacedCount = (context: PlanContext): number => unplacedTests(context).length;

/** The finding, if a finished test plan has no test of a kind. */
export function missingTest(context: PlanContext, kind: TestKind, message: string): Problem | undefined {
  const isThere = testsOf(context).some(({ kinds }) => kinds.includes(kind));
  const section = isThere ? undefined : finishedSection(context, 'test-plan');
  if (!section) return undefined;
  const found = [presenceOf(context, kind), presenceInCode(context, section, kind)];
  if (found.includes('likely')) return undefined;
  return { span: headingSpan(section), ...absence(!found.includes('possible'), message) };
}
