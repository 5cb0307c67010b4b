import { lineAt, type Lined, lineSpan } from './lines';
import type { Code, Comment } from './model';
import { around } from '../base/spans';

/** Tells whether offsets, asked in rising order, lie in a code span of their line. Linear in all. */
export function inlineCodeTest(source: Lined): (offset: number) => boolean {
  let done = 0;
  let openTicks = 0;
  return (offset) => {
    const line = lineSpan(source, lineAt(source, offset));
    if (done < line.start) [done, openTicks] = [line.start, 0];
    for (const [run] of source.text.slice(done, offset).matchAll(/`+/g)) {
      if (openTicks === 0) openTicks = run.length;
      else if (openTicks === run.length) openTicks = 0;
    }
    done = offset;
    return openTicks > 0;
  };
}

export function findComments(source: Lined, code: readonly Code[], from: number): Comment[] {
  const { text } = source;
  const inCodeSpan = inlineCodeTest(source);
  const comments: Comment[] = [];
  for (let start = text.indexOf('<!--', from); start >= 0; start = text.indexOf('<!--', from)) {
    from = start + 4;
    if (around(code, start) || inCodeSpan(start)) continue;
    const close = text.indexOf('-->', start + 2);
    if (close < 0) break;
    from = close + 3;
    comments.push({ start, end: from, value: text.slice(start + 4, close).trim() });
  }
  return comments;
}
