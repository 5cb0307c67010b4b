import { describe, expect, it } from 'vitest';
import { dependencyCycle } from '../../../../shared/checks/tasks/rules/dependency-cycle';
import { doneWithOpenSubtasks } from '../../../../shared/checks/tasks/rules/done-with-open-subtasks';
import { duplicateId } from '../../../../shared/checks/tasks/rules/duplicate-id';
import { hiddenByFence } from '../../../../shared/checks/tasks/rules/hidden-by-fence';
import { mistypedBox } from '../../../../shared/checks/tasks/rules/mistyped-box';
import { parallelSameFile } from '../../../../shared/checks/tasks/rules/parallel-same-file';
import { templateText } from '../../../../shared/checks/tasks/rules/template-text';
import { unknownDependency } from '../../../../shared/checks/tasks/rules/unknown-dependency';
import { unknownRequirement } from '../../../../shared/checks/tasks/rules/unknown-requirement';
import { unresolvedClarification } from '../../../../shared/checks/tasks/rules/unresolved-clarification';
import { checkDiagnostics, checkFix } from '../../../support/rules';

const specKit = { path: 'specs/001-a/tasks.md' };
const kiro = { path: '.kiro/specs/a/tasks.md' };
const openSpec = { path: 'openspec/changes/a/tasks.md' };
const todos = (...entries) =>
  `---\ntodos:\n${entries.map((entry) => `  - id: ${entry}\n    content: x\n`).join('')}---\n`;

describe('ids', () => {
  it('are unique in each format', () => {
    checkDiagnostics(duplicateId, '- [ ] T001 a\n- [ ] T001a b\n- [x] «T001» c\n', specKit);
    checkDiagnostics(duplicateId, '- [ ] 1. a\n  - [ ] 1.1 b\n  - [ ]* «1.1» c\n', kiro);
    checkDiagnostics(duplicateId, todos('a', '«a»'));
    checkDiagnostics(duplicateId, '### Task 1: a\n### Task 1A.1: b\n### Task 1A.2: c\n### Task «1»: d\n');
  });

  it('may start again in another group, and a quantity is none', () => {
    checkDiagnostics(duplicateId, '## Phase 1\n### Task 1: a\n## Phase 2\n### Task 1: b\n');
    checkDiagnostics(duplicateId, '## A\n- [ ] 1. a\n## B\n- [ ] 1. b\n', openSpec);
    checkDiagnostics(duplicateId, '- [ ] 2 replicas run\n- [ ] 2 alerts fire\n');
  });
});

const table = (header, ...rows) =>
  [header, header.replace(/[^|]+/g, '-'), ...rows].map((row) => `| ${row} |\n`).join('');

describe('ids in a format of the author', () => {
  it.each([
    table('Task | What', 'TASK-01 | a', 'TASK-02 | b', '«TASK-02» | c'),
    table('ID | Task', 'DB-1 | a', 'DB-2 | b', '**«DB-2»** | c'),
    table('# | Task', '1 | a', '2 | b', '«2» | c'),
    `## A\n${table('Task | What', 'T1 | a', 'T2 | b')}## B\n${table('Task | What', '«T2» | c', 'T3 | d')}`,
    '- [ ] TASK-1: a\n- [ ] TASK-2: b\n- [ ] «TASK-2»: c\n',
    '- [ ] [WP01] a\n- [ ] [WP02] b\n- [ ] [«WP01»] c\n',
    '### T1 — a\n### «T1» — b\n',
    '### Task #1) a\n### Task «1»：b\n',
    '## Tasks\n### API-1: a\n### «API-1»: b\n',
  ])('are unique: %j', (text) => checkDiagnostics(duplicateId, text));

  it.each([
    `### T1: a\n### T2: b\n## Order\n${table('Task | Wave', 'T1 | 1', 'T2 | 2', 'T2 | 3')}`,
    '## Work\n- [ ] T1 a\n- [ ] T2 b\n## Progress\n- [ ] T1\n- [ ] T2\n',
    table('Task | File', 'T1 | a', 'T1 | b', 'T2 | c', 'T2 | d'),
    table('Requirement | Task', 'FR-1 | a', 'FR-2 | b', 'FR-2 | c'),
    '- [ ] P0 a\n- [ ] P1 b\n- [ ] P1 c\n',
    '- [ ] S3 bucket\n- [ ] S3 policy\n- [ ] EC2 role\n',
    '- [ ] SHOP-412 a\n- [ ] SHOP-412 b\n- [ ] SHOP-97 c\n',
  ])('are not summaries, priorities or tickets: %j', (text) => checkDiagnostics(duplicateId, text));
});

describe('boxes', () => {
  it.each(['- [] b', '-[ ] b', '- [ ]b', '- [  ] b', '-[] b', '- ［ ］ b'])('mends %s', (line) =>
    checkFix(mistypedBox, `- [ ] a\n${line}\n`, '- [ ] a\n- [ ] b\n'),
  );

  it('keeps a tick', () => checkFix(mistypedBox, '1. [ ] a\n2. [x ] b\n', '1. [ ] a\n2. [x] b\n'));

  it('keep a plan open whose other tasks are done', () => {
    expect(checkDiagnostics(mistypedBox, '- [x] a\n«- [] »b\n', kiro)).toMatchObject([{ severity: 'warning' }]);
  });

  it.each(['- [x](a.md) b', '- [x][1] b', '- []string b', '- [ ]* b', '- `[]` b', '- [ ]', '```\n- [] b\n```'])(
    'are not %j',
    (line) => checkDiagnostics(mistypedBox, `- [ ] a\n${line}\n`),
  );
});

describe('dependencies', () => {
  it.each([
    '**Dependencies:**\n\n- Task 1\n- Task «7»: rates\n\nThen:\n\n- Task 9 is later',
    '- Depends on:\n  - Task «7»\n- Task 9 is later',
    '#### Blocked by\n\n1. Task «7»',
    '**Depends on**：Task 1 (schema); Task #«7»',
    'Depends on — Tasks 1 & «7»',
    'Requires: Task «7»',
    'Dependencies:\n\n- 3 new packages\n- Node 20\n- Task 8 of the billing plan',
  ])('are read from %j', (text) => checkDiagnostics(unknownDependency, `### Task 1: a\n### Task 2: b\n\n${text}\n`));

  it('are read from a column, and with any prefix', () => {
    checkDiagnostics(unknownDependency, table('ID | Task | Depends on', 'DB-1 | a | —', 'DB-2 | b | DB-1, «DB-7»'));
    checkDiagnostics(unknownDependency, '- [ ] TASK-1 a\n- [ ] TASK-2 b (depends on «TASK-7», SHOP-12)\n');
    checkDiagnostics(unknownDependency, '- [ ] T001 a\n- [ ] T002 b\n  - Depends on:\n    - «T009»\n', specKit);
  });

  it('name tasks that exist', () => {
    checkDiagnostics(
      unknownDependency,
      '- [ ] T001 a\n- [ ] T002 b.\n  Depends on T001, «T009» and «T010».\n',
      specKit,
    );
    checkDiagnostics(unknownDependency, '- [ ] 1.1 a\n- [ ] 1.2 b\n  - _Depends: 1.1, «4.2»_\n', kiro);
    checkDiagnostics(unknownDependency, todos('a\n    dependencies: [b, «c», other.plan.md]', 'b'));
  });

  it('are not versions, counts or tasks of another plan', () => {
    checkDiagnostics(unknownDependency, '- [ ] 1. a depends on 3 services\n', kiro);
    checkDiagnostics(unknownDependency, '- [ ] T001 a. Depends on T044 of the billing feature.\n', specKit);
  });

  it('may name subtasks that are numbered in a heading or a box', () => {
    const text = '## Task 1: a\n### 1.1: b\n- [ ] 1.2 c\n### 1.3: d\nDependencies: 1.1, 1.2, «1.7»\n## Task 2: e\n';
    checkDiagnostics(unknownDependency, text);
  });

  it('are reported once for each unknown id', () => {
    checkDiagnostics(unknownDependency, '- [ ] T001 a. Depends on «T009».\n- [ ] T002 b. Depends on T009.\n', specKit);
  });

  it('are left alone if most follow another numbering', () => {
    checkDiagnostics(unknownDependency, '## Task 1: a\n## Task 2: b\nDependencies: 1, 7.1, 7.2, 7.3, 7.4\n');
  });

  it('of a document for one task lie in other documents', () => {
    checkDiagnostics(unknownDependency, '# Task 5: a\n\nPrerequisites: Task 4\n');
    const text = '# WP04: a\n\nIt depends on WP01.\n\n### T016: b\n### T017: c\n\nDepends on «T019».\n';
    checkDiagnostics(unknownDependency, text, { path: 'specs/001-a/tasks/WP04-a.md' });
  });

  it('form no cycle', () => {
    checkDiagnostics(dependencyCycle, '### Task 1: a\nDepends on Task «2».\n### Task 2: b\nDepends on Task 1.\n');
  });
});

it('holds requirements against the file beside the tasks, once each', () => {
  const files = { 'specs/001-a/spec.md': '- **FR-001**: one\n' };
  checkDiagnostics(unknownRequirement, '- [ ] T001 a (FR-001, FR-001b, «FR-002», SC-001)\n- [ ] T002 b (FR-002)\n', {
    ...specKit,
    files,
  });
  checkDiagnostics(unknownRequirement, '- [ ] T001 a (FR-002)\n', specKit);
});

it('reports parallel writers of one file under one heading', () => {
  const task = (id, flag, mark = ' ') => `- [${mark}] ${id} ${flag}Add a route in src/api.ts\n`;
  checkFix(
    parallelSameFile,
    task('T001', '[P] ') + task('T002', '[P] '),
    task('T001', '[P] ') + task('T002', ''),
    specKit,
  );
  checkDiagnostics(
    parallelSameFile,
    `${task('T001', '[P] ')}## Next\n${task('T002', '[P] ')}${task('T003', '[P] ', 'x')}`,
    specKit,
  );
});

it('reports a done parent only for subtasks that are required and open', () => {
  checkDiagnostics(doneWithOpenSubtasks, '- «[x]» 1. a\n- [ ] 1.1 b\n', kiro);
  checkDiagnostics(doneWithOpenSubtasks, '- [x] a\n  - [ ]* b\n  - [~] c\n  - [ ] ~~d~~\n  - [ ] e (deferred)\n');
});

it('tells template slots from quoted text and links', () => {
  checkDiagnostics(templateText, '# Tasks: «[FEATURE NAME]»\n\nDate: [DATE]\n', specKit);
  checkDiagnostics(templateText, 'Show "Due on [DATE]", see [DATE](d.md) and `[DATE]`.\n', specKit);
});

it('tells an open clarification from talk about them', () => {
  checkDiagnostics(
    unresolvedClarification,
    '**Storage**: «NEEDS CLARIFICATION»\n\nResult: all NEEDS CLARIFICATION items are resolved.\n',
  );
});

it('leaves a quoted task heading alone when no number is missing', () => {
  checkDiagnostics(hiddenByFence, '### Task 1: a\n```\n### Task 2: example\n```\n### Task 2: b\n### Task 3: c\n');
});
