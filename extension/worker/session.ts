import path from 'node:path';
import type { Analysis } from '../../shared/engine/check';
import { type CheckInput, examine, type Examined } from '../../shared/engine/examine';
import type { Plan } from '../../shared/document/model';
import { Checker } from '../node/checker';
import { rootInWorktree } from '../node/git/checkouts';
import { DiskWorkspace } from '../node/disk/disk-workspace';
import { isInside, relativePath, within } from '../node/disk/paths';
import { Project } from '../node/project';
import { outdatesProject } from '../node/project-files';
import type { DocumentRef, Environment, Progress } from './messages';
import { Dependencies } from './dependencies';

/** A function that the host can call by name. Arguments and results must be plain data. */
export type Service = (session: Session, args: never, report: (progress: Progress) => void) => unknown;

interface Setting {
  readonly input: CheckInput;
  readonly checker: Checker;
  /** The absolute path that the plan's paths are relative to. Undefined where there is no disk to look at. */
  readonly root: string | undefined;
  /** What the analysis has looked at so far. */
  readonly dependencies: Dependencies;
}

/** A parsed document. Its context has no ports. */
export interface Opened extends Setting, Omit<Examined, 'resultBy'> {}

/** A document with what its checks need. */
export interface Analysed extends Setting, Analysis {}

interface Entry {
  readonly document: DocumentRef;
  readonly opened: Setting & Examined;
  analysed?: Promise<Analysed>;
  stale: boolean;
}

/** What the worker keeps between calls: projects, and the latest analysis of each open document. */
export class Session {
  private readonly projects = new Map<string, Project>();
  private readonly entries = new Map<string, Entry>();
  private readonly checkedIfOld = new Set<string>();
  private readonly openTexts = new Map<string, string>();

  constructor(readonly environment: Environment) {}

  /** Parses a document, unless nothing has changed since the last call. */
  open(document: DocumentRef): Opened {
    return this.entryFor(document).opened;
  }

  /** Also gathers what it needs. For findings, and for whatever else asks a port. */
  async analyse(document: DocumentRef): Promise<Analysed> {
    const entry = this.entryFor(document);
    const { opened } = entry;
    return (entry.analysed ??= opened.checker.analyse(opened).then((analysis) => ({ ...opened, ...analysis })));
  }

  private entryFor(document: DocumentRef): Entry {
    const known = this.entries.get(document.uri);
    const sameText = known?.document.text === document.text;
    if (known && sameText && !known.stale && known.document.root === document.root) return known;
    if (document.file && !sameText) {
      this.openTexts.set(document.file, document.text);
      this.markStale(document.file);
    }
    const entry = { document, opened: this.examine(document, known?.opened.context?.plan), stale: false };
    this.entries.set(document.uri, entry);
    return entry;
  }

  /** Holds until the document is closed. */
  checkEvenIfOld(uri: string): void {
    this.checkedIfOld.add(uri);
    const entry = this.entries.get(uri);
    if (entry) entry.stale = true;
  }

  close(uri: string): void {
    const file = this.entries.get(uri)?.document.file;
    this.entries.delete(uri);
    this.checkedIfOld.delete(uri);
    if (file && this.openTexts.delete(file)) this.markStale(file);
  }

  /** The project of the innermost workspace folder that holds a file; without a file, of the first folder. */
  projectFor(file?: string): Project | undefined {
    const { folders } = this.environment;
    const root = file
      ? folders.filter((folder) => isInside(folder, file)).sort((a, b) => b.length - a.length)[0]
      : folders[0];
    return root === undefined ? undefined : this.projectAt(root, folders);
  }

  private projectAt(root: string, siblings: readonly string[]): Project {
    const { trusted } = this.environment;
    let project = this.projects.get(root);
    if (!project) {
      project = new Project(root, {
        siblings,
        confined: !trusted,
        mayCallGit: trusted,
        overlay: this.overlay,
      });
      this.projects.set(root, project);
    }
    return project;
  }

  /** Takes note of changes on disk, and returns the URIs of the documents to check again. */
  filesChanged(changed: readonly string[], addedOrRemoved: readonly string[]): string[] {
    const matters = (file: string): boolean => !this.projectFor(file)?.ignores(file) || this.isDependency(file);
    if (
      [...changed, ...addedOrRemoved].some(outdatesProject) ||
      [...this.projects.keys()].some(within(addedOrRemoved))
    ) {
      this.projects.clear();
      for (const entry of this.entries.values()) entry.stale = true;
    } else if (addedOrRemoved.some(matters)) {
      for (const { workspace } of this.projects.values()) workspace.forgetPlaces(addedOrRemoved);
      for (const entry of this.entries.values())
        entry.stale ||= addedOrRemoved.some((place) => entry.opened.dependencies.noticesPlace(place));
    }
    for (const file of changed) {
      for (const project of this.projects.values()) project.workspace.forget(file);
      this.markStale(file);
    }
    return this.staleDocuments();
  }

  staleDocuments(): string[] {
    return [...this.entries].filter(([, entry]) => entry.stale).map(([uri]) => uri);
  }

  private readonly overlay = (file: string): string | undefined => this.openTexts.get(file);

  private isDependency(file: string): boolean {
    return [...this.entries.values()].some(({ opened }) => opened.dependencies.has(file));
  }

  private markStale(file: string): void {
    for (const entry of this.entries.values())
      entry.stale ||= entry.document.file !== file && entry.opened.dependencies.has(file);
  }

  private examine(document: DocumentRef, previous: Plan | undefined): Entry['opened'] {
    const { root, project, input: plain } = this.inputFor(document);
    const dependencies = new Dependencies(root ?? '');
    const input = {
      ...plain,
      evenIfOld: this.checkedIfOld.has(document.uri),
      workspace: dependencies.track(plain.workspace),
      ownFiles: dependencies.track(plain.ownFiles),
    };
    return { ...examine({ ...input, previous }), input, checker: new Checker(project), root, dependencies };
  }

  private inputFor({
    uri,
    file,
    name,
    text,
    root: told,
  }: DocumentRef): Pick<Opened, 'root' | 'input'> & { project?: Project } {
    const outer = file || uri.startsWith('untitled:') ? this.projectFor(file) : undefined;
    // A plan in a nested worktree is about that checkout.
    const own = outer && file ? rootInWorktree(outer.root, file) : undefined;
    const project = own && own !== outer?.root ? this.projectAt(own, []) : outer;
    if (project)
      return { root: project.root, project, input: project.inputFor(file ?? path.join(project.root, name), text) };
    if (!file) return { root: undefined, input: { path: name, text } };
    if (told) {
      const { folders } = this.environment;
      const about = this.projectAt(told, folders.includes(told) ? folders : []);
      return { root: told, project: about, input: about.inputFor(file, text) };
    }
    const neighbour = this.environment.folders
      .map((folder) => this.projectFor(folder))
      .find((other) => other?.holds(file));
    if (neighbour) return { root: neighbour.root, project: neighbour, input: neighbour.inputFor(file, text) };
    // Nothing says which repository this plan is about, so its citations are not checked. Two folder names are
    // kept in its path, for detection: `.claude/plans/x.md`.
    const folder = path.dirname(file);
    const root = path.resolve(folder, '../..');
    return {
      root,
      input: {
        path: relativePath(root, file),
        text,
        ownFiles: new DiskWorkspace(root, [folder], { overlay: this.overlay }),
      },
    };
  }
}
