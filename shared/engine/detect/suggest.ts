import type { Method } from '../../core/types';
import { headingName, plainName, titleOf } from '../../document/headings';
import type { Plan } from '../../document/model';
import { baseName } from '../../base/paths';

const TOPICS = {
  ownership: String.raw`owner(?:ship|s)?|owns|owned|authorit(?:y|ative)|single[- ]writer|source of truth|writers?`,
  copies: String.raw`mirror(?:s|ed)?|projections?|replicas?|read model|snapshots?|optimistic|stale|split[- ]brain`,
  recovery: String.raw`re-?connect\w*|bootstrap\w*|replay\w*|(?:re)?hydrat\w+|resync\w*|recovery`,
  boundary: String.raw`ipc|renderer|webview|websocket|socket|main process|postmessage|transport|worker|cross-(?:window|process|tab)`,
  state: String.raw`state[- ]machines?|steady[- ]state|lifecycle|transitions?|invariants?|atoms?|zustand|redux|useeffect`,
  repositories: String.raw`repos|repositories|(?:cross|multi|per|each|every)[- ]repo|ecosystem|downstream`,
};
type Topic = keyof typeof TOPICS;
const NAMES = Object.keys(TOPICS) as Topic[];
const ANY_TOPIC = new RegExp(
  String.raw`\b(?:${Object.values(TOPICS)
    .map((words) => `(${words})`)
    .join('|')})\b`,
  'g',
);

/** The subject shows in the opening pages; reading further would cost every keystroke in a long plan. */
const SAMPLE = 24_000;

/** Mentions for each 10,000 characters; a short plan needs a few mentions too. */
function topicDensity(text: string): Record<Topic, number> {
  const sample = text
    .slice(0, SAMPLE * 2)
    .replaceAll('\r', '')
    .slice(0, SAMPLE)
    .toLowerCase();
  const density = Object.fromEntries(NAMES.map((name) => [name, 0])) as Record<Topic, number>;
  const weight = 10_000 / Math.max(sample.length, 5000);
  for (const match of sample.matchAll(ANY_TOPIC)) {
    const topic = NAMES[match.indexOf(match[0], 1) - 1];
    if (topic) density[topic] += weight;
  }
  return density;
}

const STATE_SUBJECT = /\b(?:state|ownership|authority|sovereignty|ssot|source of truth|stores?|atoms?|sync)\b/;
const VERDICT_HEADING = /\b(?:findings|recommend\w+|matrix|inventory|issues|problems?|risks?|verdict|conclusions?)\b/;
const OWNER_COLUMN = /\b(?:owners?|writers?|write sites?|written by|source of truth|ssot|authority)\b/;

/** A survey of who holds which state, whatever it calls its sections. */
export function isStateAudit(plan: Plan, path: string): boolean {
  const heading = titleOf(plan) ?? plan.sections[0];
  const title = `${heading ? headingName(heading) : ''} ${plainName(baseName(path))}`;
  if (/\bsplit ?brain\b/.test(title)) return plan.tables.length > 0 || /\b(?:audit|analysis|report|map)\b/.test(title);
  const isSurvey = /\b(?:audit(?! (?:log|trail))|inventory|analysis)\b/.test(title) && STATE_SUBJECT.test(title);
  return (
    isSurvey && (hasOwnerTable(plan) || plan.sections.some((section) => VERDICT_HEADING.test(headingName(section))))
  );
}

function hasOwnerTable({ tables }: Plan): boolean {
  return tables.some(
    ({ header, rows }) =>
      rows.length >= 3 && header.cells.some(({ inline }) => OWNER_COLUMN.test(plainName(inline.text))),
  );
}

/** The same survey as a list: "Writers: …" for one variable after another. */
function listsWriters({ items }: Plan): boolean {
  return (
    items.filter(({ lead }) => lead && /^(?:writers?|written by|owners?)\b[^:]{0,20}:/i.test(lead.inline.text))
      .length >= 3
  );
}

/** The methods that suit an ordinary plan's subject, the best first. */
export function suggestMethods(plan: Plan, path: string): Method[] {
  const { ownership, copies, recovery, boundary, state, repositories } = topicDensity(plan.text);
  const aspects = [copies, recovery, boundary, state].filter((density) => density >= 2.5).length;
  const isStateful =
    (ownership >= 4 && aspects >= 2) ||
    (ownership >= 1.5 && aspects >= 3) ||
    (copies >= 4 && recovery >= 4 && aspects >= 3);
  const headings = plan.sections.map(headingName);
  const streams = headings.filter((name) => /^(?:work ?stream|track|stream|ws) ?(?:\d+|[a-z])\b/.test(name)).length;
  const isGrounded = headings.some((name) => /\b(?:verified facts|ground truth|cross (?:cutting|repo))\b/.test(name));

  const methods: Method[] = [];
  if (isStateAudit(plan, path)) methods.push('audit');
  if (isStateful) methods.push('stateful');
  if (
    !methods.includes('audit') &&
    ownership >= 4 &&
    copies + state >= 8 &&
    (hasOwnerTable(plan) || listsWriters(plan))
  )
    methods.push('audit');
  if (repositories >= 8 || (repositories >= 3 && (streams >= 2 || isGrounded)) || (streams >= 2 && isGrounded))
    methods.push('ecosystem');
  return methods;
}
