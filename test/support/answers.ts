import { readinessOf } from '../../shared/engine/readiness';
import { analysisOf } from './rules';

/** The checklist's answers by id, after `line` is added as an item to the section `title`, which is made if need be. */
export function answersWith(kind, plan, title?, line?) {
  const heading = `## ${title}\n`;
  const text = title
    ? (plan.includes(heading) ? plan : `${plan}\n${heading}`).replace(heading, () => `${heading}\n* ${line}\n`)
    : plan;
  const { context, result } = analysisOf(text, { kind });
  return Object.fromEntries(readinessOf(context, result()).map((answer) => [answer.id, answer]));
}
