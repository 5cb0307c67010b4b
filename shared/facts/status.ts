import type { PlanContext } from '../engine/types';
import { headingName, namesOf } from '../plan/headings';
import { perInline } from '../plan/inline';
import type { Plan } from '../plan/model';
import { baseName, folderOf, joinPath } from '../plan/paths';

/** How a plan came to be over. */
export type Ending = 'finished' | 'archived';

const SHELVED = 'archived|superseded|abandoned|cancell?ed|rejected|withdrawn|obsolete|deprecated|historical|retired';
const DONE = 'done|completed?|finished|implemented|executed|resolved|fixed|shipped|merged|landed|released|delivered';
/** "Design complete" and "Planning done" say that the work can start, so only these subjects count. */
const WHOLE_WORK = String.raw`epic|feature|implementation|work|project|sprint|migration|refactor(?:ing)?|all(?: \w+)? (?:phases|tasks|steps|items|work)|all`;
const ARCHIVED = new RegExp(String.raw`^(?:${SHELVED})\b`);
const FINISHED = new RegExp(
  String.raw`^(?:(?:${WHOLE_WORK}) )?(?:(?:is|are|fully|successfully) ){0,2}(?:${DONE}|closed)\b`,
);
/** "Done: phases 1 and 2" and "complete, pending review of step 3" leave work open. */
const PARTLY = /\b(?:partial\w*|partly|except|remain\w*|in progress|ready for|through|up to|phases? \d)\b/;

/** What a status such as "✅ Epic complete" or "Superseded by v2" says. */
function endingOf(status: string): Ending | undefined {
  const words = status.toLowerCase().replace(/^(?:[^a-z\d]|100 ?%|\d{4}-\d\d-\d\d)+/, '');
  if (ARCHIVED.test(words)) return 'archived';
  return FINISHED.test(words) && !PARTLY.test(words) ? 'finished' : undefined;
}

/** Whether somebody has said that the plan is over: in its status, its name or title, a notice, or the index beside it. */
export function statedEnding(context: PlanContext): Ending | undefined {
  const { kind, plan } = context;
  const stated = endingOf(statusOf(plan));
  return (
    stated ??
    (kind === 'generic'
      ? (endingByName(context.path) ?? byTitle(plan) ?? byNotice(plan) ?? byIndex(context) ?? bySummary(context))
      : undefined)
  );
}

const STATUS_LINE = /(?:^|[ |])(?:status|state) ?: ?(.{1,120})/i;
/** A status further down speaks of one task or risk. */
const STATUS_PASSAGES = 12;
const ONE_PIECE = /^(?:task|step|phase) \d/;

function statusOf(plan: Plan): string {
  const fields = plan.frontMatter?.fields;
  const declared = fields?.get('status')?.value ?? fields?.get('state')?.value;
  if (declared) return declared;
  for (const { inline, section, type, row } of plan.passages.slice(0, STATUS_PASSAGES)) {
    if (type === 'heading' && !STATUS_LINE.test(inline.text)) continue;
    if (section.level > 1 && ONE_PIECE.test(headingName(section))) break;
    if (row?.cells.length === 2 && /^status:?$/i.test(inline.text)) return row.cells[1]?.inline.text ?? '';
    const stated = STATUS_LINE.exec(inline.text)?.[1] ?? (headingName(section) === 'status' ? inline.text : undefined);
    if (stated) return stated;
  }
  return '';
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
  const names = namesOf(title);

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

export function endingByName(path: string): Ending | undefined {
  if (REPORTS_FOLDER.test(path)) return 'finished';
  for (const pattern of STATUS_IN_NAME) {
    const word = pattern.exec(baseName(path))?.[1] ?? '';
    const ending = /^(?:old|legacy)$/i.test(word) ? 'archived' : endingOf(word);
    if (ending) return ending;
  }
  return undefined;
}

const THIS_PLAN = String.raw`\bthis (?:\w+ )?(?:plan|document|doc|spec|proposal|epic) (?:is|was|has been)(?: now| fully| an?(?= historical))?`;
const SAID_OF_THIS_PLAN = new RegExp(
  String.raw`${THIS_PLAN} ((?:(?:${SHELVED})\b|(?:${DONE})(?=$|[.,;:!]| [(—–]| (?:and|on|in) )).{0,100})`,
  'i',
);
/** The word stands alone, or before a date or a successor: "Completed tasks move to…" is no notice. */
const BANNER = new RegExp(
  String.raw`^\W{0,6}((?:(?:${SHELVED})(?: (?:plan|document|note|record|by\b.{0,80}))?(?= ?(?:$|[.:(—–]|\d))|(?:${DONE})(?=(?: on| in)?[ :(—–]{1,3}\d{4}-\d\d)).{0,100})`,
  'i',
);
/** "This plan is complete when…" defines the end. */
const CONDITION =
  /\b(?:when|once|if|after|until|only|in (?:\w+ ){0,2}(?:phases|stages|steps|order|parallel|prs|parts|waves))\b/i;

const noticeIn = perInline(({ text }): Ending | undefined => {
  const opening = text.slice(0, 400);
  const ending = endingOf(BANNER.exec(opening)?.[1] ?? '');
  if (ending) return ending;
  return CONDITION.test(opening) ? undefined : endingOf(SAID_OF_THIS_PLAN.exec(opening)?.[1] ?? '');
});

const NOTICE_PASSAGES = 5;

function byNotice({ passages }: Plan): Ending | undefined {
  for (const { inline, item, row, section } of passages.slice(0, NOTICE_PASSAGES)) {
    const ending = item || row || section.level > 1 ? undefined : noticeIn(inline);
    if (ending) return ending;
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
