import { distinct } from '../../../base/markdown';
import { perContext } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import { flatMap } from '../../../document/lists';
import { spacedOut } from '../../../language/assertions';
import { factIn, perEntry } from '../../../language/entries';
import { termSet, termsOf } from '../../../language/terms';
import { anyOf, NEGATION, opening } from '../../../language/words';
import { BOOTSTRAP, RECONNECT, REPLAY, RESET, SEND } from './actions';
import { partyTerms, signalCore, stateTerms } from './names';
import { ownershipOf } from './ownership';
import { entriesFor, statementsOf } from './sections';
import { triggersOf } from './triggers';
import type { Test, TestFact, TestKind, TriggerFact } from './types';

const LOOP = anyOf(
  String.raw`(?<!event |game |render |main |test |in a )loop\w*|echo\w*|feedback|ping-pong|re-?bootstrap\w*|re-?trigger\w*|oscillat\w+`,
);
/** The method's own words for each kind, in a label or in the test. */
const KINDS: Readonly<Record<TestKind, readonly [label: RegExp, text: RegExp]>> = {
  positive: [anyOf('positive|happy|golden|intended|success|nominal'), anyOf('positive|happy path')],
  'no-loop': [anyOf('must[- ]not', LOOP.source), LOOP],
  reconnect: [
    anyOf(RECONNECT.source, REPLAY.source, 'loss|drop'),
    anyOf(
      RECONNECT.source,
      REPLAY.source,
      String.raw`disconnect\w*|offline|outage|unplug\w*|power[- ]cycl\w+|(?:drop|kill|pull|stop|cut|sever|clos|restart|break)\w* (?:\S+ ){0,3}(?:socket|link|connection|network|transport|channel|cable)`,
    ),
  ],
  'stale-session': [
    anyOf('stale(?! status)|epoch'),
    anyOf(
      String.raw`stale(?! status)|outdated|superseded|expired|fenc\w+|yesterday|epoch|(?:old(?:er)?|previous|earlier|prior|former|last|lower|wrong|another|different)(?: \S+){0,2} (?:session|generation|token|\w*id|term|lease|revision|version|connection|run)\w*`,
    ),
  ],
  'mode-transition': [
    anyOf('(?<!\\w )modes?(?! entry)|transitions?|hand-?over'),
    anyOf(
      String.raw`transition\w*|switch\w*|toggl\w+|hand(?:s|ed|ing)? ?-?(?:over|off|back)|takes?[- ]over|fail-?over|promot\w+|modes?(?! entry)`,
    ),
  ],
  smoke: [
    anyOf('smoke|manual'),
    anyOf(
      String.raw`smoke|manual\w*|by (?:hand|eye)|visual\w*|end-to-end|e2e|real|staging|on site|user-visible|QA|soak|field test`,
    ),
  ],
};
const ALL_KINDS = Object.keys(KINDS) as TestKind[];
const SCENARIOS = ['reconnect', 'stale-session', 'mode-transition'] as const;
/** A test against loops asserts an absence, or a count that does not move. */
export const STANDS_STILL = anyOf(
  NEGATION.source,
  String.raw`zero|0|un(?:changed|affected|touched|called)|empty|silen\w+|quiet|idle|stays?|remains?|still|without|fails? (?:if|on|when)|ignor\w+|not_?called`,
);
export const COUNTS = anyOf(String.raw`once|one|1|single|\w*CalledTimes`);
/** May stand for either. */
const HOLDS = anyOf(
  String.raw`exactly|only|same|identical|holds?|throws?|as it (?:is|was)|it was|settles?|stable|alone|invariant|regression|forbidden|N-?\d|(?<=×)1`,
);
const OUTPUT = anyOf(
  BOOTSTRAP.source,
  RESET.source,
  SEND.source,
  String.raw`again|further|second|another|more|new|commands?|writes?|outbound|calls?|called|messages?|requests?|re-\w+`,
);
const FLOOD = anyOf(
  String.raw`\d{2,}(?! ?(?:ms|s|seconds?|minutes?|%))|\d,\d{3}|many|repeated\w*|bursts?|flood\w*|spam\w*|hundreds?|thousands?|dozens?|(?:twen|thir|for|fif|six)ty|ten|an hour|status\w*|reports?|heartbeats?|telemetry|acks?`,
);
/** What a report is meant to do. */
const SHOWS = anyOf(
  String.raw`shows?|shown|display\w*|appears?|visible|highlights?|updates? the|refresh\w*|repaints?|reach\w*|follows?`,
);
const REJECTS = anyOf(String.raw`(?:reject|refus|discard|declin)\w*|invalid|malformed|errors?`);

/** `test_status_does_not_restart` is a sentence too. */
const spelledOut = (text: string): string =>
  text
    .slice(0, 1200)
    .replace(/(?<=^| )\w{12,120}$|\b[a-z]+(?:_[a-z\d]+){2,12}\b|\b[tT]est(?:_?[A-Z][a-z\d]*){2,12}\b/g, spacedOut);

interface Written {
  readonly label: string;
  readonly text: string;
  readonly field?: string | undefined;
}

/** The words by which the plan itself names the occasion for a kind of test. */
type Occasions = Partial<Record<TestKind, ReadonlySet<string>>>;

function testOf({ label, text: written, field }: Written): (occasions: Occasions) => Test {
  const text = spelledOut(`${label} ${written}`);
  const labelled = ALL_KINDS.filter((kind) => kind === field || KINDS[kind][0].test(label));
  // To replay a stale message is no reconnect.
  const told = KINDS['stale-session'][1].test(text) ? text.replace(/^\s*replay\w*/i, '') : text;
  const spoken = ALL_KINDS.filter((kind) => KINDS[kind][1].test(told));
  // A label settles what a test is for.
  if (labelled.length > 0) return () => ({ kinds: distinct([...labelled, ...spoken]), possible: [] });

  const isNegative = /\b(?:negative|regression|guard)\b/i.test(label);
  const [isStill, counts, floods, rejects, hasOutput] = [STANDS_STILL, COUNTS, FLOOD, REJECTS, OUTPUT].map((pattern) =>
    pattern.test(text),
  );
  const isStale = spoken.includes('stale-session');
  const isScenario = !isNegative && (isStale || spoken.includes('reconnect') || spoken.includes('mode-transition'));
  // A plain assertion that something is there cannot prove an absence.
  const isPlain = !counts && (rejects || (!isNegative && SHOWS.test(written)));
  const mayBeOrdinary = !rejects && !isNegative && !isStale;
  const terms = termsOf(told);
  return (occasions) => {
    const names = (kind: TestKind): boolean => terms.some((term) => occasions[kind]?.has(term));
    const isProvoked = floods || names('no-loop');
    const provesAbsence = isStill
      ? isProvoked || (hasOutput && !isScenario)
      : counts && !isScenario && hasOutput && (floods || /\bcount/i.test(text));
    const kinds = new Set(spoken);
    if (isNegative ? !rejects && (isStill || counts) : provesAbsence && !isStale) kinds.add('no-loop');
    if (kinds.size === 0 && mayBeOrdinary) kinds.add('positive');
    const possible: TestKind[] = [...kinds].every((kind) => kind === 'positive') ? [...SCENARIOS] : [];
    for (const kind of SCENARIOS) if (!isNegative && names(kind)) kinds.add(kind);
    const mayHold = isStill || HOLDS.test(text) || ((isNegative || (isProvoked && (counts || hasOutput))) && !isPlain);
    if (isScenario || kinds.has('smoke') ? isStill && floods : mayHold) possible.push('no-loop');
    if (mayBeOrdinary && !(kinds.has('no-loop') && floods)) possible.push('positive');
    return { kinds: [...kinds], possible };
  };
}

const KIND_COLUMN = opening('kind|type|path|shape|category|test|name|case');
const HOW_TO_RUN = opening('run (?:them|these|all|with|the (?:suite|tests))|(?:all |the )?tests (?:run|live|go|are)');

/** An item or row is one test. A paragraph may hold several, so its sentences are read one by one. */
const read = perEntry((content) => {
  const { cells, frames } = content;
  const statements = statementsOf(content).filter(({ body }) => !HOW_TO_RUN.test(body.text));
  const named = (words: readonly { readonly text: string }[]): string =>
    words.flatMap(({ text }) => (text.length <= 40 ? spelledOut(text) : [])).join(' ');
  const each = statements.map(({ body, labels, field }): Written => ({ label: named(labels), text: body.text, field }));
  const keys = cells.filter(({ column }, index) => index === 0 || KIND_COLUMN.test(column.text));
  const label = cells[0] ? named([...keys.map(({ words }) => words), ...frames]) : (each[0]?.label ?? '');
  const whole = {
    label,
    text: (cells.length > 0 ? cells.map(({ words }) => words) : each).map(({ text }) => text).join('. '),
    field: each[0]?.field,
  };
  const parts = each.flatMap((one) =>
    one.text.split(/(?:^| )\((?:[a-h1-9]|[iv]{1,3})\) /).flatMap((text) => (text ? { ...one, text } : [])),
  );
  const isRow = cells.some(({ field }) => !field);
  const isOne = each.length > 0 && (isRow || (new Set(each.map((one) => one.label)).size === 1 && label !== ''));
  return {
    asItem: each.length > 0 && (isOne || label === '') ? [testOf(whole)] : parts.map(testOf),
    asText: (isOne ? [whole] : parts).map(testOf),
  };
});

const PLAIN_WORDS = termSet('mode state change update event message new user after when while during');

function occasionsOf(context: PlanContext): Occasions {
  const signals = (test: (trigger: TriggerFact) => boolean): readonly string[] =>
    flatMap(triggersOf(context).filter(test), ({ signal }) => signalCore(signal?.terms ?? [], partyTerms(context)));
  const own = (terms: readonly string[], ...others: readonly (readonly string[])[]): Set<string> => {
    const shared = new Set([...PLAIN_WORDS, ...others.flat()]);
    return new Set(terms.filter((term) => !shared.has(term)));
  };
  const state = [...stateTerms(context)];
  const modes = ownershipOf(context).flatMap(({ mode, role }) =>
    mode && role === 'steady-state' && /^in |\bmode\b/i.test(mode.text) ? mode.terms : [],
  );
  const replaying = signals(({ verdict, kind }) => verdict === 'allowed' && kind === 'replay');
  const others = signals(({ kind }) => kind !== 'replay');
  return {
    'no-loop': own(signals(({ verdict }) => verdict === 'forbidden')),
    reconnect: own(replaying, state, others),
    'mode-transition': own(modes, state),
  };
}

export const testsOf: (context: PlanContext) => readonly TestFact[] = perContext((context) => {
  const occasions = occasionsOf(context);
  const tests = flatMap(entriesFor(context, 'test-plan'), (entry) =>
    (entry.introduces ? [] : read(entry)[entry.passages[0]?.item ? 'asItem' : 'asText']).map((test) =>
      Object.assign(factIn(entry), test(occasions)),
    ),
  );
  // The test of the intended path comes first, if it comes without a label.
  return tests.map((test, index) => ({
    ...test,
    possible: test.possible.filter(
      (kind) => (kind === 'positive') === (index === 0) || (kind === 'no-loop' && tests.length === 1),
    ),
  }));
});
