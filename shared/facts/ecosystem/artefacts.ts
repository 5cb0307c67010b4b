import { perInline } from '../../plan/inline';
import type { Inline, Piece } from '../../plan/model';

const FILE_NAME = /(?:[\w*}\]]\.[a-z][a-z\d]{0,9}|(?:^|[\\/])(?:\.\w+|[A-Z][a-z]+file|CODEOWNERS))(?:[:#]\S{1,40})?$/;

/** Names a file, or a folder by its path. Whether it exists is for the workspace rules to say. */
export const filesIn: (inline: Inline) => readonly Piece[] = perInline((inline) =>
  inline.code.filter(({ text }) => text.length < 300 && FILE_NAME.test(text)),
);

export const commandsIn: (inline: Inline) => readonly Piece[] = perInline((inline) =>
  inline.code.filter(({ text }) => /^[a-z.][\w./-]* \S/.test(text)),
);
