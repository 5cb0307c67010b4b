import type { Kind } from '../engine/types';
import { auditOutline } from './audit';
import { ecosystemOutline } from './ecosystem';
import { statefulOutline } from './stateful';
import type { Outline } from './types';

/** The methods that are made of sections. Step plans are made of tags. */
export const OUTLINES = { stateful: statefulOutline, ecosystem: ecosystemOutline, audit: auditOutline } as const;

export function outlineOf(kind: Kind): Outline {
  return kind in OUTLINES ? OUTLINES[kind as keyof typeof OUTLINES] : [];
}
