import { headingName, titleOf } from '../../document/headings';
import type { FrontMatter, Plan } from '../../document/model';
import { baseName } from '../../base/paths';
import { hasPhasedTasks } from './ordinary';

/** Documents about plans have all a plan's vocabulary, so their role is settled before their words are read. */
const ROLES_BY_PATH: readonly (readonly [RegExp, string])[] = [
  [/(?:^|\/)readme(?:[._-][a-z_-]{2,5})?\.\w+$/, 'a README'],
  [
    /(?:^|\/)(?:change(?:log|s)|history|news|release[-_ ]?notes[^/]*)\.\w+$|(?:^|\/)(?:release-notes|\.changeset)\//,
    'a changelog',
  ],
  [
    /(?:^|\/)(?:contributing|code_of_conduct|licen[cs]e|security|support|governance|maintainers)\.\w+$(?<!plans\/[^/]*)/,
    'a project policy',
  ],
  [
    /(?:^|\/)(?:skill|agents|claude|gemini|plans|copilot-instructions)\.md$|\.(?:prompt|instructions|agent|chatmode)\.md$/,
    'an instruction for agents',
  ],
  [
    /(?:^|\/)(?:skills(?:-\w+)?|\.(?!\.)[\w-]+\/(?:settings\/)?(?:commands|prompts|rules|agents|steering|instructions|workflows))\//,
    'an instruction for agents',
  ],
  [
    /(?:^|\/)(?:_?templates?|(?:issue|pull_request)_template)\/(?!(?:plan|tasks)\.md$)|(?:^|\/)templates\//,
    'a template',
  ],
  [
    /(?:^|\/)(?:[\d_.-]*|(?:\w+[-_.])?(?:plan|tasks?|spec|pr|request|issue|adr|audit|report)[-_.])template(?:[-_.]plan)?\.\w+$/,
    'a template',
  ],
  [/(?:^|\/)(?:\.specstory|\.cursor\/chats|chat-?logs|transcripts)\//, 'a saved chat'],
  [/(?:^|\/)(?:adrs?|decisions|decision-records)\//, 'a decision record'],
];

/** What the file is instead of a plan, judged without parsing it. */
export function roleByPlace(path: string, frontMatter: FrontMatter | undefined): string | undefined {
  const lower = path.toLowerCase().replace(/^(?:\.\.\/)+/, '');
  const role = ROLES_BY_PATH.find(([pattern]) => pattern.test(lower))?.[1];
  if (role || !frontMatter) return role;
  const has = (field: string): boolean => frontMatter.fields.has(field);
  const isSkill =
    has('description') && (has('name') || has('allowed-tools') || has('argument-hint') || has('alwaysapply'));
  return isSkill && !has('todos') && !has('overview') && !lower.endsWith('.plan.md')
    ? 'an instruction for agents'
    : undefined;
}

const DECISION_TITLE = /^adr\b|\badr$|^(?:architect\w+ )?decision record\b/;
const LAYS_OUT_WORK = /\b(?:migration|rollout|implementation|phases?|steps|tasks)\b/;
const GUIDE_TITLE =
  /\b(?:guide|guidelines|tutorial|handbook|manual|documentation|reference|faq|runbook|release notes|changelog|retrospective|post ?mortem|template|cheat ?sheet)$|^(?:how to|getting started|quick ?start|product requirements|worked example|release notes|writing|about|what is)\b/;
const SLOT_TITLE = /^(?:[^:]{0,30}: )?(?:\[[A-Z _-]+\]|<[^<>]+>|\{\{[^{}]+\}\})(?: [\w ]*Plan)?$/;

/** A plan that carries out a decision is often named after its record. */
const isPlanOfDecision = (plan: Plan, title: string, hasRecordOutline: boolean): boolean =>
  hasPhasedTasks(plan) ||
  (hasRecordOutline
    ? /\bplan\b/.test(title) && !DECISION_TITLE.test(title)
    : /\bplan$/.test(title) || plan.tasks.length > 1);

/** What an ordinary-looking document is instead of a plan, judged by its title and headings. */
export function roleByContent(plan: Plan, path: string): string | undefined {
  const title = titleOf(plan) ?? plan.sections[0];
  const name = title ? headingName(title) : '';
  const headings = new Set(plan.sections.map(headingName));
  const isRecord = headings.has('decision outcome') || (headings.has('decision') && headings.has('consequences'));
  // Among plans, a design that calls itself an ADR and lays out the work is one of them.
  const isAmongPlans = !isRecord && /\bplans\//i.test(path) && [...headings].some((each) => LAYS_OUT_WORK.test(each));
  if ((isRecord || DECISION_TITLE.test(name)) && !isAmongPlans && !isPlanOfDecision(plan, name, isRecord))
    return 'a decision record';
  if (/template/i.test(baseName(path)) && SLOT_TITLE.test(title?.heading?.inline.text ?? '')) return 'a template';
  if (/^plan (?:\w+ )?template\b/.test(name)) return 'a template';
  if (GUIDE_TITLE.test(name) && !/^(?:\w+ )?(?:plan|tasks)\b/.test(name) && !/\bplans?\//i.test(path))
    return 'a guide or record';
  return /^index\./i.test(baseName(path)) && !/\bplan\b/.test(name) ? 'an index' : undefined;
}
