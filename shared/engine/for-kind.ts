import type { Kind, Rule } from '../core/types';

/** The rules that can apply to a kind of plan, in the order of `RULES`. A short run saves starting the others. */
export async function rulesFor(kind: Kind): Promise<readonly Rule[]> {
  if (kind === 'none') return [];
  return [
    ...(await import('../checks/structure/rules')).planRules,
    ...(await methodRules(kind)),
    ...(await import('../checks/citations/rules')).workspaceRules,
    ...(await import('../checks/tasks/rules')).tasksRules,
  ];
}

async function methodRules(kind: Exclude<Kind, 'none'>): Promise<readonly Rule[]> {
  switch (kind) {
    case 'generic':
      return [];
    case 'stateful':
      return (await import('../methods/stateful/rules')).statefulRules;
    case 'audit':
      return (await import('../methods/audit/rules')).auditRules;
    case 'ecosystem':
      return [
        ...(await import('../methods/ecosystem/rules')).ecosystemRules,
        ...(await import('../methods/ecosystem/rules/pins')).pinsRules,
      ];
    case 'step':
      return [
        ...(await import('../methods/step/rules')).stepRules,
        ...(await import('../methods/step/rules/cvm')).cvmRules,
        ...(await import('../methods/step/rules/progress')).progressRules,
      ];
  }
}
