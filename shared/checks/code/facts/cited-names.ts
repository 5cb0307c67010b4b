import { textAt, within } from '../../../base/spans';
import type { PlanContext } from '../../../core/types';
import type { Span } from '../../../document/model';
import type { FileUse } from '../../citations/facts/history';
import { isCodeName, isIntroduction, type Mention, mentionsOf } from './mentions';
import { occurrencesIn } from './occurrences';
import { wordsIn } from './planned';

/** The name that a cited line is given for. The span is the citation with its line. */
export interface CitedName {
  readonly path: string;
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
const KIND = '(?:function|method|class|type|interface|struct|enum|helper)';
const JOINS_BEFORE = new RegExp(String.raw`^[\x60*]{1,3}(?: ${KIND})? (?:[—–@] |\(|(?:in|at) )[\x60[]{0,2}$`);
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

export function namesCitedAt(context: PlanContext, { citation }: FileUse, path: string): CitedName | undefined {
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
  const others = new Set([
    ...mentions.flatMap(({ parts, last }) => (last.text === name ? [] : parts.map(({ text }) => text))),
    ...wordsIn(`${lead} ${rest}`).filter((word) => word !== name && isCodeName(word)),
  ]);
  const isRough = /[~≈]|\b(?:around|near|about|approx\w*|roughly)\b/i.test(words(Math.max(0, start - 12), end + 8));
  return { path, span: { start, end }, name, isJoined: joined !== undefined, isRough, others: [...others] };
}
