import type { Lookup } from '../../../code/symbols';
import { perContext } from '../../../core/per-context';
import type { Call, Chain, Import, Name } from '../../../core/symbols';
import type { PlanContext } from '../../../core/types';
import type { Span } from '../../../document/model';
import { type CodeBlock, codeBlocksOf, codeIndexOf, inPlan } from './blocks';
import { guessFor } from './guesses';
import { Scope } from './scope';

/** A name in a code block, with what it means. The span is the name in the plan. */
export interface Use extends Span {
  readonly name: string;
  readonly block: CodeBlock;
  readonly found: Lookup;
  /** Set for a module, or a name that is taken from it. */
  readonly imported?: Import;
  /** The names that lead to it, and itself. */
  readonly chain?: Chain;
  /** Its arguments, with offsets in the block's text. */
  readonly call?: Call | undefined;
  /** What it is a member of. */
  readonly holder?: Lookup | undefined;
  /** A first name that the block itself binds. */
  readonly isLocal?: boolean;
  /** No import says what its first name means, which was taken from the plan's files. */
  readonly isGuess?: boolean;
}

/** What the blocks import, call and take from something else, block by block. */
export const usesOf: (context: PlanContext) => readonly Use[] = perContext((context) => {
  const index = codeIndexOf(context);
  if (!index) return [];
  return codeBlocksOf(context).flatMap((block) => {
    const uses = new Map<number, Use>();
    const add = (name: Name | undefined, found: Lookup, more: Partial<Use>): void => {
      if (name && name.start < name.end && (more.call || !uses.has(name.start)))
        uses.set(name.start, Object.assign(inPlan(block, name), { name: name.text, block, found }, more));
    };
    for (const imported of block.source.imports) {
      if (imported.module.text === '') continue;
      const trail = index.importTrail(block.language, imported, block.file);
      for (const [at, found] of trail.entries())
        add(at === 0 ? imported.module : imported.names[at - 1], found, { imported, holder: trail[at - 1] });
    }
    const scope = new Scope(context, index, block);
    const loose = new Scope(context, index, block, (name) => guessFor(context, block, name));
    for (const chain of block.source.uses) {
      const [first] = chain;
      if (!first) continue;
      const sure = scope.lookUp(first);
      const root = sure.is === 'unknown' ? loose.lookUp(first) : sure;
      const trail = index.trail(chain, root);
      const isLocal = scope.binds(first);
      for (const [at, found] of trail.entries()) {
        // A variable stands for its type, whose declaration is not the variable's.
        const isVariable = at === 0 && found.is === 'declaration' && found.isInstance;
        if (!isVariable && (at > 0 || !found.is.startsWith('missing')))
          add(chain[at], found, {
            chain: chain.slice(0, at + 1),
            call: chain[at]?.call,
            holder: trail[at - 1],
            isLocal: at === 0 && isLocal,
            isGuess: root.is !== sure.is,
          });
      }
    }
    return [...uses.values()].sort((a, b) => a.start - b.start);
  });
});
