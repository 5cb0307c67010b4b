const fill = (filler: string) => (match: string) => filler.repeat(match.length);

/** `<name>` and `<path/to file>`, but not the redirections in `sort <in >out` or `cmd <in 2>err`. */
const PLACEHOLDER = /(?<!<)<(?![\s<(&])[^<>"'\r\n]{1,60}(?<![\s&])(?:(?<! [12])>|>(?=\s|$))/g;
/** Bash, PowerShell and cmd each have their own mark for a line that goes on. */
const CONTINUATION = /(?<=[ \t])[\\`^][ \t]*(?:\r\n?|\n)[ \t]*/g;
/** As in `cd src\`, which does not go on. */
const CLOSING_BACKSLASH = /(?<=\w)\\(?=[\r\n]|$)/g;
/** The indentation and quote marks of the Markdown around a fence would keep a here-document from closing. */
const MARGIN = /[\r\n][ \t]*(?:>[ \t]*)*/g;

/** Turns a command as plans write it into one that Bash's grammar accepts. Every offset stays as it is. */
export function asBash(text: string): string {
  return text
    .replace(PLACEHOLDER, fill('_'))
    .replace(CONTINUATION, fill(' '))
    .replace(CLOSING_BACKSLASH, '_')
    .replace(MARGIN, fill('\n'));
}
