import os from 'node:os';
import path from 'node:path';
import { rootAround, rootInWorktree } from '../node/git/checkouts';
import { isInside, realLocation } from '../node/disk/paths';

/** What an agent tells of where it works, as absolute paths. */
export interface Whereabouts {
  /** The root that the user named. */
  readonly given?: string | undefined;
  /** Its current folder, which follows it into a worktree but also wherever `cd` leads. */
  readonly folder: string;
  /** The plan. */
  readonly file?: string | undefined;
}

export interface AgentRoot {
  /** Undefined where nothing leads further than the home folder, which is not searched. */
  readonly root: string | undefined;
  /** The folder of several repositories in which the agent was started. */
  readonly siblings: readonly string[];
}

/** The project that an agent works on, in the worktree that it works in. */
export function agentRoot({ given, folder, file }: Whereabouts): AgentRoot {
  const declared = process.env.CLAUDE_PROJECT_DIR ? path.resolve(process.env.CLAUDE_PROJECT_DIR) : undefined;
  const start = declared ?? folder;
  const plain = [start, folder].find((place) => !isHome(place) && !isInSettings(place));
  const project =
    given ??
    projectAround(start) ??
    projectAround(folder) ??
    (file && (!plain || isInside(plain, file)) ? projectAround(file) : undefined);
  if (project === undefined) return { root: plain ?? [start, folder].find(isOwnRoot), siblings: [] };
  const current = rootInWorktree(project, folder) ?? project;
  // A plan that is kept in the main checkout is still about the worktree in which it was written.
  const root = (current === project && file && rootInWorktree(project, file)) || current;
  const isGathered = !given && plain !== undefined && plain !== project && isInside(plain, project);
  return { root, siblings: isGathered && root === project ? [plain] : [] };
}

/** People keep their home folder and their agent's settings in git too. Neither is the project. */
function projectAround(place: string): string | undefined {
  const root = rootAround(place);
  return root === undefined || isHome(root) || isInSettings(root) ? undefined : root;
}

const home = (): string => realLocation(os.homedir());
const isHome = (folder: string): boolean => isInside(realLocation(folder), home());
const isOwnRoot = (folder: string): boolean => rootAround(folder) === folder;
const isInSettings = (folder: string): boolean =>
  /^\.(?:claude|cursor|copilot|codex|gemini)$/.test(path.relative(home(), realLocation(folder)));
