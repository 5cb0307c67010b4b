// The names in a plan's code spans, and the words around them.
import { spanIn } from '../../../base/spans';
import { groupBy } from '../../../base/group';
import { perContext, perKey } from '../../../core/per-context';
import type { Name } from '../../../core/symbols';
import type { PlanContext } from '../../../core/types';
import { CODE_MASK, perInline } from '../../../document/inline';
import type { Located, Piece, Span } from '../../../document/model';
import { textRuns } from '../../../document/text-runs';
import { isSaidAbsent, isTentative } from '../../citations/facts/hedges';
import { isFileName } from '../../citations/facts/path-token';
import { splitStatements } from '../../../language/statements';

interface Wording {
  readonly isCall: boolean;
  /** Its sentence on either side, in lower case, with one mask for each code span. */
  readonly before: string;
  readonly after: string;
}

/** A code span that is a name, `Type.member` or a call of either. The span is the whole code span's text. */
export interface Mention extends Span, Wording {
  readonly parts: readonly Name[];
  readonly last: Name;
  readonly run: Located;
}

const CHAIN = /^[A-Za-z_$][\w$]*(?:(?:\.|::|#)[A-Za-z_$][\w$]*){0,4}(?=$|\(.*\)(?:$| ?->|:))/;
const MASKS = new RegExp(`${CODE_MASK}+`, 'g');
const REACH = 160;

const chainsIn = perInline(({ code, prose, struck }): (Wording & { whole: Piece; parts: Piece[] })[] =>
  code.flatMap((whole) => {
    const { text, from, to } = whole;
    const chain = text.length < 200 ? CHAIN.exec(text)?.[0] : undefined;
    if (!chain || (chain === text && isFileName(chain))) return [];
    if (struck.some((piece) => piece.from <= from && to <= piece.to)) return [];
    const sentences = (start: number, end: number): string[] =>
      splitStatements(prose.slice(Math.max(0, start), end).replace(MASKS, CODE_MASK).toLowerCase());
    return {
      whole,
      parts: Array.from(chain.matchAll(/[\w$]+/g), ({ 0: part, index }) => ({
        text: part,
        from: from + index,
        to: from + index + part.length,
      })),
      isCall: chain !== text,
      before: sentences(from - REACH, from).at(-1) ?? '',
      after: sentences(to, to + REACH)[0] ?? '',
    };
  }),
);

export const mentionsOf: (context: PlanContext) => readonly Mention[] = perContext(({ plan }) =>
  textRuns(plan).flatMap((run) =>
    chainsIn(run.inline).flatMap(({ whole, parts: pieces, isCall, before, after }) => {
      const parts = pieces.map((piece) => {
        const { start, end } = spanIn(run, piece);
        return { text: piece.text, start, end };
      });
      const last = parts.at(-1);
      const { start, end } = spanIn(run, whole);
      return last ? { start, end, parts, last, run, isCall, before, after } : [];
    }),
  ),
);

const byName = perContext((context) => groupBy(mentionsOf(context), ({ last }) => last.text));

/** The mentions that end in this name, in order. */
export const mentionsNamed = (context: PlanContext, name: string): readonly Mention[] =>
  byName(context).get(name) ?? [];

/** A plain word may be a value, a command or a key. */
export const isCodeName = (name: string): boolean => /[a-z\d][A-Z]|[^_]_[^_]|^_[a-z]|^[A-Z]{2,}[a-z]{2}/.test(name);

/** An example, an option, or something said to be absent. */
export const isHedged = ({ before, after, last }: Mention): boolean =>
  isSaidAbsent(before, after) ||
  isTentative(before, after) ||
  /^[^,;]{0,40}\b(?:no such|deferred|out of scope)\b|\?$/.test(after) ||
  /Xxx|XXX|Foo/.test(last.text);

const LIST = String.raw`(?:${CODE_MASK}(?: \([^()]{0,40}\))?(?:,? (?:and|or|\+) |, | ?/ ?)){0,12}`;
const ADDS = String.raw`add(?:s|ed|ing)?|creat(?:e|es|ed|ing)|new|introduc\w+|defin(?:e|es|ing)|implement\w*|writ(?:e|ing)|extract\w*|expos\w+|exports?|declare|gains?|gets?|grows?|becomes?|named|produces?|provides?`;
const ADDED_BEFORE = new RegExp(
  [
    String.raw`\b(?:${ADDS})\b:?(?: (?!(?:to|in|on|of|from|after|before|for|like|existing)\b)[^ ${CODE_MASK}]{1,20}){0,4} \(?${LIST}$`,
    String.raw`(?:\b(?:renam|mov|extract|split|promot)\w+ .{0,80}\b(?:to|into|as)|\b(?:replac|extend|swap)\w* .{0,80}\b(?:with|by|for)|→|->|\+)(?: [^ ]{1,20}){0,2} ?${LIST}$`,
  ].join('|'),
);
const ADDED_AFTER =
  /^(?: [a-z]{1,12})?(?: ?[(—–:-] ?(?:an? )?(?:new|added|to be)\b| (?:is|are|will be|must be|to be) (?:an? )?(?:new|added|created|introduced)\b| (?:from|in|of) (?:task|step|phase|wp) ?\d)/;

export const isIntroduction = ({ before, after }: Mention): boolean =>
  ADDED_BEFORE.test(before) || ADDED_AFTER.test(after);

/** Somewhere the prose says that the plan adds this name. */
export const isSaidNew = perKey((context, name): boolean => mentionsNamed(context, name).some(isIntroduction));

const LOOKED_UP = String.raw`\b(?:existing|re-?uses?|reusing|(?:top|end|start|body) of|inside|update|modify|edit|refactor|find|locate)(?: the)? ${LIST}$`;
const RELIED_ON = new RegExp(LOOKED_UP);
const EXISTING_BEFORE = new RegExp(
  String.raw`${LOOKED_UP}|\b(?:current|same(?: as)?|mirrors?|mirroring|already (?:[a-z]{1,12} ){0,2}?[a-z]{1,12}|change|extend|remove|delete|rename|replace|move|runs|invokes)(?: the)?(?: (?:old|unused|now-unused|legacy))? ${LIST}$`,
);
const EXISTING_AFTER =
  /^(?: [a-z]{1,12})? \(?(?:(?:is |are )?(?:already|currently)|exists|existing\)|stays|remains)(?![a-z])/;

/** "In `x()`, …", "in the `x` function". */
const isPlaceOfEdit = ({ before, after, isCall }: Mention): boolean =>
  /(?:^(?:\w[.)] )?|: )in(?: the)? $/.test(before) && (isCall || /^ (?:function|method)\b/.test(after));

/** "The existing `x`", "remove `x`", "`x` already does this". */
export const isSaidExisting = (mention: Mention): boolean =>
  EXISTING_BEFORE.test(mention.before) || EXISTING_AFTER.test(mention.after) || isPlaceOfEdit(mention);

/** Whoever follows the plan has to find it, to edit or reuse it. What is only to be removed may be gone already. */
export const isReliedOn = (mention: Mention): boolean => RELIED_ON.test(mention.before) || isPlaceOfEdit(mention);

const USED_BEFORE = new RegExp(String.raw`\b(?:from|via|through|calls?|calling|uses?|using)(?: the)? ${LIST}$`);

/** "Call `x()`", "via `x`": the sentence takes it as given, though the plan may add it elsewhere. */
export const isUsed = (mention: Mention): boolean => USED_BEFORE.test(mention.before);
