import fs from 'node:fs';
import path from 'node:path';
import { LIVE_DAYS } from '../../../shared/core/history';
import { LIMITS } from '../../../shared/core/limits';
import { decode } from '../disk/encoding';
import { ask } from './ask';
import { isBlobOf } from './blob';
import { sharedGitFolderOf } from './checkouts';
import { Difference, NO_DIFFERENCE } from './difference';
import { type Commit, type Entry, parseCommits, parseEntries, revisionsByPath, type Revisions } from './log';
import { Tree } from './tree';

/** What any of these holds is on no feature branch. */
const MAIN_LINES = [
  ...['origin', 'upstream'].map((remote) => `refs/remotes/${remote}/HEAD`),
  ...['main', 'master', 'trunk', 'develop', 'dev', 'development', 'mainline', 'production'].flatMap((name) => [
    `refs/heads/${name}`,
    `refs/remotes/origin/${name}`,
  ]),
];

const ON_BRANCH = ['--ignore-missing', 'HEAD', '--not', ...MAIN_LINES, '--'];

/** These flags undo each setting that would change the output or start a program. */
const RAW = ['-z', '--raw', '--no-abbrev', '--no-ext-diff', '--no-textconv', '--no-color'];
const LOG = ['-c', 'log.follow=false', 'log', '--no-show-signature', '--encoding=UTF-8', '--format=%H %ct %P'];
/** Finding these renames reads no file. */
const EXACT_RENAMES = '-M100%';
const CHANGES_LOG = [...LOG, ...RAW, '--root', EXACT_RENAMES];

const SECONDS_PER_DAY = 24 * 60 * 60;
const MAX_KEPT_TEXTS = 500;
/** In a busy repository each plan has a commit of its own, since which thousands of files have changed. */
const MAX_KEPT_ENTRIES = 40_000;

/**
 * What is committed in one checkout; paths start at its top. Each question is put to git once, when first asked, so
 * make a new one after a commit. Git never looks at the work tree here, which would start the repository's filters.
 */
export class Repository {
  private readonly answers = new Map<string, unknown>();
  /** The commits whose entries are all known. */
  private readonly logged = new Map<string, Commit>();
  private readonly compared = new Map<string, { text: string; isSame: boolean }>();
  private readonly differences = new Map<string, Difference>();
  private keptEntries = 0;
  private firstAsked: string | undefined;
  private readonly texts = new Map<string, string | undefined>();

  constructor(readonly top: string) {}

  /** The files of the latest commit. Undefined if there is none, or git is missing or refuses. */
  files(): Tree | undefined {
    return this.once('files', () => {
      const listing = ask(this.top, ['ls-tree', '-r', '-z', 'HEAD']);
      return listing && new Tree(listing.stdout.normalize());
    });
  }

  /** The changes to a file on this feature branch and shortly before the latest commit. */
  recentRevisionsOf(file: string): Revisions | undefined {
    // Often only one plan is checked, and the few commits that touch it tell all, unless one of them moved it.
    // Git may spell a name with accents in another form.
    if (file === (this.firstAsked ??= file) && /^[ -~]+$/.test(file)) {
      const own = this.once('recent of the first', () => this.recentCommits(file));
      const moves = ({ status, from, to }: Entry): boolean => status === 'R' && (from === file || to === file);
      if (!own.some(({ entries }) => entries.some(moves)))
        return this.once('revisions of the first', () => revisionsByPath(own).get(file));
    }
    return this.once('recent', () => revisionsByPath(this.recentCommits())).get(file);
  }

  /** All of them. Only a file that was added long ago costs a walk through the whole history. */
  revisionsOf(file: string): Revisions | undefined {
    const recent = this.recentRevisionsOf(file);
    if (recent?.isComplete) return recent;
    return this.once(`follow ${file}`, () => {
      const answer = ask(this.top, [...CHANGES_LOG, '--follow', 'HEAD', '--', file]);
      return answer ? revisionsByPath(parseCommits(answer.stdout)).get(file) : recent;
    });
  }

  /** The commit at which this feature branch left the main line. */
  branchPoint(): string | undefined {
    if (this.tips().length < 2) return undefined;
    const args = [...LOG, '-z', '--first-parent', ...ON_BRANCH];
    return this.once('branch point', () => parseCommits(this.must(args)).at(-1)?.parents[0]);
  }

  /** A shallow clone's oldest commit seems to add every file. */
  isCutOffAt({ parents }: Commit): boolean {
    return parents.length === 0 && fs.existsSync(path.join(sharedGitFolderOf(this.top), 'shallow'));
  }

  /** From a commit to the latest one. */
  changesSince(commit: string): Difference {
    return commit === this.tips()[0]?.id ? NO_DIFFERENCE : this.difference([commit, 'HEAD']);
  }

  /** What a commit did. The first one only sets the scene. */
  changesIn({ id, parents: [parent] }: Commit): Difference {
    return parent ? this.difference([parent, id], this.logged.get(id)?.entries) : NO_DIFFERENCE;
  }

  /** Whether git stores this text as that blob. Many plans ask this of the same file. */
  stores(text: string, blob: string): boolean {
    if (this.compared.size > MAX_KEPT_TEXTS) this.compared.clear();
    let known = this.compared.get(blob);
    if (known?.text !== text) this.compared.set(blob, (known = { text, isSame: isBlobOf(text, blob) }));
    return known.isSame;
  }

  /** Undefined for a blob that is no text, or that a partial clone lacks. */
  read(blobs: readonly string[]): (string | undefined)[] {
    if (this.texts.size > MAX_KEPT_TEXTS) this.texts.clear();
    const wanted = blobs.filter((blob) => !this.texts.has(blob));
    if (wanted.length > 0) {
      const options = { input: `${wanted.join('\n')}\n`, encoding: 'latin1' } as const;
      const output = ask(this.top, ['cat-file', '--batch'], options)?.stdout ?? '';
      let at = 0;
      // An answer is "HASH blob SIZE", a line end, the content and another line end; or "HASH missing".
      for (const blob of wanted) {
        const start = output.indexOf('\n', at) + 1;
        const size = Number(output.slice(at, start).split(' ')[2]);
        this.texts.set(blob, size <= LIMITS.fileBytes ? textOf(output.slice(start, start + size)) : undefined);
        at = Number.isNaN(size) ? start : start + size + 1;
      }
    }
    return blobs.map((blob) => this.texts.get(blob));
  }

  /** The latest commit, then those of the main lines that differ from it. */
  private tips(): readonly Commit[] {
    const args = [...LOG, '-z', '--no-walk=unsorted', '--ignore-missing', 'HEAD', ...MAIN_LINES, '--'];
    return this.once('tips', () => parseCommits(this.must(args)));
  }

  private recentCommits(file?: string): Commit[] {
    const [head, ...mainLines] = this.tips();
    const since = Math.max(1, (head?.time ?? 0) - LIVE_DAYS * SECONDS_PER_DAY);
    const log = (...range: string[]): Commit[] =>
      this.log(file === undefined ? range : ['--full-history', '--full-diff', ...range, file]);
    const recent = log(`--max-age=${since}`, 'HEAD', '--');
    return mainLines.length > 0 ? [...recent, ...log(`--min-age=${since - 1}`, ...ON_BRANCH)] : recent;
  }

  /** Of a merge, only what is in none of its parents. */
  private log(args: readonly string[]): Commit[] {
    const commits = parseCommits(this.must([...CHANGES_LOG, '-c', ...args]));
    for (const commit of commits) if (commit.parents.length === 1) this.logged.set(commit.id, commit);
    return commits;
  }

  private difference(commits: readonly string[], known?: readonly Entry[]): Difference {
    const entries = (renames: string): Entry[] | undefined => {
      const answer = ask(this.top, ['diff-tree', '-r', ...RAW, renames, ...commits, '--']);
      return answer && parseEntries(answer.stdout);
    };
    const key = commits.join(' ');
    let difference = this.differences.get(key);
    if (!difference) {
      const exact = known ?? entries(EXACT_RENAMES) ?? [];
      if ((this.keptEntries += exact.length) > MAX_KEPT_ENTRIES) {
        this.differences.clear();
        this.keptEntries = exact.length;
      }
      this.differences.set(key, (difference = new Difference(exact, () => entries('-M'))));
    }
    return difference;
  }

  private must(args: readonly string[]): string {
    const answer = ask(this.top, args);
    if (!answer) throw new Error('git could not read the history');
    return answer.stdout;
  }

  /** A failure is remembered too, so that hundreds of plans do not each wait for it. */
  private once<T>(question: string, find: () => T): T {
    if (!this.answers.has(question)) {
      try {
        this.answers.set(question, find());
      } catch (error) {
        this.answers.set(question, error);
      }
    }
    const answer = this.answers.get(question);
    if (answer instanceof Error) throw answer;
    return answer as T;
  }
}

function textOf(bytes: string): string | undefined {
  try {
    return decode(Buffer.from(bytes, 'latin1')).text;
  } catch {
    return undefined;
  }
}
