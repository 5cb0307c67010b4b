import { placeholder } from '../../document/placeholders';
import { code } from '../../base/markdown';

export type TaggedType = 'step' | 'tddab';

/** A step to write out. Whatever is left out becomes a placeholder. */
export interface StepDraft {
  readonly title: string;
  readonly intro?: string;
  /** Actions, or in a TDDAB plan the tests to write first. */
  readonly work?: readonly string[];
  readonly criteria?: readonly string[];
}

export interface PlanDraft {
  readonly title: string;
  readonly type?: TaggedType;
  /** `YYYY-MM-DD`. */
  readonly date?: string;
  /** The clean policy is added to it. */
  readonly mission?: string;
  /** The commands of the checks that the project really has. */
  readonly checks: readonly string[];
  readonly steps: readonly StepDraft[];
}

const FORMS = {
  step: {
    title: 'Step Plan',
    heading: 'Step ',
    list: 'actions',
    label: 'action',
    work: 'one concrete action, with its full path or exact command',
  },
  tddab: {
    title: 'TDDAB Plan',
    heading: 'TDDAB-',
    list: 'red',
    label: 'test',
    work: 'one behaviour, to be written as a failing test first',
  },
} as const;

const MISSION = placeholder(
  'the project, what this plan changes and what must keep working, in enough detail to start any step from nothing',
);
const INTRO = placeholder('what this step does, why it comes here, and which files it touches');
export const CRITERION = placeholder('a command in backticks and the result that proves this step');
const MAX_SLUG_LENGTH = 40;

/** A new step or TDDAB plan, for its author to fill in. */
export function taggedTemplate(draft: Omit<PlanDraft, 'steps' | 'mission'>): string {
  const steps = ['first', 'second'].map((place) => ({ title: placeholder(`name of the ${place} step`) }));
  return renderTaggedPlan({ ...draft, steps });
}

/** Each step gets the one before it as its precondition, and the checks as its last criteria. */
export function renderTaggedPlan({ title, type = 'step', date, mission, checks, steps }: PlanDraft): string {
  const blocks = steps.map((step, index) =>
    renderStep(step, { type, checks, number: index + 1, after: index > 0 ? index : undefined }),
  );
  const head = [`# ${FORMS[type].title}: ${oneLine(title)}`, ...(date ? [`**Date:** ${date}`] : [])];
  const context = ['<mission>', inert(mission?.trim() || MISSION), '', cleanPolicy(checks), '</mission>'].join('\n');
  return `${[...head, context, ...blocks].join('\n\n')}\n`;
}

function cleanPolicy(checks: readonly string[]): string {
  if (checks.length === 0) {
    const hint = 'the exact commands that check this project, each required at 0 errors / 0 warnings';
    return `Clean policy: ${placeholder(hint)}`;
  }
  return [
    'Clean policy: after every step, each of these checks ends with 0 errors / 0 warnings.',
    ...checks.map((command) => `- ${code(command)}`),
    '',
    'Whatever a check reports gets fixed at its cause, however old it is. Never silence a check or skip a test.',
  ].join('\n');
}

export interface StepPlace {
  readonly type: TaggedType;
  readonly checks: readonly string[];
  readonly number: number;
  /** The number of the step that must be finished first. */
  readonly after?: number;
}

/** One block, without a final line end. */
export function renderStep(step: StepDraft, { type, checks, number, after }: StepPlace): string {
  const form = FORMS[type];
  const work = step.work?.length ? step.work : [placeholder(form.work)];
  const own = step.criteria?.length ? step.criteria : [CRITERION];
  const gates = checks.map(code).filter((check) => !own.some((criterion) => criterion.includes(check)));
  const criteria = [...own, ...gates.map((check) => `${check} → 0 errors / 0 warnings`)];
  return [
    `<block id="${stepId(number, step.title)}">`,
    `## ${form.heading}${number}: ${oneLine(step.title)}`,
    '',
    '<intro>',
    inert(step.intro?.trim() || INTRO),
    ...(after === undefined ? [] : [`Precondition: step ${after} is complete.`]),
    '</intro>',
    '',
    `<${form.list}>`,
    ...work.map((line) => `- ${form.label}: ${oneLine(line)}`),
    `</${form.list}>`,
    '',
    '<success>',
    ...criteria.map((line) => `- [ ] ${oneLine(line)}`),
    '</success>',
    '</block>',
  ].join('\n');
}

/** `NN-kebab-case`, from the first words of a title. */
export function stepId(number: number, title: string): string {
  const words = title
    .replace(/^\[TODO: (?:name of the )?/, '')
    .normalize('NFKD')
    .replace(/\p{M}|['’]/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  const slug = (words ?? ['step']).join('-');
  const cut = slug.length > MAX_SLUG_LENGTH ? slug.slice(0, MAX_SLUG_LENGTH + 1).replace(/-[^-]*$/, '') : slug;
  return `${String(number).padStart(2, '0')}-${cut.slice(0, MAX_SLUG_LENGTH)}`;
}

function oneLine(text: string): string {
  const lines = text.split(/[\r\n]+/).map((line) => line.trim());
  return inert(lines.join(' ').trim());
}

const CODE_OR_TAG = /(`+)[^`\n]{1,2000}\1|<\/?(?:mission|block|intro|actions|red|success|files)\b[^<>\n]{0,200}>/gi;

/** Given text may mention a plan tag. In backticks it opens and closes nothing. */
function inert(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(CODE_OR_TAG, (match) => (match.startsWith('`') ? match : `\`${match}\``));
}
