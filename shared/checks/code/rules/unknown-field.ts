import type { PassedOver, PlanContext, Problem, Rule } from '../../../core/types';
import { inPlan } from '../facts';
import { BEGUN, hasBegun } from '../facts/begun';
import { isAmbiguous, type KnownCall, knownCalls } from '../facts/calls';
import { changesFile, isRedeclared, weightOfMissing } from '../facts/guards';
import { alike, CART, changeTo, hasNo, oncePer, SHOW_IT, taskWith } from './support';

export const unknownField: Rule = {
  id: 'code/unknown-field',
  severity: 'warning',
  kinds: 'all',
  subject: 'code',
  needs: ['symbols'],
  summary: 'A field or keyword argument in a code block is one that the type or function of this repository has.',
  why: 'The rule reads struct literals, object literals whose type is given, dataclasses, models and keyword arguments. It is silent about a name that the plan declares or names in its prose, about open types, and once the work has begun.',
  example: {
    bad: taskWith(
      'Create `src/tax.ts`:',
      "import type { Line } from './cart.js';\n\nconst line: Line = { prices: 2 };",
    ),
    good: taskWith(
      'Create `src/tax.ts`:',
      "import type { Line } from './cart.js';\n\nconst line: Line = { price: 2 };",
    ),
    files: CART,
  },
  check: (context) => oncePer(knownCalls(context).flatMap((known) => judge(context, known))),
};

function judge(context: PlanContext, known: KnownCall): (Problem | PassedOver)[] {
  const { use, call, callee, parameters, isRecord } = known;
  if (parameters.some(({ isRest, isKeywordOnly }) => isRest && isKeywordOnly)) return [];
  if (isRedeclared(context, callee)) return [];
  const names = parameters.map(({ name }) => name);
  return call.named.flatMap((field): Problem | PassedOver | [] => {
    const severity = names.includes(field.text) ? undefined : weightOfMissing(context, field.text, callee.file.path);
    if (!severity || isAmbiguous(context, known)) return [];
    const span = inPlan(use.block, field);
    if (hasBegun(context)) return { span, passedOver: BEGUN };
    const isShorthand = !/^\s*[:=(]/.test(use.block.text.slice(field.end, field.end + 4));
    const free = names.filter((name) => !call.named.some(({ text }) => text === name));
    return {
      span,
      // A new argument is often shown only where it is passed.
      severity: use.isGuess || (!isRecord && changesFile(context, callee.file.path)) ? 'info' : severity,
      about: callee.file.path,
      message: `${hasNo(callee.declaration.name.text, isRecord ? 'has' : 'takes', names, field.text)} ${SHOW_IT}`,
      fixes: isShorthand ? [] : changeTo(span, alike(field.text, free)),
    };
  });
}
