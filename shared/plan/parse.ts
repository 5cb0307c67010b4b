import { BlockBuilder } from './blocks';
import { findComments } from './comments';
import { parseFrontMatter } from './front-matter';
import { lineAt, lineEndOf, lineSpan } from './lines';
import type { Plan } from './model';
import { shadowOf } from './shadow';
import { parseChunks } from './shapes';
import { type Inlines, Source } from './source';
import { textAt } from './spans';
import { buildTagged } from './tagged';
import { scanTags } from './tags';
import { findTasks } from './tasks';

const inlinesOf = new WeakMap<Plan, Inlines>();

/**
 * Never throws; a half-typed plan gives a partial model. Given the `previous` version of the same document,
 * unchanged passages keep their `Inline`, and with it whatever rules have derived from them.
 */
export function parsePlan(text: string, previous?: Plan): Plan {
  const source = new Source(text, previous && inlinesOf.get(previous));
  const frontMatter = parseFrontMatter(source);
  const firstLine = frontMatter ? lineAt(source, frontMatter.end) + 1 : 0;
  const bodyStart = lineSpan(source, firstLine).start;

  const shadow = source.lineStarts.map((_, line) =>
    line < firstLine ? '' : shadowOf(textAt(source, lineSpan(source, line))),
  );
  const builder = new BlockBuilder(source, shadow, bodyStart);
  for (const chunk of parseChunks(shadow)) builder.addChunk(chunk);
  const { root, sections, passages, items, tables, code } = builder;

  const comments = findComments(source, code, bodyStart);
  const headings = sections.flatMap((section) => section.heading ?? []);
  const tagged = buildTagged(scanTags(source, code, comments, bodyStart), { source, code, comments, headings });
  const plan: Plan = {
    text,
    eol: lineEndOf(text),
    lineStarts: source.lineStarts,
    frontMatter,
    root,
    sections,
    passages,
    items,
    tables,
    code,
    comments,
    tasks: findTasks(source, frontMatter, items, tagged.steps),
    tagged,
  };
  inlinesOf.set(plan, source.inlines);
  return plan;
}
