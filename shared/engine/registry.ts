import type { Method } from '../core/method';
import type { PlanKind, Rule } from '../core/types';
import { audit } from '../methods/audit/method';
import { ecosystem } from '../methods/ecosystem/method';
import { generic } from '../methods/generic/method';
import { stateful } from '../methods/stateful/method';
import { step } from '../methods/step/method';

/** In the order of the menus. Of two outlines that a plan matches, the earlier wins. */
export const METHODS: readonly Method[] = [stateful, audit, ecosystem, step, generic];

/** The groups of checks for any plan. Findings at one place keep this order; a method's own follow the first group. */
export const CHECKS: readonly (() => Promise<readonly Rule[]>)[] = [
  async () => (await import('../checks/structure/rules')).planRules,
  async () => (await import('../checks/citations/rules')).citationRules,
  async () => (await import('../checks/commands/rules')).commandRules,
  async () => (await import('../checks/code/rules')).codeRules,
  async () => (await import('../checks/tasks/rules')).tasksRules,
  async () => (await import('../checks/work/rules')).workRules,
  async () => [(await import('../checks/criteria/rules/ticked-over-failure')).tickedOverFailure],
];

export const methodOf = (kind: PlanKind): Method => METHODS.find(({ id }) => id === kind) ?? generic;
