import { lineAt } from '../../../document/lines';
import type { Plan, Step } from '../../../document/model';
import { around, within } from '../../../base/spans';
import { type CvmVersion, keyOf } from './keys';
import type { CvmBlock } from './read';
import { titleOn } from './title';

/** `uplan.json`. The order of the fields is CVM's. */
export interface Uplan {
  readonly type: 'step' | 'tddab';
  readonly mission: string;
  readonly sourceFile: string;
  readonly sourceFiles?: readonly string[];
  readonly blocks: readonly UplanBlock[];
}

export interface UplanBlock {
  readonly id: string;
  readonly title: string;
  readonly intro: string;
  readonly red: string;
  readonly redKeys: readonly string[];
  readonly success: string;
  readonly planRef: string;
  /** Only in multi-file plans. */
  readonly isAction?: boolean;
}

/** A block as CVM reads it, beside the same block in the plan model. */
export interface ReadBlock {
  readonly read: CvmBlock;
  readonly step: Step;
  readonly plan: Plan;
}

export function toUplanBlock({ read, step, plan }: ReadBlock, path: string, version: CvmVersion): UplanBlock {
  const titles = within(plan.passages, step)
    .filter((passage) => passage.type === 'heading' && !around(step.parts, passage.start))
    .flatMap((heading) => titleOn(plan, heading) ?? []);
  return {
    id: read.id,
    title: titles.at(-1) ?? '',
    intro: read.intro?.text ?? '',
    red: read.work.map(({ text }) => `- ${text}`).join('\n'),
    redKeys: read.work.map(({ text }) => keyOf(text, version)),
    success: read.criteria.map(({ text }) => `- [ ] ${text}`).join('\n'),
    planRef: `See ${path} lines ${read.line + 1}-${lineAt(plan, step.end - 1) + 1}`,
  };
}

/** Two-space JSON without a final line end, as CVM writes it. */
export function uplanText(uplan: Uplan): string {
  return JSON.stringify(uplan, undefined, 2);
}
