import type { Address, RunRecord } from '../../records/ticks/types';

/** One thing that a criterion says about a command. */
export type Claim =
  | { readonly kind: 'exit'; readonly code: number | 'nonzero' }
  /** "Passes": exit status 0, and no failed test in the output. */
  | { readonly kind: 'succeeds' }
  | { readonly kind: 'matches'; readonly count: number; readonly orMore?: boolean }
  /** `loose` wording, such as "is empty" or a bare arrow, may be about something other than the output. */
  | { readonly kind: 'silent'; readonly loose?: boolean }
  /** `isReason`: the text tells an expected failure from any other. */
  | {
      readonly kind: 'prints' | 'contains' | 'lacks';
      readonly text: string;
      readonly loose?: boolean;
      readonly isReason?: boolean;
    }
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

/** A read-only form of a check's command. It must print something or, with `sameAs`, what that command prints. */
export interface Probe {
  readonly command: string;
  readonly sameAs?: string;
  /** What it means if it does not. */
  readonly doubt: string;
}

export interface Check {
  readonly command: string;
  readonly manner: Manner;
  /** It has several commands, so an earlier one may fail without the exit status showing it. */
  readonly chained: boolean;
  readonly negated: boolean;
  /** The commands before the last in its pipe. */
  readonly feeders: readonly Manner[];
  /** What it selects, and so may find none of: the output must show one. */
  readonly subject: 'tests' | 'packages' | undefined;
  /** Set if it has to fail. A failure is the `answer` of `test` or `grep`; a `task` or `program` may also be missing. */
  readonly failure: 'answer' | 'task' | 'program' | undefined;
  readonly posixShell: boolean;
  readonly probes: readonly Probe[];
  /** The words that may name files or tasks. */
  readonly operands: readonly string[];
  readonly claims: readonly Claim[];
}

/** What commands can do for a criterion. */
export interface Reading {
  readonly checks: readonly Check[];
  /** Why a person must judge it, even if all its checks pass. */
  readonly forPerson?: string;
  /**
   * Set for a test that is to fail only until the work is done: the same command, passing. `inTask` if the task itself
   * goes on to make something pass.
   */
  readonly onceBuilt?: { readonly check: Check; readonly inTask: boolean };
}

/** Where commands would run. */
export interface Setting {
  /** False where cmd.exe would run them. */
  readonly posixShell: boolean;
  readonly root?: string | undefined;
}

export interface CommandResult {
  readonly ended: 'exited' | 'timeout' | 'cancelled' | 'killed';
  /** Undefined unless it exited. */
  readonly exitCode: number | undefined;
  /** Of each command in its last pipe, if asked for and the shell can tell. */
  readonly pipeStatuses?: readonly number[];
  readonly stdout: string;
  readonly stderr: string;
  /** Part of the output was dropped. */
  readonly truncated: boolean;
}

export interface Verdict {
  /** `undecided`: the output neither proves the claim nor disproves it. */
  readonly outcome: 'passed' | 'failed' | 'undecided';
  /** What was seen, in a few words. It never quotes output, because it is stored as evidence. */
  readonly result: string;
}

export interface PreparedCriterion extends Reading {
  readonly address: Address;
  readonly text: string;
  readonly line: number;
  /** It has an `[x]` in the plan. */
  readonly boxTicked: boolean;
}

/** All that is needed to verify a step or task, as plain data. Preparing it runs nothing. */
export interface PreparedStep {
  /** The file that holds the block. */
  readonly path: string;
  readonly id: string;
  readonly title: string;
  readonly type: 'step' | 'tddab' | 'task' | 'fact';
  /** The plan itself says that this task is done. */
  readonly isMarkedDone?: boolean;
  /** A sentence on what else the task asks for, which no command checks. */
  readonly unchecked?: string | undefined;
  readonly criteria: readonly PreparedCriterion[];
  /** Every criterion in that file, so that leftovers of renames can be dropped. */
  readonly addresses: readonly Address[];
}

export interface CriterionReport {
  readonly text: string;
  readonly line: number;
  /** `ticked` and `open` are for a person, who has or has not ticked them. A `built` failure is no longer demanded. */
  readonly outcome: 'verified' | 'built' | 'failed' | 'ticked' | 'open' | 'cancelled';
  readonly runs: readonly (RunRecord & { readonly output?: string })[];
  readonly forPerson?: string;
}

/** What the work did to get past its checks, as lines for the user; or why that is not known. */
export type Evasions = { readonly found: readonly string[] } | { readonly unknown: string };

export interface StepReport extends Pick<PreparedStep, 'path' | 'id' | 'type'> {
  readonly criteria: readonly CriterionReport[];
  /** Every criterion holds or is ticked, and no check was evaded. */
  readonly complete: boolean;
  /** New suppressions and lost tests. */
  readonly evasions: readonly string[];
  /** Every criterion held before the work began. */
  readonly provesNothing: boolean;
  /** What was not checked, and why later changes would not make this evidence stale. */
  readonly caveat?: string;
  readonly commitMessage?: string;
}
