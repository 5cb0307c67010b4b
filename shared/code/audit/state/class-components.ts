// The state of React class components.
import ts from '../syntax/compiler';
import { declaredName, fileStem } from '../syntax/names';
import { argumentsOf, enclosingClass, isThis, receiverOf } from '../syntax/nodes';
import type { Holders } from './holders';
import { assignedInConstructor } from './objects';
import { PatchReader } from './patches';

/** A `setState` that a class inherits from a library, and does not declare, is React's. */
export function findClassComponents(holders: Holders): void {
  const { program } = holders;
  for (const call of program.callsNamed('setState')) {
    const [owner, [patch]] = [enclosingClass(call), argumentsOf(call)];
    if (!owner?.heritageClauses || !patch || !isThis(receiverOf(call) ?? call)) continue;
    if (program.calleesOf(call).length > 0 || program.sideOf(call) !== 'view') continue;
    const name = declaredName(owner) ?? fileStem(owner);
    const container = holders.container(owner, () => ({ name, kind: 'component-state', node: owner, scopes: [owner] }));
    const isNew = !holders.byKey.has(owner);
    const holder = holders.holder(owner, () => {
      const declared = program.resolver.classes.declarationOf(owner, 'state');
      const initial = declared && ts.isPropertyDeclaration(declared) ? declared.initializer : undefined;
      return {
        name: 'state',
        container,
        node: owner,
        initial: initial ?? assignedInConstructor(holders, owner, 'state'),
        type: owner.heritageClauses?.[0]?.types[0]?.typeArguments?.[1],
      };
    });
    if (isNew) holders.declareFields(holder);
    for (const write of new PatchReader(holders, holder, call).read(patch)) holders.add(write);
  }
}
