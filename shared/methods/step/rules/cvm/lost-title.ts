import { titleOn } from '../../cvm/title';
import type { Fix, Rule } from '../../../../core/types';
import { replace } from '../../../../base/edits';
import type { Passage, Plan } from '../../../../document/model';
import { placeholder } from '../../../../document/placeholders';
import { textAt } from '../../../../base/spans';
import { samplePlan } from '../support/samples';
import { blockSpan, linesAfter } from '../support/tags';
import type { PlanStep } from '../../../../core/steps';
import { wholePlan } from '../../../../core/whole-plan';

const titled = (heading: string): string => samplePlan().replace('<intro>', `${heading}\n<intro>`);
const NUMBERING = /^(?:(?:step|tddab|block)[ #-]{0,3})?\d+(?:\.\d+)* ?[:.)—–-]? ?/i;

export const lostTitle: Rule = {
  id: 'cvm/lost-title',
  severity: 'info',
  kinds: ['step'],
  summary: 'Each block has a heading of the form `## Step N: Title` or `## TDDAB-N: Title`.',
  why: "CVM uses the title in its prompts and as the subject of the step's commit. With any other heading the title is empty. CVM 1.2 reads only the TDDAB form; `planwarden compile` reads both.",
  example: { bad: titled('### Step 1 - Drop the fax'), good: titled('## Step 1: Drop the fax') },
  *check(context) {
    const { plan } = context;
    const { ownSteps, type } = wholePlan(context);
    for (const step of ownSteps) {
      const { heading, parts } = step.block;
      if (heading && titleOn(plan, heading) !== undefined) continue;
      const lead = `## ${type === 'step' ? 'Step ' : 'TDDAB-'}${step.number}: `;
      const attempt = heading && heading.start < (parts[0]?.start ?? Infinity) ? heading : undefined;
      yield {
        span: attempt ?? blockSpan(step.block),
        message: `CVM finds no title for this block, so its commit would have no subject. Give it the heading "${lead}Title".`,
        fixes: attempt?.section.underlined ? [] : [retitling(plan, step, attempt, lead)],
      };
    }
  },
};

function retitling(plan: Plan, { block }: PlanStep, heading: Passage | undefined, lead: string): Fix {
  const line = lead + ((heading && textAt(plan, heading).replace(NUMBERING, '')) || placeholder('a title'));
  return heading
    ? { title: 'Rewrite the heading', edits: [replace(plan, { start: heading.section.start, end: heading.end }, line)] }
    : { title: 'Insert a heading', edits: [linesAfter(plan, block.open.end, line)] };
}
