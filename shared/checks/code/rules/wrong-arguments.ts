import { counted, listed } from '../../../base/quote';
import type { PassedOver, PlanContext, Problem, Rule } from '../../../core/types';
import { inPlan, namesInProse, plannedNames } from '../facts';
import { BEGUN, hasBegun } from '../facts/begun';
import { isAmbiguous, type KnownCall, knownCalls } from '../facts/calls';
import { changesUnseen, isRedeclared, isSaidReshaped, namesFile } from '../facts/guards';
import { isChangedBySibling } from '../facts/siblings';
import { CART, code, oncePer, taskWith } from './support';

export const wrongArguments: Rule = {
  id: 'code/wrong-arguments',
  severity: 'warning',
  kinds: 'all',
  subject: 'code',
  needs: ['symbols'],
  summary: 'A call in a code block passes what the function of this repository takes, and takes what it returns.',
  why: 'The rule counts arguments and results, and looks for required fields. It is silent about spread and elided arguments, overloads and decorated functions, about a function that the plan declares again or whose arguments it speaks of, about one that another document of the same work changes, and once the work has begun.',
  example: {
    bad: taskWith('Create `src/tax.ts`:', "import { Cart } from './cart.js';\n\nnew Cart().total(2);"),
    good: taskWith('Create `src/tax.ts`:', "import { Cart } from './cart.js';\n\nnew Cart().total(2, true);"),
    files: CART,
  },
  check: (context) => oncePer(knownCalls(context).flatMap((known) => judge(context, known) ?? [])),
};

function faultOf({ call, callee, parameters, isRecord }: KnownCall): string | undefined {
  const { results } = callee.declaration;
  if (call.results !== undefined && results !== undefined && call.results !== results)
    return `returns ${counted(results, 'value')}, and the plan takes ${call.results}`;
  if (call.isPartial || (call.isLiteral && call.positional > 0)) return undefined;
  const positional = parameters.filter(({ isKeywordOnly }) => !isKeywordOnly);
  const given = new Set([
    ...positional.slice(0, call.positional).map(({ name }) => name),
    ...call.named.map(({ text }) => text),
  ]);
  const lacking = parameters.filter(
    (each, at) =>
      !each.isOptional && (call.named.length > 0 || each.isKeywordOnly ? !given.has(each.name) : at >= call.positional),
  );
  const names = listed(lacking.map(({ name }) => code(name)));
  if (isRecord)
    return lacking.length > 0 && call.positional === 0 ? `requires ${names}, which the plan leaves out` : undefined;
  const takes = `takes ${parameters.length > 0 ? code(`(${parameters.map(({ name }) => name).join(', ')})`) : 'no arguments'}`;
  if (lacking.length > 0) return `${takes}, and the plan leaves out ${names}`;
  const isTooMany = call.positional > positional.length && !positional.some(({ isRest }) => isRest);
  return isTooMany ? `${takes}, and the plan passes ${counted(call.positional, 'argument')}` : undefined;
}

function judge(context: PlanContext, known: KnownCall): Problem | PassedOver | undefined {
  const { use, call, callee } = known;
  const fault = faultOf(known);
  const name = callee.declaration.name.text;
  const { path } = callee.file;
  if (!fault || plannedNames(context).has(name) || isAmbiguous(context, known)) return undefined;
  if (isRedeclared(context, callee) || (namesFile(context, path) && isSaidReshaped(context, name))) return undefined;
  // A field that the plan declares may take the place of the one that is left out.
  const isKnown = (field: string): boolean => known.parameters.some((each) => each.name === field);
  if (call.named.some(({ text }) => !isKnown(text) && plannedNames(context).has(text))) return undefined;
  const mayChange =
    use.isGuess ||
    path === use.block.file ||
    changesUnseen(context, path) ||
    (namesInProse(context).has(name) && namesFile(context, path));
  const span = {
    start: use.block.offset + (use.chain?.at(-2) ?? { start: use.start - use.block.offset }).start,
    end: use.end,
  };
  if (hasBegun(context)) return { span, passedOver: BEGUN };
  if (isChangedBySibling(context, name, path))
    return { span, passedOver: 'another document of the same work changes a function that is called' };
  return {
    span: call === use.call ? span : inPlan(use.block, { start: call.start, end: call.start + 1 }),
    about: path,
    severity: mayChange ? 'info' : 'warning',
    message: `${code(name)} in ${code(path)} ${fault}. Correct the call, or show the new signature.`,
  };
}
