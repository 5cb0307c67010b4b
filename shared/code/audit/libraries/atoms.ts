import type { Library, Made, Value } from '../program/values';
import { argumentsOf, calleeName } from '../syntax/nodes';

/** The part of an atom that each Jotai or Recoil hook returns, as if the atom were the pair from `useState`. */
const HOOK_PATHS = new Map<string, readonly string[]>([
  ['useAtom', []],
  ['useRecoilState', []],
  ['useAtomValue', ['0']],
  ['useRecoilValue', ['0']],
  ['useSetAtom', ['1']],
  ['useSetRecoilState', ['1']],
]);

export const ATOM_FACTORIES = ['atom', 'atomWithStorage'];

export const atoms: Library = {
  call(_callee, call, resolver): readonly Value[] | undefined {
    const [path, [atom]] = [HOOK_PATHS.get(calleeName(call)), argumentsOf(call)];
    if (!path || !atom) return undefined;
    return resolver
      .valuesOf(atom)
      .filter((value): value is Made => value.kind === 'made')
      .map((value) => ({ ...value, path }));
  },
};
