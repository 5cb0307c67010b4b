import { inlineCitations } from '../../../checks/citations/facts';
import { inlineCommandLines } from '../../../checks/shell/find';
import { perInline } from '../../../document/inline';
import type { Inline, Piece } from '../../../document/model';
import { piecesIn } from '../../../language/words';

/** A glob, or a file of a type that citations do not know. */
const OTHER_PATH =
  /^[\w.~@*{}<>-]{1,80}(?:\/[\w.@*{},<>-]{1,80}){0,12}\/[\w*{},<>-]{1,80}\.[\w*{},]{1,20}(?::[\d-]+)?$|^\/(?:etc|opt|var|usr|srv)\/|^[\w-]{1,80}\.(?:[ch]$|\w{1,8}:\d)/;
const C_FILE = /(?<![\w./-])[a-z][\w-]{1,60}\.[ch]\b(?!\.\w)/g;
/** A team's own tool, known by its shape: a program, then an option or a subcommand. */
const OTHER_COMMAND = /^(?:\$ )?(?:[A-Z_]+=\S+ )*[a-z.][\w./-]{1,60} (?:-{1,2}[a-z]|[a-z][\w:./-]*(?: |$))/;
const QUERY = /^(?:SELECT|SHOW|EXPLAIN|DESCRIBE) /i;
const STATEMENT = /^(?:if|for|return|const|let|var|new|import|await|throw|class|function|def|type|max|min|not) /;

/** The files and folders that a passage names. Whether they exist is for the workspace rules to say. */
export const filesIn: (inline: Inline) => readonly Piece[] = perInline((inline) => {
  const cited = inlineCitations(inline);
  const starts = new Set(cited.map(({ from }) => from));
  const others = [...inline.code.filter(({ text }) => OTHER_PATH.test(text)), ...piecesIn(inline.prose, C_FILE)];
  return [...cited, ...others.filter(({ from }) => !starts.has(from))];
});

export const commandsIn: (inline: Inline) => readonly Piece[] = perInline((inline) => {
  const known = inlineCommandLines(inline);
  const ends = new Set(known.map(({ to }) => to));
  const isCommand = (text: string): boolean => QUERY.test(text) || (OTHER_COMMAND.test(text) && !STATEMENT.test(text));
  return [...known, ...inline.code.filter(({ text, to }) => !ends.has(to) && isCommand(text))];
});
