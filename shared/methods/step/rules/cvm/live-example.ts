import { firstDisagreement } from '../../cvm/disagreement';
import { readAsCvm } from '../../cvm/read';
import type { Fix, Rule } from '../../../../core/types';
import { insert } from '../../../../base/edits';
import { lineAt, linesIn, lineSpan } from '../../../../document/lines';
import type { Code, Plan, Span, Tag } from '../../../../document/model';
import { around, textAt, within } from '../../../../base/spans';
import { samplePlan } from '../support/samples';
import { indentAt } from '../support/tags';

const withExample = (example: string): string => samplePlan().replace('</block>', `${example}\n</block>`);

export const liveExample: Rule = {
  id: 'cvm/live-example',
  severity: 'error',
  kinds: ['step'],
  summary: 'No tag in a code fence or a comment is one that CVM would act on.',
  why: 'CVM knows nothing of Markdown. It takes any line that starts with a tag for part of the plan, so an example can replace an intro, end a block early or add blocks, and a commented-out block still runs. In a block quote the lines start with `>` and are safe. Examples that CVM passes over are not reported.',
  example: {
    bad: withExample('```xml\n<intro>An example.</intro>\n```'),
    good: withExample('> ```xml\n> <intro>An example.</intro>\n> ```'),
  },
  *check({ plan }) {
    const hidden = plan.tagged.tags.filter(({ hiddenIn, startsLine }) => hiddenIn && startsLine);
    if (hidden.length === 0) return;
    const reading = readAsCvm(plan.text);
    const isHarmless = firstDisagreement(plan, reading) === undefined;
    const reported = new Set<Span>();
    for (const tag of hidden) {
      const fence = tag.hiddenIn === 'fence' ? around(plan.code, tag.start) : undefined;
      const holder = fence ?? around(plan.comments, tag.start);
      if (!holder || reported.has(holder) || !reading.tagLines.has(lineAt(plan, tag.start))) continue;
      reported.add(holder);
      const name = `<${tag.closing ? '/' : ''}${tag.name}>`;
      if (fence?.closed === false) {
        yield {
          span: tag,
          message: `This ${name} stands in a code fence that is never closed. Close the fence above it.`,
        };
        continue;
      }
      yield {
        span: tag,
        message: `CVM acts on this ${name} although it stands in a ${fence ? 'code fence' : 'comment'}. Start such lines with "> ", or remove them.`,
        ...(isHarmless && { severity: 'warning' }),
        fixes: [fence ? quoteFence(plan, fence) : quoteTags(plan, within(hidden, holder))],
      };
    }
  },
};

function quoteFence(plan: Plan, fence: Code): Fix {
  const depth = indentAt(plan, fence.start).length;
  const edits = linesIn(plan, fence).map((part) => {
    const line = lineSpan(plan, lineAt(plan, part.start));
    const indent = Math.min(depth, indentAt(plan, line.start).length);
    return insert(plan, line.start + indent, textAt(plan, line).trim() ? '> ' : `${' '.repeat(depth - indent)}>`);
  });
  return { title: 'Put the example in a block quote', edits };
}

function quoteTags(plan: Plan, tags: readonly Tag[]): Fix {
  return { title: 'Hide the tags from CVM with "> "', edits: tags.map(({ start }) => insert(plan, start, '> ')) };
}
