import fs from 'node:fs';
import path from 'node:path';
import { examine } from '../../../shared/engine/examine';
import { Checker } from '../../node/checker';
import { causeOf, readTextFile } from '../../node/disk/text-file';
import { Batches } from '../batches';
import type { DocumentRef, Progress } from '../messages';
import { reporting } from '../progress';
import { type Checked, checkDocument } from '../services/core';
import type { Session } from '../session';

export interface FilesToCheck {
  /** Absolute paths. Without them, every Markdown file in the workspace folders is checked. */
  readonly files?: readonly string[];
  /** Documents whose text differs from the disk's. */
  readonly unsaved: readonly DocumentRef[];
}

export interface CheckedFiles {
  readonly plans: Map<string, Checked>;
  /** Files and folders that could not be checked, with the cause. */
  readonly failures: Map<string, string>;
}

/** Keeps no analysis of a file once it is checked, so that memory does not grow with the workspace. */
export async function checkFiles(
  session: Session,
  job: FilesToCheck,
  report: (progress: Progress) => void,
): Promise<CheckedFiles> {
  const outcome: CheckedFiles = { plans: new Map(), failures: new Map() };
  // Once the session has seen them, a plan that cites an unsaved document reads its unsaved text.
  for (const document of job.unsaved) await checkDocument(session, document);
  const unsavedTexts = new Map(job.unsaved.map(({ file, text }) => [file, text]));

  const files = job.files?.filter(fs.existsSync) ?? workspaceMarkdown(session, outcome.failures);
  const batches = new Batches();
  for (const file of reporting(files, report)) {
    try {
      const checked = await checkPlan(session, batches, file, unsavedTexts.get(file) ?? readTextFile(file).text);
      if (checked) outcome.plans.set(file, checked);
    } catch (error) {
      outcome.failures.set(file, causeOf(error));
    }
  }
  return outcome;
}

async function checkPlan(session: Session, batches: Batches, file: string, text: string): Promise<Checked | undefined> {
  const project = session.projectFor(file);
  const analysis =
    project && (await new Checker(project, 'findings').analyse(examine(batches.inputFor(project, file, text))));
  return analysis?.context && { result: analysis.result(), root: project?.root, refusal: undefined };
}

function workspaceMarkdown(session: Session, failures: Map<string, string>): string[] {
  const files = session.environment.folders.flatMap((root) => {
    const onUnreadable = (folder: string, error: unknown): unknown =>
      failures.set(path.join(root, folder), causeOf(error));
    try {
      return session.projectFor(root)?.markdownIn(root, onUnreadable) ?? [];
    } catch (error) {
      onUnreadable('', error);
      return [];
    }
  });
  // One workspace folder may lie inside another.
  return [...new Set(files)];
}
