import { counted } from '../../../base/quote';
import type { EcosystemMap, GitState, InstalledCopy, Repository } from './types';

export function branchOf({ branch, commit }: GitState): string {
  return branch ?? `detached at ${commit}`;
}

export function stateOf({ commit, changedFiles, ahead, behind }: GitState): string {
  return [
    commit === undefined && 'no commits',
    changedFiles > 0 ? counted(changedFiles, 'changed file') : 'clean',
    ahead > 0 && `${ahead} ahead`,
    behind > 0 && `${behind} behind`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function comparisonOf({ state, sourceVersion }: InstalledCopy): string {
  if (state === 'editable') return 'editable, so it follows its source';
  if (state === 'unknown') return 'its source declares no fixed version';
  return state === 'same' ? 'the same as its source' : `differs from its source, which is at ${sourceVersion}`;
}

export function dependenciesOf(map: EcosystemMap, { name }: Repository): EcosystemMap['dependencies'] {
  return map.dependencies.filter(({ from }) => from === name);
}
