// Where a project and its git checkouts lie, read from the disk alone.
import fs from 'node:fs';
import path from 'node:path';
import { CONFIG_FILE } from '../../../shared/core/default-config';
import { realLocation } from '../disk/paths';

/** A folder and those above it, the nearest first. */
function upwardsFrom(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder ? [folder] : [folder, ...upwardsFrom(parent)];
}

/** In a worktree or a submodule, .git is a file. */
export const isCheckout = (folder: string): boolean => fs.existsSync(path.join(folder, '.git'));

/** The top of the checkout that a place is in. */
export const checkoutAround = (place: string): string | undefined => upwardsFrom(place).find(isCheckout);

/** The nearest folder that holds the configuration or .git. */
export function rootAround(place: string): string | undefined {
  return upwardsFrom(place).find((folder) => isCheckout(folder) || fs.existsSync(path.join(folder, CONFIG_FILE)));
}

/** Whether `git worktree add` made this checkout. */
export function isLinkedWorktree(top: string): boolean {
  const own = gitFolderOf(top);
  // Once the repository has moved, only the shape of the address is left to tell.
  return fs.existsSync(own) ? own !== sharedGitFolderOf(top) : path.basename(path.dirname(own)) === 'worktrees';
}

/** The folder that all worktrees of one repository share. */
export function sharedGitFolderOf(top: string): string {
  const own = gitFolderOf(top);
  return realLocation(path.resolve(own, addressIn(path.join(own, 'commondir')) ?? '.'));
}

/** The root's counterpart in whichever worktree of its repository holds `place`, if one does. */
export function rootInWorktree(root: string, place: string): string | undefined {
  const top = checkoutAround(root);
  if (top === undefined) return undefined;
  const shared = sharedGitFolderOf(top);
  const worktree = upwardsFrom(place).find((folder) => isCheckout(folder) && sharedGitFolderOf(folder) === shared);
  if (worktree === undefined) return undefined;
  const counterpart = path.join(worktree, path.relative(top, root));
  return fs.existsSync(counterpart) ? counterpart : worktree;
}

export function gitFolderOf(top: string): string {
  return realLocation(path.resolve(top, addressIn(path.join(top, '.git'))?.replace(/^gitdir: /, '') ?? '.git'));
}

function addressIn(file: string): string | undefined {
  try {
    return fs.statSync(file).isFile() ? fs.readFileSync(file, 'utf8').split(/[\r\n\0]/, 1)[0] : undefined;
  } catch {
    return undefined;
  }
}
