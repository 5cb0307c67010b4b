import { baseName } from '../../../base/paths';
import { around, textAt, within } from '../../../base/spans';
import { languageOfPath } from '../../../code/symbols/languages';
import { declaredWords } from '../../../code/symbols/read';
import { filesWithEach, isWritten } from '../../../code/symbols/words';
import { perContext } from '../../../core/per-context';
import { sectionsFor } from '../../../core/sections';
import type { PassedOver, PlanContext, Problem, Rule } from '../../../core/types';
import { isCommittedGeneric } from '../../citations/facts/drift';
import { isSaidNotThere } from '../../citations/facts/hedges';
import { fileHistory } from '../../citations/facts/history';
import { pathFacts } from '../../citations/facts/path-facts';
import { resolveCitation } from '../../citations/facts/resolve';
import { spansRepositories } from '../../citations/facts/territory';
import { isDoneAt } from '../../lifecycle/lifecycle';
import { isInSiblings, plannedNames, type Use, usesOf } from '../facts';
import { BEGUN, hasBegun } from '../facts/begun';
import { filesOfPlan, planFilesWith } from '../facts/meanings';
import {
  isCodeName,
  isHedged,
  isReliedOn,
  isSaidExisting,
  isSaidNew,
  type Mention,
  mentionsNamed,
  mentionsOf,
} from '../facts/mentions';
import { homeSaid } from '../facts/placements';
import { wordsIn } from '../facts/planned';
import { didYouMean } from '../../citations/rules/support';
import { alike, CART, changeTo, code, likeness, MARK_IT, oncePer, SHOW_IT, someOf } from './support';

export const unknownName: Rule = {
  id: 'code/unknown-name',
  severity: 'warning',
  kinds: 'all',
  wording: true,
  subject: 'code',
  needs: ['symbols'],
  summary: 'A name that the plan treats as existing code occurs somewhere in the repository.',
  why: 'A plan that reuses, edits or removes something that is not there was written from memory. A name counts as existing code where the plan first brings it up with words such as "the existing", "update" or "remove", and in an ownership model or an audit\'s findings that name other real code. So does a call in a code block whose comment says that it exists. It is a warning where the plan edits or reuses the name in a file that it names, and otherwise a doubt. A name that a committed generic plan removes or replaces is not reported, since it may be gone by that work. Any source, schema or configuration file may hold it. A name that the plan adds, or that only a library has, can be marked with `(new)` or left.',
  example: {
    bad: 'Reuse the existing `readRates` helper, and leave `src/cart.ts` alone.\n',
    good: 'Reuse the existing `loadRates` helper, and leave `src/cart.ts` alone.\n',
    files: CART,
  },
  *check(context) {
    yield* oncePer(usesOf(context).flatMap((use) => saidThereInBlock(context, use) ?? []));
    const claims = mentionsOf(context).filter((mention) => isClaim(context, mention));
    const unseen = claims.filter(
      (mention) => !mayBeElsewhere(context, mention) && !isAtHand(context, mention.last.text),
    );
    const holders =
      context.workspace &&
      filesWithEach(
        context.workspace,
        unseen.map(({ last }) => last.text),
      );
    if (!holders)
      return yield* unseen.map((span) => ({ span, passedOver: 'the workspace has too many files to search' }));
    const missing = unseen.filter(
      ({ last }) => holders.get(last.text)?.length === 0 && !isFileStem(context, last.text),
    );
    // A design whose owners are all unknown is about code that is yet to be written.
    const isUnmoored = missing.length === claims.length && filesOfPlan(context).length === 0;
    if (isUnmoored && (context.method.isStrict || missing.length > 2)) return;
    for (const mention of missing)
      yield hasBegun(context) ? { span: mention, passedOver: BEGUN } : problemOf(context, mention);
  },
};

const COMMENT = /^.*?(?:\/\/|#) (.*)/;

/** `load() // existing helper`, or `// from cart.ts`. */
function saidThereInBlock(context: PlanContext, use: Use): Problem | PassedOver | undefined {
  const { name, call, found, isLocal, end } = use;
  if (!call || isLocal || found.is !== 'unknown' || !isCodeName(name) || plannedNames(context).has(name))
    return undefined;
  const comment = COMMENT.exec(context.plan.text.slice(end, end + 200))?.[1] ?? '';
  const file = /\b(?:from|in) \W?([\w./-]+\.\w{2,3})\b/.exec(comment)?.[1];
  const isSaid = file
    ? resolveCitation(context, { path: file }).status !== 'missing'
    : /^(?:\w+ ){0,2}(?:existing|already (?:exists|defined))\b/i.test(comment);
  if (
    !isSaid ||
    // "Existing logic" is code that the plan wraps in a new function.
    /\bexisting (?:\w+ )?(?:logic|code|behaviou?r|body|implementation)\b/i.test(comment) ||
    /\b(?:new|add|or|if|below)\b/i.test(comment) ||
    isSaidNew(context, name) ||
    (!file && spansRepositories(context))
  )
    return undefined;
  if (isAtHand(context, name) || isWritten(context.workspace, name)) return undefined;
  if (hasBegun(context)) return { span: use, passedOver: BEGUN };
  return {
    span: use,
    severity: 'info',
    message: `${code(name)} occurs in no source file of this repository. ${SHOW_IT}`,
  };
}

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
  if (homeSaid(context, mention)?.resolution.status === 'found') return false;
  if (!isCodeName(name) && !mention.isCall) return false;
  if (mayBeGone(context, mention)) return false;
  if (/^[A-Z]/.test(mention.parts.at(-2)?.text ?? '') || !(isListed || isSaidExisting(mention))) return false;
  return (
    !isHedged(mention) &&
    !mentionsNamed(context, name).some(({ after }) =>
      isSaidNotThere(after.replace(/^ (?:helper|function|method|type|class)\b/, '')),
    ) &&
    !isDoneAt(context, mention.start) &&
    !plannedNames(context).has(name) &&
    !isSaidNew(context, name) &&
    (isListed || !namesInBlocks(context).has(name) || /\b(?:existing|already)\b/.test(mention.before.slice(-20)))
  );
}

/** The plan's own work may have taken the name away. */
const mayBeGone = (context: PlanContext, { before }: Mention): boolean =>
  isCommittedGeneric(context) && /\b(?:remove|delete|rename|replace)(?: the)? $/.test(before);

/** In another repository, or in a file that an earlier task writes. */
function mayBeElsewhere(context: PlanContext, { run }: Mention): boolean {
  const origins = new Set(within(pathFacts(context), run).map(({ origin }) => origin));
  return !origins.has('repository') && (origins.has('plan') || spansRepositories(context));
}

/** A test or a module may go by the name of its file. */
const isFileStem = ({ workspace }: PlanContext, name: string): boolean =>
  workspace?.files()?.some((path) => baseName(path).startsWith(`${name}.`)) ?? false;

const isAtHand = (context: PlanContext, name: string): boolean =>
  planFilesWith(context, name).length > 0 || isInSiblings(context, name);

/** The source file that its passage names, if there is just one. */
function homeOf(context: PlanContext, { run }: Mention): string | undefined {
  const [home, ...others] = new Set(within(pathFacts(context), run).map(({ path }) => path));
  return home && others.length === 0 && languageOfPath(home) && context.workspace?.stat(home) === 'file'
    ? home
    : undefined;
}

function problemOf(context: PlanContext, mention: Mention): Problem {
  const { last } = mention;
  const home = homeOf(context, mention);
  const declared = (home ? [home] : filesOfPlan(context)).flatMap((path) => {
    const language = languageOfPath(path);
    return language ? declaredWords(language, context.workspace?.read(path) ?? '') : [];
  });
  const near = alike(last.text, [...new Set(declared)]).filter(
    (other) => isCodeName(other) && likeness(last.text, other) !== 0.5,
  );
  const instead = home && declared.length > 0 ? `${code(home)} has ${someOf(last.text, declared)}. ` : '';
  return {
    span: last,
    severity: home && isReliedOn(mention) ? 'warning' : 'info',
    ...(home && { about: home }),
    message: `${code(last.text)} occurs in no source file of this repository. ${didYouMean(near, instead + MARK_IT)}`,
    fixes: changeTo(last, near),
    related: mentionsNamed(context, last.text)
      .slice(1, 11)
      .map((other) => ({ span: other.last, message: 'Here too.' })),
  };
}
