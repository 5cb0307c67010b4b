import { describe, it } from 'vitest';
import { dependencyCycle } from '../../../../shared/rules/tasks/dependency-cycle';
import { doneWithOpenSubtasks } from '../../../../shared/rules/tasks/done-with-open-subtasks';
import { duplicateId } from '../../../../shared/rules/tasks/duplicate-id';
import { hiddenByFence } from '../../../../shared/rules/tasks/hidden-by-fence';
import { parallelSameFile } from '../../../../shared/rules/tasks/parallel-same-file';
import { templateText } from '../../../../shared/rules/tasks/template-text';
import { unknownDependency } from '../../../../shared/rules/tasks/unknown-dependency';
import { unknownRequirement } from '../../../../shared/rules/tasks/unknown-requirement';
import { unresolvedClarification } from '../../../../shared/rules/tasks/unresolved-clarification';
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

describe('dependencies', () => {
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
