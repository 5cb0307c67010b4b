import type { PlanContext } from '../../../../core/types';
import type { Span } from '../../../../document/model';
import { around } from '../../../../base/spans';
import { readCriterion } from '../../../../checks/criteria/read';
import { visible } from '../../../../checks/criteria/report';
import { stepNameAt } from './navigation';
import { plain } from './outline';
import { TAG_HELP } from './tags';
import { wholePlan } from '../../../../core/whole-plan';

export interface Hover {
  readonly span: Span;
  /** Our own Markdown. */
  readonly help?: string;
  /** These hold the plan's words, so they must be shown as text. */
  readonly title?: string;
  readonly paragraphs?: readonly string[];
  readonly commands?: readonly string[];
}

const LONGEST_INTRO = 400;

export function hoverAt(context: PlanContext, offset: number, posixShell: boolean): Hover | undefined {
  const { plan } = context;
  const named = stepNameAt(context, offset);
  if (named) {
    const { number, title, id, block, file } = named.step;
    const intro = block.intro?.content.inline.text ?? '';
    const place = file === wholePlan(context).current ? id : `${id} in ${file.path}`;
    const summary = intro.length > LONGEST_INTRO ? `${intro.slice(0, LONGEST_INTRO)}…` : intro;
    return { span: named.span, title: `Step ${number}: ${title || id}`, paragraphs: [place, summary].filter(Boolean) };
  }
  const tag = around(plan.tagged.tags, offset);
  if (tag && !tag.hiddenIn) return { span: plain(tag), help: TAG_HELP[tag.name].summary };
  const criterion = around(around(plan.tagged.steps, offset)?.criteria ?? [], offset);
  if (!criterion) return undefined;
  const { checks, forPerson } = readCriterion(plan, criterion.words, posixShell);
  return {
    span: plain(criterion),
    title: forPerson ? 'For a person to judge' : 'Verify Step can prove this',
    paragraphs: [...(forPerson ? [forPerson] : []), ...(checks.length > 0 ? ['It runs:'] : [])],
    commands: checks.map(({ command }) => visible(command)),
  };
}
