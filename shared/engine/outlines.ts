import type { Kind } from '../core/types';
import { auditOutline } from '../methods/audit/outline';
import { ecosystemOutline } from '../methods/ecosystem/outline';
import { statefulOutline } from '../methods/stateful/outline';
import type { Outline } from '../core/outline';

/** The methods that are made of sections. Step plans are made of tags. */
export const OUTLINES = { stateful: statefulOutline, ecosystem: ecosystemOutline, audit: auditOutline } as const;

export function outlineOf(kind: Kind): Outline {
  return kind in OUTLINES ? OUTLINES[kind as keyof typeof OUTLINES] : [];
}
