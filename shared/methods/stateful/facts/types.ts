import type { Fact, Phrase } from '../../../language/entries';

export type { Fact, Phrase };

export type Role = 'startup' | 'steady-state' | 'mirror' | 'command' | 'cache';

/** One party in one role for one piece of state. "A owns x and y" gives two of these. */
export interface Ownership<P = Phrase> {
  readonly owner: P;
  readonly role: Role;
  /** Absent where the plan gives a party a role without saying for which state. */
  readonly domain: P | undefined;
  /** The mode or condition to which the claim is limited. Plain "in steady state" is no limit. */
  readonly mode: P | undefined;
  /**
   * `named`: the plan gives the role ("owns", "mirror-only"). `acts`: it follows from what the party does
   * ("reads", "corrects").
   */
  readonly basis: 'named' | 'acts';
  /** From a clause that was not read whole, so no ground for a warning. */
  readonly isDoubtful?: boolean;
  /** Said outside the ownership model: with "alone" or the like, or in passing. */
  readonly elsewhere?: 'sole' | 'passing';
}

export type Verdict = 'allowed' | 'forbidden';
export type ActionKind = 'bootstrap' | 'reset' | 'send' | 'cache' | 'replay' | 'recovery' | 'other';

/** One signal and one action. "A or B must not cause x or y" gives four of these. */
export interface Trigger<P = Phrase> {
  readonly verdict: Verdict;
  /** Absent where the plan allows an action without saying on what. */
  readonly signal: P | undefined;
  /** Where the signal comes from, if that is said apart from the signal. Its text is empty for an empty cell. */
  readonly source: P | undefined;
  /** Absent in a bare list of forbidden signals, which forbids start-up. */
  readonly action: P | undefined;
  readonly kind: ActionKind;
  /** What narrows the statement: "while offline", "unless the session changed". */
  readonly condition: P | undefined;
  /** From a clause that was not read whole, so no ground for a warning. */
  readonly isDoubtful?: boolean;
}

export type EffectPolicy = 'mode-entry' | 'may-mirror' | 'must-not-mirror';

export interface Effect<P = Phrase> {
  readonly name: P;
  readonly policy: EffectPolicy | undefined;
  readonly dependencies: readonly P[];
  /** What the plan says that the effect must not depend on. */
  readonly banned: readonly P[];
}

export interface Invariant {
  /** By its wording. `either` can be read both ways ("exactly one", "only") or holds one of each. */
  readonly polarity: 'positive' | 'negative' | 'either';
}

export type TestKind = 'positive' | 'no-loop' | 'reconnect' | 'stale-session' | 'mode-transition' | 'smoke';

export interface Test {
  /** One test may serve several purposes, or none that the method asks for. */
  readonly kinds: readonly TestKind[];
  /** The kinds that it might be as well. Only a label or a plain assertion rules one out. */
  readonly possible: readonly TestKind[];
}

export type OwnershipFact = Ownership & Fact;
export type TriggerFact = Trigger & Fact;
export type EffectFact = Effect & Fact;
export type InvariantFact = Invariant & Fact;
export type TestFact = Test & Fact;
