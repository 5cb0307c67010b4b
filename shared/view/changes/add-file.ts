import type { Action } from '../../core/work';
import type { Edit, Plan } from '../../document/model';
import { insert } from '../../base/edits';
import { code } from '../../base/markdown';
import { trimmed } from '../../base/spans';
import { lineAt, lineSpan } from '../../document/lines';

/** It is marked as done, so that the files in it are no work for `next` and no promise for `check`. */
const HEADING = 'Other changes (done)';
const TAGS: Readonly<Record<Action, string>> = {
  create: 'new',
  edit: 'modified',
  delete: 'deleted',
  move: 'moved here',
};

/** Lists a file that the work changed in a section at the plan's end. Undefined where an open block would swallow it. */
export function addFile(plan: Plan, path: string, action: Action): Edit[] | undefined {
  const words = `${code(path)} (${TAGS[action]})`;
  const section = plan.sections.findLast(({ heading }) => heading?.inline.text === HEADING);
  const list = section?.blocks.findLast((block) => block.type === 'list');
  if (list?.items.some(({ lead }) => lead?.inline.code[0]?.text === path)) return [];
  const last = trimmed(plan.text, 0, (list ?? section ?? { end: plan.text.length }).end).end;
  const { tagged, comments } = plan;
  const isOpen =
    plan.code.at(-1)?.closed === false ||
    tagged.steps.some(({ close }) => !close) ||
    (comments.at(-1)?.end === last && !plan.text.endsWith('-->', last));
  if (!section && isOpen) return undefined;
  const marker = list && !list.ordered ? list.items.at(-1)?.marker : '-';
  const lead = list ? '\n' : section ? '\n\n' : `\n\n## ${HEADING}\n\n`;
  return [insert(plan, lineSpan(plan, lineAt(plan, Math.max(0, last - 1))).end, `${lead}${marker} ${words}`)];
}
