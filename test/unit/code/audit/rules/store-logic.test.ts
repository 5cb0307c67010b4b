import { expect, it } from 'vitest';
import { severitiesOf } from '../audit';

const store = (guard) => ({
  'store.ts': `import { create } from 'zustand';
    export const usePlayer = create((set, get) => ({
      playing: false, intentId: 0, seq: 0, updatedAt: 0, heldUntil: 0,
      apply(incoming) { ${guard} set(incoming); },
    }));`,
});

it.each([
  [[], 'if (incoming.intentId < get().intentId) return;'],
  [[], 'const isOld = incoming.seq <= get().seq; if (isOld) return;'],
  [[], 'if (incoming.updatedAt < get().updatedAt) return;'],
  [['info'], 'if (Date.now() < get().heldUntil) return;'],
  [['info'], 'if (incoming.seq < get().seq) return; setTimeout(() => set({ playing: false }), 50);'],
])('gives %j for a store with %s', (expected, guard) => {
  expect(severitiesOf('source/store-logic', store(guard))).toEqual(expected);
});
