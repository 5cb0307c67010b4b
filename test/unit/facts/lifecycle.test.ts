import { expect, it } from 'vitest';
import { isDoneAt, lifecycleOf } from '../../../shared/facts/lifecycle';
import { contextOf } from '../../support/rules';

it.each([
  ['# Plan\n\n- [x] a\n- [ ] b', {}, 'active'],
  ['# Plan\n\n- [x] a\n- [ ]* optional', {}, 'finished'],
  ['# Plan\n\n## Constitution Check\n\n- [x] a', {}, 'active'],
  ['# Plan\n\n**Status:** ✅ Completed', {}, 'finished'],
  ['# Plan\n\n**Date:** today\n**Status**: Implemented', {}, 'finished'],
  ['# Plan\n\n## Status\n\nShipped in 2.1.', {}, 'finished'],
  ['# Plan\n\nStatus: Phase 2 complete', {}, 'active'],
  ['# Plan\n\nStatus: Done up to step 3', {}, 'active'],
  ['# Plan\n\n## Task 1\n\nStatus: done', {}, 'active'],
  ['---\nstatus: superseded\n---\n', {}, 'archived'],
  ['# Plan', { path: 'openspec/changes/archive/x/tasks.md' }, 'archived'],
  ['# Plan', { path: 'specs/1/plan.md', files: { 'specs/1/tasks.md': '- [x] a' } }, 'finished'],
  ['<block id="01-a">\n<success>\n- [x] a\n</success>\n</block>', { kind: 'step' }, 'finished'],
  ['# Plan\n\n## Ownership\n\n- [x] Is there one writer?', { kind: 'stateful' }, 'active'],
])('%j %j is %s', (text, options, lifecycle) => expect(lifecycleOf(contextOf(text, options))).toBe(lifecycle));

it('knows which parts of an active plan are done', () => {
  const text =
    '## Phase 1 ✅\n\nfirst\n\n## Phase 2\n\n- [x] second\n  - third\n- [ ] fourth\n\n## Definition of done\n\nfifth';
  const context = contextOf(text);
  const done = ['first', 'second', 'third', 'fourth', 'fifth'].filter((word) => isDoneAt(context, text.indexOf(word)));
  expect(done).toEqual(['first', 'second', 'third']);
});
