import { listed } from '../../base/quote';
import type { UnitProgress } from '../../checks/criteria/progress';
import type { PlanStep } from '../../core/steps';
import type { PlanContext } from '../../core/types';
import { wholePlan } from '../../core/whole-plan';
import { positionAt, wholeLines } from '../../document/lines';
import type { Entry } from '../../document/model';
import { textUnder } from '../../methods/step/authoring/layout';
import { lastFailure, section, source, verifyLine } from './prompt';

export function stepPrompt(context: PlanContext, step: PlanStep, all: readonly UnitProgress[]): string {
  const { root, mission, steps } = wholePlan(context);
  const { file, block, id, title } = step;
  const criteria = all[step.position]?.criteria ?? [];
  const finished = all.filter(({ unit, done }) => done && unit.step !== step).map(({ unit }) => unit.id);
  const line = positionAt(file.plan, block.start).line;
  const isTestFirst = step.type === 'tddab';
  const sections = [
    `# Step ${step.position + 1} of ${steps.length}: ${title || id}`,
    `This is block ${id} of the plan in ${file.path}, line ${line}. Do this step and no other.` +
      (criteria.some(({ outdated }) => outdated)
        ? ' Its text has changed since it was worked on, so part of it may be done.'
        : '') +
      (finished.length > 0 ? ` Finished already: ${listed(finished)}.` : ''),
    ...section('Mission', mission && source(root.plan, mission.content)),
    ...section(
      'Context',
      [block.intro && source(file.plan, block.intro.content), notesOf(step)].filter(Boolean).join('\n\n'),
    ),
    ...section(
      isTestFirst ? 'Tests to write first, see fail, and then make pass' : 'Actions',
      block.work.map((entry, index) => itemOf(step, `${index + 1}.`, entry)).join('\n'),
    ),
    ...section(
      'Success criteria',
      block.criteria
        .map((entry, index) => itemOf(step, '-', entry, criteria[index] && lastFailure(criteria[index])))
        .join('\n'),
    ),
    ...section(
      'When you have finished',
      `Run \`${verifyLine(root.path, id)}\`. It lists the commands in the criteria; ` +
        'with `--yes` it runs them and records the evidence. Fix the cause of any failure and verify again. ' +
        'Tick no box in the plan, and report what is left for a person to judge.',
    ),
  ];
  return `${sections.join('\n\n')}\n`;
}

/** An entry as a list item, with any code or notes that stand under it. */
function itemOf({ file: { plan }, block }: PlanStep, marker: string, entry: Entry, note = ''): string {
  const words = source(plan, entry.words).replace(/\n\s*/g, ' ');
  const below = textUnder(plan, block, entry).replace(/\r\n?/g, '\n');
  const indent = ' '.repeat(Math.max(0, marker.length + 1 - below.search(/\S/)));
  return `${marker} ${words}${note}${below && `\n${below.replace(/^(?=.)/gm, indent)}`}`;
}

/** Whatever a block holds outside its heading and inner tags, such as sample code. */
function notesOf({ file: { plan }, block }: PlanStep): string {
  const heading = block.heading && wholeLines(plan, block.heading);
  const taken = [block.open, ...block.parts, ...(heading ? [heading] : [])].sort((a, b) => a.start - b.start);
  const end = block.close?.start ?? block.end;
  return taken
    .map((span, index) => source(plan, { start: span.end, end: taken[index + 1]?.start ?? end }).trim())
    .filter(Boolean)
    .join('\n\n');
}
