/** The four questions that shape an ecosystem plan. The extension host loads this, so it imports nothing. */

export interface Answer {
  readonly label: string;
  /** The sentence that goes into the plan. */
  readonly decision: string;
}

export interface Question {
  /** The decision's label in the plan. */
  readonly topic: string;
  readonly question: string;
  /** The recommended answer comes first. */
  readonly answers: readonly Answer[];
}

export const SCOPE_QUESTIONS: readonly Question[] = [
  {
    topic: 'Depth',
    question: 'How far does the plan go in each layer?',
    answers: [
      {
        label: 'The core in depth, a roadmap for the rest',
        decision: 'The core is planned in depth, and its consumers get a roadmap.',
      },
      { label: 'Every layer in depth', decision: 'Every layer is planned in depth.' },
      { label: 'One layer first', decision: 'One layer is planned and proved before the next is begun.' },
    ],
  },
  {
    topic: 'Path',
    question: 'Which architectural path does the change take?',
    answers: [
      {
        label: 'The thorough path',
        decision: 'The change goes through the shared layers, even where a bypass is less work.',
      },
      {
        label: 'The quick path',
        decision: 'The change takes the short way, and what that leaves uncovered is listed as a risk.',
      },
    ],
  },
  {
    topic: 'Entangled work',
    question: 'What happens to work that is tangled up with this, such as a migration?',
    answers: [
      { label: 'Keep it separate', decision: 'Migrations and other entangled work get a plan of their own.' },
      {
        label: 'Include it',
        decision: 'Entangled work is in scope, and old and new run side by side until the cutover.',
      },
    ],
  },
  {
    topic: 'Done',
    question: 'What counts as done?',
    answers: [
      {
        label: 'A proof that anyone can run again',
        decision: 'An end-to-end proof passes on the real system, and anyone can run it again.',
      },
      {
        label: 'The features are merged',
        decision: "Each repository's changes are merged with its own checks passing.",
      },
    ],
  },
];
