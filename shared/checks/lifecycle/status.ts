import type { PlanContext } from '../../core/types';
import { headingName, namesOf } from '../../document/headings';
import { perInline } from '../../document/inline';
import { positionAt } from '../../document/lines';
import type { Passage, Plan } from '../../document/model';
import { baseName, folderOf, joinPath } from '../../base/paths';
import { textAt } from '../../base/spans';
import { predicateOf } from '../../language/predicate';
import { splitStatements } from '../../language/statements';
import { isInstruction } from './done-heading';

/** How a plan came to be over. */
export type Ending = 'finished' | 'archived';

export interface End {
  readonly ending: Ending;
  /** What shows it, as a clause for the user. */
  readonly reason: string;
}

const SHELVED = 'archived|superseded|abandoned|cancell?ed|rejected|withdrawn|obsolete|deprecated|historical|retired';
const DONE = 'done|completed?|finished|implemented|executed|resolved|fixed|shipped|merged|landed|released|delivered';
/** "Design complete" and "Planning done" say that the work can start, so only these subjects count. */
const WHOLE_WORK = String.raw`epic|feature|implementation|work|project|sprint|migration|refactor(?:ing)?|all(?: \w+)? (?:phases|tasks|steps|items|work)|all`;
/** A status stands alone, or before when and where. "Implemented as a nightly job" goes on to describe the code. */
const ALONE = String.raw`(?=$|[^\w\s?'-]|\s+(?:[^a-z\s]|(?:and|but) |successfully|(?:today|yesterday)\b|(?:(?:as of|on|in|at|by|via|with|to|into|since) )?(?:(?:pr|commit|version|release|sprint) )?(?:\S{0,40}\d|(?:main|master|production|jan|feb|march|apr|may|june|july|aug|sep|oct|nov|dec))))`;
const ARCHIVED = new RegExp(
  String.raw`^(?:${SHELVED})(?: (?:plan|document|note|record|reference))?(?:${ALONE}| (?:by|in favou?r|because|due to)\b)`,
);
const FINISHED = new RegExp(
  String.raw`^(?:(?:${WHOLE_WORK}) )?(?:(?:is|are|fully|successfully) ){0,2}(?:${DONE}|closed)${ALONE}`,
);
/** "Done: phases 1 and 2" and "complete, pending review of step 3" leave work open. */
const PARTLY = /\b(?:partial\w*|partly|except|remain\w*|in progress|ready for|through|up to|phases? \d)\b/;

/** "Shipped | draft | done" offers values, as a template or a schema does, and picks none. */
const BETWEEN_CHOICES = / ?(?:[|/]|→|->) ?/;
const CHOICES = new RegExp(String.raw`^[a-z_ -]{1,20}(?:${BETWEEN_CHOICES.source}[a-z_ -]{1,20}){1,8}\W{0,3}$`);

/** What a status such as "✅ Epic complete" or "Superseded by v2" says. */
function endingOf(status: string): Ending | undefined {
  const words = status
    .trim()
    .toLowerCase()
    .replace(/^(?:[^a-z\d]|100 ?%|\d{4}-\d\d-\d\d)+/, '');
  if (CHOICES.test(words) && !words.split(BETWEEN_CHOICES).every((choice) => endingOf(choice))) return undefined;
  if (ARCHIVED.test(words)) return 'archived';
  return FINISHED.test(words) && !PARTLY.test(words) ? 'finished' : undefined;
}

/** Whether somebody has said that the plan is over: in its status, its name or title, a notice, or the index beside it. */
export function statedEnd(context: PlanContext): End | undefined {
  const { method, plan, path } = context;
  const status = statusOf(plan);
  const stated = status && saidAt(plan, status.offset, endingOf(status.text));
  if (stated || method.isStrict) return stated;
  return (
    saidBy('its path', endingByName(path)) ??
    saidBy('its title', byTitle(plan)) ??
    byNotice(plan) ??
    saidBy('the index beside it', byIndex(context)) ??
    saidBy('the summary beside it', bySummary(context))
  );
}

const saidBy = (source: string, ending: Ending | undefined): End | undefined =>
  ending && { ending, reason: `${source} says that the plan is ${ending}` };

const saidAt = (plan: Plan, offset: number, ending: Ending | undefined): End | undefined =>
  saidBy(`line ${positionAt(plan, offset).line}`, ending);

const LABEL = '(?:(?:(?:plan|document|spec|overall|current|final|implementation|project|feature|epic) )?status|state)';
/** The label opens a line or a field of one. In "set the status: done" and "Current state: …" it does not. */
const STATUS_FIELD = new RegExp(
  String.raw`(?:^[^\p{L}\p{N}\x60"'\n]{0,12}|[|·•—–] [*_]{0,2}|(?<=:.{1,80})(?: \*\*|[.,;] ))${LABEL}[*_]{0,2} ?:[*_]{0,2}\s{0,4}(.{1,120})`,
  'imu',
);
/** A status further down, or in another section, speaks of one task, risk or record. */
const STATUS_PASSAGES = 12;
const ABOUT_THE_PLAN = /\b(?:status|meta\w*|overview|summary|info\w*|details|progress|header|plan)\b/;
const ONE_PIECE = /^(?:task|step|phase) \d/;

interface Status {
  readonly text: string;
  readonly offset: number;
}

function statusOf(plan: Plan): Status | undefined {
  const fields = plan.frontMatter?.fields;
  const declared = [fields?.get('status'), fields?.get('state')].find((field) => field?.value);
  if (declared) return { text: declared.value, offset: declared.start };
  for (const passage of plan.passages.slice(0, STATUS_PASSAGES)) {
    const { section, item } = passage;
    if (section.level > 1 && ONE_PIECE.test(headingName(section))) break;
    const isAboutPlan = section.level <= 1 || section === plan.sections[0] || ABOUT_THE_PLAN.test(headingName(section));
    const status = isAboutPlan && !item?.parent && !item?.box ? statusIn(plan, passage) : undefined;
    if (status) return status;
  }
  return undefined;
}

function statusIn(plan: Plan, passage: Passage): Status | undefined {
  const { inline, section, type, row, start } = passage;
  if (row?.cells.length === 2 && /^status:?$/i.test(inline.text))
    return { text: row.cells[1]?.inline.text ?? '', offset: start };
  const field = STATUS_FIELD.exec(textAt(plan, passage).slice(0, 2000));
  if (field?.[1]) return { text: field[1].replace(/[*_`]/g, ''), offset: start + field.index };
  return type !== 'heading' && headingName(section) === 'status' ? { text: inline.text, offset: start } : undefined;
}

const PIECE_OF_WORK = String.raw`(?:phase|sprint|task|step|milestone|stage|week|epic|story) (?:\d+[a-z]?(?: \d+)?|[a-z])`;
const REPORT_TITLE = new RegExp(
  [
    String.raw`\b(?:${PIECE_OF_WORK}|implementation|migration|refactor(?:ing)?|integration) (?:is )?completed?$`,
    String.raw`\b(?:completion|implementation|execution|session|final) (?:report|summary|log)$`,
  ].join('|'),
);

/** "Phase 2 complete" heads a report, unless it goes on: "Phase 2 complete: plan for phase 3". */
const headsReport = perInline((title) => {
  const names = isInstruction(title.prose) ? [] : namesOf(title);
  return names.some((name) => REPORT_TITLE.test(name)) && !/\b(?:plan|next|tasks)\b/.test(names[0] ?? '');
});

function byTitle({ sections: [first] }: Plan): Ending | undefined {
  return first?.level === 1 && first.heading && headsReport(first.heading.inline) ? 'finished' : undefined;
}

/** "auto-complete.md" and "012-complete-checkout.md" are subjects. A status is set off by capitals, dots or a priority. */
const STATUS_IN_NAME = [
  /(?<=[a-z\d][-_])(?<![A-Z][-_])([A-Z]{3,})\.md$/,
  /^(?:\d+[-_])?([A-Z]{3,})[-_][\d-]*[a-z]/,
  /\.([a-z]+)\.md$/,
  /^\d+-([a-z]+)-p\d-/,
];

/** Reports are often filed among the plans that they report on. */
const REPORTS_FOLDER = /(?:^|\/)plans?\/(?:[^/]+\/){0,3}reports\/(?!(?:plan|tasks|design)\.md$)/i;

function endingByName(path: string): Ending | undefined {
  if (REPORTS_FOLDER.test(path)) return 'finished';
  for (const pattern of STATUS_IN_NAME) {
    const word = pattern.exec(baseName(path))?.[1] ?? '';
    const ending = /^(?:old|legacy)$/i.test(word) ? 'archived' : endingOf(word);
    if (ending) return ending;
  }
  return undefined;
}

const THIS_PLAN = /\bthis (?:\w+ )?(?:plan|document|doc|spec|proposal|epic)(?= )/;
/** The word stands alone, or before a date or a successor: "Completed tasks move to…" is no notice. */
const BANNER = new RegExp(
  String.raw`^\W{0,6}((?:(?:${SHELVED})(?: (?:plan|document|note|record|by\b.{0,80}))?(?= ?(?:$|[.:(—–]|\d))|(?:${DONE})(?=(?: on| in)?[ :(—–]{1,3}\d{4}-\d\d)).{0,100})`,
  'i',
);
/** "This plan is implemented in three phases" says how, and "this plan is complete when…" defines the end. */
const HOW_OR_WHEN =
  /\b(?:when|once|if|after|until|only|in (?:\w+ ){0,2}(?:phases|stages|steps|order|parallel|prs|parts|waves))\b/;

function saidOfThisPlan(opening: string): Ending | undefined {
  const subject = HOW_OR_WHEN.test(opening) ? null : THIS_PLAN.exec(opening);
  const said = subject && predicateOf(splitStatements(opening.slice(subject.index + subject[0].length))[0] ?? '');
  if (!said?.isState || said.negated || said.modal || said.tense === 'future') return undefined;
  return endingOf(`${said.word}${said.rest}`.replace(/^an? (?=historical)/, ''));
}

const noticeIn = perInline(({ text }): Ending | undefined => {
  const opening = text.slice(0, 400).toLowerCase();
  return endingOf(BANNER.exec(opening)?.[1] ?? '') ?? saidOfThisPlan(opening);
});

const NOTICE_PASSAGES = 5;

function byNotice(plan: Plan): End | undefined {
  for (const { inline, item, row, section, start } of plan.passages.slice(0, NOTICE_PASSAGES)) {
    const ending = item || row || section.level > 1 ? undefined : noticeIn(inline);
    if (ending) return saidAt(plan, start, ending);
  }
  return undefined;
}

/** Tools that number their plans write "03-01-SUMMARY.md" once "03-01-PLAN.md" is carried out. */
function bySummary({ workspace, path }: PlanContext): Ending | undefined {
  const summary = path.replace(/(?<=\d-)PLAN\.md$/, 'SUMMARY.md');
  return summary !== path && workspace?.stat(summary) === 'file' ? 'finished' : undefined;
}

const INDEX_NAME = /^(?:readme|index)(?:[-_.][\w.-]*)?\.md$/i;

/** A README in a folder of plans often holds their statuses, in a table with a row for each. */
function byIndex({ workspace, path }: PlanContext): Ending | undefined {
  const folder = folderOf(path);
  if (!workspace || !folder) return undefined;
  for (const name of workspace.list(folder)) {
    const index = INDEX_NAME.test(name) ? workspace.read(joinPath(folder, name)) : undefined;
    const ending = index?.includes(baseName(path)) ? endingOf(statusInTable(index, baseName(path))) : undefined;
    if (ending) return ending;
  }
  return undefined;
}

/** The status in the first row that names the file before it names any other. */
function statusInTable(text: string, name: string): string {
  let column = -1;
  for (const line of text.split('\n')) {
    const cells = line.startsWith('|') ? line.split(/(?<!\\)\|/) : [];
    if (cells.length === 0) column = -1;
    else if (column < 0)
      column = cells.findIndex((cell) => /^(?:status|state)$/i.test(cell.replaceAll('*', '').trim()));
    else if (line.split(/[^\w.-]+/).find((word) => word.endsWith('.md')) === name) return cells[column] ?? '';
  }
  return '';
}
