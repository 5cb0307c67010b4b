import { applyEdits } from '../../../../../shared/base/edits';
import { contextOf } from '../../../../support/rules';
import { wholePlan } from '../../../../../shared/core/whole-plan';

export const MISSION = '# Step Plan: Retire fax\n\n<mission>\nCheck with `npm test`.\n</mission>\n\n';

export function block(id, { intro = 'Why.', actions = ['Delete fax.js'], criteria = ['It is gone'] } = {}) {
  return [
    `<block id="${id}">`,
    `## Step ${Number.parseInt(id)}: ${id.slice(3)}`,
    `<intro>\n${intro}\n</intro>`,
    `<actions>\n${actions.map((action) => `- action: ${action}`).join('\n')}\n</actions>`,
    `<success>\n${criteria.map((criterion) => `- [ ] ${criterion}`).join('\n')}\n</success>`,
    '</block>',
  ].join('\n');
}

export const planOf = (...blocks) => `${MISSION}${blocks.join('\n\n')}\n`;

/** Makes a change from the first of some files, and returns it with all files as they then read. */
export function author(given, operation) {
  const files = typeof given === 'string' ? { 'plan.md': given } : given;
  const [path, text] = Object.entries(files)[0];
  const context = contextOf(text, { kind: 'step', path, files });
  const change = operation(context, wholePlan(context).steps);
  const after = { ...files };
  for (const file of change.files ?? []) after[file.path] = applyEdits(files[file.path], file.edits);
  return { ...change, after, text: after[path] };
}
