/** What a page may ask for that is no edit, and the argument of each. */

import * as v from 'valibot';
import { PREFERENCES, STEP_COMMANDS } from './checklist';

const nothing = v.optional(v.never());
const byKey = v.strictObject({ key: v.string() });
const line = v.pipe(v.number(), v.safeInteger(), v.minValue(1));

export const COMMANDS = {
  reveal: v.union([
    byKey,
    v.strictObject({ finding: v.string() }),
    v.strictObject({ line, file: v.optional(v.string()) }),
  ]),
  openLink: v.string(),
  openDefinition: v.strictObject({ file: v.string(), line, column: line }),
  explainRule: v.string(),
  verifyStep: byKey,
  review: v.picklist(['sendFeedback', 'compareWith', 'advisorReview']),
  /** Names the presentation of the plan that is approved. */
  approve: v.string(),
  prefer: v.record(v.picklist(PREFERENCES), v.boolean()),
  openPlan: v.strictObject({ uri: v.string() }),
  revealInPart: v.strictObject({ file: v.string(), line }),
  /** The editor's commands that the checklist may run on the plan that it shows. */
  runOnPlan: v.picklist([
    'openPlanEditor',
    'compareWork',
    'compareWorkSince',
    ...Object.values(STEP_COMMANDS).flatMap(Object.keys),
  ]),
  openWork: v.strictObject({ file: v.string(), line: v.optional(line) }),
  newPlan: nothing,
  openSample: nothing,
  showProblems: nothing,
  rescan: nothing,
  stopSearch: nothing,
};

export type CommandName = keyof typeof COMMANDS;
export type ArgumentOf<Name extends CommandName> = v.InferOutput<(typeof COMMANDS)[Name]>;

export interface CommandMessage<Name extends CommandName = CommandName> {
  readonly type: 'command';
  readonly name: Name;
  readonly argument?: ArgumentOf<Name>;
}
