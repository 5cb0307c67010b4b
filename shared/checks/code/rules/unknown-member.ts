import { textAt } from '../../../base/spans';
import type { CodeIndex, Lookup } from '../../../code/symbols';
import { declaredWords } from '../../../code/symbols/read';
import { perContext } from '../../../core/per-context';
import type { PassedOver, PlanContext, Problem, Rule } from '../../../core/types';
import { textRuns } from '../../../document/text-runs';
import { nearestNames } from '../../citations/facts/nearest';
import { isTestPath } from '../../citations/facts/path-token';
import { isDoneAt } from '../../lifecycle/lifecycle';
import { codeIndexOf, isInSiblings, plannedNames } from '../facts';
import { isAddedBySibling } from '../facts/siblings';
import { BEGUN, hasBegun } from '../facts/begun';
import { isRegenerated, namesFile } from '../facts/guards';
import { declarationsOf, isOfNamesake, meaningOf, planFilesWith, plain, trailOf } from '../facts/meanings';
import {
  isHedged,
  isReliedOn,
  isSaidExisting,
  isSaidNew,
  isUsed,
  type Mention,
  mentionsNamed,
  mentionsOf,
} from '../facts/mentions';
import { membersInWords } from '../facts/placements';
import { alike, CART, changeTo, hasNo, MARK_IT, oncePer } from './support';

export const unknownMember: Rule = {
  id: 'code/unknown-member',
  severity: 'warning',
  kinds: 'all',
  wording: true,
  subject: 'code',
  needs: ['symbols'],
  summary: 'A member that the prose gives to a type of this repository, as in `Cart.total`, is one of its members.',
  why: 'Prose cannot always be told from a proposal, so this is a doubt, unless the plan edits or reuses the member and names the file of its type. The type is looked for in the files that the plan names, in what they import, in files that are called like it, and last in the whole repository. The rule is silent if any type of that name has the member or is open, and if the plan adds the member, denies it or gives it as an example. In a generic plan that names the file, it needs words such as "the existing", "call" or "via", or a member with nearly that name.',
  example: { bad: 'Start from `Cart.totals()`.\n', good: 'Start from `Cart.total()`.\n', files: CART },
  check(context) {
    const index = codeIndexOf(context);
    const mentions = [...mentionsOf(context), ...membersInWords(context)];
    return index ? oncePer(mentions.flatMap((mention) => judge(context, index, mention) ?? [])) : [];
  },
};

/** What a runtime gives, and a repository may declare as well. */
const BUILT_IN =
  /^(?:Promise|Object|Array|Math|Date|Number|String|Symbol|Reflect|Intl|Buffer|Error|Map|Set|Path|Request|Response|React|Abort\w+|Option|Result|Vec|Box|Arc|Self|Duration|Instant)$/;

/** One to a line, since a span may give the head of a new method. */
const codeSpansOf = perContext(({ plan }) =>
  textRuns(plan)
    .flatMap(({ inline }) => inline.code.map(({ text }) => text))
    .join('\n'),
);

/** Failing the plan's files, the one declaration in the repository. */
function typeOf(context: PlanContext, name: string): Lookup {
  const near = meaningOf(context, name);
  const isSettled = near.is !== 'unknown' || BUILT_IN.test(name) || planFilesWith(context, name).length > 0;
  if (isSettled || plannedNames(context).has(name) || isSaidNew(context, name) || isInSiblings(context, name))
    return near;
  const [only, other] = declarationsOf(context, name);
  return only && !other && !isTestPath(only.file.path) ? only : near;
}

function judge(context: PlanContext, index: CodeIndex, mention: Mention): Problem | PassedOver | undefined {
  const [type, member, deeper] = mention.parts;
  if (!type || !member || deeper || !/^[A-Z].*[a-z]/.test(type.text) || isHedged(mention)) return undefined;
  const name = member.text;
  const found = trailOf(context, mention, typeOf(context, type.text))[1];
  if (found?.is !== 'missing-name' || found.holder.is !== 'declaration') return undefined;
  const { file } = found.holder;
  if (plannedNames(context).has(name) || isSaidNew(context, name)) return undefined;
  if (declaredWords(file.language, codeSpansOf(context)).includes(name)) return undefined;
  // Parameters with their types propose a signature.
  if (/\w: |&self|\) ?->/.test(textAt(context.plan, mention))) return undefined;
  if (isDoneAt(context, mention.start) || isRegenerated(context, file.path)) return undefined;
  if (!mentionsNamed(context, name).some(isSaidExisting) && isAddedBySibling(context, name)) return undefined;
  if (isOfNamesake(context, type.text, name)) return undefined;
  const names = index.namesOf(found.holder).filter((other) => !/^(?:__|constructor$)/.test(other));
  // `requestId` may be what a field `request_id` or `RequestID` is called in JSON.
  if (!mention.isCall && file.language.id !== 'typescript' && names.some((other) => plain(other) === plain(name)))
    return undefined;
  // An ordinary plan that names the type's file mostly speaks of the members that it will add.
  const isProposal =
    !context.method.isStrict &&
    namesFile(context, file.path) &&
    !isUsed(mention) &&
    !mentionsNamed(context, name).some(isSaidExisting);
  if (isProposal && nearestNames(name, names).length === 0) return undefined;
  const isSure = isReliedOn(mention) && namesFile(context, file.path) && !isAddedBySibling(context, name);
  const span =
    type.end + 2 >= member.start && type.start < member.start ? { start: type.start, end: member.end } : member;
  if (isSaidExisting(mention) && hasBegun(context)) return { span, passedOver: BEGUN };
  return {
    span,
    severity: isSure ? 'warning' : 'info',
    about: file.path,
    message: `${hasNo(type.text, 'has', names, name)} ${MARK_IT}`,
    fixes: changeTo(member, alike(name, names)),
  };
}
