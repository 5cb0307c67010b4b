import type { Comparison } from '../../../shared/engine/compare-work';
import { isInside } from '../../node/disk/paths';
import { planAt } from '../../node/distinct-plans';
import { textAt } from '../../node/git/changes';
import { Project } from '../../node/project';
import { compareRecentWork, compareWithPlan } from '../../node/work';
import type { DocumentRef } from '../messages';
import type { Service, Session } from '../session';

interface WorkRequest {
  readonly document: DocumentRef;
  /** Unless the user asked, a plan whose work began long ago is not compared. */
  readonly isAsked: boolean;
  readonly since: string | undefined;
}

export const workServices = {
  /** Looks at the disk afresh. */
  async compareWork(
    session: Session,
    { document, isAsked, since }: WorkRequest,
  ): Promise<(Comparison & { root: string }) | undefined> {
    const { folders, trusted } = session.environment;
    const { file, text } = document;
    if (!file) throw new Error('Save the plan first.');
    // Agents keep plans outside the folder that they work in.
    const { input, root: own } = session.open(document);
    const root = input.workspace ? own : folders[0];
    session.close(document.uri);
    if (root === undefined) throw new Error('Open the folder that the plan is about.');
    const overlay = (other: string): string | undefined => (other === file ? text : undefined);
    const project = new Project(root, { siblings: folders, confined: !trusted, mayCallGit: trusted, overlay });
    const context = planAt(project, file);
    const comparison = await (isAsked
      ? compareWithPlan(project, context, since)
      : input.workspace && compareRecentWork(project, context));
    return comparison && { ...comparison, root };
  },

  async textBeforeWork(
    { environment }: Session,
    { root, since, path }: Record<'root' | 'since' | 'path', string>,
  ): Promise<string> {
    const isOurs =
      environment.trusted && /^[\da-f]+$/.test(since) && environment.folders.some((folder) => isInside(folder, root));
    return (isOurs && (await textAt(root, since, path))) || '';
  },
} satisfies Record<string, Service>;
