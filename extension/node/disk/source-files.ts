import path from 'node:path';
import { Refusal } from '../../../shared/core/limits';
import { isAuditInput, MAX_SOURCE_LENGTH, reasonToSkipPath } from '../../../shared/code/audit/selection';
import type { SourceText } from '../../../shared/code/audit/types';
import { isInside, relativePath } from './paths';
import { readTextFile } from './text-file';
import { walkFiles } from './walk';

/** Syntax trees take some twenty times the room of their text, and all are held at once. */
const MAX_TOTAL_LENGTH = 50_000_000;

export interface SourceFileOptions {
  /** The text of a file that is open with unsaved changes. */
  readonly unsaved?: (absolutePath: string) => string | undefined;
  readonly onUnreadable?: (path: string, error: unknown) => void;
  readonly mayCallGit?: boolean;
}

/**
 * The input of `auditSource` for a folder: what git would not ignore, with paths relative to `root`. A file that its
 * name rules out is listed without being read. Throws a `Refusal` when there is too much code.
 */
export function collectSourceFiles(root: string, folder: string, options: SourceFileOptions = {}): SourceText[] {
  const base = isInside(root, folder) ? root : folder;
  const from = relativePath(base, folder);
  let total = 0;
  const { onUnreadable, mayCallGit } = options;
  return walkFiles(base, { from, accept: isAuditInput, onUnreadable, mayCallGit }).flatMap((found) => {
    const file = path.join(base, found);
    const name = relativePath(root, file);
    const text = reasonToSkipPath(relativePath(folder, file)) ? '' : read(file, name, options);
    if (text === undefined) return [];
    if (text.length <= MAX_SOURCE_LENGTH) total += text.length;
    if (total > MAX_TOTAL_LENGTH) {
      throw new Refusal(`too much code: the limit is ${MAX_TOTAL_LENGTH / 1e6} MB; name a smaller folder`);
    }
    return [{ path: name, text }];
  });
}

function read(file: string, name: string, { unsaved, onUnreadable }: SourceFileOptions): string | undefined {
  try {
    return unsaved?.(file) ?? readTextFile(file).text;
  } catch (error) {
    // Binary or huge, such as a video segment named .ts: not source code.
    if (!(error instanceof Refusal)) onUnreadable?.(name, error);
    return undefined;
  }
}
