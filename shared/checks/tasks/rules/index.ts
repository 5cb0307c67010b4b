import type { Rule } from '../../../core/types';
import { dependencyCycle } from './dependency-cycle';
import { doneWithOpenSubtasks } from './done-with-open-subtasks';
import { duplicateId } from './duplicate-id';
import { hiddenByFence } from './hidden-by-fence';
import { mistypedBox } from './mistyped-box';
import { openWithDoneSubtasks } from './open-with-done-subtasks';
import { parallelSameFile } from './parallel-same-file';
import { templateText } from './template-text';
import { unknownDependency } from './unknown-dependency';
import { unknownRequirement } from './unknown-requirement';
import { unresolvedClarification } from './unresolved-clarification';
import { wrongTotal } from './wrong-total';

export const tasksRules: readonly Rule[] = [
  dependencyCycle,
  doneWithOpenSubtasks,
  duplicateId,
  hiddenByFence,
  mistypedBox,
  openWithDoneSubtasks,
  parallelSameFile,
  templateText,
  unknownDependency,
  unknownRequirement,
  unresolvedClarification,
  wrongTotal,
].map((rule) => ({ ...rule, subject: 'text' }));
