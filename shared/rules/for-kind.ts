import type { Kind, Rule } from '../engine/types';

/** The rules that can apply to a kind of plan, in the order of `RULES`. A short run saves starting the others. */
export async function rulesFor(kind: Kind): Promise<readonly Rule[]> {
  if (kind === 'none') return [];
  return [
    ...(await import('./plan')).planRules,
    ...(await methodRules(kind)),
    ...(await import('./workspace')).workspaceRules,
    ...(await import('./tasks')).tasksRules,
  ];
}

async function methodRules(kind: Exclude<Kind, 'none'>): Promise<readonly Rule[]> {
  switch (kind) {
    case 'generic':
      return [];
    case 'stateful':
      return (await import('./stateful')).statefulRules;
    case 'audit':
      return (await import('./audit')).auditRules;
    case 'ecosystem':
      return [...(await import('./ecosystem')).ecosystemRules, ...(await import('./pins')).pinsRules];
    case 'step':
      return [
        ...(await import('./step')).stepRules,
        ...(await import('./cvm')).cvmRules,
        ...(await import('./progress')).progressRules,
      ];
  }
}
