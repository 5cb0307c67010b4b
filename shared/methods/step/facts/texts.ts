// The text that reaches whoever executes a plan, and which of the method's demands each part can break.
import type { PlanContext } from '../../../core/types';
import type { Element, Inline, Located, Step } from '../../../document/model';
import { breakagesIn, excusesIn, excusesInCriterion, excusesInMission } from './wording/faults';
import type { Lapse } from './wording/lapses';
import { lastingIn, reliancesIn } from './wording/outside';
import { suppressionsInAction, suppressionsInProse } from './wording/suppressions';

type Role = 'mission' | 'intro' | 'action' | 'criterion';

export interface PromptText {
  readonly role: Role;
  readonly located: Located;
}

/** Tests are left out: they speak of the product's errors, and fail by design. */
export function textsOf(missions: readonly Element[], blocks: readonly Step[]): PromptText[] {
  const texts = missions.map(({ content }): PromptText => ({ role: 'mission', located: content }));
  for (const { intro, work, criteria } of blocks) {
    if (intro) texts.push({ role: 'intro', located: intro.content });
    for (const { words, label } of work) if (label !== 'test') texts.push({ role: 'action', located: words });
    for (const { words } of criteria) texts.push({ role: 'criterion', located: words });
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

export function lapsesOf({ dialect }: PlanContext, kind: LapseKind, { role, located }: PromptText): readonly Lapse[] {
  const readers: Readers = READERS[kind];
  const found = (readers[role] ?? readers.usual)(located.inline);
  // In a TDDAB block, tests fail until its code is written, and criteria count the product's own errors.
  return dialect === 'tddab' ? found.filter(({ text }) => kind !== 'breakage' && !/^\d+ \w+$/.test(text)) : found;
}
