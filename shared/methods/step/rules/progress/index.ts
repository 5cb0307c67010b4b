import type { Rule } from '../../../../core/types';
import { tickedBox } from './ticked-box';
import { unreadableFile } from './unreadable-file';

export const progressRules: readonly Rule[] = [tickedBox, unreadableFile];
