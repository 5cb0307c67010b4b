import type { PlanContext } from '../../../core/types';
import { perContext } from '../../../core/per-context';
import { BOOTSTRAP, RECONNECT, REPLAY, RESET, SEND } from './actions';
import { factIn, perEntry, type Content } from '../../../language/entries';
import { entriesFor } from './sections';
import type { Test, TestFact, TestKind } from './types';
import { anyOf, NEGATION } from '../../../language/words';

const LOOP = anyOf(
  String.raw`(?<!event |advert |game |render |main |test |in a )loop\w*|echo\w*|feedback|ping-pong|re-?bootstrap\w*|re-?trigger\w*|oscillat\w+|runaway|bounc\w+ back`,
);
const STALE = anyOf(
  String.raw`stale|outdated|out-of-date|superseded|expired|obsolete|zombie|fenc\w+|deposed|left over|mismatch\w*|yesterday's`,
  String.raw`(?:old(?:er)?|previous|earlier|prior|former|last|lower|wrong|another|different|foreign|unknown|ended|closed|dead|finished)(?: \S+){0,2} (?:session|epoch|generation|token|id|term|lease|nonce|revision|version|connection|incarnation|run)\w*`,
  String.raw`(?:from|of|for|with) (?:an?|the) (?:old(?:er)?|previous|earlier|prior|former)`,
);
const LINK_LOSS = anyOf(
  String.raw`disconnect\w*|offline|outage|unplug\w*|(?:air?plane|flight) mode|(?:is|are) (?:stopped|restarted|killed|severed|cut|pulled|interrupted|bounced)|(?:cached|retained|stored) (?:payload|bootstrap|snapshot)|(?:socket|link|connection|network|wi-?fi|cable) (?:is |goes )?(?:drop\w*|lost|loss|clos\w+|down|off)|(?:drop|kill|pull|stop|los|interrupt|cut|sever|clos|restart|break|bounc|yank)\w* (?:and \w+ )?(?:the |its )?(?:[\w']+ ){0,2}(?:socket|link|connection|network|transport|stream|port|channel|broker|cable)`,
);
const MODE_CHANGE = anyOf(
  String.raw`transition\w*|switch\w*|toggl\w+|hand(?:s|ed|ing)? ?-?(?:over|off|back)|take-?over|takes? over|fail-?over|promot\w+|leaving|exiting|(?:leave|exit)s? (?:\S+ ){0,2}mode`,
  String.raw`mode changes?|chang\w+ (?:of |the )?modes?|(?:mov|go)\w* (?:from|back|between)|from \S+(?: mode)? (?:to|into) \S+ mode|and back|ownership (?:moves|passes|returns)|mode on and off`,
);
const SMOKE = anyOf(
  String.raw`smoke|manual\w*|by hand|by eye|visual\w*|(?<!the )watch(?:es|ed)?|observed by|end-to-end|e2e|real (?:device|hardware|browser)|staging|on site|user-visible`,
  String.raw`QA|dogfood\w*|playtest\w*|click\w* through|playwright|cypress|overnight|soak|field (?:test|trial|flight)`,
);
const LABELS: readonly (readonly [TestKind, RegExp])[] = [
  ['positive', anyOf('positive|happy|golden|intended|success|nominal')],
  ['no-loop', anyOf('negative|must[- ]not', LOOP.source)],
  ['reconnect', anyOf(RECONNECT.source, REPLAY.source, '(?:link|connection|network) (?:loss|drop)')],
  [
    'stale-session',
    anyOf('stale(?! status)', '(?<!(?:long|full|whole|normal|new|live) )sessions?(?! (?:start|open|entry))'),
  ],
  ['mode-transition', anyOf('(?<!\\w )modes?(?! entry)|transitions?|hand-?over')],
  ['smoke', anyOf('smoke|manual')],
];
/** A count that does not move. */
const STANDS_STILL = anyOf(
  String.raw`zero|0|unchanged|unaffected|(?:is|are) empty|untouched|silent|quiet|idle|(?:stays?|remains?|still|holds?) (?:at |reads |exactly |only |be |equals? )?(?:one|1|the same|flat|constant|empty)`,
  String.raw`(?:second|another|further|extra|additional|duplicate)\b.{0,40}\bfails?|fails? (?:if|on|when)|without`,
);
const SINGLE = anyOf(
  'exactly (?:one|once|1)|only (?:one|once)|a single|at most (?:one|once)|just (?:one|once)|count (?:is|of|at|equals|==?) (?:one|1)|\\w*(?:CalledTimes\\(1|called_?once)|once in total',
);
const MANY = anyOf(
  String.raw`\d{2,}|\d,\d{3}|many|repeated\w*|bursts?|flood\w*|storm|spam\w*|hammer\w*|stream of|hundreds?|thousands?|dozens?|(?:twen|thir|for|fif|six)ty|ten|status|reports?|heartbeats?|ticks|telemetry|ack\w*|mirrored`,
);
const FLOOD = anyOf(
  String.raw`\d{2,}(?! ?(?:ms|s|seconds?|minutes?|%))|\d,\d{3}|many|repeated\w*|bursts?|flood\w*|hundreds?|thousands?|dozens?|(?:twen|thir|for|fif|six)ty`,
);
const COUNTED = anyOf(String.raw`count\w*|tally|total|spy|once|one|1|single|same|no|not|never|nothing|none`);
const OUTPUT = anyOf(
  BOOTSTRAP.source,
  RESET.source,
  SEND.source,
  String.raw`again|further|second|another|more|new|commands?|writes?|written|outbound|outgoing|calls?|called|messages?|requests?|wire`,
  String.raw`re-\w+|re(?:subscri|fetch|connect|join|run|sync|open|regist|spawn|emit|issu|play|enter|appl|negot|comput|render)\w*`,
);
const REJECTION = anyOf(String.raw`(?:reject|refus|ignor|discard|declin)\w*|thrown away|invalid|malformed`);
const TURNED_AWAY = anyOf(REJECTION.source, 'dropped|drops|turned away|no effect');
const TALLY = /\b(?:spy|counter|count)\b.{0,30}\b(?:once|one|1)\b/i;
const NOT_CALLED = /\bnot\.to(?:HaveBeen|Be)Called|assert_?not_?called/i;
const INSTRUCTION =
  /^(?:(?:all |the )?tests? (?:run|live|go|are (?:run|in))|run (?:them|these|it|all|with|npm|pnpm|yarn|make|the (?:suite|tests))|everything runs|commands?:)/i;

function provesNoLoop(text: string): boolean {
  if (LOOP.test(text) || NOT_CALLED.test(text)) return true;
  const deniesOutput = (NEGATION.test(text) || STANDS_STILL.test(text)) && OUTPUT.test(text);
  return (
    deniesOutput ||
    (TALLY.test(text) && (BOOTSTRAP.test(text) || /\ban? (?:hour|day|week)\b/i.test(text))) ||
    (FLOOD.test(text) && COUNTED.test(text)) ||
    (SINGLE.test(text) && MANY.test(text)) ||
    (STANDS_STILL.test(text) && MANY.test(text))
  );
}

const TEST_NAME = /\b(?:[a-z]+(?:_[a-z\d]+){2,12}|[tT]est(?:_?[A-Z][a-z\d]*){2,12})\b|^\w{1,120}$/g;

/** `test_status_does_not_restart` is a sentence too. */
function spelledOut(text: string): string {
  return text.replace(TEST_NAME, (name) => name.replace(/_|(?<=[a-z])(?=[A-Z])/g, ' '));
}

/** Words that often mark a kind of test, but too often something else to count as it. */
const HINTS: Partial<Record<TestKind, RegExp>> = {
  'no-loop': anyOf(
    String.raw`idempoten\w+|quiesc\w+|settles?|converges?|flap\w*|thrash\w*|churn|spurious|redundant|inert|no-?op|N(?:EG|I)?-?\d|F-?\d|regression (?:test )?for|(?:each|every) forbidden`,
  ),
  reconnect: anyOf(
    String.raw`re-?(?:b[io]u?nd|subscri|sync|start|load|launch|boot|appear|gain|cover|dial|regist|spawn)\w*|catch\w* up|(?:out of|back in) (?:range|reach|coverage)|\w*reachable|kill\w*|crash\w*|partition\w*|wak\w+|sleep|late|plug\w*|power[- ]cycl\w+`,
  ),
  'stale-session': anyOf(
    String.raw`epochs?|generations?|old(?:er)?|late|delayed|out[- ]of[- ]order|(?:from|for) (?:\S+ ){1,4}(?:is|are) (?:ignored|rejected|refused|dropped|discarded)`,
  ),
  'mode-transition':
    /(?:→|->) \S+ (?:→|->)|\b(?:flip\w*|enabl\w+|disabl\w+|turn\w* (?:\S+ ){0,3}o(?:n|ff)|fall\w* ?back|then back)\b/i,
};

/** What a test without a telling label might be, beyond what it is taken for. */
function possibleKinds(text: string, kinds: readonly TestKind[]): TestKind[] {
  const hinted = hintedKinds(text);
  const isAgainstFault =
    LOOP.test(text) || kinds.includes('stale-session') || (kinds.includes('no-loop') && MANY.test(text));
  return isAgainstFault ? hinted : [...hinted, 'positive'];
}

function testIn(writtenLabel: string, writtenText: string): Test {
  const [label, text] = [spelledOut(writtenLabel), spelledOut(writtenText)];
  const named = LABELS.filter(([, pattern]) => pattern.test(label)).map(([kind]) => kind);
  const all = `${label} ${text}`;
  const isOpen = named.length === 0;
  const stale = STALE.test(all) || (TURNED_AWAY.test(text) && /\b(?:session|epoch|generation)/i.test(text));
  const reconnect = RECONNECT.test(all) || REPLAY.test(all) || LINK_LOSS.test(all);
  const smoke = SMOKE.test(all);
  // "Negative: bad input is refused" is a negative test, but not the one that the method asks for.
  const claimsNoLoop =
    named.includes('no-loop') &&
    (provesNoLoop(all.replace(/\bmust[- ]not\b/i, '')) ||
      (MANY.test(text) && REJECTION.test(text)) ||
      (!REJECTION.test(text) && (NEGATION.test(text) || SINGLE.test(text) || STANDS_STILL.test(text))));
  const noLoop =
    claimsNoLoop ||
    LOOP.test(text) ||
    (isOpen && (!stale || /\b(?:second|another|further)\b/i.test(text)) && provesNoLoop(all));
  const isAboutLink =
    reconnect &&
    (REPLAY.test(all) ||
      /^\W*(?:\S+ ){0,2}(?:drop|kill|cut|re-?connect|disconnect)/i.test(all) ||
      /\b(?:payload|returns|comes back)\b/i.test(all));
  const isPlain =
    isOpen && !stale && !smoke && !isAboutLink && !/\b(?:on and off|and back)\b/.test(text) && !REJECTION.test(text);
  const found: Record<TestKind, boolean> = {
    positive: named.includes('positive') || (isPlain && (!noLoop || (!LOOP.test(all) && !MANY.test(all)))),
    'no-loop': noLoop,
    reconnect: named.includes('reconnect') || (reconnect && !named.includes('stale-session')),
    'stale-session': named.includes('stale-session') || stale,
    'mode-transition':
      named.includes('mode-transition') || MODE_CHANGE.test(all) || (isOpen && /\bmodes?\b/i.test(all)),
    smoke,
  };
  const kinds = LABELS.map(([kind]) => kind).filter((kind) => found[kind]);
  // "Positive" and "Negative" leave open which scenario a test plays.
  const isBroad = (kind: TestKind): boolean => kind === 'positive' || kind === 'no-loop';
  const scenarios = named.every(isBroad) ? hintedKinds(text).filter((kind) => !isBroad(kind)) : [];
  const isUnprovenNegative =
    named.includes('no-loop') && kinds.length === 0 && !REJECTION.test(text) && !/\berrors?\b/i.test(text);
  return {
    kinds,
    possible: isOpen ? possibleKinds(all, kinds) : scenarios,
    isLabelled: !isOpen,
    ordinary: kinds.join() === 'positive' || isUnprovenNegative ? [all] : [],
  };
}

/** The kinds at which some words hint. */
export const hintedKinds = (text: string): TestKind[] =>
  LABELS.map(([kind]) => kind).filter((kind) => HINTS[kind]?.test(text));

const MAX_LABEL_LENGTH = 40;
const MAX_LENGTH = 1200;

/** "(a) …; (b) …" lists several tests in one sentence. */
function enumerated(text: string): string[] {
  const [, ...parts] = text.split(/(?:^| )\((?:[a-h1-9]|[iv]{2,3}|i)\) /);
  return parts.length > 1 ? parts : [text];
}

/** An item or row is one test. A paragraph may hold several, so its sentences are read one by one. */
function testsIn({ words, sentences, cells, frames }: Content): Test {
  const short = (texts: readonly string[]): string => texts.filter((text) => text.length <= MAX_LABEL_LENGTH).join(' ');
  const outer = frames.map(({ text }) => text);
  if (cells.length > 0) {
    const labels = cells.filter(
      ({ column }, index) => index === 0 || /^(?:kind|type|path|shape|category|test|name|case)/i.test(column.text),
    );
    const text = cells.map((cell) => cell.words.text.slice(0, MAX_LENGTH)).join('. ');
    return testIn(short([...labels.map((cell) => cell.words.text), ...outer]), text);
  }
  const groups = new Map<string, string[]>();
  for (const { label, body } of sentences.filter((sentence) => !INSTRUCTION.test(sentence.body.text))) {
    const name = label?.text ?? '';
    groups.set(name, [...(groups.get(name) ?? []), body.text]);
  }
  const tests = [...groups].flatMap(([name, texts]) => {
    const label = `${name} ${short(outer)}`;
    const areSeveral =
      texts.length > 2 || texts.every((text) => /\b(?:check|assert|expect|confirm|verif|make sure|should)/i.test(text));
    const parts = name === '' && areSeveral ? texts : [texts.join('. ').slice(0, MAX_LENGTH)];
    return parts.flatMap(enumerated).map((text) => testIn(label, text));
  });
  if (!spelledOut(words.text).includes(' ')) return { kinds: [], possible: [], ordinary: [], isLabelled: false };
  return {
    isLabelled: tests.every(({ isLabelled }) => isLabelled),
    ordinary: tests.flatMap(({ ordinary }) => ordinary),
    kinds: [...new Set(tests.flatMap(({ kinds }) => kinds))],
    possible: [
      ...new Set(tests.flatMap(({ possible }, index) => possible.filter((kind) => index === 0 || kind !== 'positive'))),
    ],
  };
}

const read = perEntry(testsIn);

/** What a line of code, such as the name of a test function, says that it tests. */
export const kindsInCode = (line: string): readonly TestKind[] => testIn('', line.slice(0, MAX_LENGTH)).kinds;

export const testsOf: (context: PlanContext) => readonly TestFact[] = perContext((context) =>
  entriesFor(context, 'test-plan')
    .filter((entry) => !entry.introduces)
    .map((entry) => {
      const { kinds, possible, ordinary, isLabelled } = read(entry);
      const { start, end, text } = factIn(entry);
      // The sentences of an item are the steps of one test.
      const steps = ordinary.length > 0 && kinds.every((kind) => kind === 'positive') ? [ordinary.join(' ')] : [];
      return { start, end, text, kinds, possible, isLabelled, ordinary: entry.passages[0]?.item ? steps : ordinary };
    }),
);
