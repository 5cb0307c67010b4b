import { textAt, within } from '../../../base/spans';
import type { PlanContext } from '../../../core/types';
import type { Span } from '../../../document/model';
import { fileHistory, type FileUse } from '../../citations/facts/history';
import type { LineRange } from '../../citations/facts/types';
import { isCodeName, isIntroduction, type Mention, mentionsOf } from './mentions';
import { occurrencesIn } from './occurrences';
import { KIND, lineSaid } from './placements';
import { wordsIn } from './planned';

/** The name that a cited line is given for. The span is the citation with its line. */
export interface CitedName {
  readonly use: FileUse;
  readonly path: string;
  readonly lines: LineRange & Span;
  readonly span: Span;
  readonly name: string;
  /** Nothing but punctuation, "in" or "at" stands between them. */
  readonly isJoined: boolean;
  /** The line is given with "~" or "around". */
  readonly isRough: boolean;
  /** The other names around it, which the line may be meant for. */
  readonly others: readonly string[];
}

/** How many characters of a passage are read on either side of a citation. */
const REACH = 200;
const JOINS_BEFORE = new RegExp(
  String.raw`^[\x60*]{1,3}(?: ${KIND})? (?:[—–@] |\(|(?:is )?(?:(?:defined|declared) )?(?:in|at|on) (?:lines? )?)[\x60[]{0,2}$`,
);
const JOINS_AFTER = /^`?(?: \(|[,:]? | [—–-] )`$/;
/** "`a.ts:12` (add a field to `Cart`)". */
const EDIT_INSIDE = /^`? (?:\(|[—–-] )[^().;]{1,80} (?:to|in|inside)(?: the)? `$/;
/** "`save` and its retry (`a.ts:12`)", "`save`, `a.ts:12`". */
const LOOSE_BEFORE = /^`(?:,|'s|)(?: [^\s()`]{1,20}){0,3} \(?`?$/;
/** "`a.ts:12` (the `save` loop)". */
const LOOSE_AFTER = /^`? (?:\(|[—–-] )(?:[a-z]{1,12} ){0,2}`$/;
/** The name is what the plan brings to those lines, or a landmark near them. */
const BROUGHT =
  /\b(?:call(?:s|ing)?|use|using|pass|import|invoke|set|with|via|through|for|like|as|by|return|an?|no|not|before|after|above|below)(?: the)? $/;

function namesCitedAt(context: PlanContext, use: FileUse, path: string): CitedName | undefined {
  const { citation } = use;
  const { plan } = context;
  const { lines, holder, symbols } = citation;
  if (!lines || !('inline' in holder) || /\.mdx?$/.test(path)) return undefined;
  const [start, end] = [Math.min(citation.start, lines.start), Math.max(citation.end, lines.end)];
  const reach = { start: Math.max(holder.start, start - REACH), end: Math.min(holder.end, end + REACH) };
  const words = (from: number, to: number): string => plan.text.slice(from, to).replace(/\s+/g, ' ');
  const [lead, rest] = [words(reach.start, start), words(end, reach.end)];
  const hasMoreLines = textAt(plan, lines).includes(',') || /^`?(?:,|\/| and) ?`?[:~L]?\d/.test(rest);
  if (hasMoreLines) return undefined;

  const mentions = within(mentionsOf(context), reach);
  const isLinked = (mention: Mention, before: RegExp | undefined, after: RegExp): boolean =>
    mention.end <= start ? !!before?.test(words(mention.end, start)) : after.test(words(end, mention.start));
  // In "`Cart` (`a.ts:12` lists its states)" the citation starts a statement of its own.
  const opensStatement = /\(`?$/.test(lead) && /^`? [a-z]/.test(rest);
  const own = mentions.filter((mention) => mention.end > start || !opensStatement);
  const isDeclared = ({ last }: Mention): boolean =>
    occurrencesIn(context, path, last.text)?.some(({ isDeclaration }) => isDeclaration) ?? false;
  const joined =
    (opensStatement ? undefined : symbols[0]?.name.split(/\.|::/).at(-1)) ??
    own.find(
      (mention) =>
        (isLinked(mention, JOINS_BEFORE, JOINS_AFTER) &&
          (mention.end <= start || /^(?:$|[),.:]| [—–(-])/.test(mention.after))) ||
        (isLinked(mention, undefined, EDIT_INSIDE) &&
          new RegExp(`^ ${KIND}\\b`).test(mention.after) &&
          isDeclared(mention)),
    )?.last.text;
  const name =
    joined ??
    own.find(
      (mention) =>
        isLinked(mention, LOOSE_BEFORE, LOOSE_AFTER) &&
        isCodeName(mention.last.text) &&
        !BROUGHT.test(mention.before) &&
        !isIntroduction(mention),
    )?.last.text;
  if (name === undefined) return undefined;
  const isRough = /[~≈]|\b(?:around|near|about|approx\w*|roughly)\b/i.test(words(Math.max(0, start - 12), end + 8));
  const others = namesAround(context, reach, name);
  return { use, path, lines, span: { start, end }, name, isJoined: joined !== undefined, isRough, others };
}

function namesAround(context: PlanContext, reach: Span, name: string): string[] {
  const others = new Set([
    ...within(mentionsOf(context), reach).flatMap(({ parts, last }) =>
      last.text === name ? [] : parts.map(({ text }) => text),
    ),
    ...wordsIn(textAt(context.plan, reach)).filter((word) => word !== name && isCodeName(word)),
  ]);
  return [...others];
}

/** A line that is given with its name alone, where the file that was named last declares that name. */
function nameWithLine(context: PlanContext, mention: Mention): CitedName | undefined {
  const { use, lines, isRough = false } = lineSaid(context, mention) ?? {};
  const { last, run } = mention;
  if (!use || !lines || use.done || use.resolution.status !== 'found' || isIntroduction(mention)) return undefined;
  const { path } = use.resolution;
  if (!occurrencesIn(context, path, last.text)?.some(({ isDeclaration }) => isDeclaration)) return undefined;
  const reach = { start: Math.max(run.start, last.start - REACH), end: Math.min(run.end, last.end + REACH) };
  const isJoined = use.citation.holder === run && !BROUGHT.test(mention.before);
  return {
    use,
    path,
    lines,
    span: lines,
    name: last.text,
    isJoined,
    isRough,
    others: namesAround(context, reach, last.text),
  };
}

/** Every name that the plan's open work cites at a line. */
export function citedNames(context: PlanContext): CitedName[] {
  const { open } = fileHistory(context);
  const taken = new Set(open.map(({ citation }) => citation.lines?.end));
  return [
    ...open.flatMap(
      (use) => (use.resolution.status === 'found' && namesCitedAt(context, use, use.resolution.path)) || [],
    ),
    ...mentionsOf(context)
      .flatMap((mention) => nameWithLine(context, mention) ?? [])
      .filter(({ lines }) => !taken.has(lines.end)),
  ];
}
