import path from 'node:path';
import { CONFIG_FILE } from '../../shared/core/default-config';

/** What a commit or a switch of branch rewrites in a git folder: the head, its log, or the table that holds both. */
export const HEAD_FILES = ['HEAD', 'logs/HEAD', 'reftable/tables.list'];

export const isHeadFile = (file: string): boolean =>
  HEAD_FILES.some((name) => path.basename(name) === path.basename(file)) && !/[\\/]refs[\\/]/.test(file);

/** Whether a change to this file can alter the result of every plan. */
export const outdatesProject = (file: string): boolean =>
  [CONFIG_FILE, '.gitignore'].includes(path.basename(file)) || isHeadFile(file);
