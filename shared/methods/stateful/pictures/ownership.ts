import type { PlanContext } from '../../../core/types';
import { ownershipOf, type OwnershipFact, type Phrase, type Role } from '../facts';
import { abbreviates, domainKey, sameParty } from '../facts/names';
import { passiveWrites, rivalWriters, writersByDomain } from '../facts/writers';
import { positionAt } from '../../../document/lines';
import type { Graph, GraphEdge, GraphNode } from '../../../core/pictures';
import { graphOf } from '../../../core/picture-graph';

/** Parties are compared in pairs, and no picture of more could be read. */
const MAX_CLAIMS = 300;
const MAX_MODE_LENGTH = 40;
const UNNAMED_STATE = 'State (not named)';

const ARROWS: Readonly<Record<Role, Pick<GraphEdge, 'verb' | 'style'>>> = {
  'steady-state': { verb: 'owns', style: 'strong' },
  startup: { verb: 'owns at startup', style: 'plain' },
  command: { verb: 'commands', style: 'plain' },
  mirror: { verb: 'mirrors', style: 'dashed' },
  cache: { verb: 'caches', style: 'dashed' },
};

/** Who owns, mirrors and commands each piece of state in a stateful plan. */
export function ownershipGraph(context: PlanContext): Graph | undefined {
  const claims = ownershipOf(context).slice(0, MAX_CLAIMS);
  const faults = faultsOf(context);
  const lineOf = (offset: number): number => positionAt(context.plan, offset).line;
  // The rules know which names mean one piece of state; the picture must agree with them.
  const fullNames = new Map<OwnershipFact, Phrase>(
    writersByDomain(context).flatMap((writers) => writers.map((writer) => [writer, (writers[0] ?? writer).domain])),
  );

  const nodes: GraphNode[] = [];
  const edges = claims.map((claim): GraphEdge => {
    const party = claims.find(({ owner }) => sameParty(owner, claim.owner))?.owner ?? claim.owner;
    const domain = fullNames.get(claim) ?? domainOf(claim, [...new Set(fullNames.values())]);
    const [from, to] = [`party ${party.text}`, `state ${domain ? domainKey(domain) : ''}`];
    const line = lineOf(claim.start);
    nodes.push(
      { id: from, label: party.text, shape: 'actor', line },
      { id: to, label: domain?.text ?? UNNAMED_STATE, shape: 'subject', line, fault: faults.get(claim) },
    );
    const { verb, style } = ARROWS[claim.role];
    return { from, to, verb: verb + modeOf(claim), style, line, fault: faults.get(claim) };
  });
  return graphOf('Who owns, mirrors and commands the state', nodes, edges);
}

/** The one owned state that a claim's name is short for, or that its sentence names; failing that, its own name. */
function domainOf({ domain, text }: OwnershipFact, owned: readonly Phrase[]): Phrase | undefined {
  const isMeant = (name: Phrase): boolean =>
    domain ? abbreviates(domain, name) : text.toLowerCase().includes(name.text.toLowerCase());
  const [only, ...others] = owned.filter(isMeant);
  return only && others.length === 0 ? only : domain;
}

function modeOf({ mode, role }: OwnershipFact): string {
  if (!mode || role === 'startup') return '';
  return mode.text.length <= MAX_MODE_LENGTH
    ? ` (${mode.text.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase())})`
    : ' (at times)';
}

function faultsOf(context: PlanContext): Map<OwnershipFact, string> {
  const faults = new Map<OwnershipFact, string>();
  for (const { claim, other } of rivalWriters(context)) {
    const fault = `“${other.domain?.text}” has two writers at once.`;
    faults.set(claim, fault).set(other, fault);
  }
  for (const { claim } of passiveWrites(context)) {
    faults.set(claim, `“${claim.owner.text}” writes “${claim.domain?.text}”, but has only a passive role.`);
  }
  return faults;
}
