import type { PlanContext } from '../../engine/types';
import { headingName, passagesUnder } from '../../plan/headings';
import { perInline } from '../../plan/inline';
import type { Passage, Piece } from '../../plan/model';
import { textAt, within } from '../../plan/spans';
import { perContext } from '../per-context';
import { cellsUnder, clausesOf, cue, pointsUnder } from '../points';
import { writtenSections } from '../sections';
import { commandsIn, filesIn } from './artefacts';
import { allMentions, firstMention, wholeMention } from './mentions';
import type { Proof } from './types';

const NUMBER = String.raw`(?:\d[\d.,]{0,12}|an?|one|two|three|four|five|six|seven|eight|nine|ten|twelve|fifteen|twenty|thirty|forty(?:-five)?|fifty|sixty|ninety|half an?)`;
const UNIT = String.raw`(?:(?:milli)?seconds?|secs?|minutes?|mins?|hours?|hrs?|(?:working |person-|engineer-)?days?|weeks?|afternoon|morning|dollars|euros|tokens)`;
const AMOUNT = new RegExp(
  String.raw`\b${NUMBER}[ -]?${UNIT}\b|\b\d[\d.]{0,9} ?(?:ms|s|m|h)\b|[$€£] ?\d+|\b\d{1,2}:\d\d\b`,
  'i',
);
const BUDGET_WORD =
  /\b(?:budget\w*|time[ -]?box\w*|(?:time )?limit\w*|allow(?![ -]?list)\w*|ceiling|cap(?:ped)?|deadline|wall[ -]?clock)\b/i;
const LIMIT_WORD =
  /\b(?:within|under|below|inside|at most|(?:less|more|longer) than|up to|max(?:imum)?|exceed\w*|takes?|finish\w*|complete[sd]?|fits?|or less|in total|total|tops|costs?|lasts?|spend|time-?out|no (?:more|longer)|at the (?:most|outside)|fail\w* (?:if|after)|in (?:about |roughly )?\w+ \w+s|per (?:run|step))\b|[≤<~]|-(?:minute|second|hour) (?:proof|run|demo)|\(\d+ ?\w+\)/i;
const COUNT = new RegExp(
  String.raw`\b(?:${NUMBER}|zero|no) (?:\w+ )?(?:runs?|attempts?|tries|retr(?:y|ies)|pass(?:es)?|failures?|errors?)\b`,
  'i',
);
const CAPPED_COUNT = new RegExp(
  String.raw`\b(?:at most|no more than|up to|within) ${NUMBER} (?:runs?|attempts?|tries)\b`,
  'i',
);
/** Part of what is proved, not a limit on the proof. */
const RESPONSE_TIME = /\bwithin \w+ ?\w+ (?:of (?!wall|effort|work)|after )/i;
const BUDGET_COLUMN =
  /\b(?:budget|time|limit|duration|max\w*|minutes|seconds|allowed|allowance|within|wall clock|effort|cost)\b/;
const SCRIPT = /\.(?:sh|bash|ps1|bat|py|[cm]?[jt]s|rb|feature|http)$|(?:^|\/)(?:bin|scripts?)\/./;
const RUN_WORD =
  /\b(?:run|runs|running|re-?run|execut\w+|invok\w+|launch\w*|trigger\w*|script|command|job|workflow|target)\b/i;
const byHand = cue(
  /^(?:\w+: )?(?:open|start|stop|press|click|tap|plug|unplug|power|connect|disconnect|send|scan|place|log in|sign in|create|submit|upload|restart|reboot|kill|cut|wait|watch|read|observe|measure|flash|install|drive|walk|book|buy|switch|turn|pull|load)\b/i,
);

const budgetIn = perInline((inline): Piece | undefined => {
  const labelled = BUDGET_WORD.test(inline.prose.slice(0, 30));
  return clausesOf(inline)
    .map((clause) => ({ ...clause, text: inline.text.slice(clause.from, clause.to) }))
    .find(({ text }) => {
      const isBudget = /\bbudget/i.test(text) || /^budget\b/i.test(inline.prose);
      const isNamed = labelled || BUDGET_WORD.test(text);
      return AMOUNT.test(text)
        ? isNamed || (LIMIT_WORD.test(text) && !RESPONSE_TIME.test(text))
        : CAPPED_COUNT.test(text) || (isBudget && (/\d/.test(text) || COUNT.test(text)));
    });
});

/** Commands, and scripts or targets that a sentence says to run. */
const runnablesIn = perInline((inline): readonly Piece[] => {
  const isRun = ({ from, to }: Piece): boolean =>
    RUN_WORD.test(inline.prose.slice(Math.max(0, from - 24), from)) ||
    /^ (?:is (?:re-?)?(?:run|executed)|exits|passes|prints|script|job|pipeline|workflow|target|task|suite|test|must (?:pass|exit|print))/.test(inline.prose.slice(to, to + 20));
  const scripts = filesIn(inline).filter(
    (file) => SCRIPT.test(file.text) && (isRun(file) || /scripts?\/|bin\/|^\.\/|test|e2e|proof/.test(file.text)),
  );
  const targets = inline.code.filter((code) => /^[\w./:-]+$/.test(code.text) && isRun(code));
  return [...commandsIn(inline), ...scripts, ...targets];
});

/** Undefined while the definition of done is absent or still holds a placeholder. */
export const proofOf: (context: PlanContext) => Proof | undefined = perContext((context) => {
  const { plan } = context;
  const sections = writtenSections(context, 'definition-of-done');
  const [section] = sections;
  const passages = sections.flatMap((each) => passagesUnder(plan, each));
  if (!section || passages.some(({ inline }) => inline.text.includes('[TODO: '))) return undefined;
  const blocks = sections
    .flatMap((each) => within(plan.code, each))
    .filter(
      ({ language, body }) =>
        !/^(?:mermaid|json|ya?ml|diff|output|log)$/.test(language) && /^[ \t]*[^#\s]/m.test(textAt(plan, body)),
    );
  const headings = sections.flatMap(({ heading }) => heading ?? []);
  const apart = plan.sections.filter((each) => /^(?:proof |time )?budget$/.test(headingName(each)));
  const cell = [...passages, ...apart.flatMap((each) => passagesUnder(plan, each))].find(isBudgetCell);
  return {
    section,
    commands: [...blocks, ...allMentions(passages, runnablesIn)],
    manualSteps: sections
      .flatMap((each) => pointsUnder(plan, each))
      .filter((point) => (point.item ?? point.row) && point.passages.some(({ inline }) => byHand(inline))),
    budget: cell ? wholeMention(cell) : firstMention([...passages, ...headings], budgetIn),
  };
});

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
