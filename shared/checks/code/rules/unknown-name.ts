import { around, textAt, within } from '../../../base/spans';
import { languageOfPath } from '../../../code/symbols/languages';
import { declaredWords } from '../../../code/symbols/read';
import { isWritten } from '../../../code/symbols/words';
import { perContext } from '../../../core/per-context';
import { sectionsFor } from '../../../core/sections';
import type { PlanContext, Problem, Rule } from '../../../core/types';
import { fileHistory } from '../../citations/facts/history';
import { pathFacts } from '../../citations/facts/path-facts';
import { spansRepositories } from '../../citations/facts/territory';
import { isDoneAt } from '../../lifecycle/lifecycle';
import { isInSiblings, plannedNames } from '../facts';
import { BEGUN, hasBegun } from '../facts/begun';
import { filesOfPlan, planFilesWith } from '../facts/meanings';
import {
  isCodeName,
  isHedged,
  isSaidExisting,
  isSaidNew,
  type Mention,
  mentionsNamed,
  mentionsOf,
} from '../facts/mentions';
import { wordsIn } from '../facts/planned';
import { didYouMean } from '../../citations/rules/support';
import { alike, CART, changeTo, code, MARK_IT } from './support';

export const unknownName: Rule = {
  id: 'code/unknown-name',
  severity: 'info',
  kinds: 'all',
  wording: true,
  subject: 'code',
  needs: ['symbols'],
  summary: 'A name that the plan treats as existing code occurs somewhere in the repository.',
  why: 'A plan that reuses, edits or removes something that is not there was written from memory. A name counts as existing code where the plan first brings it up with words such as "the existing", "update" or "remove", and in an ownership model or an audit\'s findings that name other real code. Any source, schema or configuration file may hold it. A name that the plan adds, or that only a library has, can be marked with `(new)` or left.',
  example: {
    bad: 'Reuse the existing `readRates` helper, and leave `src/cart.ts` alone.\n',
    good: 'Reuse the existing `loadRates` helper, and leave `src/cart.ts` alone.\n',
    files: CART,
  },
  *check(context) {
    const claims = mentionsOf(context).filter((mention) => isClaim(context, mention));
    const missing = claims.filter(
      (mention) => !mayBeElsewhere(context, mention) && !isAnywhere(context, mention.last.text),
    );
    // A design whose owners are all unknown is about code that is yet to be written.
    if (missing.length === claims.length && filesOfPlan(context).length === 0) return;
    for (const mention of missing)
      yield hasBegun(context) ? { span: mention, passedOver: BEGUN } : problemOf(context, mention);
  },
};

/** Where a method names the owners and the state of today's code. */
const inventoryOf = perContext((context) =>
  ['ownership', 'discovery', 'conflict-matrix']
    .flatMap((id) => sectionsFor(context, id))
    .sort((a, b) => a.start - b.start),
);

/** Names that are placed in a file are left to the rule for those. */
const placed = perContext(
  (context) =>
    new Set(
      fileHistory(context).own.flatMap(({ citation, resolution }) =>
        resolution.status === 'found' ? citation.symbols.map(({ end }) => end) : [],
      ),
    ),
);

const namesInBlocks = perContext(
  ({ plan }) => new Set(plan.code.flatMap(({ body }) => wordsIn(textAt(plan, body).replace(/(?:\/\/|#) .*/g, '')))),
);

function isClaim(context: PlanContext, mention: Mention): boolean {
  const { text: name, end } = mention.last;
  const isListed = context.method.isStrict && around(inventoryOf(context), mention.start) !== undefined;
  if (mentionsNamed(context, name)[0] !== mention || placed(context).has(end)) return false;
  if (!isCodeName(name) && !mention.isCall) return false;
  if (/^[A-Z]/.test(mention.parts.at(-2)?.text ?? '') || !(isListed || isSaidExisting(mention))) return false;
  return (
    !isHedged(mention) &&
    !isDoneAt(context, mention.start) &&
    !plannedNames(context).has(name) &&
    !isSaidNew(context, name) &&
    (isListed || !namesInBlocks(context).has(name) || /\b(?:existing|already)\b/.test(mention.before.slice(-20)))
  );
}

const mayBeElsewhere = (context: PlanContext, { run }: Mention): boolean =>
  spansRepositories(context) && !within(pathFacts(context), run).some(({ origin }) => origin === 'repository');

const isAnywhere = (context: PlanContext, name: string): boolean =>
  planFilesWith(context, name).length > 0 || isInSiblings(context, name) || isWritten(context.workspace, name);

function problemOf(context: PlanContext, { last }: Mention): Problem {
  const declared = filesOfPlan(context).flatMap((path) => {
    const language = languageOfPath(path);
    return language ? declaredWords(language, context.workspace?.read(path) ?? '') : [];
  });
  const near = alike(last.text, [...new Set(declared)]);
  return {
    span: last,
    message: `${code(last.text)} occurs in no source file of this repository. ${didYouMean(near, MARK_IT)}`,
    fixes: changeTo(last, near),
    related: mentionsNamed(context, last.text)
      .slice(1, 11)
      .map((other) => ({ span: other.last, message: 'Here too.' })),
  };
}
