import type { Kind } from '../../../shared/core/types';
import { insert, replace } from '../../../shared/base/edits';
import { lineAt, lineSpan } from '../../../shared/document/lines';
import type { Edit, FrontMatter, Plan, Span } from '../../../shared/document/model';
import { textAt } from '../../../shared/base/spans';

const KEY = 'planwarden';

/** The edits that write a kind into front matter, or with `undefined` take it out again. */
export function declareKind(plan: Plan, kind: Kind | undefined): Edit[] {
  const { frontMatter, text } = plan;
  const value = frontMatter?.fields.get(KEY);
  if (!kind) return frontMatter && value ? [replace(plan, declarationOf(plan, frontMatter, value), '')] : [];
  if (value) return [replace(plan, value, text[value.start - 1] === ':' ? ` ${kind}` : kind)];
  if (frontMatter) return [insert(plan, lineSpan(plan, lineAt(plan, frontMatter.end)).start, `${KEY}: ${kind}\n`)];
  if (text.startsWith('+++')) {
    throw new Error('This file has TOML front matter, which must stay first. Give its kind in .planwarden.json.');
  }
  return [insert(plan, 0, `---\n${KEY}: ${kind}\n---\n\n`)];
}

/** The field's line, or all of the front matter and the blank line after it if the field is all that it holds. */
function declarationOf(plan: Plan, frontMatter: FrontMatter, value: Span): Span {
  const lastLine = lineAt(plan, frontMatter.end);
  if (lastLine > 2) return throughLine(plan, lineAt(plan, value.start), lineAt(plan, value.start));
  const isBlankAfter = lastLine + 1 < plan.lineStarts.length && textAt(plan, lineSpan(plan, lastLine + 1)) === '';
  return throughLine(plan, 0, isBlankAfter ? lastLine + 1 : lastLine);
}

function throughLine({ lineStarts, text }: Plan, first: number, last: number): Span {
  return { start: lineStarts[first] ?? 0, end: lineStarts[last + 1] ?? text.length };
}
