import type { Address, RunRecord } from '../progress/types';

/** One thing that a criterion says about a command. */
export type Claim =
  | { readonly kind: 'exit'; readonly code: number | 'nonzero' }
  /** "Passes": exit status 0, and no failed test in the output. */
  | { readonly kind: 'succeeds' }
  | { readonly kind: 'matches'; readonly count: number; readonly orMore?: boolean }
  /** `loose` wording, such as "is empty" or a bare arrow, may be about something other than the output. */
  | { readonly kind: 'silent'; readonly loose?: boolean }
  | { readonly kind: 'prints' | 'contains' | 'lacks'; readonly text: string; readonly loose?: boolean }
  | { readonly kind: 'none'; readonly of: 'errors' | 'warnings' | 'skipped' }
  /** Without a count, any number but 0. */
  | { readonly kind: 'tests'; readonly count?: number; readonly orMore?: boolean };

/**
 * How a command gives its answer.
 * - `search`: like grep, with exit status 1 for "not found" and 2 for trouble.
 * - `search-count`: the same, and it prints numbers (`grep -c`).
 * - `count`: it prints one number (`… | wc -l`).
 * - `listing`: it prints a line for each thing found, and exits 0 whatever it finds (`find`).
 * - `report`: it exits 0 whatever it has to say (`git status`, `curl`).
 * - `check`: its exit status is the answer.
 */
export type Manner = 'search' | 'search-count' | 'count' | 'listing' | 'report' | 'check';

export interface Check {
  readonly command: string;
  readonly manner: Manner;
  /** It has several commands, so an earlier one may fail without the exit status showing it. */
  readonly chained: boolean;
  readonly claims: readonly Claim[];
}

/** What commands can do for a criterion. */
export interface Reading {
  readonly checks: readonly Check[];
  /** Why a person must judge it, even if all its checks pass. */
  readonly forPerson?: string;
}

export interface CommandResult {
  readonly ended: 'exited' | 'timeout' | 'cancelled' | 'killed';
  /** Undefined unless it exited. */
  readonly exitCode: number | undefined;
  readonly stdout: string;
  readonly stderr: string;
  /** Part of the output was dropped. */
  readonly truncated: boolean;
}

export interface Verdict {
  /** `undecided`: the output neither proves the claim nor disproves it. */
  readonly outcome: 'passed' | 'failed' | 'undecided';
  /** What was seen, in a few words. Only for `undecided` may it quote output, because it is stored as evidence. */
  readonly result: string;
}

export interface PreparedCriterion extends Reading {
  readonly address: Address;
  readonly text: string;
  readonly line: number;
  /** It has an `[x]` in the plan. */
  readonly boxTicked: boolean;
}

/** All that is needed to verify a step, as plain data. Preparing it runs nothing. */
export interface PreparedStep {
  /** The file that holds the block. */
  readonly path: string;
  readonly id: string;
  readonly number: number;
  readonly title: string;
  readonly type: 'step' | 'tddab';
  readonly criteria: readonly PreparedCriterion[];
  /** Every criterion in that file, so that leftovers of renames can be dropped. */
  readonly addresses: readonly Address[];
}

export interface CriterionReport {
  readonly text: string;
  readonly line: number;
  /** `ticked` and `open` are for a person, who has or has not ticked them. */
  readonly outcome: 'verified' | 'failed' | 'ticked' | 'open' | 'cancelled';
  readonly runs: readonly (RunRecord & { readonly output?: string })[];
  readonly forPerson?: string;
}

export interface StepReport {
  readonly path: string;
  readonly id: string;
  readonly criteria: readonly CriterionReport[];
  /** Every criterion is verified or ticked. */
  readonly complete: boolean;
  readonly commitMessage?: string;
}
