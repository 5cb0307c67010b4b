import { groupBy, unique } from '../collections';
import type { Model } from '../model/model';
import { isLocal, isStorage, nameOf, type Holder, type StateContainer, type StateRef } from '../model/parts';
import { words } from '../syntax/names';
import type { Container, Layer } from '../types';
import { byPlace, placeOf } from './places';

const ENGINE = /\b(engine|player|renderer|worker|executor|runner|synthesi[sz]er|recorder|driver|process)$/;
const UI = /\b(component|view|widget|element|dialog|bar|button|list)$/;

export function layerOf(container: StateContainer): Layer {
  const { kind, name } = container;
  if (kind === 'component-state') return 'ui';
  if (kind === 'stateful-class' || kind === 'module-state')
    return ENGINE.test(words(name)) ? 'engine' : UI.test(words(name)) ? 'ui' : 'controller';
  return isStorage(container) ? 'storage' : 'store';
}

/** A record's fields, or else the holder itself. */
export function variablesIn(holder: Holder): StateRef[] {
  const isRecord = holder.fields.size > 0 || isStorage(holder.container);
  return isRecord ? [...holder.fields.keys()].map((field) => ({ holder, field })) : [{ holder, field: undefined }];
}

export interface Listed {
  readonly container: StateContainer;
  readonly holders: readonly Holder[];
  readonly summary: Container;
}

/** The containers worth listing. A component's or a module's own state is so only where it is at stake. */
export function listContainers(model: Model, atStake: ReadonlySet<Holder>): Listed[] {
  const byContainer = groupBy(model.holders.byKey.values(), ({ container }) => container);
  const matters = (holder: Holder): boolean =>
    atStake.has(holder) ||
    model.stepsWriting({ holder, field: undefined }).some(({ trigger }) => trigger.kind === 'message');
  return [...model.holders.containers.values()]
    .flatMap((container): Listed[] => {
      const holders = (byContainer.get(container) ?? []).filter((holder) => !isLocal(container) || matters(holder));
      if (isLocal(container) && holders.length === 0) return [];
      const { name, kind, node } = container;
      const fields = unique(holders.flatMap(variablesIn).map(nameOf));
      return [
        {
          container,
          holders,
          summary: {
            ...placeOf(node),
            name,
            kind,
            side: model.program.sideOf(node),
            layer: layerOf(container),
            fields,
          },
        },
      ];
    })
    .sort((a, b) => byPlace(a.summary, b.summary));
}
