import { unique } from '../collections';
import { leaksOf } from '../model/store-logic';
import type { SourceRule } from './rule';

const store = (action: string): string => `import { create } from 'zustand';
export const useToasts = create((set) => ({
  toast: undefined,
  show: (toast) => ${action},
}));
`;

export const storeLogic: SourceRule = {
  id: 'source/store-logic',
  severity: 'info',
  summary: 'A store holds data; timers, messages and arbitration belong in a controller.',
  why: `A store that sets timers, talks to another side or decides by the clock whose write wins changes by itself, so its readers cannot tell why a value moved.

This is advice, once per store. A guard that refuses an update with an older intent id, sequence number or timestamp is what the audit method asks of a store, and does not count. Nor do change detection, defaults and notifying listeners.`,
  example: {
    bad: { 'toasts.js': store('{\n    set({ toast });\n    setTimeout(() => set({ toast: undefined }), 3000);\n  }') },
    good: { 'toasts.js': store('set({ toast })') },
  },
  *check(model) {
    for (const [{ name }, leaks] of leaksOf(model)) {
      const [first, ...others] = leaks;
      if (!first) continue;
      yield {
        node: first.node,
        message: `The store ${name} contains ${unique(leaks.map(({ what }) => what)).join(' and ')}. Consider moving that to a controller, so that the store only holds data.`,
        related: others.slice(0, 7).map(({ node, what }) => ({ node, message: `Also ${what}.` })),
      };
    }
  },
};
