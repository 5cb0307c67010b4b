import { headingName, titleOf } from '../../document/headings';
import type { Plan } from '../../document/model';

/** Kinds of front matter field by which tools hand out work. Each counts once. */
const WORK_FIELDS = [
  /^(?:task|story|ticket|work[_-]?package|wp)[_-]?(?:id|key)$/,
  /^(?:sub[_-]?)?tasks$/,
  /^(?:dependencies|depends[_-]?on|blocked[_-]?by)$/,
  /^(?:\w+[_-])?files(?:[_-]\w+)?$/,
  /^(?:lane|wave|assignee|parallel)$/,
];

const TITLE = /^\W{0,4}(?:work package|tasks?\b ?(?:id)?:|(?:task|story|wp)[ -]?\d)/i;
const PIECE = /^\W{0,4}(?:(?:sub-?task|work package|task|step) [a-z]{0,2}\d|(?:t|wp)\d{2,3}\b)/i;
const TO_DO = /^(?:(?:sub ?)?tasks\b|steps$|implementation\b|detailed guidance|technical details)/;
const DONE_WHEN = /\b(?:(?:acceptance|success) criteria|definition of done|done when|test strategy)\b/;

/** One piece of work that is written out for whoever will do it: a work package, a story or a task of a backlog. */
export function isTaskFile(plan: Plan, path: string): boolean {
  const keys = [...(plan.frontMatter?.fields.keys() ?? [])];
  const fields = WORK_FIELDS.filter((field) => keys.some((key) => field.test(key))).length;
  const names = plan.sections.map(headingName);
  const title = (titleOf(plan) ?? plan.sections[0])?.heading?.inline.text ?? '';
  const pieces = [
    ...plan.sections.map(({ heading }) => heading),
    ...plan.tables.flatMap(({ rows }) => rows.map(({ cells }) => cells[0])),
  ].filter((words) => words && PIECE.test(words.inline.text)).length;
  const isHandedOut =
    Math.min(fields, 3) + Number(TITLE.test(title) || /(?:^|\/)(?:tasks|stories)(?:\/|\.md$)/i.test(path));
  const holdsWork =
    (pieces > 1 ? 2 : Number(names.some((name) => TO_DO.test(name)) || /^<task\b/m.test(plan.text))) +
    Number(names.some((name) => DONE_WHEN.test(name))) +
    Math.sign(plan.tasks.length);
  // A manual's page on how to do a task has numbered steps too.
  const isNamed = fields > 1 || TITLE.test(title) || /(?:^|\/)tasks\.md$/i.test(path);
  return isNamed && holdsWork > 0 && isHandedOut + holdsWork >= (pieces > 1 ? 3 : 4);
}
