import { textAt, within } from '../../../base/spans';
import { perContext } from '../../../core/per-context';
import { writtenPassages } from '../../../core/sections';
import { passagesUnder } from '../../../document/headings';
import { perInline } from '../../../document/inline';
import type { Piece } from '../../../document/model';
import { cue } from '../../../document/points';
import { stancesOn } from '../../../language/denial';
import { inEnglish } from '../../../language/english';
import { statementsIn, statementWhere, uncommonTerms } from '../../../language/statements';
import { anyOf } from '../../../language/words';
import { commandsIn, filesIn } from './artefacts';
import { allMentions, firstMention, headed, inCode, planWideSections } from './mentions';
import { answersOf } from './notes';

const ID = 'definition-of-done';
const NUMBER = String.raw`(?:\d[\d.,]{0,12}|an?(?: single)?|one|two|three|four|five|six|seven|eight|nine|ten|twelve|fifteen|twenty|thirty|forty(?:-five)?|fifty|sixty|ninety|half an?)`;
const UNIT = String.raw`(?:(?:milli)?seconds?|secs?|minutes?|mins?|(?:\w+[ -])?(?:hours?|days?)|hrs?|weeks?|afternoon|morning|dollars|euros|tokens|attempts?|tries)`;
const AMOUNT = String.raw`(?:\b${NUMBER}[ -]?${UNIT}\b|\b\d[\d.]{0,9} ?(?:ms|s|m|h)\b|[$€£] ?\d+)`;
const ANY_AMOUNT = new RegExp(AMOUNT, 'i');
/** An amount that is part of the scenario, as in "wait 5 s", "a day apart" or `--skew 2h`. */
const OF_THE_SCENARIO = new RegExp(
  [
    String.raw`\b(?:(?<!runs? )for|every|each|after|waits?|sleeps?|by|last|next|back|forward) ${AMOUNT}`,
    String.raw`${AMOUNT}(?:'s| (?:of (?!wall|start|work|\w+ time)|after|before|ago|later|old|slow|fast|ahead|behind|apart|lifetime|window|delay|outage))`,
    String.raw` --(?![\w-]{0,20}(?:time|budget|max|limit))[\w-]{1,30}[ =]\d\w*|\ban? (?:second|day|week) \w`,
  ].join('|'),
  'gi',
);
const budgetIn = statementWhere((_, { words }) =>
  ANY_AMOUNT.test(words.text.slice(0, 1000).replace(OF_THE_SCENARIO, ' ')),
);
/** A limit in some other unit: "at most 3 resets", "9 of 10". */
const bound = cue(
  new RegExp(
    String.raw`(?:\b(?:at most|than|up to|under|below|within|inside|max\w*) |[≤<≥]=? ?)${NUMBER}\b(?![ -]?(?:${UNIT}|[smh]\b))|\d(?:/| (?:out )?of )\d|\b(?:budget|time[ -]?out|overnight|sla)\b(?!: \w+\.?$)|\d:\d\d to`,
    'i',
  ),
  'text',
);
const BUDGET_IN_CODE = /(?:budget|time-?out|deadline|max[_-]\w{1,12})"?[ =:]{1,3}"?\d[\w.]*(?: \w+)?/i;
const DATA = /^(?:mermaid|json|ya?ml|diff|output|log)$/;
const RUN_KEY = /^[ \t"-]{0,12}(?:run|command|proof|script)"?:/m;
const SCRIPT =
  /\.(?:sh|bash|ps1|bat|feature|http)$|(?:^|\/)(?:bin|scripts?|tools)\/.|^\.\/|(?:test|e2e|proof).*\.(?!md)/;
const RUNS = anyOf(
  String.raw`(?:re-?)?run(?:s|ning)?|execut\w+|replay\w*|repeat\w*|script(?:ed)?|job|pipeline|workflow|action|target|suite|harness|runbook|drill|exits?|given`,
);

const runIn = statementWhere(
  (text) =>
    RUNS.test(text) && !/^(?:\w+ )?(?:budget|time)/i.test(text) && !ANY_AMOUNT.test(text.replace(OF_THE_SCENARIO, ' ')),
);

/** Commands, scripts, and names in code that a statement says to run. */
const runnablesIn = perInline((inline): readonly Piece[] => {
  const running = statementsIn(inline).filter(({ text }) => RUNS.test(text) || /\bpasses\b/.test(text));
  const isRun = (name: Piece): boolean =>
    /^[\w./:-]+(?<!\.md)$/.test(name.text) && running.some(({ from, to }) => from <= name.from && name.to <= to);
  return [
    ...commandsIn(inline),
    ...filesIn(inline).filter(({ text }) => SCRIPT.test(text)),
    ...inline.code.slice(0, 50).filter(isRun),
  ];
});

/** A bare word before an object is an order: no list of verbs could hold "weigh", "jam" and "void". */
const ORDER =
  /(?:^|[,.:;] |\b(?:and|then|we) )(?!(?:all|both|each|for|in|on|at|with|after|when|once|if|and|then|that|to|of|by|done) )[a-z-]{2,20}(?<![^s]s|[^e]ed|ing|ly) (?:the|an?|one|two|both|each|every|its?|them|\d+)\b/gi;
const stepsIn = perInline(
  ({ prose }) => (prose.match(ORDER)?.length ?? 0) + (/\w+ed,? (?:and )?then \w+ed/.test(prose) ? 2 : 0),
);

const once = stancesOn(
  /\bone[ -](?:off|time)(?: \w+)? (?:demo\w*|walk-?through|exercise|session|check)\b|\ba one-off(?=[,.]|$| that)/,
);
const again = stancesOn(
  /\b(?:re-?runnable|repeatable|reproducible)\b|(?<=\b(?:it|this|proof|demo\w*|run) (?:\w+ ?(?:not|n't)) be )(?:repeated|re-?run|reproduced|run again)\b/,
);

const CONDITION =
  /\b(?:done|pass(?:es)?|succe(?:ss|eds)|complete|accepted)(?: (?:means|when|if|once)|:) (.+?)(?:,[^,]*\bbudget\b.*)?$/i;
/** A condition for passing that holds no figure, no code and no name. */
const emptyConditionIn = statementWhere((text) => {
  const condition = CONDITION.exec(text.slice(0, 600))?.[1];
  return condition && !/[\d\uFFFC]|\b(?:zero|no|twice)\b/.test(condition) && uncommonTerms(condition).length === 0;
});

export const proofOf = perContext((context) => {
  const { plan } = context;
  const sections = planWideSections(context, ID);
  const passages = sections.flatMap((each) => passagesUnder(plan, each));
  const blocks = sections
    .flatMap((each) => within(plan.code, each))
    .filter(({ language, body }) => (DATA.test(language) ? RUN_KEY : /^[ \t]*[^#\s]/m).test(textAt(plan, body)));
  const headings = sections.flatMap(({ heading }) => heading ?? []);
  const named = answersOf(context, ID, 'command', passages).filter(({ passage }) => passage.inline.code.length > 0);
  const isForeign = !inEnglish(context);
  return {
    /** Code blocks, commands and scripts to run. */
    commands: [...blocks, ...allMentions(passages, runnablesIn), ...named],
    /** It tells of steps to carry out or of something to run, though it may give no command. */
    isProcedure:
      isForeign ||
      passages.reduce((count, { inline }) => count + stepsIn(inline), 0) > 1 ||
      passages.some(({ inline, row }) => (!row || row !== row.table.header) && runIn(inline)),
    emptyCondition: firstMention(passages, emptyConditionIn),
    /** Where it says that it is done once and for all. */
    onceOnly: firstMention(passages, once.affirmed) ?? firstMention(passages, again.denied),
    budget:
      answersOf(context, ID, 'budget', passages).find(({ text }) => /\d|\b(?:one|two|three)\b/i.test(text)) ??
      firstMention([...passages, ...headings, ...headed(context, /^(?:proof |time )?budget$/)], budgetIn) ??
      sections.flatMap((each) => inCode(plan, each, BUDGET_IN_CODE))[0],
    /** It bounds something that is not time or money, or another section speaks of its budget. */
    mayHoldBudget:
      isForeign ||
      passages.some(({ inline }) => bound(inline)) ||
      writtenPassages(context, 'verification').some(({ inline }) => /\bbudget/i.test(inline.prose) && budgetIn(inline)),
  };
});
