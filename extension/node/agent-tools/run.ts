import fs from 'node:fs';
import path from 'node:path';
import { closest } from 'fastest-levenshtein';
import { undeclaredWriter } from '../../../shared/workflows/audit-report/plan-check/rule';
import { groupBy } from '../../../shared/base/group';
import { fileJson } from '../../../shared/engine/json';
import type { PlanContext } from '../../../shared/core/types';
import { nextWork, whyNothingIsNext, workOn } from '../../../shared/workflows/progress/next';
import { planStatus } from '../../../shared/workflows/progress/status';
import { findUnit } from '../../../shared/checks/criteria/prepare';
import { factCommands } from '../../../shared/workflows/ecosystem/fact-commands';
import { citedPlaces } from '../../../shared/workflows/ecosystem/pins';
import { threadJson } from '../../../shared/workflows/review/feedback';
import { auditFolder } from '../audit-folder';
import { rootInWorktree } from '../git/checkouts';
import { withChecks } from '../checked-status';
import { Checker } from '../checker';
import { distinctPlans, planAt } from '../distinct-plans';
import { relativePath } from '../disk/paths';
import { currentStatus } from '../plan-status';
import { Project, type ProjectOptions } from '../project';
import { causeOf, readTextFile } from '../disk/text-file';
import { isCommentedAgentPlan, type Request, reviewPlan } from '../review/review-plan';
import type { ToolInput, ToolName } from './definitions';
import { kindNamed } from '../../../shared/core/kinds';
import { loadRules } from '../../../shared/engine/load';

export interface ToolSetting extends Omit<ProjectOptions, 'confined'> {
  readonly root: string;
}

const drafts = (): Promise<typeof import('../drafts')> => import('../drafts');

/** Enough to act on; more would crowd a model's context. */
const MAX_LISTED = 50;

/** Stays inside the project's folders, and writes nothing but comments. What it throws is written for the model to act on. */
export async function runTool(name: ToolName, input: ToolInput, setting: ToolSetting): Promise<string> {
  const result = await HANDLERS[name](...inWorktree(input, setting));
  return typeof result === 'string' ? result : JSON.stringify(result);
}

/** An agent may have moved to another worktree since the server started. Each call looks at the disk afresh. */
function inWorktree(input: ToolInput, { root, ...options }: ToolSetting): [ToolInput, Project] {
  const from = (base: string, given = '.'): string => path.resolve(base, given.replaceAll('\\', '/'));
  const folder = from(root, input.worktree);
  const base = input.worktree ? rootInWorktree(root, folder) : root;
  if (base === undefined || !fs.existsSync(folder))
    throw new Error(`${input.worktree} is not a git worktree of the workspace (${root}) and is not read.`);
  const place = from(base, input.path);
  const chosen = rootInWorktree(base, place) ?? base;
  const project = new Project(chosen, { ...options, ...(chosen !== root && { siblings: [] }), confined: true });
  return [chosen === base ? input : { ...input, path: place }, project];
}

const HANDLERS: Record<ToolName, (input: ToolInput, project: Project) => string | object | Promise<string | object>> = {
  async check_plan({ path: given, text, kind, old }, project) {
    if (text === undefined && !given) throw new Error('Give the path of a plan, or its text.');
    const file = given
      ? locate(project, given, text === undefined ? ['file'] : ['file', 'missing'])
      : path.join(project.root, 'plans', 'untitled');
    const content = text ?? project.workspace.read(relativePath(project.root, file)) ?? readTextFile(file).text;
    const input = { ...project.inputFor(file, content), kind: kindNamed(kind ?? ''), evenIfOld: old === 'check' };
    const checker = new Checker(project);
    const result = await checker.check(input);
    // Text that an agent submits is a plan by intent, and "not checked" would read as "clean".
    return fileJson(
      result.kind === 'none' && !given && !kind ? await checker.check({ ...input, kind: 'generic' }) : result,
    );
  },

  async plan_template({ kind = '', title, lesson }, project) {
    return (await drafts()).newPlan(project, kind, {
      title,
      lesson: lesson ? locate(project, lesson, ['file']) : undefined,
    });
  },

  async draft_plan({ kind, path: given = '.' }, project) {
    const { draftFromCode, draftFromReport } = await drafts();
    if (kind === 'step') return draftFromReport(project, locate(project, given, ['file']));
    if (kind !== 'stateful') throw new Error('kind must be stateful or step.');
    const { text, failures } = await draftFromCode(project, locate(project, given, ['folder']));
    return failures.length > 0 ? { text, failures } : text;
  },

  async hand_off({ path: given = '', workstream = '' }, project) {
    return (await drafts()).handOffFrom(project, locate(project, given, ['file']), workstream);
  },

  async recheck_facts({ path: given = '' }, project) {
    const context = (await drafts()).ecosystemPlanAt(project, locate(project, given, ['file']));
    const notRun = factCommands(context, { posixShell: true }).map(({ text, line }) => ({ text, line }));
    return { places: citedPlaces(context), notRun };
  },

  async explain_rule({ rule: id = '' }) {
    const rules = id.startsWith('source/')
      ? [...(await import('../../../shared/code/audit')).sourceRules, undeclaredWriter]
      : await loadRules();
    const ids = rules.map((rule) => rule.id);
    const { severity, summary, why, example } = rules[ids.indexOf(id)] ?? {};
    if (!example) throw new Error(`There is no rule "${id}". The nearest is ${closest(id.slice(0, 100), ids)}.`);
    return { rule: id, severity, summary, why, reported: example.bad, accepted: example.good };
  },

  async plan_status({ path: given = '.' }, project) {
    const plans = plansAt(project, locate(project, given, ['file', 'folder']));
    const statuses = project.mayCallGit
      ? await currentStatus(project.root, plans)
      : plans.map((plan) => planStatus(plan));
    return { plans: await withChecks(project, statuses, plans) };
  },

  next_step({ path: given = '', step }, project) {
    const [plan] = plansAt(project, locate(project, given, ['file']));
    const [fault] = plan ? planStatus(plan).faults : [];
    if (fault) throw new Error(fault);
    const unit = plan && step ? findUnit(plan, step) : undefined;
    if (plan && unit) return workOn(plan, unit).prompt;
    if (step) throw new Error(`${given} has no step or task "${step}".`);
    return plan ? (nextWork(plan)?.prompt ?? whyNothingIsNext(plan)) : 'No plan was found.';
  },

  async read_comments(input, project) {
    const threads = await commentsAfter([], input, project);
    const shown = threads.filter(({ state }) => input.show === 'all' || state === 'open');
    return { comments: shown.map(threadJson), notShown: threads.length - shown.length };
  },

  async add_comment(input, project) {
    const { text = '', words, replacement } = input;
    const [line = 0, endLine] = String(input.line).split('-').map(Number);
    const threads = await commentsAfter([{ type: 'add', text, line, endLine, words, replacement }], input, project);
    return { comments: threads.slice(-1).map(threadJson) };
  },

  async answer_comment(input, project) {
    const { id = '', text, state } = input;
    const requests: Request[] = text ? [{ type: 'reply', id, text }] : [];
    if (state === 'resolved' || state === 'open') requests.push({ type: 'setState', id, state });
    if (requests.length === 0) throw new Error('Give the text of a reply, a state, or both.');
    const threads = await commentsAfter(requests, input, project);
    return { comments: threads.filter((thread) => thread.id === id).map(threadJson) };
  },

  async diff_plan({ path: given = '', since }, project) {
    const { compareWithPlan } = await import('../work');
    const context = planAt(project, locate(project, given, ['file']));
    const { files, findings, ...rest } = await compareWithPlan(project, context, since || undefined);
    const byState = [...groupBy(files, ({ state }) => state)].map(([state, all]) => [
      state,
      { count: all.length, paths: all.slice(0, MAX_LISTED).map((file) => file.path) },
    ]);
    return {
      ...rest,
      findingCount: findings.length,
      findings: findings.slice(0, MAX_LISTED),
      files: Object.fromEntries(byState),
    };
  },

  async audit_source({ path: given = '.' }, project) {
    const { files, findings, variables, failures } = await auditFolder(project, locate(project, given, ['folder']));
    const warningsFirst = findings.toSorted((a, b) => Number(a.severity === 'info') - Number(b.severity === 'info'));
    const contested = variables.filter((variable) => variable.contested);
    return {
      files,
      findingCount: findings.length,
      findings: warningsFirst.slice(0, MAX_LISTED),
      contestedCount: contested.length,
      contested: contested.slice(0, MAX_LISTED).map(({ name, container }) => `${container}.${name}`),
      failures,
    };
  },
};

function commentsAfter(
  requests: readonly Request[],
  input: ToolInput,
  project: Project,
): ReturnType<typeof reviewPlan> {
  const { path: given = '' } = input;
  const file = isCommentedAgentPlan(given) ? given : locate(project, given, ['file']);
  const text = project.workspace.read(relativePath(project.root, file)) ?? readTextFile(file).text;
  return reviewPlan(project, { file, text }, { author: input.author?.trim() || 'Agent', role: 'agent' }, requests);
}

function locate({ root, workspace }: Project, given: string, wanted: readonly string[]): string {
  const file = path.resolve(root, given.replaceAll('\\', '/'));
  const found = workspace.stat(relativePath(root, file));
  if (wanted.includes(found)) return file;
  if (found === 'unknown')
    throw new Error(`${given} is outside the workspace (${root}) and is not read. For a plan, give its text.`);
  throw new Error(
    found === 'missing' ? `${given} does not exist in ${root}.` : `${given} is a ${found}; give a ${wanted[0]}.`,
  );
}

function plansAt(project: Project, place: string): PlanContext[] {
  const named = project.workspace.stat(relativePath(project.root, place)) === 'file';
  const targets = (named ? [place] : project.markdownIn(place)).map((file) => ({ file, named }));
  return distinctPlans(project, targets, (name, cause) => {
    if (named) throw new Error(`${name}: ${causeOf(cause)}`);
  });
}
