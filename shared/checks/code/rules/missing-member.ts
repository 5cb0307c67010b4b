import type { CodeIndex } from '../../../code/symbols';
import { filesWith } from '../../../code/symbols/words';
import type { PassedOver, PlanContext, Problem, Rule } from '../../../core/types';
import { nearestNames } from '../../citations/facts/nearest';
import { isTestPath } from '../../citations/facts/path-token';
import { codeIndexOf } from '../facts';
import { BEGUN, isOwnWork } from '../facts/begun';
import { isCounterExample } from '../facts/shown-as';
import { isRegenerated, mayBeAdded, weightOfMissing } from '../facts/guards';
import { isOfNamesake } from '../facts/meanings';
import { type Use, usesOf } from '../facts/uses';
import { alike, CART, changeTo, hasNo, oncePer, SHOW_IT, taskWith, unreadable } from './support';

export const missingMember: Rule = {
  id: 'code/missing-member',
  severity: 'warning',
  kinds: 'all',
  subject: 'code',
  needs: ['symbols'],
  summary: 'A method or field that a code block uses on a type of this repository is a member of that type.',
  why: 'A search for the word would pass a name that belongs to another type, so the rule follows imports, annotations, constructors and results to the type itself. It is silent about a name that the plan declares or names in its prose, and about open types: those with a base from a library, an index signature or dynamic attributes. A field that the plan assigns is passed over if it changes the file of the type without showing how, and no member has nearly that name.',
  example: {
    bad: taskWith('Create `src/tax.ts`:', "import { Cart } from './cart.js';\n\nnew Cart().totals(2, true);"),
    good: taskWith('Create `src/tax.ts`:', "import { Cart } from './cart.js';\n\nnew Cart().total(2, true);"),
    files: CART,
  },
  check(context) {
    const index = codeIndexOf(context);
    return index ? oncePer(usesOf(context).flatMap((use) => judge(context, index, use) ?? [])) : [];
  },
};

const MOST_SEARCHED = 50;

function judge(context: PlanContext, index: CodeIndex, use: Use): Problem | PassedOver | undefined {
  const { found, block, name, holder } = use;
  if (holder?.is !== 'declaration' || (found.is !== 'missing-name' && found.is !== 'unreadable')) return undefined;
  if (isCounterExample(context, block, use)) return undefined;
  if (found.is === 'unreadable')
    return use.isGuess || mayBeAdded(context, name) ? undefined : unreadable(use, found.path);
  if (found.holder.is !== 'declaration' || isRegenerated(context, found.holder.file.path)) return undefined;
  const { declaration, file } = found.holder;
  const weight = weightOfMissing(context, name, file.path);
  if (!weight || (use.isGuess && isOfNamesake(context, declaration.name.text, name))) return undefined;
  if (isOwnWork(context, file.path)) return { span: use, passedOver: BEGUN };
  const adds = (text = ''): boolean => file.language.addsMember?.(text, declaration.name.text, name) ?? false;
  const holding = filesWith(index.workspace, name, MOST_SEARCHED) ?? [];
  if (holding.some((path) => adds(index.workspace.read(path)))) return undefined;
  // Python lets anyone put a further attribute on a value.
  const isSet = block.language.id === 'python' && block.text.includes(`.${name} = `);
  const names = index.namesOf(found.holder).filter((other) => !/^(?:__|constructor$)/.test(other));
  const near = alike(name, names);
  // Plans leave small helpers of the class that they work on to whoever writes the code.
  const mayBeHelper =
    use.call && use.chain?.length === 2 && isReceiver(use, declaration.name.text) && near.length === 0;
  const isOfFixture =
    use.call && (isTestPath(file.path) || /(?:^|_)test(?:_|$)|(?:For|_for_)[Tt]est(?:s|ing)?$/.test(name));
  if (isOfFixture) return { span: use, passedOver: 'a helper of a test may be left to whoever writes it' };
  if (weight === 'info' && !use.call && nearestNames(name, names).length === 0 && isFilled(context, name))
    return { span: use, passedOver: 'the plan sets a field of a type that it may be changing' };
  return {
    span: use,
    severity: mayBeHelper || isSet || use.isGuess ? 'info' : weight,
    about: file.path,
    message: `${hasNo(declaration.name.text, 'has', names, name)} ${SHOW_IT}`,
    fixes: changeTo(use, near),
  };
}

const isFilled = ({ plan }: PlanContext, field: string): boolean => plan.text.includes(`.${field} = `);

/** The value whose method the block gives. Go lets the method name it. */
function isReceiver({ chain, block }: Use, type: string): boolean {
  const name = chain?.[0]?.text;
  return (
    name === 'self' ||
    name === 'this' ||
    [`func (${name} ${type})`, `func (${name} *${type})`].some((head) => block.text.includes(head))
  );
}
