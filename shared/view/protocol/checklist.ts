/** What the checklist gets besides snapshots. */

import type { Comparison } from '../../engine/compare-work';
import type { Severity } from '../../core/types';
import type { Answer } from '../../engine/readiness/types';
import type { Progress } from './rows';

export const PREFERENCES = ['hideDone', 'foldTasks', 'foldWork', 'foldReadiness', 'foldPlans'] as const;
export type Preference = (typeof PREFERENCES)[number];
export type Preferences = Readonly<Partial<Record<Preference, boolean>>>;

/** The commands that help with each step of the ecosystem method: titles by name, without `planwarden.`. */
export const STEP_COMMANDS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  map: { mapEcosystem: 'Map Ecosystem' },
  explore: { writeExploreBrief: 'Write Explore Brief' },
  design: { writePlanBrief: 'Write Plan Brief' },
  verify: { pinFacts: 'Pin Verified Facts', recheckFacts: 'Recheck Facts' },
  review: { advisorReview: 'Advisor Review' },
  approve: { handOffWorkstream: 'Hand Off Workstream' },
};

export interface Problems {
  readonly count: number;
  readonly worst: Severity | undefined;
  /** "2 errors, 1 suggestion". */
  readonly words: string;
}

export interface Review {
  readonly uri: string;
  readonly kind: string;
  readonly problems: Problems;
  /** Empty for a file that is no plan. */
  readonly answers: readonly Answer[];
}

export interface ListedPlan {
  readonly uri: string;
  readonly name: string;
  /** Relative to the workspace. */
  readonly folder: string;
  readonly kind: string;
  /** For a plan in several files, of them all. */
  readonly progress: Progress;
  readonly unit: 'tasks' | 'steps';
  readonly problems: Problems;
  /** The other files of a plan whose index this is. */
  readonly parts: readonly ListedPlan[];
}

export interface PlanListing {
  readonly state: 'searching' | 'stopped' | 'ready' | 'no-folder';
  /** Of a search, in Markdown files. */
  readonly progress?: Progress;
  readonly plans: readonly ListedPlan[];
  /** Why the list may be incomplete. */
  readonly fault?: string;
}

/** Has neither a comparison nor a fault for a plan that is compared only on request. */
export interface WorkView {
  readonly uri: string;
  /** Long lists are cut: `unplanned` counts all such files, and `omitted` those that are left out. */
  readonly comparison?: (Comparison & { readonly unplanned: number; readonly omitted: number }) | undefined;
  readonly fault?: string;
}

export interface ChecklistData {
  readonly work?: WorkView | undefined;
  readonly preferences: Preferences;
  /** Of the document that its `uri` names, which during a switch is not the one shown. */
  readonly review: Review | undefined;
  readonly listing: PlanListing;
}
