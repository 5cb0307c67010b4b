/** What to say of an item whose evidence is lacking. */
export interface Hint {
  readonly text: string;
  /** Rules whose findings, if there are any, say it better and may bring a fix. */
  readonly rules?: readonly string[];
  /** The section that holds the evidence. A plan may do without it, but not leave it unwritten. */
  readonly section?: string;
}

const INTROS: Hint = { text: 'Write an intro for every step.' };

/** By `<method>/<item id>`. */
export const HINTS: Readonly<Record<string, Hint>> = {
  'stateful/effects-audited': {
    text: 'The plan mentions effects, so audit what each depends on.',
    section: 'effect-audit',
  },
  'audit/agreement': { text: 'Fill in the Redundancy column of the conflict matrix.' },
  'audit/tests': { text: 'Answer each of the three sovereignty tests.', section: 'sovereignty-evaluation' },
  'ecosystem/decide': { text: 'Record the locked decisions.', rules: ['ecosystem/no-locked-decisions'] },
  'ecosystem/explore': { text: 'Name the files that the workstreams change.' },
  'ecosystem/design': { text: 'Mark each workstream as deep or roadmap.' },
  'ecosystem/verify': { text: 'List the facts that you checked, each with its evidence.' },
  'ecosystem/review': { text: "Record what the advisor's review found.", rules: ['ecosystem/no-advisor-review'] },
  'ecosystem/approve': { text: 'Once it is approved, write "Status: approved" at the top.' },
  'step/self-sufficient': INTROS,
  'step/ordered': INTROS,
  'step/concrete': { text: 'Write the actions or tests of every step.' },
  'step/verified': { text: 'Write the success criteria of every step.' },
  'step/clean-policy': { text: "Name the project's checks in the mission." },
};
