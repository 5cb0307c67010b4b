/** The work of a plan that has no boxes, rows or numbered headings. */

import { headingName } from '../../../document/headings';
import type { Plan, Section } from '../../../document/model';
import { headingSaysDone } from '../../lifecycle/done-heading';
import { fieldState, headingsOver, isNoWork, markedState, passagesOf, sectionState } from './marks';
import type { Found } from './types';

const LISTS_WORK = /^(?:\w+ )?(?:tasks|steps|changes|implementation(?: plan| order)?|plan of work)$/;
const LISTS_TASKS = /^(?:(?:implementation )?(?:tasks|steps)|plan of work|任务|步骤|aufgaben|schritte|tareas|pasos)$/;

export const listsWork = (section: Section): boolean => LISTS_WORK.test(headingName(section));

/** Paragraphs that open with a bold "Task 1", or else the numbered items or subheadings under "Steps" or "Tasks". */
export function plainTasks(plan: Plan): Found[] {
  const bold = plan.sections.flatMap(boldTasks);
  if (bold.length > 0) return bold;
  return plan.sections
    .filter((section) => section.level > 1 && !isNoWork(headingsOver(section)))
    .filter((section) => LISTS_TASKS.test(headingName(section)) && !headingsOver(section).slice(1).some(namesTasks))
    .flatMap((section) => {
      const items = numberedItems(section);
      return items.length > 0 ? items : section.children.flatMap(asTask);
    });
}

const namesTasks = ({ section }: { section: Section }): boolean => LISTS_TASKS.test(headingName(section));

function asTask(section: Section): Found | [] {
  const { start, end, heading } = section;
  if (!heading || isNoWork([heading])) return [];
  const state = sectionState(section) ?? 'open';
  return { form: 'heading', start, end, id: undefined, title: heading.inline.text, state, section };
}

function boldTasks(section: Section): Found[] {
  const openings = section.blocks.flatMap((block, index) => {
    if (block.type !== 'paragraph' || (block.inline.strong[0]?.from ?? Infinity) > 3) return [];
    const id = /^\W{0,3}Task (\d[\d.]{0,8}?)(?:[:.]| [—–-]) /.exec(block.inline.text)?.[1];
    return id === undefined ? [] : { id, index, block };
  });
  return openings.map(({ id, index, block: { start, end, inline } }, position): Found => {
    const blocks = section.blocks.slice(index + 1, openings[position + 1]?.index);
    const own = headingSaysDone(inline) ? 'done' : (markedState(inline) ?? fieldState(passagesOf(blocks)));
    const state = own ?? sectionState(section) ?? 'open';
    return { form: 'item', start, end: blocks.at(-1)?.end ?? end, id, title: inline.text, state, section };
  });
}

function numberedItems(section: Section): Found[] {
  const items = section.blocks.flatMap((block) => (block.type === 'list' && block.ordered ? block.items : []));
  return items.flatMap((item, index): Found | [] => {
    const words = item.lead?.inline;
    if (!words) return [];
    const own = headingSaysDone(words) ? 'done' : (markedState(words) ?? fieldState(passagesOf(item.blocks).slice(1)));
    // Code that is not indented ends the list, and the next number opens another.
    const end = items[index + 1]?.start ?? section.blocks.at(-1)?.end ?? item.end;
    const state = own ?? sectionState(section) ?? 'open';
    return { form: 'item', start: item.start, end, id: String(index + 1), title: words.text, state, section };
  });
}
