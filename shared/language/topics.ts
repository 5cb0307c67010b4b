import type { Plan } from '../document/model';
import { perVersion } from '../document/per-version';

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
export const topicDensity = perVersion(({ text }: Plan): Record<Topic, number> => {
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
});
