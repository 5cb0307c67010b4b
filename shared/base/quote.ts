/** The plan's own words for a message, on one line and cut to a readable length. */
export function quote(text: string, limit = 60): string {
  const line = text
    .slice(0, limit * 4)
    .replace(/\s+/g, ' ')
    .trim();
  return `"${line.length > limit ? `${line.slice(0, limit - 1).trimEnd()}…` : line}"`;
}

/** "a", "a and b", "a, b and c". */
export function listed(words: readonly string[], conjunction = 'and'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`;
}

/** Like `counted`, but nothing for none. Evidence for a checklist is made of these. */
export const countOf = ({ length }: readonly unknown[], noun: string, tail = ''): string | undefined =>
  length > 0 ? counted(length, noun) + tail : undefined;

/** "1 plan", "2 plans". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
