/** An ordinary task with what an agent that has not read the plan needs around it. */

import { baseName, folderOf, joinPath } from '../../base/paths';
import { listed } from '../../base/quote';
import { contains } from '../../base/spans';
import type { UnitProgress } from '../../checks/criteria/progress';
import type { Unit } from '../../checks/tasks/units';
import { elementsIn } from '../../checks/tasks/units/elements';
import type { PlanContext } from '../../core/types';
import { headingName, lineage, titleOf } from '../../document/headings';
import { positionAt, wholeLines } from '../../document/lines';
import type { Block, Plan, Section, Task } from '../../document/model';
import { lastFailure, section, source, verifyLine } from './prompt';

const GOAL = /^(?:goals?|objectives?|purpose|overview|summary|problem|context)\b/;
const RULES = /^(?:\w+ )?(?:constraints|conventions|ground rules|development approach|validation commands)$/;
const BESIDE = ['spec.md', 'requirements.md', 'proposal.md', 'design.md', 'plan.md'];
/** Background is cut here, between blocks. The task itself never is. */
const LONGEST_BACKGROUND = 3000;
const MOST_NAMED = 12;

export function taskPrompt(context: PlanContext, unit: Unit, all: readonly UnitProgress[]): string {
  const { plan, path, workspace } = context;
  const position = all.findIndex((each) => each.unit === unit);
  const criteria = all[position]?.criteria ?? [];
  const finished = all.filter((each) => each.done && each.unit !== unit).map((each) => each.unit.id);
  const beside = /^tasks\.md$/i.test(baseName(path)) ? BESIDE.map((name) => joinPath(folderOf(path), name)) : [];
  const papers = beside.filter((file) => workspace?.stat(file) === 'file');
  const others = all.map((each) => each.unit);
  const text = (from: Section | undefined): string => (from ? background(plan, from, others) : '');
  const rules = plan.sections.filter((each) => each.level <= 2 && RULES.test(headingName(each)));
  const sections = [
    `# Task ${position + 1} of ${all.length}${unit.form === 'heading' || unit.form === 'element' ? `: ${unit.title.replace(/^Task [\w.]+: /, '')}` : ''}`,
    [
      `This is task ${unit.id} of the plan in ${path}, line ${positionAt(plan, unit.start).line}. Do this task and no other.`,
      ...(finished.length > MOST_NAMED
        ? [`${finished.length} others are finished.`]
        : finished.length > 0
          ? [`Finished already: ${listed(finished)}.`]
          : []),
      ...(papers.length > 0 ? [`For its requirements and design, read ${listed(papers)}.`] : []),
    ].join(' '),
    ...section("The plan's goal", goalOf(plan, text)),
    ...rules.flatMap((each) => section(each.heading?.inline.text ?? '', text(each))),
    ...section('Where it stands', surroundings(plan, unit, text)),
    ...section('The task', ownText(plan, unit)),
    ...section('What the plan says of it elsewhere', text(describing(plan, unit))),
    ...section('What must hold', criteria.map((each) => `- ${each.text}${lastFailure(each)}`).join('\n')),
    ...section(
      'When you have finished',
      (criteria.length > 0
        ? `Run \`${verifyLine(path, unit.id)}\`. It lists the task's commands; with \`--yes\` it runs them and records the evidence. Fix the cause of any failure, and report what is left for a person to judge. Then mark`
        : 'Mark') + ` the task as done in the plan: ${howToMark(unit)}.`,
    ),
  ];
  return `${sections.join('\n\n')}\n`;
}

function howToMark({ form, boxes }: Unit): string {
  if (form === 'todo') return 'set its status to `completed`';
  if (form === 'element') return 'give its tag `status="done"`';
  if (boxes.length > 0) return `tick its ${boxes.length > 1 ? 'boxes' : 'box'}`;
  if (form === 'item') return 'put ✅ before its first word';
  return form === 'row' ? 'put ✅ in its status cell, or else before its words' : 'put ✅ at the end of its heading';
}

/** What a section says before its first task or subheading. */
function background(plan: Plan, { blocks }: Section, units: readonly Unit[]): string {
  const isWork = (block: Block): boolean => units.some(({ start, end }) => start < block.end && block.start < end);
  const said: string[] = [];
  let length = 0;
  for (const block of blocks) {
    if (isWork(block)) break;
    // A quoted line at the top tells which tool to use.
    if (block.type === 'break' || block.type === 'html' || (block.type === 'quote' && block === blocks[0])) continue;
    length += block.end - block.start;
    const isCut = length > LONGEST_BACKGROUND && said.length > 0;
    said.push(isCut ? `(It goes on in line ${positionAt(plan, block.start).line}.)` : source(plan, block));
    if (isCut) break;
  }
  return said.join('\n\n');
}

function goalOf(plan: Plan, text: (section: Section | undefined) => string): string {
  const [objective] = elementsIn(plan, 'objective');
  if (objective) return source(plan, objective.content);
  const [first] = plan.sections;
  const title = titleOf(plan) ?? (first?.level === 1 ? first : undefined);
  const opening = text(title ?? plan.root);
  const stated = /\bGoal\W{0,2}:/.test(opening)
    ? undefined
    : plan.sections.find((each) => each.level === 2 && GOAL.test(headingName(each)));
  const overview = plan.frontMatter?.fields.get('overview')?.value;
  return [title?.heading?.inline.text, overview, opening, text(stated)].filter(Boolean).join('\n\n');
}

/** The headings and tasks that it is a part of, with their own words. */
function surroundings(plan: Plan, unit: Unit, text: (section: Section) => string): string {
  const above = (unit.section ? lineage(unit.section) : []).filter((each) => each.level > 1 && !contains(unit, each));
  const parents = (task: Task | undefined): string[] =>
    task?.parent ? [...parents(task.parent), source(plan, task.parent)] : [];
  return [
    ...above.reverse().flatMap((each) => [`**${each.heading?.inline.text}**`, text(each)]),
    ...parents(unit.form === 'box' ? unit.boxes[0] : undefined).map((words) => `Part of: ${words}`),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function ownText(plan: Plan, unit: Unit): string {
  const table = unit.form === 'row' ? plan.tables.find((each) => contains(each, unit)) : undefined;
  const head = table ? source(plan, { start: table.start, end: wholeLines(plan, table.rows[0] ?? unit).start }) : '';
  return (head + source(plan, wholeLines(plan, unit))).trimEnd().replace(/\n+-{3,}$/, '');
}

/** "Stage B: …" in a list of progress is described under the heading "Stage B". */
function describing(plan: Plan, { form, title }: Unit): Section | undefined {
  const nameIn = (words: string): string | undefined =>
    /^(?:Stage|Phase|Step|Milestone|Task) [\w.]*\w/.exec(words)?.[0];
  const name = form === 'heading' ? undefined : nameIn(title);
  return name === undefined
    ? undefined
    : plan.sections.find(({ heading }) => nameIn(heading?.inline.text ?? '') === name);
}
