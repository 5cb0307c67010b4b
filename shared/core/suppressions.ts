import { insert } from '../base/edits';
import { lineAt, lineSpan, wholeLines } from '../document/lines';
import type { Plan, Span } from '../document/model';
import { around, textAt, trimmed } from '../base/spans';
import { familyOf } from './severity';
import type { Finding, Fix } from './types';

const KEYWORD = 'planwarden-disable';
export const SCOPES: readonly string[] = ['-next-line', '-line', '-file', ''].map((scope) => KEYWORD + scope);

/** In lower case. */
interface Word extends Span {
  readonly text: string;
}

export interface Directive {
  readonly comment: Span;
  /** One of `SCOPES`, unless it is mistyped. */
  readonly keyword: Word;
  /** What stands in the place of rule ids. Only a comment without any means every rule. */
  readonly names: readonly Word[];
}

export function directivesOf(plan: Plan): Directive[] {
  return plan.comments.flatMap((comment) => {
    if (comment.value.slice(0, KEYWORD.length).toLowerCase() !== KEYWORD) return [];
    const source = textAt(plan, comment).slice(0, 2000);
    const from = source.search(/planwarden/i);
    const [list = ''] = source.slice(from).split(/\s--|-->/, 1);
    const [keyword, ...words] = [...list.matchAll(/[^\s,;:`'"()[\]]*[^\s,;:`'"()[\].]/g)].map(({ 0: text, index }) => {
      const start = comment.start + from + index;
      return { text: text.toLowerCase(), start, end: start + text.length };
    });
    // A plain word after the ids begins a reason.
    const reason = words.findIndex(({ text }, index) => index > 0 && !/\w[/-]./.test(text));
    return keyword ? { comment, keyword, names: reason < 0 ? words : words.slice(0, reason) } : [];
  });
}

/**
 * Whether a comment silences a rule at an offset. "Line" means the paragraph, item or cell, however it is wrapped.
 * Above a tag, a table or a code block, where a comment cannot stand inside, it means all of that.
 */
export function suppressionTest(plan: Plan): (rule: string, offset: number) => boolean {
  const directives = directivesOf(plan)
    .filter(({ keyword }) => SCOPES.includes(keyword.text))
    .map(({ comment, keyword, names }) => ({
      rules: names.map(({ text }) => text),
      span: reachOf(plan, comment, keyword.text.slice(KEYWORD.length)),
    }));
  return (rule, offset) =>
    directives.some(
      ({ rules, span }) =>
        offset >= span.start &&
        (offset < span.end || span.end === plan.text.length) &&
        (rules.length === 0 || rules.includes(rule) || rules.includes(familyOf(rule))),
    );
}

function reachOf(plan: Plan, comment: Span, scope: string): Span {
  if (scope === '-line') return wholeLines(plan, around(plan.passages, comment.start) ?? comment);
  if (scope !== '-next-line') return { start: 0, end: plan.text.length };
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
