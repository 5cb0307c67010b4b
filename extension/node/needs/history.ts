import type { History } from '../../../shared/core/history';
import { git } from '../git/git';
import type { Need } from '.';

export const gatherHistory: Need<History> = async ({ path }, { root, mayCallGit }) => {
  if (!mayCallGit) return { unknown: 'git is not run in an untrusted folder' };
  const log = await git(root, ['log', '--no-show-signature', '--format=%H', '--', path]).catch(() => undefined);
  return log === undefined ? { unknown: 'there is no git history' } : { added: log.match(/\w+/g)?.at(-1) };
};
