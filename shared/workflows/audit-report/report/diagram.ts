// The state flow as a Mermaid flowchart.
import { counted } from '../../../base/quote';
import type { Message, Side } from '../../../code/audit/types';
import { blocks, clipped, distinct, grouped } from '../../../base/markdown';
import { SIDE_WORDS } from './discovery';
import { capitalised, type Subject } from './subject';

const MAX_CONTAINERS = 8;
const MAX_WRITERS = 4;

interface Node {
  readonly id: string;
  readonly side: Side;
  readonly drawing: string;
}

/** Mermaid reads `#35;` as that character, and nothing in it as markup. */
const label = (words: string): string =>
  `"${clipped(words, 50).replace(/[^\p{L}\p{N} .,_…-]/gu, (character) => `#${character.codePointAt(0)};`)}"`;

class Chart {
  readonly nodes = new Map<string, Node>();
  readonly arrows: string[] = [];

  /** The first mention of a name on a side decides its shape. */
  node(side: Side, name: string, shape: (text: string) => string = (text) => `[${text}]`): string {
    const key = `${side} ${name}`;
    const node = this.nodes.get(key) ?? { id: `n${this.nodes.size + 1}`, side, drawing: shape(label(name)) };
    this.nodes.set(key, node);
    return node.id;
  }
}

export function diagram({ result, rows }: Subject): string {
  const chart = new Chart();
  const holders = grouped(
    rows.flatMap(({ variables }) => variables),
    ({ containerIndex }) => containerIndex,
  ).slice(0, MAX_CONTAINERS);
  const ids = holders.map(([{ side, container, risk }]) =>
    chart.node(side, container, (text) => `[(${text})]${risk === 'high' ? ':::faulty' : ''}`),
  );
  for (const [index, variables] of holders.entries()) {
    const [{ side, container }] = variables;
    const outsiders = distinct(variables.flatMap(({ owners }) => owners)).filter((owner) => owner !== container);
    for (const owner of outsiders.slice(0, MAX_WRITERS)) {
      const names = variables.filter(({ owners }) => owners.includes(owner)).map(({ name }) => name);
      chart.arrows.push(`${chart.node(side, owner)} -->|${label(summary(names))}| ${ids[index]}`);
    }
    const written = new Set(variables.map(({ name }) => `${container}.${name}`));
    for (const { from, to, messages } of result.channels) {
      const inbound = to === side ? messages.filter(({ writes }) => writes.some((name) => written.has(name))) : [];
      if (inbound.length === 0) continue;
      const types = inbound.map(({ type }) => type);
      chart.arrows.push(`${chart.node(from, mainSender(inbound))} -.->|${label(summary(types))}| ${ids[index]}`);
    }
    if (variables.some(({ sources }) => sources.some(({ kind }) => kind === 'user')))
      chart.arrows.push(`user((User)) --> ${ids[index]}`);
  }
  if (chart.nodes.size === 0) return 'There is no flow of state to draw.';
  return blocks(
    'Cylinders hold state, and a red border marks a finding. Solid arrows are writes, and dotted arrows are messages.',
    ['```mermaid', 'flowchart LR', ...linesOf(chart).map((line) => `  ${line}`), '```'].join('\n'),
  );
}

function mainSender(messages: readonly Message[]): string {
  const senders = grouped(
    messages.flatMap(({ sends }) => sends),
    ({ owner }) => owner,
  );
  return senders.sort((a, b) => b.length - a.length)[0]?.[0].owner ?? 'unknown sender';
}

function summary(names: readonly string[]): string {
  const [first = '', ...others] = names;
  return others.length > 1 ? `${clipped(first, 30)} and ${counted(others.length, 'other')}` : names.join(', ');
}

function linesOf({ nodes, arrows }: Chart): string[] {
  const sides = grouped([...nodes.values()], ({ side }) => side).flatMap((group) => [
    `subgraph ${group[0].side} [${label(capitalised(SIDE_WORDS[group[0].side]))}]`,
    ...group.map(({ id, drawing }) => `  ${id}${drawing}`),
    'end',
  ]);
  return [...sides, ...distinct(arrows), 'classDef faulty stroke:#d33,stroke-width:3px'];
}
