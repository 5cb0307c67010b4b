import { expect, it } from 'vitest';
import { endOf, isDoneAt } from '../../../../shared/checks/lifecycle/lifecycle';
import { contextOf } from '../../../support/rules';

const indexed = (row) => ({ files: { 'plans/README.md': `| Plan | Status |\n| - | - |\n${row}\n` } });

it.each([
  ['# Plan\n\n- [x] a\n- [ ] b', {}, 'active'],
  ['# Plan\n\n- [x] a\n- [ ]* optional', {}, 'finished'],
  ['# Plan\n\n## Constitution Check\n\n- [x] a', {}, 'active'],
  ['# Plan\n\n**Status:** ✅ Completed', {}, 'finished'],
  ['# Plan\n\n**Date:** today\n**Status**: Implemented', {}, 'finished'],
  ['# Plan\n\n## Status\n\nShipped in 2.1.', {}, 'finished'],
  ['# Plan\n\nCurrent state: implemented as a nightly job.', {}, 'active'],
  ['# Plan\n\nCurrent state: implemented.', {}, 'active'],
  ['# Plan\n\nStatus: implemented as a cron job, which is slow', {}, 'active'],
  ['# Plan\n\nStatus: completed orders are not exported', {}, 'active'],
  ['# Plan\n\nStatus: rejected payments are lost', {}, 'active'],
  ['# Plan\n\nStatus: fixed-width only', {}, 'active'],
  ['# Plan\n\nStatus: done when the tests pass', {}, 'active'],
  ['# Plan\n\nEach job ends with status: done.', {}, 'active'],
  ['# Plan\n\n`status: done` is written by the worker.', {}, 'active'],
  ['# Plan\n\n## Order fields\n\n- status: shipped', {}, 'active'],
  ['# Plan\n\n- Schema\n  - Status: done', {}, 'active'],
  ['# Plan\n\n## Status\n\nImplemented as a nightly job.', {}, 'active'],
  ['# Add a session summary', {}, 'active'],
  ['# Plan: mark migration complete', {}, 'active'],
  ['# Plan\n\nOwner: Kim | Status: merged to main', {}, 'finished'],
  ['# Plan\n\n**Date:** today **Status:** `done`', {}, 'finished'],
  ['# Plan\r\n\r\n> Date: today\r\n> Status: done\r\n> Owner: Kim', {}, 'finished'],
  ['# Plan\n\n## Status: Implemented and verified', {}, 'finished'],
  ['# Plan\n\nStatus: Phase 2 complete', {}, 'active'],
  ['# Plan\n\nStatus: Done up to step 3', {}, 'active'],
  ['# Plan\n\n## Task 1\n\nStatus: done', {}, 'active'],
  ['---\nstatus: superseded\n---\n', {}, 'archived'],
  ['# Plan', { path: 'openspec/changes/archive/x/tasks.md' }, 'archived'],
  ['# Plan', { path: 'specs/1/plan.md', files: { 'specs/1/tasks.md': '- [x] a' } }, 'finished'],
  ['<block id="01-a">\n<success>\n- [x] a\n</success>\n</block>', { kind: 'step' }, 'finished'],
  ['# Plan\n\n## Ownership\n\n- [x] Is there one writer?', { kind: 'stateful' }, 'active'],
  ['# Plan\n\n**Status**: 🎉 **FEATURE COMPLETE** (in March)', {}, 'finished'],
  ['# Plan\n\nStatus: All four phases done', {}, 'finished'],
  ['# Plan\n\nStatus: 100% complete', {}, 'finished'],
  ['# Plan\n\nStatus: 60% complete', {}, 'active'],
  ['# Plan\n\nStatus: Design complete', {}, 'active'],
  ['# Plan\n\nStatus: All questions resolved', {}, 'active'],
  ['# Phase 2: refunds\n\nStatus: done', {}, 'finished'],
  ['---\nstate: DONE\n---\n', {}, 'finished'],
  ['# Milestone 3 Complete - refunds', {}, 'finished'],
  ['# Refunds: Implementation Summary', {}, 'finished'],
  ['# Phase 1 complete: plan for phase 2', {}, 'active'],
  ['# Mark an order complete', {}, 'active'],
  ['# Plan\n\n> **Superseded by** the ledger plan.', {}, 'archived'],
  ['# Plan\n\n> Note: this document is historical.', {}, 'archived'],
  ['# Plan\n\nThis plan has been implemented.', {}, 'finished'],
  ['# Plan\n\n**Completed:** 2024-05-02', {}, 'finished'],
  ['# Plan\n\nThis plan is complete when refunds work.', {}, 'active'],
  ['# Plan\n\nThis plan is implemented in three phases.', {}, 'active'],
  ['# Plan\n\nThis plan is a complete rewrite of the cart.', {}, 'active'],
  ['# Plan\n\nArchived orders stay in the list.', {}, 'active'],
  ['# Plan', { path: 'docs/cart-DONE.md' }, 'finished'],
  ['# Plan', { path: 'p/02-01-PLAN.md', files: { 'p/02-01-SUMMARY.md': '' } }, 'finished'],
  ['# Plan', { path: 'p/02-02-PLAN.md', files: { 'p/02-01-SUMMARY.md': '' } }, 'active'],
  ['# Plan', { path: 'docs/cart.old.md' }, 'archived'],
  ['# Plan', { path: 'todos/012-resolved-p1-cart.md' }, 'finished'],
  ['# Plan', { path: 'plans/012-complete-checkout.md' }, 'active'],
  ['# Plan', { path: 'plans/AUTO_COMPLETE.md' }, 'active'],
  ['# Cart', { path: 'docs/plans/v2/reports/cart.md' }, 'finished'],
  ['# Reports', { path: 'docs/plans/reports/plan.md' }, 'active'],
  ['# Plan', { path: 'docs/old-plans/cart.md' }, 'archived'],
  ['# Plan', { path: 'openspec/changes/archive-orders/tasks.md' }, 'active'],
  ['# Plan', indexed('| [Cart](plan.md) | Merged in May |'), 'finished'],
  ['# Plan', indexed('| [Cart](plan.md) done right | To do |'), 'active'],
  ['# Plan', indexed('| [Tax](tax-plan.md), before plan.md | Done |'), 'active'],
  ['- [x] a\n- [x] b\n- [x] c\n\n## Manual checks\n\n- [ ] d', {}, 'finished'],
  ['- [x] a\n\n## Manual checks\n\n- [ ] d', {}, 'active'],
])('%j %j is %s', (text, options, lifecycle) =>
  expect(endOf(contextOf(text, options))?.ending ?? 'active').toBe(lifecycle),
);

it('knows which parts of an active plan are done', () => {
  const text =
    '## Phase 1 ✅\n\nfirst\n\n## Phase 2\n\n- [x] second\n  - third\n- [ ] fourth\n\n## Definition of done\n\nfifth';
  const context = contextOf(text);
  const done = ['first', 'second', 'third', 'fourth', 'fifth'].filter((word) => isDoneAt(context, text.indexOf(word)));
  expect(done).toEqual(['first', 'second', 'third']);
});

it.each([
  ['# ✅ Checkout plan', false],
  ['# ✔️ Checkout plan', false],
  ['# COMPLETE CHECKOUT PLAN', false],
  ['# Complete checkout plan', false],
  ['# ✅ Done: checkout plan', true],
  ['# ✅ Checkout plan (shipped)', true],
  ['# Checkout plan ✅', true],
  ['# CHECKOUT PLAN COMPLETE', true],
  ['# Checkout plan\n\n## ✅ Phase 1', true],
  ...[
    'Tax (done)',
    'Tax — DONE (PR 12)',
    '[DONE] Tax',
    'DONE: tax',
    'Phase 1 COMPLETE',
    'Step 2: ✅ Add tax',
    'Tax - done 2024-05-01',
  ].map((heading) => [`# Plan\n\n## ${heading}`, true]),
  ...[
    'Step 1: Add a DONE column',
    'DONE column',
    'Rename the status to DONE',
    'Handle MERGED',
    'DEFINITION OF DONE',
    'Add auto-complete',
    'Phase 2 NOT DONE',
    'Phase 2: 50% COMPLETE',
    'Show a ✓ beside paid orders',
    'Add a (done) label',
    '✅ Implementation steps',
  ].map((heading) => [`# Plan\n\n## ${heading}`, false]),
])('takes what follows %j for done: %s', (opening, isDone) => {
  const text = `${opening}\n\nEdit the cart.`;
  expect(isDoneAt(contextOf(text), text.indexOf('Edit'))).toBe(isDone);
});
