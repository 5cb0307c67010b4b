import type { Writer } from '../types';

/** Whether only messages and replies lead to a write. One whose caller was not found is not such a write. */
export const isInbound = ({ sources }: Writer): boolean =>
  sources.length > 0 && sources.every((kind) => kind === 'message' || kind === 'reply');
