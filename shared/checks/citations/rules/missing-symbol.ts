import type { PlanContext, Rule } from '../../../core/types';
import { fileHistory, type FileUse } from '../facts/history';
import { namesIn, namesOfText } from '../facts/names';
import { nearestNames } from '../facts/nearest';
import { isTestPath } from '../facts/path-token';
import { namesakesOf } from '../facts/resolve';
import { ELSEWHERE, isNoClaim, liesElsewhere } from '../facts/territory';
import { filesOf } from '../facts/stages';
import { perContext } from '../../../core/per-context';
import { textRuns } from '../../../document/text-runs';
import { perInline } from '../../../document/inline';
import { textAt } from '../../../base/spans';
import { quote } from '../../../base/quote';
import { didYouMean, DONE_WORK, quotePath, UNREADABLE } from './support';

export const missingSymbol: Rule = {
  id: 'workspace/missing-symbol',
  severity: 'warning',
  kinds: 'all',
  wording: true,
  subject: 'code',
  summary: 'A function, type or other name that the plan places in a file occurs in that file.',
  why: 'Invented function names read as convincingly as real ones. The rule looks for the name anywhere in the file, so it needs no compiler and works for every language. It is silent about names that the plan introduces or shows in a code block. Where the plan may be describing its result, the finding is advice.',
  example: {
    bad: 'Remove `roundTotals` from `src/total.ts`.\n',
    good: 'Remove `roundTotal` from `src/total.ts`.\n',
    files: { 'src/total.ts': 'export function roundTotal() {}\n' },
  },
  *check(context) {
    const { open, usesOf } = fileHistory(context);
    const reported = new Set<string>();
    for (const [index, use] of open.entries()) {
      const { citation, resolution } = use;
      if (
        resolution.status !== 'found' ||
        use.intent === 'create' ||
        citation.absent ||
        (!citation.certain && use.intent !== 'mention')
      )
        continue;
      for (const symbol of citation.symbols) {
        const name = symbol.name.split(/\.|::/).at(-1) ?? '';
        const isIn = (path: string): boolean => namesIn(context, path)?.has(name) ?? true;
        if (!isClaim(context, use) && !isNameOfCode(name, citation.path)) continue;
        if (resolution.type === 'file' && !namesIn(context, resolution.path))
          yield { span: symbol, passedOver: UNREADABLE };
        if (
          isIn(resolution.path) ||
          reported.has(name) ||
          (!use.evidence && (citation.hedged || introduced(context).has(name)))
        )
          continue;
        // "`A` and `B` (a.ts, b.ts)" does not say which name is in which file.
        const cited = open
          .slice(Math.max(0, index - 4), index + 5)
          .filter((other) => other.citation.holder === citation.holder);
        if (isNoClaim(use) || cited.some((other) => namesakesOf(context, other.citation.path).some(isIn))) continue;
        const isChanged = usesOf(citation.path).some(({ done }) => done);
        if (isChanged || liesElsewhere(context, use)) {
          yield { span: symbol, passedOver: isChanged ? DONE_WORK : ELSEWHERE };
          continue;
        }
        reported.add(name);
        const nearest = nearestNames(name, namesIn(context, resolution.path) ?? []);
        const span = { start: symbol.end - name.length, end: symbol.end };
        yield {
          span,
          severity: isClaim(context, use) ? 'warning' : 'info',
          message: `${quote(name)} does not occur in ${quotePath(resolution.path)}. ${didYouMean(nearest, 'Correct the name or the file, or say that the plan adds it.')}`,
          fixes: nearest.map((real) => ({ title: `Change to ${quote(real)}`, edits: [{ ...span, text: real }] })),
        };
      }
    }
  },
};

/** A name that a generic plan removes may be gone because the work is done. */
const isClaim = ({ method }: PlanContext, { evidence, intent, citation }: FileUse): boolean =>
  evidence ||
  (intent === 'mention' ? citation.lines !== undefined || (citation.present && method.isStrict) : method.isStrict);

/** A plain word may be a value, and a name in a test file is usually that of a test to be written. */
const isNameOfCode = (name: string, path: string): boolean => /.[A-Z_]/.test(name) && !isTestPath(path);

const ADDS = String.raw`add(?:s|ed|ing)?|creat(?:e|es|ed|ing)|new|introduc\w+|defin(?:e|ing)|implement|write|extract\w*|expose|export|declare|gains?|becomes?`;
const RENAMES = String.raw`(?:renam|mov)\w+ .{1,80}? (?:to|into|as)`;
const REPLACES = String.raw`replac\w+ .{1,80}? (?:with|by)|swap\w* in|(?:swap|switch|exchang|trad)(?:e?[sd]?|p?ed|p?ing) .{1,80}? (?:for|with)|in favou?r of`;
const INTRODUCES = new RegExp(
  String.raw`\b(?:${ADDS}|${RENAMES}|${REPLACES})\b(.{0,160})|(?:→|->)(.{0,60})|(\S{1,60}) \(new\b`,
  'gi',
);

const introducedBy = perInline(({ text }) =>
  [...text.matchAll(INTRODUCES)].flatMap((match) => namesOfText(match[1] ?? match[2] ?? match[3] ?? '')),
);

/** The names that follow a word such as "add", or stand in a code block. */
const introduced = perContext(
  (context) =>
    new Set(
      filesOf(context).flatMap(({ plan }) => [
        ...textRuns(plan).flatMap(({ inline }) => introducedBy(inline)),
        ...plan.code.flatMap((code) => namesOfText(textAt(plan, code.body))),
      ]),
    ),
);
