import { listed } from '../../../base/quote';
import type { Rule } from '../../../core/types';
import type { Dependency } from '../facts/sequence';
import { orderFaults } from './order';
import { sequenced } from './sample';

const inWords = ({ dependent, prerequisite }: Dependency): string => `${dependent.text} waits for ${prerequisite.text}`;

export const dependencyCycle: Rule = {
  id: 'ecosystem/dependency-cycle',
  severity: 'error',
  kinds: ['ecosystem'],
  summary: 'No workstreams wait for each other.',
  why: `In a cycle nothing can start. Dependencies are read from the build sequence and from "Depends on" lines and columns in the workstreams.

A workstream that is built in several steps may come both before and after another.`,
  example: {
    bad: sequenced('WS1 depends on WS2.', 'WS2 depends on WS1.'),
    good: sequenced('WS1.', 'WS2 depends on WS1.'),
  },
  *check(context) {
    for (const cycle of orderFaults(context).cycles) {
      // The first that the sequence states is the one that points forwards, and so most likely the slip.
      const [first, ...others] = cycle.toSorted((a, b) => Number(!a.step) - Number(!b.step) || a.start - b.start);
      if (!first) continue;
      yield {
        span: first,
        message: `This is a cycle, so none of it can start: ${listed(cycle.slice(0, 8).map(inWords))}. Drop a dependency or split a workstream.`,
        related: others.slice(0, 8).map((dependency) => ({ span: dependency, message: `${inWords(dependency)}.` })),
      };
    }
  },
};
