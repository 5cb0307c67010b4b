// Sentences that tie a name to a file, a line or a type, beyond those that a citation carries itself.
import { within } from '../../../base/spans';
import { perContext } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import { CODE_MASK } from '../../../document/inline';
import type { Span } from '../../../document/model';
import { fileHistory, type FileUse } from '../../citations/facts/history';
import type { LineRange } from '../../citations/facts/types';
import { type Mention, mentionsOf } from './mentions';

export const KIND = '(?:function|method|class|type|interface|struct|enum|helper|hook|component|constant)';

const filesCited = perContext((context) =>
  fileHistory(context)
    .own.filter(({ citation }) => !citation.folder)
    .map((use) => ({ start: use.citation.start, end: use.citation.end, use }))
    .sort((a, b) => a.start - b.start),
);

/** The file that is cited next in the passage, if these words lead from the name to it. */
export function fileAfter(context: PlanContext, mention: Mention, words: RegExp): FileUse | undefined {
  const [next] = within(filesCited(context), { start: mention.end, end: Math.min(mention.run.end, mention.end + 400) });
  const between =
    next && context.plan.text.slice(mention.end, next.start).replace(/[*_]{2}|\s+/g, (it) => (it.trim() ? '' : ' '));
  return between !== undefined && words.test(between.replace(/^`|[`[]{1,2}$/g, '')) ? next?.use : undefined;
}

const IS_IN = new RegExp(
  String.raw`^(?: ${KIND})? (?:is (?:already |currently )?(?:defined|declared|implemented|exported|located) (?:in|at|by|from)|(?:already |currently )?(?:lives|exists) (?:in|at)) $`,
);
const FROM = new RegExp(String.raw`^(?: ${KIND})? from $`);
const TAKES = /\b(?:import|re-?use|use|using)(?: the)?(?: existing)? $/;

/** "`x` lives in a.ts", "import `x` from a.ts": the plan counts on that file for the name. */
export const homeSaid = (context: PlanContext, mention: Mention): FileUse | undefined =>
  fileAfter(context, mention, IS_IN) ?? (TAKES.test(mention.before) ? fileAfter(context, mention, FROM) : undefined);

const OWN_LINE = new RegExp(
  String.raw`^(\x60(?: ${KIND})? (?:\(|at |on )(?:(?:at|around|near) )?~?(?:lines? ~?|L|:))(\d{1,6})(?:[-–](\d{1,6}))?(?![\d,]| (?:of|in) )`,
);

/** "`x` (line 12)", in the file that its section named last. */
export function lineSaid(
  context: PlanContext,
  { end, run }: Mention,
): { use: FileUse; lines: LineRange & Span; isRough: boolean } | undefined {
  const [whole, lead = '', first, last = first] = OWN_LINE.exec(context.plan.text.slice(end, end + 60)) ?? [];
  if (!whole) return undefined;
  const start = context.plan.sections.findLast((section) => section.start <= run.start)?.start ?? 0;
  const use = within(filesCited(context), { start, end }).at(-1)?.use;
  const lines = { start: end + lead.length, end: end + whole.length, first: Number(first), last: Number(last) };
  return use && { use, lines, isRough: /~|around|near/.test(lead) };
}

const OF_TYPE = new RegExp(String.raw`^ (?:method|field|property) (?:of|on)(?: the)? ${CODE_MASK}`);

/** "`Cart`'s `total`" and "the `total` method of `Cart`", as if they were `Cart.total`. */
export const membersInWords = (context: PlanContext): Mention[] =>
  mentionsOf(context).flatMap((mention, at, all) => {
    const next = all[at + 1];
    if (next?.run !== mention.run || mention.parts.length + next.parts.length > 2 || next.start - mention.end > 24)
      return [];
    if (OF_TYPE.test(mention.after)) return { ...mention, parts: [next.last, mention.last] };
    const isOwned =
      /^['’]s \uFFFC/.test(mention.after) && (next.isCall || /^ (?:method|field|property)/.test(next.after));
    return isOwned ? { ...next, before: mention.before, parts: [mention.last, next.last] } : [];
  });
