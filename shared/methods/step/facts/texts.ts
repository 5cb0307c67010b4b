// The text that reaches whoever executes a plan, and which of the method's demands each part can break.
import type { PlanStep } from '../../../core/steps';
import type { PlanContext } from '../../../core/types';
import { wholePlan } from '../../../core/whole-plan';
import type { Element, Inline, Located, Step } from '../../../document/model';
import { mentionsIn, stepNamed, type StepMention } from './references';
import { breakagesIn } from './wording/breakages';
import { excusesIn, excusesInCriterion, excusesInMission } from './wording/excuses';
import type { Lapse } from './wording/lapses';
import { lastingIn, reliancesIn } from './wording/outside';
import { suppressionsInAction, suppressionsInProse } from './wording/suppressions';

export const introOf = ({ block }: PlanStep): Inline[] => (block.intro ? [block.intro.content.inline] : []);
export const workOf = ({ block }: PlanStep): Inline[] => block.work.map(({ words }) => words.inline);
export const criteriaOf = ({ block }: PlanStep): Inline[] => block.criteria.map(({ words }) => words.inline);

type Role = 'mission' | 'intro' | 'action' | 'criterion';

export interface PromptText {
  readonly role: Role;
  readonly located: Located;
  readonly block?: Step;
}

/** Tests are left out: they speak of the product's errors, and fail by design. */
export function textsOf(missions: readonly Element[], blocks: readonly Step[]): PromptText[] {
  const texts = missions.map(({ content }): PromptText => ({ role: 'mission', located: content }));
  for (const block of blocks) {
    const add = (role: Role, located: Located): number => texts.push({ role, located, block });
    if (block.intro) add('intro', block.intro.content);
    for (const { words, label } of block.work) if (label !== 'test') add('action', words);
    for (const { words } of block.criteria) add('criterion', words);
  }
  return texts;
}

type Reader = (inline: Inline) => readonly Lapse[];

const READERS = {
  excuse: { usual: excusesIn, mission: excusesInMission, criterion: excusesInCriterion },
  breakage: { usual: (inline) => breakagesIn(inline).filter(({ isSure }) => isSure), intro: breakagesIn },
  suppression: { usual: suppressionsInProse, action: suppressionsInAction },
  reliance: { usual: reliancesIn },
  lasting: { usual: () => [], intro: lastingIn, action: lastingIn },
} satisfies Record<string, Readers>;

type Readers = { readonly usual: Reader } & Partial<Record<Role, Reader>>;
export type LapseKind = keyof typeof READERS;

export function lapsesOf(context: PlanContext, kind: LapseKind, text: PromptText): readonly Lapse[] {
  const readers: Readers = READERS[kind];
  const found = (readers[text.role] ?? readers.usual)(text.located.inline);
  // In a TDDAB block, tests fail until its code is written, and criteria count the product's own errors.
  if (context.dialect === 'tddab') return found.filter((lapse) => kind !== 'breakage' && !/^\d+ \w+$/.test(lapse.text));
  return kind === 'breakage' ? found.filter((lapse) => !endsByNow(context, text, lapse)) : found;
}

/** "This cannot work until step 1 is in" gives a precondition, unless that step comes later. */
function endsByNow(context: PlanContext, { located, block }: PromptText, { from, to }: Lapse): boolean {
  const step = wholePlan(context).steps.find((each) => each.block === block);
  const named = mentionsIn(located.inline).filter((mention) => mention.from >= from && mention.to <= to);
  const positionOf = (mention: StepMention): number => stepNamed(context, mention)?.position ?? Infinity;
  return named.length > 0 && named.every((mention) => positionOf(mention) <= (step?.position ?? -1));
}
