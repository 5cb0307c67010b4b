import { createStore } from 'zustand/vanilla';

/** What the wall panel shows. */
export const thermostat = createStore((set) => ({
  setTarget: (degrees) => set({ target: Math.min(degrees, 28) }),
  target: 20,
  mode: 'auto',
  unit: 'C',
}));
