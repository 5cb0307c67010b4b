/** Tasks written as headings. */

import { within } from '../../../base/spans';
import { lineage } from '../../../document/headings';
import { perInline } from '../../../document/inline';
import type { Plan, Section } from '../../../document/model';
import { NUMBER, PREFIXED_ID } from '../facts/ids';
import { headingsOver, isNoWork, markedState, sectionState } from './marks';
import { listsWork } from './plain';
import type { Found } from './types';

/** A `task` is one by its name. Steps and stages are the units only of a plan that has nothing finer. */
export type Rank = 'task' | 'step' | 'stage';

const ID = String.raw`#?(${PREFIXED_ID}|${NUMBER}|[A-Z])(?=$|[\s:：.)\]—–])`;
const opening = (words: string): RegExp =>
  new RegExp(String.raw`^[^\p{L}\p{N}]{0,6}(?:\[?[A-Z]{4,9}[\]:] )?${words}`, 'u');
const FORMS: readonly (readonly [Rank | 'number', RegExp])[] = [
  [
    'task',
    opening(`(?:(?:Sub-?t|[Tt])ask|TASK|Aufgabe|Tarea|Tarefa|Tâche|Taak|Zadanie|Задача|任务|任務|タスク|작업) ?${ID}`),
  ],
  ['task', opening(String.raw`((?:T|TASK|WP)-?\d[\w.]{0,8}?)(?=$|[:：]|\.? )`)],
  ['step', opening(`(?:Step|STEP|Schritt|Paso|Passo|Étape|Stap|Krok|Шаг|步骤|ステップ|단계) ?${ID}`)],
  ['stage', opening(`(?:(?:Phase|PHASE|Stage|Milestone|PR|Commit|Fase|Этап) |阶段 ?|フェーズ ?)${ID}`)],
  ['number', opening(String.raw`(${NUMBER})[.):]? `)],
];

const formOf = perInline(({ text }) => {
  for (const [rank, pattern] of FORMS) {
    const id = pattern.exec(text)?.[1];
    if (id) return { rank, id };
  }
  return undefined;
});

/** The innermost headings of a rank. `named` has the ids of the headings that are known to be tasks. */
export function headingTasks(plan: Plan, rank: Rank, named: ReadonlyMap<number, string>): Found[] {
  const idOf = (section: Section): string | undefined => {
    const { heading, parent, level } = section;
    if (!heading || !parent || (level === 1 && parent.children.length === 1)) return undefined;
    const form = formOf(heading.inline);
    if (rank === 'task') return named.get(heading.start) ?? (form?.rank === rank ? form.id : undefined);
    const isStep = rank === 'step' && form?.rank === 'number' && parent.level > 1 && listsWork(parent);
    return (isStep || form?.rank === rank) && !isNoWork(headingsOver(parent)) ? form?.id : undefined;
  };
  const sections = plan.sections.filter(idOf);
  return sections.flatMap((section, index): Found[] => {
    const { start, end, heading } = section;
    if (!heading || (sections[index + 1]?.start ?? end) < end) return [];
    const boxes = within(plan.tasks, section).filter(({ item }) => item && !item.box?.optional);
    const isDone =
      boxes.some(({ done }) => done) && boxes.every(({ done, inline }) => done || markedState(inline) === 'cancelled');
    const state = isDone ? 'done' : (sectionState(section) ?? 'open');
    const partOf = lineage(section).flatMap((above) => (above === section ? [] : (idOf(above) ?? [])));
    return [{ form: 'heading', start, end, id: idOf(section), title: heading.inline.text, state, section, partOf }];
  });
}
