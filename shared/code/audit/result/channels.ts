import { flatMap, groupBy, unique, uniqueBy } from '../collections';
import { causesOf } from '../model/dependencies';
import { isMirrored } from '../model/drafts';
import type { Model } from '../model/model';
import { fullNameOf, routeKey, type EffectHook, type Handler, type Route, type Send, type Trace } from '../model/parts';
import { startUpOf } from '../model/start-up';
import type ts from '../syntax/compiler';
import { excerpt } from '../syntax/names';
import type { Channel, Effect, Endpoint, Message } from '../types';
import { byPlace, endpointOf } from './places';

const sentIn = ({ sends }: Trace): string[] => unique(sends.flatMap(({ send }) => send.type ?? []));
const writtenIn = ({ writes }: Trace): string[] => unique(writes.map(({ write }) => fullNameOf(write)));

export function channelsOf(model: Model): Channel[] {
  const sends = groupBy(model.sends, routeKey);
  const handlers = groupBy(model.handlers, ({ listener }) => routeKey(listener));
  const routes: Route[] = [...model.sends, ...model.listeners, ...model.handlers.map(({ listener }) => listener)];
  return uniqueBy(routes, routeKey).map((route) => ({
    transport: route.transport,
    from: route.from,
    to: route.to,
    listeners: model.listeners
      .filter((listener) => routeKey(listener) === routeKey(route))
      .map(({ node }) => endpointOf(node)),
    messages: messagesOf(model, sends.get(routeKey(route)) ?? [], handlers.get(routeKey(route)) ?? []),
  }));
}

function messagesOf(model: Model, sends: readonly Send[], handlers: readonly Handler[]): Message[] {
  const [sent, handled] = [groupBy(sends, ({ type }) => type), groupBy(handlers, ({ type }) => type)];
  const types = unique([...sent.keys(), ...handled.keys()]).filter((type) => type !== undefined);
  return types.sort().map((type) => {
    const own = handled.get(type) ?? [];
    const traces = own.map(model.trace).filter((trace) => trace.writes.length + trace.sends.length > 0);
    return {
      type,
      sends: endpointsOf((sent.get(type) ?? []).map(({ anchor }) => anchor)),
      handlers: endpointsOf(own.map(({ node }) => node)),
      writes: unique(flatMap(traces, writtenIn)),
      replies: unique(flatMap(traces, sentIn)),
    };
  });
}

const endpointsOf = (nodes: readonly ts.Node[]): Endpoint[] => unique(nodes).map(endpointOf).sort(byPlace);

export function effectsOf(model: Model): Effect[] {
  return model.effects
    .map((effect) => effectOf(model, effect))
    .filter(({ startUp, sends, writes }) => startUp || sends.length + writes.length > 0)
    .sort(byPlace);
}

function effectOf(model: Model, effect: EffectHook): Effect {
  const trace = model.trace(effect);
  const causes = causesOf(model, effect).filter(({ unstable }) => !unstable);
  const dependencies = (effect.dependencies ?? []).map((node) => {
    const behind = causes.filter(({ dependency }) => dependency === node);
    return {
      name: excerpt(node),
      variables: unique(behind.map(fullNameOf)),
      mirrored: behind.some((cause) => isMirrored(model, cause)),
    };
  });
  return {
    ...endpointOf(effect.node),
    hook: effect.label,
    runs: effect.dependencies ? (dependencies.length > 0 ? 'on-change' : 'once') : 'every-render',
    dependencies,
    startUp: startUpOf(model, effect) !== undefined,
    sends: sentIn(trace),
    writes: writtenIn(trace),
  };
}
