import { KINDS, TEMPLATES } from '../../../shared/core/kinds';

/** The tools for agents. The MCP server and the extension's manifest are both made from this table. */

export interface Parameter {
  readonly description: string;
  readonly choices?: readonly string[];
  readonly required?: boolean;
}

export interface ToolDefinition {
  readonly title: string;
  /** Its name after `#` in VS Code's chat. */
  readonly reference: string;
  readonly description: string;
  /** It adds to the plan's comments file. Every other tool only reads. */
  readonly writes?: boolean;
  readonly parameters: Readonly<Record<string, Parameter>>;
}

const pathTo = (what: string): Parameter => ({ description: `${what}: absolute, or relative to the workspace root.` });
const worktree: Parameter = { description: 'The git worktree that you work in, if it is not the workspace root.' };
const author: Parameter = { description: 'Your name, as the reviewer should see it.' };

export const TOOLS = {
  check_plan: {
    title: 'Check a plan',
    reference: 'checkPlan',
    description:
      'Checks a Markdown engineering plan for missing sections, contradictions, vague steps, and cited files or scripts that do not exist. Call it before presenting a plan, and mend every error and warning. "skipped" lists what was not checked, and why: do not report that as sound. Give path or text.',
    parameters: {
      path: pathTo('The plan'),
      text: { description: "The plan's Markdown, if it is not saved yet." },
      kind: {
        description: 'Check by this method instead of detecting one.',
        choices: KINDS.filter((kind) => kind !== 'none'),
      },
      old: {
        description: 'What to do with a plan that git shows to be old (default: skip).',
        choices: ['skip', 'check'],
      },
      worktree,
    },
  },
  plan_template: {
    title: 'Get a plan template',
    reference: 'planTemplate',
    description:
      'Returns the Markdown skeleton of a plan. stateful: shared or mirrored state; audit: a report on who owns state; ecosystem: a change across repositories; step: removal or migration; tddab: test-first steps. Replace every [TODO: …].',
    parameters: {
      kind: { description: 'The method.', choices: TEMPLATES.map(({ id }) => id), required: true },
      title: { description: "The plan's title." },
      lesson: pathTo('For ecosystem, the retrospective that it starts from'),
      worktree,
    },
  },
  explain_rule: {
    title: 'Explain a rule',
    reference: 'explainPlanRule',
    description: 'Explains a Planwarden rule, with an example that it reports and one that it accepts.',
    parameters: { rule: { description: 'The id from a finding, such as step/vague-action.', required: true } },
  },
  plan_status: {
    title: 'Show progress',
    reference: 'planStatus',
    description:
      'Returns how many tasks and steps are done in a plan, or in every plan of a folder, and the answers to its readiness checklist.',
    parameters: { path: pathTo('A plan or a folder (default: the root)'), worktree },
  },
  next_step: {
    title: 'Get the next step',
    reference: 'nextPlanStep',
    description:
      "Returns a plan's next step or task with the context needed to carry it out, what must hold afterwards, and the command that verifies it. It passes over what is blocked, cancelled or done. It runs nothing.",
    parameters: {
      path: { ...pathTo('The plan'), required: true },
      step: { description: 'The id of a step or task to return instead.' },
      worktree,
    },
  },
  draft_plan: {
    title: 'Draft a plan',
    reference: 'draftPlan',
    description:
      'Returns the Markdown of a drafted plan, and saves nothing. stateful: from the TypeScript and JavaScript in a folder; step: from the roadmap of an audit report. Replace every [TODO: …].',
    parameters: {
      kind: { description: 'What to draft.', choices: ['stateful', 'step'], required: true },
      path: pathTo('The folder (default: the root), or the report'),
      worktree,
    },
  },
  hand_off: {
    title: 'Hand off a workstream',
    reference: 'handOffWorkstream',
    description: 'Returns the Markdown of a step plan for one workstream of an ecosystem plan, and saves nothing.',
    parameters: {
      path: { ...pathTo('The ecosystem plan'), required: true },
      workstream: { description: 'Its id or name.', required: true },
      worktree,
    },
  },
  recheck_facts: {
    title: 'Recheck verified facts',
    reference: 'recheckFacts',
    description:
      'Tells whether each place that an ecosystem plan\'s verified facts cite is still as it was pinned. It runs nothing: "notRun" lists the facts whose evidence is a command, which `planwarden facts PLAN --run` reruns.',
    parameters: { path: { ...pathTo('The ecosystem plan'), required: true }, worktree },
  },
  read_comments: {
    title: 'Read comments',
    reference: 'planComments',
    description:
      'Returns the open review comments on a plan: who wrote each, the passage that it quotes, its line, whether that passage is unchanged, changed or gone, and the replies. Read them before you revise a plan.',
    parameters: {
      path: { ...pathTo('The plan'), required: true },
      show: { description: 'Which comments (default: open).', choices: ['open', 'all'] },
      worktree,
    },
  },
  add_comment: {
    title: 'Add a comment',
    reference: 'commentOnPlan',
    description:
      'Adds a review comment or a question on a line of a plan. It is stored beside the plan, which is not changed.',
    writes: true,
    parameters: {
      path: { ...pathTo('The plan'), required: true },
      line: { description: 'The line, counted from 1, or a range such as 12-15.', required: true },
      text: { description: 'The comment, as plain text.', required: true },
      words: { description: 'The words on that line that it is about, if not all.' },
      replacement: { description: 'What should stand there instead, without any list marker.' },
      author,
      worktree,
    },
  },
  answer_comment: {
    title: 'Answer a comment',
    reference: 'answerPlanComment',
    description:
      'Replies to a review comment, resolves it, or both. Say what you changed, or why you did not. Leave it open unless you were asked to resolve it: the reviewer sees your change beside the comment.',
    writes: true,
    parameters: {
      path: { ...pathTo('The plan'), required: true },
      id: { description: 'The id of the comment, such as c1.', required: true },
      text: { description: 'The reply, as plain text.' },
      state: { description: 'Resolves the comment, or opens it again.', choices: ['resolved', 'open'] },
      author,
      worktree,
    },
  },
  diff_plan: {
    title: 'Compare the work with a plan',
    reference: 'diffPlan',
    description:
      'Compares the changes in the repository, committed or not, with a plan. Returns changed files that the plan does not name, finished tasks whose files or names are missing, new suppressions, skipped or deleted tests, and what is still to do. Call it before you say that you have finished. It changes and runs nothing.',
    parameters: {
      path: { ...pathTo('The plan'), required: true },
      since: { description: 'The commit to compare with (default: the last one before the work began).' },
      worktree,
    },
  },
  audit_source: {
    title: 'Audit source code for split-brain state',
    reference: 'auditState',
    description:
      'Audits TypeScript and JavaScript for state with two writers, stale syncs, echo loops and unhandled messages. Returns findings with their evidence, and the contested variables. It runs none of the code.',
    parameters: { path: pathTo('A folder that holds both ends of the messages (default: the root)'), worktree },
  },
} as const satisfies Record<string, ToolDefinition>;

export type ToolName = keyof typeof TOOLS;
export type ToolInput = Readonly<Record<string, string | undefined>>;

export function inputSchema({ parameters }: ToolDefinition): object {
  const entries = Object.entries(parameters);
  return {
    type: 'object',
    properties: Object.fromEntries(
      entries.map(([name, { description, choices }]) => [name, { type: 'string', description, enum: choices }]),
    ),
    required: entries.flatMap(([name, { required }]) => (required ? name : [])),
  };
}
