import { groupBy } from '../../../base/group';
import type { PassedOver, PlanContext, Problem, Rule } from '../../../core/types';
import { fileHistory, type FileUse } from '../../citations/facts/history';
import { namesakesOf } from '../../citations/facts/resolve';
import { isBefore } from '../../citations/facts/stages';
import { isNoClaim, liesElsewhere } from '../../citations/facts/territory';
import { linesName, renumbering } from '../../citations/rules/moved-code';
import { quotePath } from '../../citations/rules/support';
import { BEGUN, hasBegun } from '../facts/begun';
import { type CitedName, citedNames } from '../facts/cited-names';
import { isCodeName } from '../facts/mentions';
import { linesApart, linesOfFile, type Occurrence, occurrencesIn } from '../facts/occurrences';
import { code } from './support';

const NEAR = 3;
const FAR = 10;
const ROUGHLY = 20;

const RATES = { 'src/rates.ts': `export const BASE = 1;\n${'\n'.repeat(18)}export function loadRates() {}\n` };

/** More than this in one file are told as one. */
const MOST_APART = 5;

export const wrongLine: Rule = {
  id: 'code/wrong-line',
  severity: 'warning',
  kinds: 'all',
  subject: 'code',
  summary: 'A name that is cited with a line is at that line.',
  why: `A line that is far from its name was guessed, or read from another version. Any line that holds the name is right, and so is any line of its declaration or of the comment above it. Up to ${NEAR} lines off nothing is said, and up to ${FAR} it is advice; "~" or "around" allows ${ROUGHLY}. It is also advice where the name stands a few words away from the citation. More than five in one file make one doubt. The rule is silent if another name of that sentence fits the line, and once the work has begun.`,
  example: {
    bad: 'Call `loadRates` (`src/rates.ts:1`).\n',
    good: 'Call `loadRates` (`src/rates.ts:20`).\n',
    files: RATES,
  },
  *check(context) {
    const problems = citedNames(context).flatMap((cited) => judge(context, cited) ?? []);
    if (hasBegun(context)) return yield* problems.map(({ span }): PassedOver => ({ span, passedOver: BEGUN }));
    for (const [first, ...others] of groupBy(problems, ({ about }) => about).values()) {
      if (!first) continue;
      if (others.length < MOST_APART) yield* [first, ...others];
      else
        yield {
          ...first,
          severity: 'info',
          message: `${first.message} ${others.length} more lines of that file are off, so the plan was written for another version of it.`,
          related: others.map(({ span, message }) => ({ span, message })),
        };
    }
  },
};

function judge(context: PlanContext, cited: CitedName): Problem | undefined {
  const { use, path, lines, name, span, isJoined, isRough, others } = cited;
  const occurrences = occurrencesIn(context, path, name) ?? [];
  const declaration = occurrences.find(({ isDeclaration }) => isDeclaration);
  const [nearest] = occurrences.toSorted((a, b) => linesApart(a, lines) - linesApart(b, lines));
  if (!nearest || !(declaration || isCodeName(name))) return undefined;
  const off = linesApart(nearest, lines);
  if (off <= (isRough ? ROUGHLY : NEAR) || lines.first > linesOfFile(context, path).lineStarts.length) return undefined;
  // A class fits any line of its methods, which says nothing of the method that is cited.
  const fits = (each: Occurrence): boolean =>
    linesApart(each, lines) <= NEAR && (linesApart(each, nearest) > 0 || Math.abs(each.line - lines.first) <= NEAR);
  if (others.some((other) => occurrencesIn(context, path, other)?.some(fits)) || isUnjudged(context, use, path))
    return undefined;
  const right = (off > FAR && !nearest.isDeclaration && declaration) || nearest;
  const length = lines.last - lines.first;
  const now = { first: right.line, last: length > 0 && right.isDeclaration ? right.last : right.line + length };
  return {
    span,
    severity: isJoined && off > FAR ? 'warning' : 'info',
    about: path,
    message: `${code(name)} is ${right.isDeclaration ? 'declared ' : ''}at line ${right.line} of ${quotePath(path)}, not at ${linesName(lines)}. Correct the citation.`,
    fixes: [{ title: `Change to ${linesName(now)}`, edits: renumbering(context, lines, now) }],
  };
}

/** Another file may be meant, or this one as an earlier step leaves it. */
function isUnjudged(context: PlanContext, use: FileUse, path: string): boolean {
  const isChangedEarlier = fileHistory(context)
    .usesOf(path)
    .some(({ intent, stage }) => context.method.isStrict && intent !== 'mention' && isBefore(stage, use.stage));
  return (
    isChangedEarlier ||
    isNoClaim(use) ||
    liesElsewhere(context, use) ||
    (!use.citation.path.includes('/') && namesakesOf(context, use.citation.path).length > 1)
  );
}
