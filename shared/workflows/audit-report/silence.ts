/** Text to insert on a finding's first line. The column starts at 1. */
export interface Insertion {
  readonly column: number;
  readonly text: string;
}

/** After these, the line may have begun in JSX text, a template or a comment, where `//` would be shown or lost. */
const LEAVES_TEXT = /[`{}<]|(?<!=)>|\*\//;
/** A comment that speaks of the next line must stay next to it. */
const DIRECTIVE = /-next-line|@ts-|-ignore/;

/** The comment that silences a rule in code: on a line of its own where that is safe, else before the finding. */
export function silencingComment(rule: string, column: number, line: string, lineAbove: string): Insertion | undefined {
  // Beside a JSX element, a comment of either kind may be text.
  if (line[column - 1] === '<') return undefined;
  const before = line.slice(0, column - 1);
  if (LEAVES_TEXT.test(before) || DIRECTIVE.test(lineAbove))
    return { column, text: `/* planwarden-disable-line ${rule} */ ` };
  return { column: 1, text: `${/^\s*/.exec(before)?.[0]}// planwarden-disable-next-line ${rule}\n` };
}
