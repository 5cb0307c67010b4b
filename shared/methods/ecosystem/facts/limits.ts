// Where a workstream speaks, in the same terms, of something that the plan rules out or reserves.
import { writtenPassages } from '../../../core/sections';
import type { PlanContext } from '../../../core/types';
import { perInline } from '../../../document/inline';
import { statementsIn, uncommonTerms } from '../../../language/statements';
import { overlap, termsOf } from '../../../language/terms';
import { anyOf, NEGATION, split } from '../../../language/words';
import { lockedDecisionsOf } from './background';
import { allMentions, type Mention } from './mentions';
import type { Workstream } from './workstreams';

const SETS_APART = anyOf(
  String.raw`separate\w*|exclu[ds]\w+|(?:out of|outside(?: the)?) scope|rul\w+(?= .{0,60}\bout\b)|deferred|postponed|untouched|unchanged|frozen`,
  String.raw`tried|abandoned|discarded|rejected|(?:proved|turned out) \w+|did(?: not|n't)(?= work| help|$)`,
);
const RESERVES = /\bonly (?:the )?(\S+) (.+)/i;
const KEEPS_AWAY = anyOf(
  NEGATION.source,
  SETS_APART.source,
  String.raw`^(?:because|since)|without|instead|rather|leaves?|stops?|test\w*|(?:replac|remov|delet|retir|dropp?|refus|reject|avoid)\w*`,
);
const MOST_LIMITS = 30;

const partsIn = perInline((inline) =>
  statementsIn(inline)
    .flatMap(({ words }) => split(words, /[,:] (?!not )(?:and )?| (?:but|whereas|while) /g))
    .map(({ from, text }) => ({ from, to: from + text.length, text })),
);

/** Cut short, so that "history" meets "historical". An identifier counts whole, too. */
const rootsOf = (text: string): string[] => [
  ...new Set([...uncommonTerms(text).map((term) => term.slice(0, 6)), ...(text.match(/\b[a-z]+[A-Z]\w*/g) ?? [])]),
];

/** In the story of the failure a negation tells what went wrong. Among decisions and invariants it forbids. */
function limitsOf(context: PlanContext): Mention[] {
  const decided = Math.min(...lockedDecisionsOf(context).map(({ start }) => start));
  const forbids = ({ text }: Mention): boolean => NEGATION.test(text) || RESERVES.test(text);
  const partsOf = (id: string): readonly Mention[] => allMentions(writtenPassages(context, id), partsIn);
  return [
    ...partsOf('context').filter((part) => SETS_APART.test(part.text) || (part.end > decided && forbids(part))),
    ...partsOf('cross-cutting').filter(forbids),
  ].slice(0, MOST_LIMITS);
}

/** The first limit of which a workstream takes up most terms, and the words with which it does. */
export function clashOf(
  context: PlanContext,
  workstreams: readonly Workstream[],
): { limit: Mention; work: Mention } | undefined {
  const names = rootsOf(workstreams.map(({ name }) => name).join(' '));
  const works = workstreams.map(({ name, passages }) => ({
    name,
    parts: allMentions(passages, partsIn).filter(({ text }) => !KEEPS_AWAY.test(text)),
  }));
  for (const limit of limitsOf(context)) {
    const [, holder = '', thing = limit.text] = RESERVES.exec(limit.text) ?? [];
    // Of "this, not that", work that names the first agrees.
    const [, chosen = '', other = thing] = /^(.*), not (.*)/.exec(thing) ?? [];
    const roots = rootsOf(other.replace(new RegExp(SETS_APART, 'gi'), '')).filter((root) => !names.includes(root));
    const needed = roots.length === 1 ? 1 : Math.max(2, roots.length / 2);
    const work = works
      .flatMap(({ name, parts }) => (overlap(termsOf(name), termsOf(holder)) ? [] : parts))
      .filter(({ text }) => rootsOf(text).filter((root) => roots.includes(root)).length >= needed)
      .find(({ text }) => !overlap(rootsOf(text), rootsOf(chosen)));
    if (work) return { limit, work };
  }
  return undefined;
}
