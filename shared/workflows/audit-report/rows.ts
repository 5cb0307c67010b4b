// Which variables a document lists, and under what names.
import type { AuditResult, SourceKind, Variable, Writer } from '../../code/audit/types';
import { distinct, grouped, some, word, shortCode } from '../../base/markdown';

/** Variables of one container that share their writers and their verdicts. */
export interface Row {
  /** The first stands for all in what they share. */
  readonly variables: readonly [Variable, ...Variable[]];
  /** Markdown, such as "`mode` and `target` in store". No two rows have the same. */
  readonly label: string;
  readonly writers: readonly Writer[];
}

const MAX_CONTESTED_ROWS = 25;
/** Variables that nothing contests only fill a short table up. */
const MAX_FILLED_ROWS = 12;
const MAX_NAMES = 4;

export const SOURCE_WORDS: Readonly<Record<SourceKind, string>> = {
  message: 'messages',
  reply: 'replies',
  user: 'the user',
  event: 'events',
  effect: 'effects',
  subscription: 'subscriptions',
  timer: 'timers',
};

function importanceOf({ risk, contested, mirrored, side, owners, sovereignty }: Variable): number {
  const failed = Object.values(sovereignty ?? {}).filter(({ result }) => result === 'fail').length;
  const weights = [
    risk === 'high' ? 1000 : 0,
    contested ? 200 : 0,
    risk === 'medium' ? 100 : 0,
    mirrored ? 20 : 0,
    // What reaches a host is mostly a command, and what reaches a view is mostly a report that may be late.
    side === 'host' ? 0 : 15,
    failed * 2,
    Math.min(owners.length, 6),
  ];
  return weights.reduce((sum, weight) => sum + weight);
}

/** The rows worth reading, the most important first. */
export function rowsOf({ variables }: AuditResult): Row[] {
  const ranked = variables
    .filter(({ writers }) => writers.length > 0)
    .sort((a, b) => importanceOf(b) - importanceOf(a));
  const groups = grouped(ranked, ({ containerIndex, riskReason, contested, owners, sovereignty }) => {
    const verdicts = Object.values(sovereignty ?? {}).map(({ result }) => result);
    return JSON.stringify([containerIndex, riskReason, contested, owners.toSorted(), verdicts]);
  });
  const notable = groups.filter(([{ contested, risk }]) => contested || risk !== 'low').length;
  const shown = groups.slice(0, Math.max(Math.min(notable, MAX_CONTESTED_ROWS), MAX_FILLED_ROWS));
  const uses = new Map<string, number>();
  return shown.map((group) => {
    const label = labelOf(group);
    const use = (uses.get(label) ?? 0) + 1;
    uses.set(label, use);
    const writers = grouped(
      group.flatMap((variable) => variable.writers),
      ({ file, line }) => `${file}:${line}`,
    ).map(([first]) => first);
    return { variables: group, label: use > 1 ? `${label} (${use})` : label, writers };
  });
}

/** Several rows in few words: each container once, with at least one variable of each row. */
export function labelsOf(rows: readonly Row[]): string {
  const labels = byContainer(rows).map((group) => {
    const firsts = group.map(({ variables }) => variables[0]);
    const all = distinct([...firsts, ...group.flatMap(({ variables }) => variables)]);
    return labelOf(all, Math.max(MAX_NAMES, firsts.length));
  });
  return labels.join('; ');
}

export const byContainer = (rows: readonly Row[]): [Row, ...Row[]][] =>
  grouped(rows, ({ variables }) => variables[0].containerIndex);

/** Variables of one container. */
function labelOf(variables: readonly Variable[], limit = MAX_NAMES): string {
  // A name without a letter, such as `$`, could not be told from punctuation.
  const names = distinct(variables.map(({ name }) => shortCode(/\p{L}/u.test(name) ? name : `state ${name}`)));
  return `${some(names, limit)} in ${word(variables[0]?.container ?? '')}`;
}

/** A plain function works for whatever else is in its file. A class, a component or a hook is a party of its own. */
export const isHelper = ({ owner }: Writer): boolean => !/^(?:use)?[A-Z]/.test(owner);

/** A write by the container's own code, on behalf of whoever calls it. */
export const isSetter = (writer: Writer, { container, file }: Variable): boolean =>
  writer.owner === container || (isHelper(writer) && writer.file === file);

/** One write of each owner first, so that a short list still shows every party. */
export function tellingWriters(writers: readonly Writer[]): Writer[] {
  const firsts = (key: (writer: Writer) => string): Writer[] => grouped(writers, key).map(([first]) => first);
  return distinct([...firsts(({ owner }) => owner), ...firsts(({ sources }) => sources.join()), ...writers]);
}

export function causesOf({ variables }: Row): string[] {
  return distinct(variables.flatMap(({ sources }) => sources.map(({ kind }) => SOURCE_WORDS[kind])));
}
