import { BlockBuilder } from './blocks';
import { findComments } from './comments';
import { parseFrontMatter } from './front-matter';
import { type Layout, layoutOf } from './layout';
import { lineAt, lineEndOf, lineSpan } from './lines';
import type { Plan } from './model';
import { type Runs, Source } from './source';
import { buildTagged } from './tagged';
import { scanTags } from './tags';
import { findTasks } from './tasks';

/** What the next version of a plan can take over. */
const reusable = new WeakMap<Plan, { readonly runs: Runs; readonly layout: Layout }>();

/**
 * Never throws; a half-typed plan gives a partial model. Given the `previous` version of the same document,
 * unchanged passages keep their `Inline`, and with it whatever rules have derived from them.
 */
export function parsePlan(text: string, previous?: Plan): Plan {
  const earlier = previous && reusable.get(previous);
  const source = new Source(text, earlier?.runs);
  const frontMatter = parseFrontMatter(source);
  const firstLine = frontMatter ? lineAt(source, frontMatter.end) + 1 : 0;
  const bodyStart = lineSpan(source, firstLine).start;

  const layout = layoutOf(source, firstLine, earlier?.layout);
  const builder = new BlockBuilder(source, layout.shadow, bodyStart);
  for (const chunk of layout.chunks) builder.addChunk(chunk);
  const { root, sections, passages, items, tables, code } = builder;

  const comments = findComments(source, code, bodyStart);
  const headings = passages.filter(({ type }) => type === 'heading');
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
  reusable.set(plan, { runs: source.runs, layout });
  return plan;
}
