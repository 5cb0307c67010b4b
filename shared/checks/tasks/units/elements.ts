/** Tasks written as `<task>` elements. Markdown makes of these what it will, so they are read from the text. */

import { around, textAt, trimmed } from '../../../base/spans';
import type { Plan, Span } from '../../../document/model';
import { statusOf } from './marks';
import type { Found } from './types';

export interface Marked extends Span {
  readonly attributes: string;
  readonly content: Span;
}

/** The closed elements of one name in a span, outside fences and comments. Each opens a line or follows a tag. */
export function elementsIn(plan: Plan, name: string, span: Span = { start: 0, end: plan.text.length }): Marked[] {
  const found: Marked[] = [];
  let open: { start: number; end: number; attributes: string } | undefined;
  for (const match of textAt(plan, span).matchAll(new RegExp(`<(/?)${name}(\\s[^<>]{0,400})?>`, 'g'))) {
    const start = span.start + match.index;
    const end = start + match[0].length;
    if (around(plan.code, start)?.fenced || around(plan.comments, start)) continue;
    if (!match[1]) {
      const before = plan.text.slice(Math.max(0, start - 40), start);
      if (/(?:^|[\r\n>\uFEFF])[ \t]*$/.test(before)) open = { start, end, attributes: match[2] ?? '' };
    } else if (open) {
      found.push({ ...open, end, content: trimmed(plan.text, open.end, start) });
      open = undefined;
    }
  }
  return found;
}

export function elementTasks(plan: Plan): Found[] {
  return elementsIn(plan, 'task').map((element): Found => {
    const { start, end, attributes, content } = element;
    const field = (name: string): string | undefined => {
      const [inner] = elementsIn(plan, name, element);
      return new RegExp(`\\s${name}=["']([^"']*)`).exec(attributes)?.[1] ?? (inner && textAt(plan, inner.content));
    };
    const name = field('name') ?? field('title') ?? field('action') ?? textAt(plan, content);
    const title = /.*/.exec(name.slice(0, 200))?.[0] ?? '';
    return {
      form: 'element',
      start,
      end,
      id: field('id') ?? /^Task (\d[\w.]*)\b/i.exec(title)?.[1],
      title,
      state:
        statusOf(field('status') ?? (/\s(?:done|completed)=["']true/.test(attributes) ? 'done' : '')) ??
        statusOf(/^[✅✔✓☑]/u.exec(title)?.[0] ?? '') ??
        'open',
      section: undefined,
      dependencies: (field('depends_on') ?? field('depends'))?.match(/[\w.-]+/g) ?? [],
    };
  });
}
