import { perWholePlan } from '../../../core/whole-plan';
import { perContext } from '../../../core/per-context';
import type { PlanContext, Problem, Rule, Severity } from '../../../core/types';
import { fileHistory } from '../../citations/facts/history';
import { nearestNames } from '../../citations/facts/nearest';
import { earlierTexts } from '../../citations/facts/neighbours';
import { isBefore, stageOf } from '../../citations/facts/stages';
import { hasFoothold, SOURCE_FILE, spansRepositories } from '../../citations/facts/territory';
import { scriptCalls, type ScriptCall } from '../facts';
import { lookUpScript, type ScriptLookUp } from '../facts/look-up';
import { isGuessed, isHedged, runsOf } from '../facts/runs';
import { plannedScripts } from '../facts/planned-scripts';
import { isDoneAt } from '../../lifecycle/lifecycle';
import type { Span } from '../../../document/model';
import { baseName } from '../../../base/paths';
import { listed, quote } from '../../../base/quote';
import { counterpart, didYouMean, SEVERAL_REPOSITORIES } from '../../citations/rules/support';
import { commandLinesOf, type CommandLine } from '../../shell/find';

type Missing = Extract<ScriptLookUp, { status: 'missing' }>;

interface Run {
  readonly call: ScriptCall;
  readonly line: CommandLine;
  /** The script's name. */
  readonly span: Span;
  /** The folder that `cd` has led to, if it can be known. */
  readonly cwd: string | undefined;
}

export const missingScript: Rule = {
  id: 'workspace/missing-script',
  severity: 'warning',
  kinds: 'all',
  subject: 'work',
  summary: 'A package script, make target or just recipe that the plan runs exists, or an earlier step adds it.',
  why: 'A check that cannot be run proves nothing, and an agent that meets one tends to invent a substitute. The rule knows npm, pnpm, yarn and bun with their workspaces, `cd`, `--filter`, `-w` and `--prefix`, and make and just with their includes and pattern rules. It is silent where the plan adds the script, and where the folder or the set of targets cannot be known.',
  example: {
    bad: 'Run `npm run type-check` before merging.\n',
    good: 'Run `npm run typecheck` before merging.\n',
    files: { 'package.json': '{ "scripts": { "typecheck": "tsc" } }\n' },
  },
  *check(context) {
    const failures = new Map<string, { missing: Missing; runs: Run[] }>();
    const doubted = new Set<string>();
    let isAnyFound = false;
    for (const run of scriptRuns(context)) {
      const missing = lookUpScript(context, run.call, run.cwd);
      isAnyFound ||= missing.status === 'found';
      if (missing.status === 'unknown' && missing.isUnread)
        yield { span: run.span, passedOver: `a command was not looked up, since ${missing.reason}` };
      if (missing.status !== 'missing' || run.call.optional) continue;
      if (isHedged(context, run.line)) {
        // One "if it exists" shows that the author of a generic plan knows. A method's checks must all be real.
        if (!context.method.isStrict) doubted.add(run.call.name.text);
        continue;
      }
      const key = `${missing.sources[0]} ${run.call.name.text}`;
      if (!failures.has(key)) failures.set(key, { missing, runs: [] });
      failures.get(key)?.runs.push(run);
    }
    if (failures.size === 0) return;
    const isOtherPackage =
      !context.method.isStrict && !isAnyFound && failures.size >= MANY_SCRIPTS && !hasFoothold(context);
    for (const { missing, runs } of failures.values()) {
      const isDoubted = runs.some(({ call }) => doubted.has(call.name.text));
      const problem = isDoubted ? undefined : problemOf(context, missing, runs);
      if (!problem) continue;
      if (scaffoldsProject(context))
        yield { span: problem.span, passedOver: 'the plan sets up a project with scripts of its own' };
      else if (!context.method.isStrict && runs.some(({ call }) => isAddedEarlier(context, call.name.text)))
        yield { span: problem.span, passedOver: 'another plan adds a script that this one runs' };
      else
        yield isOtherPackage && !problem.isSlip
          ? { ...problem, excuse: 'no script that the plan runs is here' }
          : problem;
    }
  },
};

/** A plan that runs so many scripts, and none that is here, has another checkout's in mind. */
const MANY_SCRIPTS = 4;

const isAddedEarlier = (context: PlanContext, name: string): boolean =>
  earlierTexts(context).some((text) => text.includes(`"${name}": "`));

const SCAFFOLD = /^(?:(?:npm|pnpm|yarn|bun) (?:create|init)|npx (?:-y )?create-|git clone)/;

/** Such a plan brings in scripts that it does not spell out. */
const scaffoldsProject = perContext((context) =>
  commandLinesOf(context).some(({ commands }) => commands.some(({ text }) => SCAFFOLD.test(text))),
);

const scriptRuns = (context: PlanContext): Run[] =>
  runsOf(context).flatMap(({ command, line, cwd }) =>
    scriptCalls(command).map((call) => ({ call, line, span: line.spanOf(call.name), cwd })),
  );

function problemOf(context: PlanContext, missing: Missing, runs: readonly Run[]): Problem | undefined {
  const [first] = runs;
  if (!first) return undefined;
  const { name } = first.call;
  const { noun, definerName } = first.call.tool;
  if (isSaidMissing(context, name.text)) return undefined;
  if (plannedScripts(context).has(name.text)) return runTooEarly(context, noun, runs);
  const nearest = nearestScripts(name.text, missing.names);
  const severity = severityOf(context, first, missing, nearest.length > 0);
  if (!severity) return undefined;
  const isSlip = nearestNames(name.text, missing.names).length > 0;
  const fault =
    missing.sources.length === 1 && missing.sources[0] !== missing.elsewhere
      ? `${missing.sources[0]} has no ${noun} ${quote(name.text)}.`
      : missing.sources.length === 0 && !missing.elsewhere
        ? `There is no ${definerName} here, so there is no ${noun} ${quote(name.text)}.`
        : `No ${definerName} here has a ${noun} ${quote(name.text)}.`;
  const real = missing.names.length > 0 && missing.names.length <= 6 ? ` (${listed(missing.names, 'or')})` : '';
  const advice = missing.elsewhere
    ? `${missing.elsewhere} has one: say where to run it.`
    : didYouMean(nearest, `Use one that exists${real}, or add it in an earlier step.`);
  return {
    span: first.span,
    severity: isGuessed(first.line) ? 'info' : severity,
    isSlip,
    excuse: !context.method.isStrict ? excuseFor(context, name.text, isSlip) : undefined,
    message: `${fault} ${advice}`,
    related: runs.slice(1, 11).map(({ span }) => ({ span, message: 'It is also run here.' })),
    fixes: nearest.map((script) => ({
      title: `Change to ${quote(script)}`,
      edits: runs.map(({ span, call }) => ({
        ...span,
        text: call.tool.program === 'npm' && call.shorthand ? `run ${script}` : script,
      })),
    })),
  };
}

/** The author of a generic plan who writes "has no `lint` script" needs no telling. */
function isSaidMissing({ method, plan }: PlanContext, name: string): boolean {
  return (
    !method.isStrict &&
    [`no \`${name}\` `, `no ${name} script`, `no ${name} target`].some((words) => plan.text.includes(words))
  );
}

function nearestScripts(name: string, names: readonly string[]): string[] {
  const related = names.filter((other) => other.split(/[:-]/).includes(name) || name.split(/[:-]/).includes(other));
  return [...new Set([...nearestNames(name, names), ...related])].slice(0, 3);
}

const SCRIPT_LIKE =
  /:|^(?:test|lint|build|check|type-?check|format|fmt|verify|dev|start|e2e|coverage|bench|proof)(?:$|-)/;
const USUAL_PROGRAM =
  /^(?:tsc|tsx|ts-node|node|playwright|biome|prisma|changeset|ng|nest|nuxi|svelte-kit|tauri|vsce|wrangler|expo|lint-staged)$/;

const INSTALLS = /\b(?:npm|pnpm|yarn|bun) (?:\S+ ){0,3}(?:add|install|i) (?:-\S+ ){0,3}[@a-z]/;

/** A program with a name of several words shares one with its package: `svelte-kit` comes from `@sveltejs/kit`. */
function isNoProgram({ plan }: PlanContext, name: string, { dependencies }: Missing): boolean {
  const words = name.split('-');
  const isShared = (word: string): boolean => word.length > 2 && dependencies.some((other) => other.includes(word));
  return words.length > 1 && !words.some(isShared) && !INSTALLS.test(plan.text);
}

/** A plan that edits package.json for a dependency or a setting, and never speaks of scripts, adds none. */
const SPEAKS_OF_SCRIPTS = /(?<![\w/.-])scripts?(?![\w/-])/i;

function severityOf(
  context: PlanContext,
  { call, cwd }: Run,
  missing: Missing,
  hasNearest: boolean,
): Severity | undefined {
  const { all, usesOf } = fileHistory(context);
  const isMethod = context.method.isStrict;
  const name = call.name.text;
  if (call.mayBeProgram && !SCRIPT_LIKE.test(name)) {
    if (USUAL_PROGRAM.test(name) || !(isMethod || hasNearest || isNoProgram(context, name, missing))) return undefined;
  }
  const definerUses = usesOf(baseName(missing.sources[0] ?? call.tool.definerName));
  if (missing.sources.length === 0) {
    const isAboutThisTree = all.some(
      ({ resolution, citation }) => resolution.status === 'found' && citation.path.includes('/'),
    );
    if (!(isMethod || call.tool.noun !== 'script') || definerUses.length > 0) return undefined;
    if (!isAboutThisTree) {
      const isNothingAmiss = hasFoothold(context) || all.every(({ resolution }) => resolution.status !== 'missing');
      const hasProject = context.workspace?.files()?.some((file) => SOURCE_FILE.test(file));
      return call.tool.noun !== 'script' && isNothingAmiss && hasProject ? 'info' : undefined;
    }
  }
  if (definerUses.some(({ intent, citation }) => intent === 'create' && citation.certain)) return undefined;
  const namesItsPlace =
    cwd !== '' || (call.folder ?? call.file) !== undefined || call.packages.length > 0 || call.atTop;
  if (missing.elsewhere && !namesItsPlace) return context.method.isTagged ? 'info' : undefined;
  const isSpokenOf = call.tool.noun !== 'script' || SPEAKS_OF_SCRIPTS.test(context.plan.text);
  const mayBeAdded =
    (isSpokenOf && definerUses.some(({ intent }) => intent !== 'mention')) || namesNewFile(context, name);
  return !isMethod && mayBeAdded ? 'info' : 'warning';
}

function excuseFor(context: PlanContext, name: string, isSlip: boolean): string | undefined {
  if (spansRepositories(context) && !isSlip) return SEVERAL_REPOSITORIES;
  return isTickedOff(context, name) ? 'work that is marked as done has run the same script' : undefined;
}

/** What stands before each dot in the names of missing files. */
const newStems = perWholePlan((context) => {
  const names = fileHistory(context).all.flatMap(({ citation, resolution }) =>
    resolution.status === 'missing' ? baseName(citation.path).replaceAll('_', '-') : [],
  );
  return new Set(names.flatMap((name) => Array.from(name.matchAll(/\./g), ({ index }) => name.slice(0, index))));
});

/** A plan that brings in scripts/check-links.mjs means to wire up `check:links` with it. */
const namesNewFile = (context: PlanContext, name: string): boolean => newStems(context).has(name.replaceAll(':', '-'));

const doneScripts = perContext((context) => {
  const commands = commandLinesOf(context).flatMap((line) => (isDoneAt(context, line.start) ? line.commands : []));
  return new Set(commands.flatMap((command) => scriptCalls(command).map((call) => call.name.text)));
});

/** Done work has run the script already, so whoever follows the plan has met the gap and gone on. */
const isTickedOff = (context: PlanContext, name: string): boolean => doneScripts(context).has(name);

function runTooEarly(context: PlanContext, noun: string, runs: readonly Run[]): Problem | undefined {
  for (const { call, line, span } of runs) {
    const planned = plannedScripts(context).get(call.name.text);
    const stage = stageOf(context, context, line.holder, line.start);
    if (!planned || !stage?.part || !isBefore(stage, planned.stage)) continue;
    return {
      span,
      message: `The ${noun} ${quote(call.name.text)} does not exist until ${planned.stage?.name} adds it. Add it first, or run it only from that step on.`,
      related: [counterpart(context, planned.file, planned.span, 'It is added here.')],
    };
  }
  return undefined;
}
