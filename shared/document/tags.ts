import { inlineCodeTest } from './comments';
import type { Lined } from './lines';
import type { Code, Comment, Tag, TagName } from './model';
import { around } from '../base/spans';
import { TAG_PATTERN } from './tag-names';

const TAG = new RegExp(TAG_PATTERN, 'gi');

/** Finds plan tags in any letter case. Indentation does not hide a tag, since CVM trims each line. */
export function scanTags(source: Lined, code: readonly Code[], comments: readonly Comment[], from: number): Tag[] {
  const { text } = source;
  const inCodeSpan = inlineCodeTest(source);
  const tags: Tag[] = [];
  for (const match of text.matchAll(TAG)) {
    const start = match.index;
    const startsLine = isBlankTowards(text, start - 1, -1);
    if (start < from || (!startsLine && inCodeSpan(start))) continue;
    const end = start + match[0].length;
    tags.push({
      start,
      end,
      name: match[2]?.toLowerCase() as TagName,
      closing: match[1] === '/',
      attributes: match[3] ?? '',
      startsLine,
      endsLine: isBlankTowards(text, end, 1),
      hiddenIn: around(code, start)?.fenced ? 'fence' : around(comments, start) ? 'comment' : undefined,
    });
  }
  return tags;
}

function isBlankTowards(text: string, offset: number, direction: 1 | -1): boolean {
  while (text[offset] === ' ' || text[offset] === '\t') offset += direction;
  const next = text[offset];
  return next === '\n' || next === '\r' || next === '\uFEFF' || next === undefined;
}
