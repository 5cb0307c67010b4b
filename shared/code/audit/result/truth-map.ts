import { groupBy, memoize, unique, uniqueBy } from '../collections';
import { isPushed } from '../model/drafts';
import type { Model } from '../model/model';
import { isSnapshot, nameOf, touches, type StateRef, type Trigger, type Write, type WriteStep } from '../model/parts';
import ts from '../syntax/compiler';
import { ownerOf, qualifiedName, words } from '../syntax/names';
import { contains, isFunction } from '../syntax/nodes';
import type { Copy, Endpoint, Risk, SourceKind, Variable, Writer } from '../types';
import { variablesIn, type Listed } from './containers';
import { byPlace, endpointOf, placed } from './places';
import { sovereigntyOf } from './sovereignty';
import { isInbound } from './writers';

/** A warning, and the state that it is about. */
export interface Warned {
  readonly rule: string;
  readonly state: readonly StateRef[];
}

/** Names that many containers use for unrelated things. */
const COMMON_NAME =
  /^(is )?(state|data|value|error|loading|id|name|type|status|config|options|items|cache|initiali[sz]ed|disposed|enabled|open|client|context|view|panel|buffer)$/;
const RISK_ORDER: readonly Risk[] = ['high', 'medium', 'low'];

const kindOf = ({ trigger, inbound }: WriteStep): SourceKind =>
  inbound && trigger.kind !== 'message' ? 'reply' : trigger.kind;
const ownerOfTrigger = memoize(({ node }: Trigger): string => ownerOf(node));

export function truthMap(model: Model, listed: readonly Listed[], warnings: readonly Warned[]): Variable[] {
  const rows = listed.flatMap(({ holders, summary }, containerIndex) =>
    holders.flatMap(variablesIn).map((ref) => {
      const node = (ref.field !== undefined && ref.holder.fields.get(ref.field)) || ref.holder.node;
      const copy: Copy = placed(node, { name: nameOf(ref), container: summary.name, side: summary.side });
      return { ref, copy, containerIndex, plainName: words(copy.name) };
    }),
  );
  const namesakes = groupBy(rows, ({ plainName }) => plainName);
  const variables = rows.map(({ ref, copy, containerIndex, plainName }) => {
    const others = COMMON_NAME.test(plainName) ? [] : (namesakes.get(plainName) ?? []);
    const copies = others
      .filter((other) => other.containerIndex !== containerIndex)
      .slice(0, 10)
      .map((other) => other.copy);
    const warning = warnings.find(({ state }) =>
      state.some(({ holder, field }) => holder === ref.holder && (field === undefined || field === ref.field)),
    );
    const nearCopies = copies.filter(({ side }) => side === copy.side);
    return Object.assign({ containerIndex, copies }, copy, describe(model, ref, nearCopies, warning));
  });
  return variables.sort(
    (a, b) =>
      RISK_ORDER.indexOf(a.risk) - RISK_ORDER.indexOf(b.risk) ||
      Number(b.contested) - Number(a.contested) ||
      byPlace(a, b),
  );
}

type Description = Omit<Variable, keyof Copy | 'containerIndex' | 'copies'>;

function describe(model: Model, ref: StateRef, nearCopies: readonly Copy[], warning: Warned | undefined): Description {
  const steps = model.stepsWriting(ref);
  const writers = writersOf(model, ref, steps);
  const sources = uniqueBy(steps, (step) => `${kindOf(step)} ${ownerOfTrigger(step.trigger)}`).map((step) =>
    placed(step.trigger.node, {
      kind: kindOf(step),
      owner: ownerOf(step.trigger.node),
      label: step.trigger.label,
    }),
  );
  const mirrored = steps.some(({ inbound }) => inbound);

  const hasLocalWriter = steps.some(
    (step) => !['message', 'reply'].includes(kindOf(step)) && step.write.field === ref.field,
  );
  const contested = !!warning || (mirrored && hasLocalWriter && isPushed(model, ref));
  const sovereignty = contested ? sovereigntyOf(model, ref) : undefined;
  const facts = {
    owners: unique(writers.map(({ owner }) => owner)),
    writers,
    sources,
    mirrored,
    contested,
    ...(sovereignty && { sovereignty }),
  };
  const rate = (risk: Risk, riskReason: string): Description => Object.assign(facts, { risk, riskReason });
  if (warning) return rate('high', warning.rule.replace('source/', '').replaceAll('-', ' '));
  if (sovereignty?.intentLock.result === 'fail')
    return rate('medium', 'written locally and from messages, with no latch');
  if (mirrored && nearCopies[0]) return rate('medium', `also kept in ${nearCopies[0].container}`);
  if (contested) return rate('low', 'latched');
  if (!mirrored) return rate('low', 'written only locally');
  return rate(
    'low',
    writers.every(isInbound)
      ? 'written only from messages'
      : 'written locally and from messages, but no race was traced',
  );
}

function outsideCallers({ program }: Model, { node, holder }: Write): Endpoint[] {
  const setter = ts.findAncestor(node, (outer) => isFunction(outer) && program.callersOf(outer).length > 0);
  const isInside = (inner: ts.Node): boolean =>
    holder.container.scopes.some((scope) => scope !== inner && contains(scope, inner));
  return setter && isInside(setter)
    ? program
        .callersOf(setter)
        .filter((site) => !isInside(site))
        .map(endpointOf)
        .sort(byPlace)
    : [];
}

function writersOf(model: Model, ref: StateRef, steps: readonly WriteStep[]): Writer[] {
  const byNode = groupBy(steps, ({ write }) => write.node);
  return uniqueBy(
    ref.holder.writes.filter((write) => touches(write, ref)),
    ({ node }) => node,
  )
    .map((write) =>
      placed(write.node, {
        owner: ownerOf(write.node),
        within: qualifiedName(write.node),
        sources: unique((byNode.get(write.node) ?? []).map(kindOf)),
        callers: outsideCallers(model, write),
        snapshot: isSnapshot(write),
      }),
    )
    .sort(byPlace);
}
