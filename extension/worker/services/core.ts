import { Refusal } from '../../../shared/core/limits';
import type { CheckResult } from '../../../shared/core/types';
import { checkoutAround, gitFolderOf } from '../../node/git/checkouts';
import type { DocumentRef } from '../messages';
import type { Service, Session } from '../session';

export interface Checked {
  readonly result: CheckResult;
  /** The absolute path that the result's paths are relative to. */
  readonly root: string | undefined;
  /** Set for a file past the limits; the result is then that of a file that is no plan. */
  readonly refusal: string | undefined;
}

export async function checkDocument(session: Session, document: DocumentRef): Promise<Checked> {
  try {
    const opened = await session.analyse(document);
    return { result: opened.result(), root: opened.root, refusal: undefined };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const detection = { kind: 'none', dialect: undefined, suggests: [], reason: `it is ${error.message}` } as const;
    const result = { path: document.name, ...detection, tasks: { total: 0, done: 0 }, skipped: [], findings: [] };
    return { result, root: undefined, refusal: error.message };
  }
}

export const coreServices = {
  /** `stale` lists the other documents whose findings this one's text has outdated. */
  async check(session: Session, document: DocumentRef): Promise<Checked & { stale: string[] }> {
    return { ...(await checkDocument(session, document)), stale: session.staleDocuments() };
  },

  close(session: Session, uri: string): string[] {
    session.close(uri);
    return session.staleDocuments();
  },

  filesChanged(session: Session, files: { changed: readonly string[]; addedOrRemoved: readonly string[] }): string[] {
    return session.filesChanged(files.changed, files.addedOrRemoved);
  },

  /** What needs watchers of its own: configured roots outside the workspace folders, and where git keeps each head. */
  placesToWatch(session: Session): { roots: string[]; gitFolders: string[] } {
    const { folders } = session.environment;
    const all = folders.flatMap((folder) => session.projectFor(folder)?.folders ?? []);
    const checkouts = new Set(all.flatMap((folder) => checkoutAround(folder) ?? []));
    return { roots: all.filter((root) => !folders.includes(root)), gitFolders: [...checkouts].map(gitFolderOf) };
  },
} satisfies Record<string, Service>;
