import type { PlanContext } from '../../../core/types';
import { headingName, passagesUnder } from '../../../document/headings';
import { perInline } from '../../../document/inline';
import type { Passage, Piece } from '../../../document/model';
import { textAt, within } from '../../../base/spans';
import { perContext } from '../../../core/per-context';
import { anyOf, cellsUnder, clausesOf, cue } from '../../../document/points';
import { writtenPassages } from '../../../core/sections';
import { commandsIn, filesIn } from './artefacts';
import { allMentions, firstMention, wholeMention } from './mentions';
import { planWideSections } from './plan-wide';
import { labelIn, ordersIn } from './shapes';
import type { Proof } from './types';

const NUMBER = String.raw`(?:\d[\d.,]{0,12}|an?(?: single)?|one|two|three|four|five|six|seven|eight|nine|ten|twelve|fifteen|twenty|thirty|forty(?:-five)?|fifty|sixty|ninety|half an?)`;
const UNIT = String.raw`(?:(?:milli)?seconds?|secs?|minutes?|mins?|(?:working |person-|engineer-|dev-)?(?:hours?|days?)|hrs?|weeks?|afternoon|morning|dollars|euros|tokens)`;
const AMOUNT = new RegExp(
  String.raw`\b${NUMBER}[ -]?${UNIT}\b|\b\d[\d.]{0,9} ?(?:ms|s|m(?! (?!tops)[a-z]+s\b)|h)\b|[$€£] ?\d+|\b\d{1,2}:\d\d\b`,
  'i',
);
const BUDGET_WORD =
  /\b(?:budget\w*|time[ -]?box\w*|(?:time )?limit\w*|allow(?![ -]?list)\w*|ceiling|cap(?:ped)?|deadline|wall[ -]?clock)\b/i;
const COUNT = new RegExp(
  String.raw`\b(?:${NUMBER}|zero|no) (?:\w+ )?(?:runs?|attempts?|tries|retr(?:y|ies)|pass(?:es)?|failures?|errors?)\b`,
  'i',
);
const CAPPED_COUNT = new RegExp(
  String.raw`\b(?:(?:at most|no more than|up to|within) ${NUMBER} (?:runs?|attempts?|tries)|${NUMBER} (?:runs?|attempts?|tries) (?:\w+ )?allowed|time-?out (?:of |is )?\d+)\b`,
  'i',
);
/** A time that is part of the scenario, as in "wait 5 s", "a 24-hour window" or "within 2 s of the tap". */
const SCENARIO_TIME = new RegExp(
  [
    String.raw`\b(?:(?<!(?:runs?|lasts?|allow\w*) )for|every|each|(?<!(?:fails?|out|stops?|aborts?|up) )after|waits?|sleeps?|by|(?:last|past|previous|next)|back|forward) (?:${AMOUNT.source})`,
    String.raw`(?:${AMOUNT.source})(?:'s| (?:of (?!wall|start|launch|effort|work|ci|machine|run|\w+ time)|after|before|ago|later|earlier|old|slow|fast|ahead|behind|apart))`,
    String.raw`(?<!\b(?:finish\w*|done|ends?|runs?|\d\d) )\b(?:at|to|from) \d{1,2}:\d\d`,
    String.raw`\b${NUMBER}[ -]${UNIT} (?:lifetime|ttl|skew|offset)`,
    String.raw`\b${NUMBER}-${UNIT} (?!maintenance|change)(?:\w+ )?(?:window|delay|outage|expiry|clip|video|recording|capture|gap|drift|hold|burst|load|pause|interval)`,
    String.raw`\ban? (?:second|day|week|morning) \w+`,
  ].join('|'),
  'gi',
);
/** An option of the command, such as `--skew 2h`, that does not limit it. */
const SCENARIO_OPTION =
  /(?<= )--(?![\w-]{0,20}(?:time|budget|max|limit|deadline|within|duration))[\w-]{1,30}[ =]\d\w*/g;
const BUDGET_COLUMN =
  /\b(?:budget|time|limit|duration|max\w*|minutes|seconds|allowed|allowance|within|wall clock|effort|cost)\b/;
const SCRIPT = /\.(?:sh|bash|ps1|bat|py|[cm]?[jt]s|rb|feature|http)$|(?:^|\/)(?:bin|scripts?)\/./;
const RUN_WORD =
  /\b(?:run|runs|running|re-?run|execut\w+|invok\w+|launch\w*|trigger\w*|script|command|job|workflow|target)\b/i;
const byHand = cue(
  /^(?:\w+: )?(?:open|start|stop|press|click|tap|plug|unplug|power|connect|disconnect|send|scan|place|log in|sign in|create|submit|upload|restart|reboot|kill|cut|wait|watch|read|observe|measure|flash|install|drive|walk|book|buy|switch|turn|pull|load)\b/i,
);

/** A job or script that is known by its name alone. */
const namedRun = cue(
  anyOf(
    String.raw`(?:re-?)?(?:run|runs|trigger|launch|execute|start|replay)(?:ning|ing)? (?:the|our) (?:[^\s.]+ ){0,5}(?:job|pipeline|workflow|script|suite|collection|notebook|runbook|drill|scenario|dag|harness)`,
    String.raw`(?:is|are|gets?|be) (?:then )?(?:re-?)?(?:run|executed|replayed)|(?<=^|[.:,] |we )(?:re-?)?(?:run|execute|replay)(?= (?!time|duration|budget|count)\w)|exits? (?:with )?(?:0|zero)`,
    String.raw`(?:proof|drill|e2e|end-to-end) (?:script|job|harness)|given [^.]{1,200}\bwhen [^.]{1,200}\bthen|(?:is|are) \w+ed,? (?:\w+ ){0,4}(?:is|are) \w+ed and then`,
    String.raw`(?<=["”] )(?:job|pipeline|workflow|suite|collection|runbook)|(?:anyone|anybody) (?:\w+ ){0,4}can (?:run|start|trigger)|can (?:be )?(?:re-?run|repeat(?:ed)?)|runbook`,
    String.raw`(?:job|pipeline|workflow|script|notebook|runbook|drill|dag|harness) (?:[^\s.]+ ){0,5}(?:replays|drives|sends|seeds|creates|injects|asserts|exits|prints)`,
  ),
);
/** Something in code that is named like a tool and does something: "`tools/soak` feeds 2,000 tickets". */
const actsAsProgram = perInline(({ code, text }) =>
  code.some(
    (name) =>
      /^[\w.]+[/:-][\w./:-]+$/.test(name.text) && /^ (?!is|has|was)[a-z]+s\b/.test(text.slice(name.to, name.to + 20)),
  ),
);
const pointsToProof = perInline(
  ({ code, links, text }) =>
    code.some((name) => /test|spec|proof|drill|e2e/i.test(name.text)) ||
    links.some(({ from, to }) => /proof|drill|runbook|script|procedure/i.test(text.slice(from, to))),
);
const BUDGET_IN_CODE = /(?:budget|time-?out|deadline|max[_-]\w{1,12})"?[ =:]{1,3}"?\d/i;
const AT_MOST = String.raw`at most|no (?:more|longer) than|not (?:exceed|take more than)|up to|under(?! an? (?!sprint|shift))|below|within|inside|fits? in(?:to)?|less than|fewer than|max(?:imum)?(?: of)?|(?:capped|limited) (?:at|to)|(?:budget|limit|cap|ceiling|cost)s?(?: is| of)?:?|spends?`;
/** A limit in any unit at all: "at most 3 regrasps", "inside one night shift", "9 of 10". */
const bound = cue(
  new RegExp(
    String.raw`(?:\b(?:${AT_MOST}) |[≤<≥≈]=? ?)~?(?!${AMOUNT.source})${NUMBER}\b|\b${NUMBER} (?:\S+ ){1,2}(?:at (?:the )?most|or (?:less|fewer)|max|tops)\b|\b\d+(?:\/| (?:\w+ )?(?:out )?of )\d+\b|\b${NUMBER} consecutive\b|\bovernight\b|\b\d+ ?(?:USD|EUR|GBP|[A-Z]PU-hours?)\b`,
    'i',
  ),
);
const OTHER_LABEL = anyOf(
  String.raw`pass\w*|expect\w*|results?|outcomes?|outputs?|success|green|run|commands?|steps?|set ?up|inputs?|then|checks?|assert\w*|proof|done|where|env\w*`,
);
const TIME_WORD = /\b(?:an?|one|single|existing|nightly) [\w-]+ (?:hour|break|shift|session|sitting|slot|sprint)\b/i;
/** A short figure under a label that is none of the proof's other parts ("SLA: 45'"), or a span of time with no figure. */
const speaksOfCost = perInline((inline) => {
  const label = labelIn(inline);
  const isFigure = inline.code.length === 0 && inline.text.length < 80 && /\d/.test(inline.text);
  return TIME_WORD.test(inline.prose) || (label !== undefined && isFigure && !OTHER_LABEL.test(label));
});
const callsItBudget = cue(/\bbudget|\btime[ -]?box/i);

const budgetIn = perInline((inline): Piece | undefined => {
  const opening = inline.prose.slice(0, 30);
  return clausesOf(inline)
    .map(({ from, to }) => ({ from, to, text: inline.text.slice(from, to) }))
    .find(({ text }) => isLimit(text.slice(0, 1000).replace(SCENARIO_OPTION, ' '), opening));
});

/** The ways to set a limit cannot be listed, so any amount counts that is not plainly part of the scenario. */
function isLimit(clause: string, opening: string): boolean {
  const labelled = `${opening} ${clause}`;
  if (AMOUNT.test(clause)) return BUDGET_WORD.test(labelled) || AMOUNT.test(clause.replace(SCENARIO_TIME, ' '));
  return CAPPED_COUNT.test(clause) || (/\bbudget/i.test(labelled) && (/\d/.test(clause) || COUNT.test(clause)));
}

/** Commands, and scripts or targets that a sentence says to run. */
const runnablesIn = perInline((inline): readonly Piece[] => {
  const isRun = ({ from, to }: Piece): boolean =>
    RUN_WORD.test(inline.prose.slice(Math.max(0, from - 24), from)) ||
    /^ (?:is (?:re-?)?(?:run|executed)|exits|passes|prints|(?:is|goes|stays) green|(?:\w+ ){0,2}(?:script|job|pipeline|workflow|[Aa]ction|suite)\b|target|task|test|must (?:pass|exit|print))/.test(
      inline.prose.slice(to, to + 40),
    );
  const scripts = filesIn(inline).filter(
    (file) =>
      SCRIPT.test(file.text) &&
      (isRun(file) || /\.(?:sh|bash|ps1|bat)$|scripts?\/|bin\/|^\.\/|test|e2e|proof/.test(file.text)),
  );
  const targets = inline.code.filter((code) => /^[\w./:-]+$/.test(code.text) && isRun(code));
  return [...commandsIn(inline), ...scripts, ...targets];
});

/** Undefined while the definition of done is absent or still holds a placeholder. */
export const proofOf: (context: PlanContext) => Proof | undefined = perContext((context) => {
  const { plan } = context;
  const sections = planWideSections(context, 'definition-of-done');
  const [section] = sections;
  const passages = sections.flatMap((each) => passagesUnder(plan, each));
  if (!section || passages.some(({ inline }) => inline.text.includes('[TODO: '))) return undefined;
  const code = sections.flatMap((each) => within(plan.code, each));
  const blocks = code.filter(({ language, body }) => {
    const isData = /^(?:mermaid|json|ya?ml|diff|output|log)$/.test(language);
    return (isData ? /^[ \t"-]{0,12}(?:run|command|proof|script)"?:/m : /^[ \t]*[^#\s]/m).test(textAt(plan, body));
  });
  const coded = code.find(({ body }) => BUDGET_IN_CODE.test(textAt(plan, body)))?.body;
  const headings = sections.flatMap(({ heading }) => heading ?? []);
  const apart = plan.sections.filter((each) => /^(?:proof |time )?budget$/.test(headingName(each)));
  const cell = [...passages, ...apart.flatMap((each) => passagesUnder(plan, each))].find(isBudgetCell);
  return {
    section,
    commands: [...blocks, ...allMentions(passages, runnablesIn)],
    isProcedure: isProcedure(passages.filter(({ row }) => !row || row !== row.table.header)),
    budget: cell
      ? wholeMention(cell)
      : (firstMention([...passages, ...headings], budgetIn) ?? (coded && { ...coded, text: textAt(plan, coded) })),
    mayHoldBudget:
      passages.some(({ inline }) => bound(inline) ?? speaksOfCost(inline)) ||
      writtenPassages(context, 'verification').some(({ inline }) => callsItBudget(inline) && budgetIn(inline)),
  };
});

function isProcedure(passages: readonly Passage[]): boolean {
  const steps = passages.reduce((count, { inline }) => count + Math.max(ordersIn(inline), byHand(inline) ? 1 : 0), 0);
  return (
    steps > 1 || passages.some(({ inline }) => namedRun(inline) ?? (actsAsProgram(inline) || pointsToProof(inline)))
  );
}

/** A figure under a column, beside a label, or in a list or subsection that is called a budget. */
function isBudgetCell(passage: Passage): boolean {
  const { row, item, section, inline } = passage;
  if (row && row !== row.table.header && cellsUnder(row, BUDGET_COLUMN).includes(passage))
    return /\d/.test(inline.text) || AMOUNT.test(inline.text);
  if (!AMOUNT.test(inline.text.slice(0, 500))) return false;
  const siblings = section.blocks;
  const introduction = item ? siblings[siblings.indexOf(item.list) - 1] : undefined;
  const labels = [
    row?.cells[0],
    item?.parent?.lead,
    section.heading,
    introduction?.type === 'paragraph' ? introduction : undefined,
  ];
  return labels.some((label) => label && BUDGET_WORD.test(label.inline.prose.slice(0, 200)));
}
