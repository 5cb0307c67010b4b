import type { Fix, PlanContext, Problem, Rule } from '../../../core/types';
import { lineAt, lineSpan } from '../../../document/lines';
import type { Element, Plan, Tag } from '../../../document/model';
import { around, textAt, trimmed, within } from '../../../base/spans';
import { idMaker } from './support/ids';
import { samplePlan } from './support/samples';
import { linesAfter, linesBefore, partsNamed, removal } from './support/tags';
import { wholePlan } from '../../../core/whole-plan';

export const misplacedTag: Rule = {
  id: 'step/misplaced-tag',
  severity: 'error',
  kinds: ['step'],
  summary: 'Intros, lists and criteria stand inside a block, and every closing tag has an opening one.',
  why: 'CVM skips whatever stands outside a block, and the lines above a closing tag that was never opened. Both usually mean that an opening tag was lost.',
  example: { bad: samplePlan().replace(/<block.*\n/, ''), good: samplePlan() },
  *check(context) {
    const { plan } = context;
    const runs = orphanRuns(plan);
    const explained = new Set(runs.map(({ close }) => close));
    if (runs.length > 0) yield* outsideBlocks(context, runs);
    for (const tag of plan.tagged.unmatched) if (!explained.has(tag)) yield neverOpened(plan, tag);
  },
};

/** Neighbouring elements outside any block: what is left of a block without its opening tag. */
interface Run {
  readonly first: Element;
  last: Element;
  close?: Tag;
}

function orphanRuns({ tagged }: Plan): Run[] {
  const runs: Run[] = [];
  const blockTagAfter = (element: Element, end: number): Tag | undefined =>
    within(tagged.tags, { start: element.end, end }).find(
      ({ name, hiddenIn, startsLine }) => name === 'block' && !hiddenIn && startsLine,
    );
  tagged.orphans.forEach((orphan, index) => {
    const previous = runs.at(-1);
    const continues = previous && orphan.name !== 'intro' && !blockTagAfter(previous.last, orphan.start);
    const run = continues ? previous : { first: orphan, last: orphan };
    if (!continues) runs.push(run);
    const next = blockTagAfter(orphan, tagged.orphans[index + 1]?.start ?? Infinity);
    Object.assign(run, { last: orphan, close: next?.closing ? next : undefined });
  });
  return runs;
}

function* outsideBlocks(context: PlanContext, runs: readonly Run[]): Iterable<Problem> {
  const { plan } = context;
  const { steps } = wholePlan(context);
  const newId = idMaker(steps);
  for (const { first, last, close } of runs) {
    const above = within(plan.passages, { start: previousTagEnd(plan, first.start), end: first.start });
    const heading = above.findLast(({ type, section }) => type === 'heading' && section.level > 1);
    const [, digits, title = ''] = /^(?:\D{0,8}(\d{1,2})\b)?(.*)/.exec(heading?.inline.text ?? '') ?? [];
    const opener = `<block id="${newId(digits ? Number(digits) : steps.length + 1, title)}">`;
    const edits = [linesBefore(plan, heading?.section.start ?? first.start, opener)];
    if (!close) edits.push(linesAfter(plan, last.end, '</block>'));
    yield {
      span: first.open,
      message: `This <${first.name}> stands outside any block, so CVM skips it. Open a <block id="…"> above it, or move it into one.`,
      fixes: [{ title: 'Make it a block', edits }],
    };
  }
}

function previousTagEnd({ tagged }: Plan, offset: number): number {
  return (
    tagged.tags.findLast((tag) => tag.end <= offset && !tag.hiddenIn && (tag.startsLine || tag.endsLine))?.end ?? 0
  );
}

function neverOpened(plan: Plan, tag: Tag): Problem {
  const block = around(plan.tagged.steps, tag.start);
  const siblings = tag.name === 'mission' ? plan.tagged.missions : block && partsNamed(block, tag.name);
  const start = tag.name === 'block' ? undefined : contentStart(plan, tag);
  const remove: Fix = { title: `Remove </${tag.name}>`, edits: [removal(plan, tag)] };
  const isSpare = start === undefined || (siblings?.length ?? 0) > 0;
  return {
    span: tag,
    message: `This </${tag.name}> closes nothing. ${isSpare ? 'Remove it, or move it to where it belongs' : `Add <${tag.name}> above its content`}.`,
    fixes: isSpare ? [remove] : [{ title: `Insert <${tag.name}>`, edits: [linesBefore(plan, start, `<${tag.name}>`)] }],
  };
}

/** The first line of what a closing tag seems to end: below the previous tag and any heading or date. */
function contentStart(plan: Plan, tag: Tag): number | undefined {
  const top = Math.max(previousTagEnd(plan, tag.start), plan.frontMatter?.end ?? 0);
  let start: number | undefined;
  for (let line = lineAt(plan, tag.start) - 1; line >= 0 && lineSpan(plan, line).start >= top; line--) {
    const whole = lineSpan(plan, line);
    const text = textAt(plan, trimmed(plan.text, whole.start, whole.end));
    if (/^(?:#|```|\*\*Date)/.test(text)) break;
    if (text) start = whole.start;
  }
  return start;
}
