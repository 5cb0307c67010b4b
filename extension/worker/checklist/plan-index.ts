import fs from 'node:fs';
import path from 'node:path';
import { examine } from '../../../shared/engine/examine';
import type { Detection, Finding, PlanContext, Skipped } from '../../../shared/core/types';
import { isMarkdownPath } from '../../../shared/base/paths';
import { progressOf } from '../../../shared/records/ticks/progress';
import type { Progress } from '../../../shared/view/protocol/rows';
import { Checker } from '../../node/checker';
import { isInside } from '../../node/disk/paths';
import { causeOf, readTextFile } from '../../node/disk/text-file';
import { outdatesProject } from '../../node/project-files';
import { Batches } from '../batches';
import { Dependencies } from '../dependencies';
import type { Environment, Progress as Passed } from '../messages';
import { reporting } from '../progress';
import { Session } from '../session';
import { wholePlan } from '../../../shared/core/whole-plan';

/** Paths are absolute. */
export interface IndexUpdate {
  readonly changed: readonly string[];
  readonly addedOrRemoved: readonly string[];
  /** The text of each document that differs from its file. */
  readonly unsaved: ReadonlyMap<string, string>;
}

export interface PlanSummary {
  readonly file: string;
  readonly detection: Detection;
  /** This file's tasks, or in a tagged plan its steps. */
  readonly progress: Progress;
  readonly findings: readonly Pick<Finding, 'rule' | 'severity'>[];
  readonly skipped: readonly Skipped[];
  /** For the index of a plan in several files: the others, in order. */
  readonly parts: readonly string[];
}

export interface Indexed {
  readonly plans: readonly PlanSummary[];
  /** Files and folders that could not be read, with the cause. */
  readonly failures: ReadonlyMap<string, string>;
  /** How many files this update had to read. */
  readonly read: number;
}

type Report = (progress: Passed) => void;

interface Entry {
  readonly plan?: {
    readonly summary: PlanSummary;
    readonly dependencies: Dependencies;
    /** The index of a plan in several files, or else the file itself. */
    readonly root: string;
  };
  readonly failure?: string;
}

/** Past this many changes at once, checking every plan is quicker than asking each whether it is affected. */
const MANY_CHANGES = 200;

/** A summary of every plan in the workspace. After the first scan it reads only the files that a change concerns. */
export class PlanIndex {
  private readonly entries = new Map<string, Entry>();
  private readonly unreadable = new Map<string, string>();
  private files: readonly string[] | undefined;
  private readonly session: Session;
  private latest: Promise<unknown> = Promise.resolve();

  constructor(private readonly environment: Environment) {
    this.session = new Session(environment);
  }

  /** Updates take turns, so that none stores what a later one has outdated. */
  update(update: IndexUpdate, report: Report = () => undefined): Promise<Indexed> {
    const indexed = this.latest.then(() => this.apply(update, report));
    this.latest = indexed.catch(() => undefined);
    return indexed;
  }

  private async apply(update: IndexUpdate, report: Report): Promise<Indexed> {
    this.forget(update);
    const files = (this.files ??= this.walk());
    const unread = files.filter((file) => !this.entries.has(file));
    const batches = new Batches();
    for (const file of reporting(unread, report))
      this.entries.set(file, await this.read(batches, file, update.unsaved.get(file)));

    const failures = new Map(this.unreadable);
    const plans = files.flatMap((file) => {
      const { plan, failure } = this.entries.get(file) ?? {};
      if (failure) failures.set(file, failure);
      return plan?.summary ?? [];
    });
    return { plans, failures, read: unread.length };
  }

  /** Lists names only, which is quick. */
  private walk(): string[] {
    this.unreadable.clear();
    const markdownIn = (root: string): string[] =>
      this.session
        .projectFor(root)
        ?.markdownIn(root, (folder, error) => this.unreadable.set(path.join(root, folder), causeOf(error))) ?? [];
    return [...new Set(this.environment.folders.flatMap(markdownIn))];
  }

  private forget({ changed, addedOrRemoved }: IndexUpdate): void {
    const touched = [...changed, ...addedOrRemoved];
    const isWatched = (file: string): boolean => this.session.projectFor(file)?.ignores(file) === false;
    const settingsChanged = touched.some(outdatesProject);
    const sources = addedOrRemoved.filter(isWatched);
    // A folder that is made, moved or deleted is reported without its files.
    const folders =
      sources.length > MANY_CHANGES ? this.environment.folders : sources.filter((file) => this.mayBeFolder(file));
    const affectsAllPlans = folders.length > 0 || touched.length > MANY_CHANGES;

    const outdated = new Set(touched);
    for (const [file, { plan }] of this.entries) {
      const isOutdated = plan
        ? affectsAllPlans ||
          touched.some((other) => plan.dependencies.has(other)) ||
          (sources.length > 0 && missesSomething(plan.summary))
        : folders.some((folder) => isInside(folder, file));
      if (isOutdated || settingsChanged) outdated.add(file);
    }
    // What the parts of a plan share is noted only for the one that asked first.
    const roots = new Set([...outdated].map((file) => this.entries.get(file)?.plan?.root));
    for (const [file, { plan }] of this.entries)
      if (outdated.has(file) || (plan && roots.has(plan.root))) this.entries.delete(file);

    if (settingsChanged || folders.length > 0 || sources.some(isMarkdownPath)) this.files = undefined;
    this.session.filesChanged(changed, addedOrRemoved);
    // The session knows of no plan here that cites an ignored file.
    for (const folder of addedOrRemoved.length > 0 ? this.environment.folders : [])
      this.session.projectFor(folder)?.workspace.forgetPlaces(addedOrRemoved);
  }

  private mayBeFolder(file: string): boolean {
    try {
      return fs.statSync(file).isDirectory();
    } catch {
      return path.extname(file) === '' || (this.files ?? []).some((known) => known.startsWith(file + path.sep));
    }
  }

  private async read(batches: Batches, file: string, unsaved: string | undefined): Promise<Entry> {
    const project = this.session.projectFor(file);
    if (!project) return {};
    try {
      const input = batches.inputFor(project, file, unsaved ?? readTextFile(file).text);
      const dependencies = new Dependencies(project.root);
      const workspace = dependencies.track(input.workspace);
      const { context, detection, result } = await new Checker(project, 'findings').analyse(
        examine({ ...input, workspace, ownFiles: workspace }),
      );
      if (!context) return {};
      const findings = result().findings.map(({ rule, severity }) => ({ rule, severity }));
      const parts = partsOf(context).map((part) => path.join(project.root, part));
      return {
        plan: {
          summary: { file, detection, progress: tally(context), findings, skipped: result().skipped, parts },
          dependencies,
          root: path.join(project.root, context.method.isTagged ? wholePlan(context).root.path : context.path),
        },
      };
    } catch (error) {
      return fs.existsSync(file) ? { failure: causeOf(error) } : {};
    }
  }
}

/** A rule may have searched the whole workspace for it, so any new file could be the one. */
function missesSomething({ findings, skipped }: PlanSummary): boolean {
  return findings.some(({ rule }) => rule.startsWith('workspace/')) || skipped.some(({ extent }) => extent !== 'whole');
}

function tally(context: PlanContext): Progress {
  const units: readonly { done: boolean }[] = context.method.isTagged ? progressOf(context).steps : context.plan.tasks;
  return { done: units.filter(({ done }) => done).length, total: units.length };
}

function partsOf(context: PlanContext): string[] {
  const whole = context.method.isTagged ? wholePlan(context) : undefined;
  return whole?.role === 'index' ? whole.files.slice(1).map((part) => part.path) : [];
}
