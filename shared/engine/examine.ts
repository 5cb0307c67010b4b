import { taskCount } from '../checks/tasks/units';
import { detect } from './detect';
import type { Plan } from '../document/model';
import { Batch } from './batch';
import { DEFAULT_CONFIG } from '../core/default-config';
import { assertWithinLimits, excessOf, LIMITS } from '../core/limits';
import type { Gathered } from '../core/ports';
import { runRules } from './run-rules';
import type { CheckResult, Config, Detection, Kind, PlanContext, Rule, Workspace } from '../core/types';
import { methodOf, METHODS } from './registry';

export interface CheckInput {
  readonly path: string;
  readonly text: string;
  readonly config?: Config;
  /** Overrides detection. */
  readonly kind?: Kind;
  readonly workspace?: Workspace;
  /** Where the plan's own parts and progress file are, if not in `workspace`. */
  readonly ownFiles?: Workspace;
  /** It has just been written, as in a hook. */
  readonly isFresh?: boolean;
  /** Checks an old plan like a live one. */
  readonly evenIfOld?: boolean;
  /** The ports, where they are at hand before the plan is parsed. */
  readonly gathered?: Gathered;
  /** An earlier version of this document, whose unchanged passages need not be read again. */
  readonly previous?: Plan;
  /** What it shares with the files that are checked along with it. */
  readonly batch?: Batch | undefined;
}

/** A file after detection. Nothing is parsed or checked until it is asked for. */
export interface Examined {
  readonly detection: Detection;
  /** Undefined for a file that is no plan. */
  readonly context: PlanContext | undefined;
  plan(): Plan;
  /** `gathered` is the context once its ports have been added. */
  resultBy(rules: readonly Rule[], gathered?: PlanContext): CheckResult;
}

/** Throws a `Refusal` for a text past the limits, and nothing else. For a file that is no plan by its place, only `plan` does. */
export function examine(input: CheckInput): Examined {
  const { path, text, config = DEFAULT_CONFIG, workspace, ownFiles = workspace, batch = new Batch() } = input;
  let { previous } = input;
  const parse = once(() => {
    const parsed = batch.next(path, text, previous);
    previous = undefined;
    return parsed;
  });
  const plan = once(() => {
    assertWithinLimits(text, parse);
    return parse();
  });
  const detection = detect({ path, text, config, kind: input.kind, plan });
  const { kind, dialect } = detection;
  const context: PlanContext | undefined =
    kind === 'none'
      ? undefined
      : {
          ...input.gathered,
          plan: plan(),
          path,
          kind,
          method: methodOf(kind),
          methods: METHODS,
          dialect,
          config,
          workspace,
          ownFiles,
          isFresh: input.isFresh,
          evenIfOld: input.evenIfOld,
          parseFile: fileParser(ownFiles, batch),
        };
  const resultBy = (rules: readonly Rule[], gathered = context): CheckResult => {
    const mayHaveTasks = context || (/\[.\]|^todos:/m.test(text) && !excessOf(text, parse));
    return {
      path,
      ...detection,
      tasks: mayHaveTasks ? taskCount(plan(), context) : { total: 0, done: 0 },
      ...(gathered ? runRules(gathered, rules) : { findings: [], skipped: [] }),
    };
  };
  return { detection, context, plan, resultBy };
}

function fileParser(workspace: Workspace | undefined, batch: Batch): PlanContext['parseFile'] {
  const parsed = new Map<string, Plan | undefined>();
  return (path) => {
    if (!parsed.has(path)) {
      const text = workspace?.read(path);
      parsed.set(path, text === undefined || text.length > LIMITS.planCharacters ? undefined : batch.open(path, text));
    }
    return parsed.get(path);
  };
}

export function once<T extends object>(compute: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= compute());
}
