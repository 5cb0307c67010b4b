import { insert } from '../base/edits';
import { lineAt, lineSpan, wholeLines } from '../document/lines';
import type { Plan, Span } from '../document/model';
import { around, textAt, trimmed } from '../base/spans';
import { covers, type Directive, KEYWORD, readDirective, type Scope } from './directives';
import type { Finding, Fix } from './types';

export function directivesOf(plan: Plan): (Directive & { readonly comment: Span })[] {
  return plan.comments.flatMap((comment) => {
    if (comment.value.slice(0, KEYWORD.length).toLowerCase() !== KEYWORD) return [];
    const source = textAt(plan, comment);
    const from = source.search(/planwarden/i);
    const directive = readDirective(source.slice(from), comment.start + from);
    return directive ? { comment, ...directive } : [];
  });
}

/**
 * Whether a comment silences a rule at an offset. "Line" means the paragraph, item or cell, however it is wrapped.
 * Above a tag, a table or a code block, where a comment cannot stand inside, it means all of that.
 */
export function suppressionTest(plan: Plan): (rule: string, offset: number) => boolean {
  const directives = directivesOf(plan).flatMap((directive) =>
    directive.scope ? { directive, span: reachOf(plan, directive.comment, directive.scope) } : [],
  );
  return (rule, offset) =>
    directives.some(
      ({ directive, span }) =>
        offset >= span.start && (offset < span.end || span.end === plan.text.length) && covers(directive, rule),
    );
}

function reachOf(plan: Plan, comment: Span, scope: Scope): Span {
  if (scope === 'line') return wholeLines(plan, around(plan.passages, comment.start) ?? comment);
  if (scope === 'file') return { start: 0, end: plan.text.length };
  const skipBlank = (offset: number): number => trimmed(plan.text, offset, plan.text.length).start;
  let next = skipBlank(comment.end);
  for (let other = around(plan.comments, next); other; other = around(plan.comments, next)) next = skipBlank(other.end);
  const line = lineSpan(plan, lineAt(plan, next));
  return wholeLines(
    plan,
    enclosure(plan, next) ?? around(plan.passages, trimmed(plan.text, next, line.end).end - 1) ?? line,
  );
}

/** What a comment must not be written into: CVM would compile or reject it, and code would show it. */
function enclosure({ tagged, code, tables }: Plan, offset: number): Span | undefined {
  const elements = [
    ...tagged.missions,
    ...tagged.files,
    ...tagged.orphans,
    ...(around(tagged.steps, offset)?.parts ?? []),
  ];
  const table = around(tables, offset);
  return (
    elements.find(({ start, end }) => start <= offset && offset < end) ??
    around(code, offset) ??
    (table?.start === offset ? table : undefined)
  );
}

/** The quick fixes that silence a finding: here, and in the whole file. */
export function disableFixes(plan: Plan, { rule, span }: Pick<Finding, 'rule' | 'span'>): Fix[] {
  const forFile: Fix = {
    title: `Disable ${rule} for this file`,
    edits: [ownLine(plan, plan.root.bodyStart, `<!-- planwarden-disable-file ${rule} -->`)],
  };
  if (span.start < plan.root.bodyStart) return [forFile];
  const enclosed = enclosure(plan, span.start);
  const line = lineSpan(plan, lineAt(plan, span.start));
  const row =
    around(around(plan.tables, span.start)?.rows ?? [], span.start) ?? around(plan.tables, span.start)?.header;
  const passage = enclosed
    ? undefined
    : (row?.cells.at(-1) ??
      around(plan.passages, Math.max(span.start, trimmed(plan.text, line.start, line.end).end - 1)));
  const edit =
    passage && passage.type !== 'heading'
      ? insert(plan, passage.end, ` <!-- planwarden-disable-line ${rule} -->`)
      : ownLine(plan, (enclosed ?? passage ?? span).start, `<!-- planwarden-disable-next-line ${rule} -->`);
  return [{ title: `Disable ${rule} ${enclosed ? 'here' : 'for this line'}`, edits: [edit] }, forFile];
}

function ownLine(plan: Plan, offset: number, comment: string): Fix['edits'][number] {
  // Front matter that ends the file has no line after it.
  if (offset === plan.frontMatter?.end) return insert(plan, offset, `\n${comment}\n`);
  const line = lineSpan(plan, lineAt(plan, offset));
  const indent = /^[ \t]*/.exec(plan.text.slice(line.start, offset))?.[0] ?? '';
  return insert(plan, line.start, `${indent}${comment}\n`);
}
