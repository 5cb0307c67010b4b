// The source audit. This module brings the TypeScript parser with it, so load it with `await import()`.
import type { Severity } from '../../core/types';
import { uniqueBy } from './collections';
import { Model } from './model/model';
import { fullNameOf } from './model/parts';
import { Files } from './program/files';
import { Program } from './program/program';
import { channelsOf, effectsOf } from './result/channels';
import { listContainers } from './result/containers';
import { byPlace, placeOf, relatedOf } from './result/places';
import { isSilenced } from './result/silence';
import { truthMap } from './result/truth-map';
import { rules } from './rules';
import type { SourceProblem, SourceRule } from './rules/rule';
import { isPage, isScript, reasonToSkip } from './selection';
import { modulesOf, type Module } from './syntax/module';
import type { AuditOptions, AuditResult, SkippedFile, SourceFinding, SourceRuleInfo, SourceText } from './types';
import { runEach } from '../../core/runner';

export const sourceRules: readonly SourceRuleInfo[] = rules;

/**
 * Audits a program for state with more than one owner. Reads nothing but `files`, and runs none of them.
 * A rule that fails is listed in `failures`; a failure of any other stage is thrown, with the stage and the cause.
 */
export function auditSource(files: readonly SourceText[], options: AuditOptions = {}): AuditResult {
  const inputs = uniqueBy(files.map(normalize), ({ path }) => path).sort((a, b) => (a.path < b.path ? -1 : 1));
  const sources = inputs.filter(({ path }) => isScript(path) || isPage(path));
  const { modules, skipped } = read(sources, options);
  options.onProgress?.({ phase: 'modelling', done: 0, total: 1 });
  const manifests = inputs.filter(({ path }) => path.endsWith('.json'));
  const model = during('modelling the program', () => new Model(new Program(new Files(modules, manifests))));
  const { found, failures } = check(model, new Map(sources.map(({ path, text }) => [path, text])), options);
  return {
    version: 1,
    files: sources.length - skipped.length,
    ...during('drawing up the truth map', () => inventoryOf(model, found)),
    findings: found.map(({ finding }) => finding).sort(byPlace),
    skipped,
    failures,
  };
}

/** A stage that fails leaves no result to trust, so the audit stops rather than report that it found nothing. */
function during<Result>(stage: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw stopped(stage, cause);
  }
}

const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

const stopped = (stage: string, cause: unknown): Error =>
  new Error(
    `The source audit failed while ${stage}: ${reasonOf(cause).replace(/\.$/, '')}. It has no result. Audit a smaller folder to get past the code that causes this.`,
    { cause },
  );

function inventoryOf(
  model: Model,
  found: readonly Found[],
): Pick<AuditResult, 'containers' | 'variables' | 'channels' | 'effects'> {
  const warnings = found
    .filter(({ finding }) => finding.severity !== 'info')
    .map(({ finding, problem }) => ({ rule: finding.rule, state: problem.state ?? [] }));
  const listed = listContainers(
    model,
    new Set(found.flatMap(({ problem }) => (problem.state ?? []).map(({ holder }) => holder))),
  );
  return {
    containers: listed.map(({ summary }) => summary),
    variables: truthMap(model, listed, warnings),
    channels: channelsOf(model),
    effects: effectsOf(model),
  };
}

function normalize({ path, text }: SourceText): SourceText {
  return { path: path.replaceAll('\\', '/').replace(/^\.\//, ''), text: text.replace(/^\uFEFF/, '') };
}

function read(
  sources: readonly SourceText[],
  { onProgress, folder }: AuditOptions,
): { modules: Module[]; skipped: SkippedFile[] } {
  const modules: Module[] = [];
  const skipped: SkippedFile[] = [];
  for (const [done, source] of sources.entries()) {
    onProgress?.({ phase: 'reading', done, total: sources.length });
    const inFolder = folder && source.path.startsWith(`${folder}/`) ? source.path.slice(folder.length) : source.path;
    const reason = reasonToSkip({ ...source, path: inFolder });
    try {
      if (reason) skipped.push({ file: source.path, reason });
      else modules.push(...modulesOf(source));
    } catch (error) {
      if (!(error instanceof RangeError)) throw stopped(`reading ${source.path}`, error);
      skipped.push({ file: source.path, reason: 'too-deep' });
    }
  }
  return { modules, skipped };
}

interface Found {
  readonly finding: SourceFinding;
  readonly problem: SourceProblem;
}

function check(
  model: Model,
  texts: ReadonlyMap<string, string>,
  options: AuditOptions,
): { found: Found[]; failures: string[] } {
  const found: Found[] = [];
  const failures: string[] = [];
  runEach(
    rules,
    options.rules ?? {},
    (rule, rate) => {
      options.onProgress?.({ phase: 'checking', done: rules.indexOf(rule), total: rules.length });
      for (const problem of rule.check(model))
        found.push({ problem, finding: findingOf(rule, problem, rate(problem.severity)) });
    },
    (rule, error) => failures.push(`The rule ${rule.id} failed: ${reasonOf(error)}`),
  );
  return { found: found.filter(({ finding }) => !isSilenced(finding, texts.get(finding.file) ?? '')), failures };
}

function findingOf(rule: SourceRule, problem: SourceProblem, severity: Severity): SourceFinding {
  return {
    rule: rule.id,
    severity,
    message: problem.message,
    ...placeOf(problem.node),
    related: problem.related.map(relatedOf),
    variables: [...new Set((problem.state ?? []).map(fullNameOf))],
  };
}
