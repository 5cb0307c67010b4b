import { describe, expect, it } from 'vitest';
import { taskCount, unitAt, unitsOf } from '../../../../shared/checks/tasks/units';
import { contextOf } from '../../../support/rules';

const read = (text, options) => unitsOf(contextOf(text, options)).map(({ id, state }) => `${id} ${state}`);
const ELEMENTS =
  '<tasks>\n<task status="done">\n  <name>Task 1: Rates</name>\n</task>\n\n```xml\n<task>\n</task>\n```\n\n<task id="b">\n  <name>Round</name>\n</task>\n</tasks>';

describe('the units of a plan', () => {
  it.each([
    [
      'headings, by their marks',
      '# P\n\n## ✅ Task 1: A\n\n- [ ] a\n\n## Task 2: B (cancelled)\n\n## Task 3: C\n\n**Status:** blocked\n\n## Task 4: Show cancelled orders\n\n## Task 5: E\n\n- [x] e',
      ['1 done', '2 cancelled', '3 blocked', '4 open', '5 done'],
    ],
    ['the innermost headings', '# P\n\n## Task 1: A\n\n### Task 1.1: B\n\n### Task 1.2: C', ['1.1 open', '1.2 open']],
    [
      'headings whose state is in a summary',
      '# P\n\n- [x] Task 1: A\n- [ ] Task 2: B\n\n## Task 1: A\n\n## Task 2: B',
      ['1 done', '2 open'],
    ],
    [
      'phases whose only boxes are criteria',
      '# P\n\n## Phase 1: A\n\n### Success criteria\n\n- [x] a\n\n## Phase 2: B\n\n### Success criteria\n\n- [ ] b',
      ['1 done', '2 open'],
    ],
    [
      'boxes, without criteria and choices',
      '# P\n\nWhich store?\n\n- [ ] Redis\n\n## Acceptance criteria\n\n- [ ] Fast\n\n## Add input validation\n\n- [ ] Check the form\n  - [x] Name\n- [ ] ~~Check the mail~~\n- [ ] Log it',
      ['check-the-form done', 'check-the-mail cancelled', 'log-it open'],
    ],
    [
      'dependencies',
      '- [ ] T001 A (depends on T002)\n- [ ] T002 B (blocked by T003)\n- [x] T003 C\n- [ ] T004 D (blocked: no key yet)',
      ['T001 blocked', 'T002 open', 'T003 done', 'T004 blocked'],
    ],
    [
      'rows',
      '| # | Task | Status | Depends on |\n|-|-|-|-|\n| 1 | A | ✅ | |\n| 2 | B | todo | 3 |\n| 3 | C | | 1 |',
      ['1 done', '2 blocked', '3 open'],
    ],
    ['elements outside fences', ELEMENTS, ['1 done', 'b open']],
    [
      'to-dos',
      '---\ntodos:\n  - id: a\n    content: A\n    status: cancelled\n  - id: b\n    content: B\n    status: pending\n---\n',
      ['a cancelled', 'b open'],
    ],
    [
      'headings with a status among their fields',
      '# P\n\n## Task 1: Rates\n\n**Owner:** Ada\n**Status:** done\n\n## Task 2: ~~Fees~~\n\n## Task 3: Keys\n\n> Blocked: no account\n\n## Task 4: Orders\n\nStatus: done is shown in green.',
      ['1 done', '2 cancelled', '3 blocked', '4 open'],
    ],
    ['headings in another language', '# P\n\n## 任务 1：税率 ✅\n\n## 任务 2：取整', ['1 done', '2 open']],
    [
      'boxes in an order that is given in loose words',
      '- [ ] T001 Round (after T003)\n- [ ] T002 Show\n- [ ] T003 Load\n- [ ] T004 Tidy (done)\n\n## Order\n\n- T003 blocks T002',
      ['T001 blocked', 'T002 blocked', 'T003 open', 'T004 done'],
    ],
    [
      'boxes under a feature that sounds like no work',
      '# P\n\n## CLI options\n\n- [ ] Add `src/flags.ts`\n\n## Store\n\nPick one:\n\n- [ ] Redis',
      ['add-src-flags-ts open'],
    ],
    ['numbered steps', '# P\n\n## Steps\n\n1. ✅ Load\n2. Round\n\n## Risks\n\n1. Drift', ['1 done', '2 open']],
    ['bold paragraphs', '# P\n\n✅ **Task 1: Load**\n\nText.\n\n**Task 2: Round**', ['1 done', '2 open']],
    [
      'plain headings under Tasks',
      '# P\n\n## Tasks\n\n### Load ✅\n\n### Round\n\n### Risks',
      ['load done', 'round open'],
    ],
    [
      'headings that only speak of DONE',
      '# P\n\n## Task 1: Filter by DONE\n\n## Task 2: Orders marked DONE\n\n## Task 3: TODO / DONE\n\n## Task 4: pending → DONE\n\n## Task 5: Rates DONE',
      ['1 open', '2 open', '3 open', '4 open', '5 done'],
    ],
    ['ids that repeat', '# P\n\n## A\n\n### Task 1: A\n\n## B\n\n### Task 1: B', ['1 open', '1_2 open']],
  ])('are %s', (_, text, expected) => {
    expect(read(text)).toEqual(expected);
    expect(read(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(expected);
  });

  it('hold the code under a box, but not the remarks after a list', () => {
    const text = '- [ ] A\n\n```sh\nmake a\n```\n\n- [ ] B\n- [ ] C\n\nA remark.';
    const context = contextOf(text);
    expect(unitAt(context, text.indexOf('make'))?.title).toBe('A');
    expect(unitAt(context, text.indexOf('remark'))).toBeUndefined();
  });

  it('are counted as tasks only where there is no box', () => {
    const count = (text) => taskCount(contextOf(text).plan, contextOf(text));
    expect(count(ELEMENTS)).toEqual({ total: 2, done: 1 });
    expect(count('# P\n\n## Task 1: A\n\n- [ ] a\n\n## Task 2: B')).toEqual({ total: 1, done: 0 });
  });
});
