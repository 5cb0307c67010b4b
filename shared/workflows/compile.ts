import { analyse } from '../engine/check';
import type { PlanContext, Problem, Rule, Workspace } from '../core/types';
import { positionAt } from '../document/lines';
import { isTicked } from '../document/tasks';
import { cvmRules } from '../methods/step/rules/cvm';
import { collidingKeys, keyCollisions } from '../methods/step/rules/cvm/colliding-keys';
import { quote } from '../base/quote';
import { formatRules } from '../methods/step/rules';
import { firstDisagreement } from '../methods/step/cvm/disagreement';
import type { CvmVersion } from '../methods/step/cvm/keys';
import { readAsCvm } from '../methods/step/cvm/read';
import { type ReadBlock, toUplanBlock, type Uplan } from '../methods/step/cvm/uplan';
import { contextFor, type WholePlan, wholePlan } from '../core/whole-plan';
import type { PlanFile } from '../core/steps';

export interface CompileInput {
  /** Relative to the root of `files`. A part stands for its whole plan. */
  readonly path: string;
  readonly text: string;
  /** Where the plan's other files are read from. */
  readonly files: Workspace | undefined;
  readonly version: CvmVersion;
  /** CVM records a single-file plan under the path that it was given. */
  readonly givenPath: string;
  /** CVM records the files of a multi-file plan under absolute paths. */
  absolute(path: string): string;
}

/** Something to tell the user about a place in the plan. Lines and columns start at 1. */
export interface Remark {
  readonly path: string;
  readonly line: number;
  readonly column: number;
  readonly message: string;
  readonly rule?: string;
}

export type Compilation =
  | { readonly uplan: Uplan; readonly warnings: readonly Remark[] }
  | { readonly uplan: undefined; readonly refusals: readonly Remark[] };

/** Neither the configuration nor a comment can turn these off here: what they report would change what is executed. */
const BLOCKING_RULES: readonly Rule[] = [...formatRules, ...cvmRules.filter((rule) => rule !== collidingKeys)];

/** Throws a `Refusal` for a text past the limits, and nothing else. */
export function compile(input: CompileInput): Compilation {
  const opened = contextOf(input);
  const whole = wholePlan(opened);
  const contexts = whole.files.map((file) => contextFor(opened, file));
  const faults = contexts.flatMap((context) => faultsIn(context, input.version));
  const refusals = faults.length > 0 ? faults : [...unreadParts(whole), ...whole.files.flatMap(unexplainedLoss)];
  if (refusals.length > 0) return { uplan: undefined, refusals };
  const collisions = contexts.flatMap((context) =>
    input.version === '1.2' ? keyCollisions(context).map((problem) => remark(context, problem, collidingKeys)) : [],
  );
  return { uplan: toUplan(whole, input), warnings: [...whole.files.flatMap(tickWarning), ...collisions] };
}

function contextOf({ path, text, files }: CompileInput): PlanContext {
  const { context } = analyse({ path, text, kind: 'step', ownFiles: files });
  if (!context) throw new Error(`${path} could not be read as a step plan.`);
  return context;
}

function faultsIn(context: PlanContext, version: CvmVersion): Remark[] {
  if (/\r(?!\n)/.test(context.plan.text)) {
    const start = context.plan.text.search(/\r(?!\n)/);
    const message =
      'This line ends with CR alone, which CVM does not take for a line end. Save the file with LF or CRLF.';
    return [remark(context, { span: { start, end: start }, message })];
  }
  const rules = version === '1.2' ? BLOCKING_RULES : [...BLOCKING_RULES, collidingKeys];
  return rules
    .flatMap((rule) =>
      [...rule.check(context)]
        .filter((report) => 'message' in report)
        .filter((problem) => (problem.severity ?? rule.severity) === 'error')
        .map((problem) => remark(context, problem, rule)),
    )
    .sort((a, b) => a.line - b.line || a.column - b.column);
}

/** The rules stay silent about a part outside the folders that may be read. */
function unreadParts({ root, parts }: WholePlan): Remark[] {
  return parts
    .filter(({ file }) => !file)
    .map(({ entry, name }) =>
      remark(root, {
        span: entry.words,
        message: `The part ${quote(name)} cannot be read. It must be a file inside the workspace.`,
      }),
    );
}

function unexplainedLoss({ path, plan }: PlanFile): Remark[] {
  const line = firstDisagreement(plan, readAsCvm(plan.text));
  const message =
    'From here on, CVM would read the file differently from how it is written. Put each tag and each item on a line of its own.';
  return line === undefined ? [] : [{ path, line: line + 1, column: 1, message }];
}

function tickWarning(file: PlanFile): Remark[] {
  const ticked = file.plan.tagged.steps.flatMap(({ criteria }) => criteria).filter(({ box }) => isTicked(box));
  const count = ticked.length === 1 ? '1 ticked criterion was' : `${ticked.length} ticked criteria were`;
  const message = `${count} compiled as open. CVM's own parser drops ticked criteria, so its result would differ.`;
  return ticked[0] ? [remark(file, { span: ticked[0], message })] : [];
}

function remark({ path, plan }: PlanFile, { span, message }: Problem, rule?: Rule): Remark {
  return { path, ...positionAt(plan, span.start), message, ...(rule && { rule: rule.id }) };
}

function toUplan({ root, parts, type }: WholePlan, input: CompileInput): Uplan {
  const mission = readAsCvm(root.plan.text).mission?.text ?? '';
  if (parts.length === 0) {
    const blocks = blocksOf(root).map((block) => toUplanBlock(block, input.givenPath, input.version));
    return { type, mission, sourceFile: input.givenPath, blocks };
  }
  const files = parts.flatMap(({ file }) => file ?? []);
  const blocks = files.flatMap((file) =>
    blocksOf(file).map((block) => ({
      ...toUplanBlock(block, input.absolute(file.path), input.version),
      isAction: block.read.isAction,
    })),
  );
  const sourceFiles = [root, ...files].map(({ path }) => input.absolute(path));
  return { type, mission, sourceFile: input.absolute(root.path), sourceFiles, blocks };
}

/** The two readings agree by now, so their blocks pair up. */
function blocksOf({ plan }: PlanFile): ReadBlock[] {
  return readAsCvm(plan.text).blocks.flatMap((read, index) => {
    const step = plan.tagged.steps[index];
    return step ? [{ read, step, plan }] : [];
  });
}
