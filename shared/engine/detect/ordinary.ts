import { headingName, namesOf, titleOf } from '../../document/headings';
import { isEnglish } from '../../language/english';
import type { Plan } from '../../document/model';
import { baseName } from '../../base/paths';
import { within } from '../../base/spans';
import { SOURCE_ENDING } from '../../base/extensions';

const PLAN_WORD = /\b(?:plan|execplan|plano|piano)\b(?! mode\b)|计划|計画|計劃|계획|план/;
const PLAN_TITLE =
  /^(?:plan|execplan)\b(?! (?:mode|limits?|comparison|types?|tiers?|features)\b)|\b(?:implementation|migration|refactor(?:ing)?|rollout|execution|action|remediation|development|integration|cleanup|hardening|work|project|step|fix) plan\b/;
/** "Plan cache" and "Plan your upgrade" use the word for a subject or as a verb; "Plan: cache" names a plan. */
const OTHER_SENSE =
  /^\W{0,4}plan (?!(?:for|to|of|de|v\d)\b|[a-z]\b)[a-z]{2}(?![^:—–]{0,80}(?:[:—–]| - ))|\b(?:query|sql|an|the) execution plan\b/i;
/** A product's subscription plans have a `plans` folder too. */
const PRICE_HEADING = /^(?:prices?|pricing|billing)$/;
const PLANS_FOLDER = /(?:^|\/)\.?(?:(?:exec|implementation)[-_]?)?plans?\//;
const DESIGN = /\b(?:designs?|specs?|proposals?|rfcs?|planning|tasks|implementation|refactor\w*|roadmap)\b/;
/** A reference page is kept current; a file named for a day belongs to one piece of work. */
const DATED = /^\d{4}-\d\d-\d\d\b/;

/** Write-ups of past work have a plan's sections: the problem, the steps and the proof. */
const RECORDS_FOLDER =
  /(?:^|\/)\.?(?:solutions|learnings|lessons|post-?mortems|retros(?:pectives)?|reports|prs|sessions|journal|(?:dev|work)-?logs?|memory-bank)\//;

/** What a plan has and a reference page lacks. Each counts once. */
const PARTS_OF_A_PLAN = {
  intent:
    /^(?:problem(?:$| statement)|goals?(?: and|$)|non goals|out of scope|objectives?$|what this \w+ delivers|what not to do)/,
  changes:
    /^(?:implementation (?:plan|order|steps|phases|sequence|tasks|approach)|(?:\w+ ){0,2}(?:rollout|migration (?:plan|steps|strategy))|proposed (?:changes|design|solution|approach|improvements)|(?:key|planned) changes|files to (?:create|modify|change|touch)|critical files|plan$|chosen approach|task (?:list|breakdown)|execution (?:order|sequence|plan))/,
  proof:
    /^(?:test(?:ing)? (?:plan|strategy|matrix)|verification|(?:success|acceptance|exit) criteria|definition of done)/,
  doubt: /^(?:risks?\b|open (?:questions|decisions)|rollback|assumptions$)/,
  pieces: /^(?:phase|task|milestone|workstream|track|stream|wave|pr|step|stage|slice) (?:\d+|[a-z]|[ivx]+)\b/,
};

const PHASE = /^(?:phase|task|milestone) (?:\d+|[a-z]|[ivx]+)\b/;

/** Boxes under several numbered phases. Style guides and reports have them too, but a mere decision record does not. */
export function hasPhasedTasks({ sections, tasks }: Plan): boolean {
  return sections.filter((section) => PHASE.test(headingName(section)) && within(tasks, section).length > 0).length > 1;
}

const ENDS_IN_PLAN = /(?<!\b(?:query|execution|explain))[ -]plan(?:$|[ -]\d)/;
/** "Node.js" is no file. */
const SOURCE_FILE = new RegExp(String.raw`\w${SOURCE_ENDING}\b(?<!\s[A-Z]\w{1,20}\.js)`, 'g');
const ASKS_FOR_WORK =
  /\b(?:add|create|write|split|move|edit|modify|update|change|remove|delete|rename|extract|refactor|replace|fix|implement)\b/i;

/** "billing-plan.md" may be a price list and "query-plan.md" a reference page; a plan of work names code and what to do to it. */
function isNamedPlanForCode(plan: Plan, name: string): boolean {
  if (!ENDS_IN_PLAN.test(name)) return false;
  const text = plan.text.slice(0, 20_000);
  return (text.match(SOURCE_FILE)?.length ?? 0) >= 3 && (ASKS_FOR_WORK.test(text) || !isEnglish(plan));
}

/** Weighs where a file is, what it calls itself and what it holds. No sign but an explicit title is enough alone. */
export function looksLikePlan(plan: Plan, givenPath: string): boolean {
  const path = givenPath.toLowerCase();
  const name = baseName(path)
    .replace(/\.\w+$/, '')
    .replaceAll('_', ' ');
  const heading = titleOf(plan) ?? plan.sections[0];
  const title = heading ? headingName(heading) : '';
  if (PLAN_TITLE.test(title) && !OTHER_SENSE.test(heading?.heading?.inline.text ?? '')) return true;

  const names = plan.sections.flatMap((section) => (section.heading ? namesOf(section.heading.inline) : []));
  const parts = Object.values(PARTS_OF_A_PLAN).filter((pattern) => names.some((other) => pattern.test(other))).length;
  const content = parts + Math.sign(plan.tasks.length);
  if (content === 0 && names.some((other) => PRICE_HEADING.test(other))) return false;
  if (PLANS_FOLDER.test(path)) return content > 0 || plan.sections.length > 2 || PLAN_WORD.test(title);
  if (RECORDS_FOLDER.test(path) && !PLAN_WORD.test(name) && name !== 'tasks') return false;
  if (PLAN_WORD.test(title) || PLAN_WORD.test(name))
    return content > 0 || (name === 'plan' && plan.items.length > 0) || isNamedPlanForCode(plan, name);
  if (/^adr\b/.test(title) && hasPhasedTasks(plan)) return true;
  if (/^(?:tasks|todo)$/.test(name)) return plan.tasks.length > 0;

  const isAboutWork = names.some((other) => PARTS_OF_A_PLAN.changes.test(other) || PARTS_OF_A_PLAN.pieces.test(other));
  return isAboutWork && content + ([path, title].some((words) => DESIGN.test(words)) || DATED.test(name) ? 1 : 0) >= 4;
}
