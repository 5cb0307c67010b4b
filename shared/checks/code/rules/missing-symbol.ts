import { wholeWord } from '../../../code/symbols/words';
import type { Span } from '../../../document/model';
import type { PassedOver, PlanContext, Problem, Rule } from '../../../core/types';
import { fileHistory, type FileUse } from '../../citations/facts/history';
import { namesIn, namesOfText } from '../../citations/facts/names';
import { nearestNames } from '../../citations/facts/nearest';
import { languageOfPath } from '../../../code/symbols/languages';
import { codeIndexOf, plannedNames } from '../facts';
import { declarationsOf, placeOf } from '../facts/meanings';
import { isHedged, isReliedOn, isSaidNew, type Mention, mentionsNamed, mentionsOf } from '../facts/mentions';
import { hasBegun } from '../facts/begun';
import { homeSaid } from '../facts/placements';
import { isAddedBySibling } from '../facts/siblings';
import { alike, changeTo, code, MARK_IT, someOf } from './support';
import { isTestPath } from '../../citations/facts/path-token';
import { namesakesOf } from '../../citations/facts/resolve';
import { ELSEWHERE, isNoClaim, liesElsewhere } from '../../citations/facts/territory';
import { filesOf } from '../../citations/facts/stages';
import { perContext } from '../../../core/per-context';
import { textRuns } from '../../../document/text-runs';
import { perInline } from '../../../document/inline';
import { around, textAt } from '../../../base/spans';
import { quote } from '../../../base/quote';
import { didYouMean, DONE_WORK, quotePath, UNREADABLE } from '../../citations/rules/support';

export const missingSymbol: Rule = {
  id: 'workspace/missing-symbol',
  severity: 'warning',
  kinds: 'all',
  wording: true,
  subject: 'code',
  summary: 'A function, type or other name that the plan places in a file occurs in that file.',
  why: 'Invented function names read as convincingly as real ones. The rule looks for the name anywhere in the file, so it works for every language. Where there is a grammar it also follows `export *`, and says where the name is declared instead. It is silent about names that the plan introduces or shows in a code block. It is a warning where the plan cites a line, edits or reuses the name, or says that it is in a file which the plan leaves alone. Where the plan may be describing its result, the finding is advice.',
  example: {
    bad: 'Remove `roundTotals` from `src/total.ts`.\n',
    good: 'Remove `roundTotal` from `src/total.ts`.\n',
    files: { 'src/total.ts': 'export function roundTotal() {}\n' },
  },
  *check(context) {
    const reported = new Set<string>();
    for (const claim of [...saidInSentences(context), ...carriedByCitations(context)]) {
      const report = reported.has(claim.name) ? undefined : judge(context, claim);
      if (report && 'message' in report) reported.add(claim.name);
      if (report) yield report;
    }
  },
};

/** A name that the plan places in a file. */
interface Claim extends Span {
  readonly name: string;
  readonly use: FileUse;
  /** In so many words, as in "it lives in". */
  readonly isStated: boolean;
}

const saidInSentences = (context: PlanContext): Claim[] =>
  mentionsOf(context).flatMap((mention) => {
    const use = homeSaid(context, mention);
    const { text: name, start, end } = mention.last;
    return use && !use.done && !isHedged(mention) ? { name, start, end, use, isStated: true } : [];
  });

const carriedByCitations = (context: PlanContext): Claim[] =>
  fileHistory(context).open.flatMap((use) => {
    const { citation, intent } = use;
    if (intent === 'create' || (!citation.certain && intent !== 'mention')) return [];
    return citation.symbols.map(({ name: whole, start, end }) => {
      const name = whole.split(/\.|::/).at(-1) ?? '';
      const isStated = /\b(?:exports|defines|declares)\b/.test(context.plan.text.slice(citation.end, start));
      return { name, start: end - name.length, end, use, isStated };
    });
  });

function judge(context: PlanContext, claim: Claim): Problem | PassedOver | undefined {
  const { name, use } = claim;
  const { citation, resolution } = use;
  if (resolution.status !== 'found' || citation.absent) return undefined;
  const span = { start: claim.start, end: claim.end };
  const isIn = (path: string): boolean => isInFile(context, path, name) ?? true;
  const isRemark = citation.form === 'listing';
  const isCited = !isRemark && isClaim(context, use);
  if (!isCited && !isNameOfCode(name, resolution.path)) return undefined;
  if (resolution.type === 'file' && isInFile(context, resolution.path, name) === undefined)
    return { span, passedOver: UNREADABLE };
  const mentions = mentionsNamed(context, name);
  if (isIn(resolution.path) || isNoClaim(use) || mentions.some(({ after }) => after.startsWith(' (new')))
    return undefined;
  const mention = mentions.find(({ last }) => last.end === claim.end);
  const isNew = isRemark ? plannedNames(context).has(name) || isSaidNew(context, name) : introduced(context).has(name);
  if (!use.evidence && (citation.hedged || isNew || /^[^,;]{0,30} (?:will|should|must) /.test(mention?.after ?? '')))
    return undefined;
  // "`A` and `B` (a.ts, b.ts)" does not say which name is in which file.
  const { own, usesOf } = fileHistory(context);
  const at = own.indexOf(use);
  const cited = own
    .slice(Math.max(0, at - 4), at + 5)
    .filter((other) => other.citation.holder === citation.holder && (!isRemark || other === use));
  if (cited.some((other) => namesakesOf(context, other.citation.path).some(isIn))) return undefined;
  if (usesOf(citation.path).some(({ done }) => done)) return { span, passedOver: DONE_WORK };
  if (liesElsewhere(context, use)) return { span, passedOver: ELSEWHERE };
  const severity = isCited || isCountedOn(context, claim, mention) ? 'warning' : 'info';
  return { span, severity, ...whatIsThere(context, resolution.path, name, span) };
}

/** The plan needs the name to be in that file today, and is not describing what it will leave there. */
function isCountedOn(
  context: PlanContext,
  { name, use, isStated, start }: Claim,
  mention: Mention | undefined,
): boolean {
  if (isAddedBySibling(context, name) || hasBegun(context)) return false;
  const changes = fileHistory(context)
    .usesOf(use.citation.path)
    .some((other) => other !== use && other.intent !== 'mention');
  // "Reuse `x` in a.ts" may say where it is to be used.
  if (mention && /\b(?:existing|re-?use) $/.test(mention.before))
    return !changes || declarationsOf(context, name).length === 0;
  if (mention && (isReliedOn(mention) || /^[^,;]{0,30} (?:already|currently) /.test(mention.after))) return true;
  return isStated && !changes && !around(context.plan.tasks, start);
}

/** By its words, and through what it passes on. Undefined where that cannot be told. */
function isInFile(context: PlanContext, path: string, name: string): boolean | undefined {
  const words = namesIn(context, path);
  const [index, language] = [codeIndexOf(context), languageOfPath(path)];
  if (words?.has(name) || !index || !language) return words?.has(name);
  if (words) return false;
  if (wholeWord(name).test(context.workspace?.read(path) ?? '')) return true;
  const { is } = index.member({ is: 'module', language, path, files: [path] }, name);
  return is === 'unknown' || is === 'unreadable' ? undefined : is !== 'missing-name';
}

function whatIsThere(
  context: PlanContext,
  path: string,
  name: string,
  span: Span,
): Pick<Problem, 'message' | 'fixes' | 'about'> {
  const declared = (codeIndexOf(context)?.file(path)?.source.declarations ?? [])
    .flatMap((each) => [each, ...(each.members ?? [])])
    .flatMap((each) => each.name.text || []);
  const near = [...new Set([...nearestNames(name, namesIn(context, path) ?? []), ...alike(name, declared)])].slice(
    0,
    3,
  );
  const [home, other] = declarationsOf(context, name);
  const advice =
    home && !other
      ? `It is declared at ${code(placeOf(home))}.`
      : didYouMean(near, declared.length > 0 ? `That file has ${someOf(name, declared)}. ${MARK_IT}` : MARK_IT);
  return {
    about: path,
    message: `${quote(name)} does not occur in ${quotePath(path)}. ${advice}`,
    fixes: home && !other ? [] : changeTo(span, near),
  };
}

/** A name that a generic plan removes may be gone because the work is done. */
const isClaim = ({ method }: PlanContext, { evidence, intent, citation }: FileUse): boolean =>
  evidence ||
  (intent === 'mention' ? citation.lines !== undefined || (citation.present && method.isStrict) : method.isStrict);

/** A plain word may be a value, and a name in a test file is usually that of a test to be written. */
const isNameOfCode = (name: string, path: string): boolean =>
  /.[A-Z_]/.test(name) && !isTestPath(path) && !/\.(?:ya?ml|json|toml|md)$/.test(path);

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
