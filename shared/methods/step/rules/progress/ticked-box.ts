import type { Fix, Rule } from '../../../../core/types';
import { isTicked } from '../../../../document/tasks';
import { progressPathOf } from '../../../../records/ticks/file';
import { baseName } from '../../../../base/paths';
import { progressOf } from '../../../../records/ticks/progress';
import type { Address } from '../../../../records/ticks/types';

const example = (mark: string): string =>
  `<block id="01-drop-fax">\n<success>\n- [${mark}] \`npm test\` exits 0\n- [ ] \`grep -r fax src\` → 0 matches\n</success>\n</block>\n`;

export const tickedBox: Rule = {
  id: 'progress/ticked-box',
  severity: 'warning',
  kinds: ['step'],
  summary: 'The criteria of a tagged plan stay unticked; their ticks belong in the progress file.',
  why: 'CVM drops a ticked criterion, so it is never checked, and rejects a plan in which one block has only ticked ones. Planwarden shows an `[x]` as done. In the editor, the quick fix records the tick in the progress file beside the plan and then clears the box. `--fix` leaves it alone.',
  example: { bad: example('x'), good: example(' ') },
  *check({ plan, path }) {
    if (!plan.tagged.steps.some(({ criteria }) => criteria.some(({ box }) => isTicked(box)))) return;
    const { steps } = progressOf({ plan, path, ownFiles: undefined });
    const count = steps.flatMap(({ criteria }) => criteria).filter(({ done }) => done).length;
    const name = progressPathOf(baseName(path));
    // No edits: the box is cleared only once the command has stored the tick.
    const move = (title: string, address?: Address): Fix => ({
      title,
      edits: [],
      command: { id: 'planwarden.moveTicks', arguments: [{ path, address }] },
    });
    for (const step of steps) {
      const effect = step.done ? 'CVM rejects a plan with a fully ticked block' : 'CVM drops a ticked criterion';
      for (const { entry, address, done } of step.criteria) {
        if (!done || !entry.box) continue;
        yield {
          span: { start: entry.box.offset - 1, end: entry.box.offset + 2 },
          message: `${effect}. Clear this box and keep the tick in ${name}.`,
          fixes: [
            move(`Move this tick to ${name}`, address),
            ...(count > 1 ? [move(`Move all ${count} ticks to ${name}`)] : []),
          ],
        };
      }
    }
  },
};
