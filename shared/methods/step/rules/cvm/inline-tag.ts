import type { Problem, Rule } from '../../../../core/types';
import { replace } from '../../../../base/edits';
import { lineAt, lineSpan } from '../../../../document/lines';
import type { Element, Plan, Span, Tag } from '../../../../document/model';
import { textAt, trimmed } from '../../../../base/spans';
import { CHECK, samplePlan } from '../support/samples';
import { elementsOf, indentAt } from '../support/tags';

export const inlineTag: Rule = {
  id: 'cvm/inline-tag',
  severity: 'error',
  kinds: ['step'],
  summary: 'Each tag starts a line, and a list starts on the line below its tag.',
  why: "CVM sees a tag only at the start of a line, and discards the rest of a list's opening line. A list written on one line therefore stays open and can take the next block's items. Only a mission or an intro may stand on one line with both its tags.",
  example: { bad: samplePlan().replace(`\n${CHECK}\n`, CHECK), good: samplePlan() },
  *check({ plan }) {
    for (const element of elementsOf(plan)) yield* report(plan, element.open, gapsOf(plan, element));
    for (const { open, close } of plan.tagged.steps) {
      for (const tag of close ? [open, close] : [open]) yield* report(plan, tag, gapBefore(plan, tag));
    }
  },
};

/** The white space at which a line has to be broken, with the tag that needs it. */
interface Gap extends Span {
  readonly tag: Tag;
}

function gapsOf(plan: Plan, { name, open, close, content }: Element): Gap[] {
  const line = lineAt(plan, open.start);
  const isProse = name === 'mission' || name === 'intro';
  const closesOnLine = close !== undefined && lineAt(plan, close.start) === line;
  const isReadInline = closesOnLine && (name === 'intro' || (name === 'mission' && close.endsLine));
  const opening = textAt(plan, { start: content.start, end: Math.min(content.end, lineSpan(plan, line).end) });
  const losesItem = !isProse && opening !== '' && !/^<!--.*-->$/.test(opening);
  return [
    ...gapBefore(plan, open),
    ...(losesItem ? [{ start: open.end, end: content.start, tag: open }] : []),
    ...(close && !isReadInline ? gapBefore(plan, close) : []),
  ];
}

function gapBefore(plan: Plan, tag: Tag): Gap[] {
  const line = lineSpan(plan, lineAt(plan, tag.start));
  if (tag.startsLine || plan.text.slice(line.start, tag.start).trim() === '') return [];
  return [{ start: trimmed(plan.text, line.start, tag.start).end, end: tag.start, tag }];
}

function* report(plan: Plan, open: Tag, gaps: readonly Gap[]): Iterable<Problem> {
  const [first] = gaps;
  if (!first) return;
  const { tag } = first;
  const name = `<${tag.closing ? '/' : ''}${tag.name}>`;
  const loss =
    first.start === tag.end ? `discards what follows ${name} on this line` : `sees ${name} only at the start of a line`;
  const edits = gaps.map((gap) => replace(plan, gap, `\n${indentAt(plan, open.start)}`));
  yield {
    span: tag,
    message: `CVM ${loss}. Put the tag on a line of its own.`,
    fixes: [{ title: 'Put the tag on its own line', edits, safe: true }],
  };
}
