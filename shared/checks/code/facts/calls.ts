import type { CodeIndex, Found } from '../../../code/symbols';
import { perContext } from '../../../core/per-context';
import type { Call, Parameter } from '../../../core/symbols';
import type { PlanContext } from '../../../core/types';
import { codeIndexOf } from './blocks';
import { isCounterExample } from './shown-as';
import { isRegenerated } from './guards';
import { declarationsOf } from './meanings';
import { type Use, usesOf } from './uses';

/** A call of a function of the repository, or a value of one of its types that is built from fields. */
export interface KnownCall {
  readonly use: Use;
  readonly call: Call;
  /** The function or the type. */
  readonly callee: Found;
  readonly parameters: readonly Parameter[];
  /** The parameters are the fields of a type. */
  readonly isRecord: boolean;
}

function fieldsOf(index: CodeIndex, type: Found): Parameter[] | undefined {
  const { members, gap } = index.shapeOf(type);
  if (gap || !type.declaration.isRecord || type.isOneOfSeveral) return undefined;
  const fields = members.filter(({ declaration }) => declaration.field);
  return fields.map(({ declaration }) => ({
    name: declaration.name.text,
    isOptional: declaration.field === 'optional',
  }));
}

function callsAt(index: CodeIndex, use: Use, call: Call, named: Found): KnownCall[] {
  const callee = index.valueOf(named);
  if (callee.is !== 'declaration' || callee.isInstance) return [];
  const { declaration, file } = callee;
  let target: Found | undefined = callee;
  if (declaration.kind === 'type') {
    const { members, gap } = index.shapeOf(callee);
    const [first, other] = members.filter((each) => each.declaration.name.text === file.language.constructorName);
    const parameters =
      first || (!call.isLiteral && !file.language.constructorName) ? undefined : fieldsOf(index, callee);
    if (parameters) return [{ use, call, callee, parameters, isRecord: true }];
    const isOwn = first && declaration.members?.includes(first.declaration);
    target =
      other || call.isLiteral || (!isOwn && (gap || declaration.members?.some(({ field }) => field)))
        ? undefined
        : first;
  }
  const { parameters, hasReceiver } = target?.declaration ?? {};
  const onType =
    use.holder?.is === 'declaration' &&
    use.holder.declaration.kind === 'type' &&
    !use.holder.isInstance &&
    !use.chain?.at(-2)?.call;
  if (!target || !parameters || call.isLiteral || (hasReceiver && onType && declaration.kind === 'function')) return [];
  const home = target.file;
  const literals = (call.literals ?? []).flatMap((literal, at) => {
    const type = literal && parameters[at]?.type && index.heldIn(home, parameters[at]);
    const fields = type?.is === 'declaration' && fieldsOf(index, type);
    return literal && fields ? { use, call: literal, callee: type, parameters: fields, isRecord: true } : [];
  });
  return [
    { use, call, callee: declaration.kind === 'type' ? callee : target, parameters, isRecord: false },
    ...literals,
  ];
}

/** The callee was guessed, and something else of its name may be meant. */
export const isAmbiguous = (context: PlanContext, { use, callee }: KnownCall): boolean =>
  use.isGuess === true &&
  (use.holder?.is === 'module' ||
    declarationsOf(context, use.chain?.length === 1 ? use.name : callee.declaration.name.text).length > 1);

export const knownCalls: (context: PlanContext) => readonly KnownCall[] = perContext((context) => {
  const index = codeIndexOf(context);
  return usesOf(context)
    .flatMap((use) =>
      index && use.call && use.found.is === 'declaration' ? callsAt(index, use, use.call, use.found) : [],
    )
    .filter(
      ({ use, callee }) => !isCounterExample(context, use.block, use) && !isRegenerated(context, callee.file.path),
    );
});
