// The three tests of a contested variable.
import { uniqueBy } from '../collections';
import { latchOf } from '../model/contests';
import type { Model } from '../model/model';
import { nameOf, type StateRef } from '../model/parts';
import { leaksOf, limitsOn } from '../model/store-logic';
import type { Evidence } from '../rules/rule';
import { enclosingClass } from '../syntax/nodes';
import type { Sovereignty, Verdict } from '../types';
import { layerOf } from './containers';
import { relatedOf } from './places';

const verdict = (result: Verdict['result'], reason: string, evidence: readonly Evidence[] = []): Verdict => ({
  result,
  reason,
  evidence: evidence.slice(0, 5).map(relatedOf),
});

export function sovereigntyOf(model: Model, ref: StateRef): Sovereignty {
  return {
    passiveStore: passiveStore(model, ref),
    intentLock: intentLock(model, ref),
    commandExecution: commandExecution(model, ref),
  };
}

function passiveStore(model: Model, ref: StateRef): Verdict {
  const { container } = ref.holder;
  const ofStore = leaksOf(model).get(container);
  if (!ofStore) return verdict('not-applicable', `It is kept in ${container.name}, which is not a store of its own.`);
  const leaks = [...ofStore, ...limitsOn(ref)];
  const [first] = leaks;
  if (!first) return verdict('pass', `${container.name} only holds data.`);
  return verdict(
    'fail',
    `${container.name} contains ${first.what}.`,
    leaks.map(({ node, what }) => ({ node, message: `The store contains ${what}.` })),
  );
}

function intentLock(model: Model, ref: StateRef): Verdict {
  const inbound = uniqueBy(
    model.stepsWriting(ref).filter((step) => step.inbound),
    ({ write }) => write,
  );
  if (inbound.length === 0) return verdict('not-applicable', 'No message writes it directly.');
  const latches = inbound.map((step) => ({ step, latch: latchOf(model, step, ref.field) }));
  const open = latches
    .filter(({ latch }) => !latch)
    .map(({ step }) => ({ node: step.write.node, message: `Written from ${step.trigger.label} without a latch.` }));
  if (open.length > 0)
    return verdict('fail', 'Inbound data is written without a test that it is newer than the local value.', open);
  return verdict(
    'pass',
    'Every inbound write is behind a latch.',
    latches.flatMap(({ latch }) => (latch ? [{ node: latch, message: 'The latch.' }] : [])),
  );
}

function commandExecution(model: Model, ref: StateRef): Verdict {
  const { containers } = model.holders;
  const side = model.program.sideOf(ref.holder.node);
  const engines = [...containers.values()].filter(
    (container) => layerOf(container) === 'engine' && model.program.sideOf(container.node) === side,
  );
  if (engines.length === 0) return verdict('not-applicable', 'Its side has no engine.');
  const writes = ref.holder.writes.flatMap(({ field, node }) => {
    const engine = engines.find(
      (candidate) => candidate !== ref.holder.container && candidate.node === enclosingClass(node),
    );
    return engine && field === ref.field ? [{ node, message: `${engine.name} writes \`${nameOf(ref)}\` itself.` }] : [];
  });
  return writes.length > 0
    ? verdict('fail', 'An engine writes it instead of reporting to a controller.', writes)
    : verdict('pass', 'No engine writes it from outside.');
}
