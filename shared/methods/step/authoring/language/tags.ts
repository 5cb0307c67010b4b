import type { TagName } from '../../../../document/model';

export interface TagHelp {
  readonly inBlock: boolean;
  readonly summary: string;
  /** What stands between the two tags, as a snippet. */
  readonly body: string;
}

export const TAG_HELP: Readonly<Record<TagName, TagHelp>> = {
  mission: {
    inBlock: false,
    summary: 'The context that every step shares, with the exact checks that must stay clean. Once, above the steps.',
    body: '$0',
  },
  files: {
    inBlock: false,
    summary: 'In the index of a plan in several files: those files, in the order of execution.',
    body: '- $0',
  },
  block: {
    inBlock: false,
    summary: 'One step, small enough to be committed and reverted by itself. Its id has the form `NN-kebab-case`.',
    body: '$0',
  },
  intro: { inBlock: true, summary: 'What the step does, why, and which steps must be finished first.', body: '$0' },
  actions: {
    inBlock: true,
    summary: 'What to do: one `- action:` line for each concrete action.',
    body: '- action: $0',
  },
  red: {
    inBlock: true,
    summary: 'The tests to write first and see fail: one `- test:` line for each.',
    body: '- test: $0',
  },
  success: {
    inBlock: true,
    summary: 'What must be true afterwards: one `- [ ]` line for each. A command with its result can be verified.',
    body: '- [ ] $0',
  },
};
