import { groupBy } from '../../../base/group';
import { textAt } from '../../../base/spans';
import { isWritten, wholeWord } from '../../../code/symbols/words';
import { lineAt, lineSpan } from '../../../document/lines';
import { perContext } from '../../../core/per-context';
import type { PlanContext, Problem, Rule } from '../../../core/types';
import { baseName } from '../../../base/paths';
import { nearestNames } from '../../citations/facts/nearest';
import { codeBlocksOf, inPlan, type PlannedDeclaration, plannedDeclarations, plannedNames } from '../facts';
import { isCounterExample } from '../facts/shown-as';
import { mayBeAdded } from '../facts/guards';
import { stemOf } from '../facts/planned-modules';
import { importsByName } from '../facts/scope';
import { type Use, usesOf } from '../facts/uses';
import { alike, changeTo, code, likeness, oncePer, someOf, taskWith } from './support';

const DECLARED = taskWith('Create `src/tax.ts`:', 'export function roundTax() {}');

export const twoNames: Rule = {
  id: 'code/two-names',
  severity: 'info',
  kinds: 'all',
  subject: 'code',
  needs: ['symbols'],
  summary: 'What one task declares, the others use under the same name.',
  why: 'Tasks are often carried out apart, so a name that drifts between them is found late. The rule reports an import from a new file whose blocks declare no such name, and a call of a name that exists nowhere while the plan declares one very like it. Two names in one line are taken for two things.',
  example: {
    bad: `${DECLARED}\n${taskWith('Create `src/bill.ts`:', "import { roundedTax } from './tax.js';")}`,
    good: `${DECLARED}\n${taskWith('Create `src/bill.ts`:', "import { roundTax } from './tax.js';")}`,
  },
  check: (context) => oncePer(usesOf(context).flatMap((use) => fromNewFile(context, use))),
};

const isTopLevel = ({ owner, declaration }: PlannedDeclaration): boolean => !owner && !declaration.isPrivate;

const byFile = perContext((context) =>
  groupBy(plannedDeclarations(context).filter(isTopLevel), ({ block }) => block.file && stemOf(block.file)),
);
const functions = perContext((context) =>
  plannedDeclarations(context)
    .filter((each) => !each.owner && each.declaration.kind !== 'value')
    .slice(0, 500),
);

function fromNewFile(context: PlanContext, use: Use): Problem[] {
  const { found, block } = use;
  if (found.is !== 'missing-module') return unknownCall(context, use);
  const declared = found.paths.flatMap((stem) => byFile(context).get(stemOf(stem)) ?? []);
  const [first] = declared;
  const passesOn = codeBlocksOf(context).some(
    ({ file, source }) =>
      file === first?.block.file &&
      source.imports.some(
        ({ isPassedOn, local }) => isPassedOn && (local === '*' || /index|__init__/.test(baseName(file ?? ''))),
      ),
  );
  if (!first || passesOn) return [];
  const names = [...new Set(declared.map(({ name }) => name))];
  return block.source.imports
    .flatMap(({ module, names: taken }) => (module.start + block.offset === use.start ? taken.slice(0, 1) : []))
    .filter(({ text }) => text !== 'default' && !mayBeAdded(context, text) && alike(text, names).length > 0)
    .map((name) => ({
      span: inPlan(block, name),
      message: `The plan gives ${code(first.block.file ?? '')} ${someOf(name.text, names)}, and no ${code(name.text)}. Use one name in both places.`,
      related: [
        { span: declared.find((each) => each.name === alike(name.text, names)[0]) ?? first, message: 'Declared here.' },
      ],
      fixes: changeTo(inPlan(block, name), alike(name.text, names)),
    }));
}

/** `LoadCart` works with the type `Cart`, and a line that has both names means two things. */
function isAnotherThing({ plan }: PlanContext, use: Use, { name, declaration }: PlannedDeclaration): boolean {
  return (
    (declaration.kind === 'type' && use.name.endsWith(name)) ||
    wholeWord(name).test(textAt(plan, lineSpan(plan, lineAt(plan, use.start))))
  );
}

function unknownCall(context: PlanContext, use: Use): Problem[] {
  const { name, block, found, chain, call, isLocal } = use;
  if (
    !call ||
    chain?.length !== 1 ||
    isLocal ||
    found.is !== 'unknown' ||
    !/.[A-Z_]/.test(name) ||
    plannedNames(context).has(name) ||
    importsByName(context).has(name)
  )
    return [];
  const near = functions(context).find(
    (each) =>
      each.block.language === block.language &&
      each.block !== block &&
      // `newCart` and `matchCarts` work with `Cart`, and are no other name for it.
      (each.declaration.kind !== 'type' || /^[A-Z]/.test(name)) &&
      !new RegExp(`^(?:new|make|create)_?${each.name.replaceAll('$', '')}$`, 'i').test(name) &&
      (likeness(name, each.name) >= 0.85 || nearestNames(name, [each.name]).length > 0) &&
      !isAnotherThing(context, use, each),
  );
  if (!near || mayBeAdded(context, name) || isCounterExample(context, block, use) || isWritten(context.workspace, name))
    return [];
  return [
    {
      span: use,
      message: `The plan declares ${code(near.name)}, and neither it nor the repository has ${code(name)}. Use one name in both places.`,
      related: [{ span: near, message: 'Declared here.' }],
      fixes: changeTo(use, [near.name]),
    },
  ];
}
