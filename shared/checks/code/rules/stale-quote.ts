import { quote } from '../../../base/quote';
import { textAt, trimmed, within } from '../../../base/spans';
import { languageOfPath } from '../../../code/symbols/languages';
import { declaredWords } from '../../../code/symbols/read';
import { holdsWord } from '../../../code/symbols/words';
import type { PassedOver, PlanContext, Problem, Rule } from '../../../core/types';
import { linesIn } from '../../../document/lines';
import type { Code, Span } from '../../../document/model';
import { pathFacts } from '../../citations/facts/path-facts';
import { type CodeBlock, codeBlocksOf } from '../facts';
import { BEGUN, hasBegun } from '../facts/begun';
import { isQuoted } from '../facts/shown-as';
import { wordsIn } from '../facts/planned';
import { CART, code, taskWith } from './support';

export const staleQuote: Rule = {
  id: 'code/stale-quote',
  severity: 'info',
  kinds: 'all',
  wording: true,
  subject: 'code',
  needs: ['symbols'],
  summary: 'Code that the plan quotes as it is today stands in that file.',
  why: 'Whoever follows "replace this with that" has to find the first part. The rule reads blocks under words such as "Before:", "Current code:" and "Replace:", and the removed lines of a diff. Layout, quotes, comments and elided lines do not count, and a line is reported only if it holds a name that the file lacks, or declares something of the file with a word or number that is not there. It is silent once the work has begun.',
  example: {
    bad: taskWith('In `src/cart.ts`, replace:', 'export function fetchRates() {}'),
    good: taskWith('In `src/cart.ts`, replace:', 'export function loadRates() {}'),
    files: CART,
  },
  check: (context) => [
    ...codeBlocksOf(context).flatMap((block) => judge(context, block) ?? []),
    ...context.plan.code.flatMap((each) => (each.language === 'diff' && judgeDiff(context, each)) || []),
  ],
};

const NO_CODE = /\.\.\.|…|^\s*(?:\/\/|#|\/?\*|""")/;

const codeIn = (line: string): string =>
  NO_CODE.test(line) ? '' : line.replace(/(?:\/\/|#).*|"[^"]*"|'[^']*'|`[^`]*`/g, '');

function judge(context: PlanContext, block: CodeBlock): Problem | PassedOver | undefined {
  const { plan, workspace } = context;
  const { file } = block;
  const text = file !== undefined && isQuoted(context, block) ? workspace?.read(file) : undefined;
  if (file === undefined || text === undefined) return undefined;
  const others = new Set([file, ...block.taskPaths.map(({ path }) => path)]);
  const known = new Set([...others].flatMap((path) => wordsIn(workspace?.read(path) ?? '')));
  // An earlier step may have written what this one replaces.
  for (const earlier of codeBlocksOf(context))
    if (earlier.code.start < block.code.start && !isQuoted(context, earlier))
      for (const word of wordsIn(earlier.text)) known.add(word);
  for (const line of linesIn(plan, block.code.body)) {
    const written = textAt(plan, line);
    // What follows such a comment is the new code.
    if (/^\s*(?:\/\/|#) ?(?:after|new|to|with|becomes|replace with)\b/i.test(written)) return undefined;
    const bare = codeIn(written);
    // Where the line declares something that the file has, each word and number counts.
    const isHead = declaredWords(block.language, bare).some((name) => known.has(name));
    const name =
      wordsIn(bare).find((word) => /.[A-Z_]/.test(word) && !known.has(word)) ??
      (isHead ? bare.match(/[\w$]+/g)?.find((word) => !known.has(word) && !holdsWord(text, word)) : undefined);
    if (!name) continue;
    return notCurrent(context, line, file, name);
  }
  return undefined;
}

function notCurrent(context: PlanContext, line: Span, file: string, name: string): Problem | PassedOver {
  const span = trimmed(context.plan.text, line.start, line.end);
  if (hasBegun(context)) return { span, passedOver: BEGUN };
  const message = `${code(file)} has no ${code(name)}, so ${quote(textAt(context.plan, span))} is not its current code. Quote the file as it is.`;
  return { span, about: file, message };
}

/** A diff without headers of its own, under a paragraph that names one source file. */
function judgeDiff(context: PlanContext, diff: Code): Problem | PassedOver | undefined {
  const { plan, workspace } = context;
  const lead = within(plan.passages, { start: diff.section.start, end: diff.start }).at(-1);
  const [cited, other] = lead ? within(pathFacts(context), lead) : [];
  if (cited?.origin !== 'repository' || other || !languageOfPath(cited.path)) return undefined;
  const text = workspace?.read(cited.path);
  if (text === undefined || /^(?:--- |diff )/m.test(textAt(plan, diff.body))) return undefined;
  for (const line of linesIn(plan, diff.body)) {
    const removed = /^\s*-(.*)/.exec(textAt(plan, line))?.[1] ?? '';
    const name = wordsIn(codeIn(removed)).find((word) => /.[A-Z_]/.test(word) && !holdsWord(text, word));
    // An earlier block may have written it.
    if (name)
      return plan.code.some((each) => each.start < diff.start && holdsWord(textAt(plan, each.body), name))
        ? undefined
        : notCurrent(context, line, cited.path, name);
  }
  return undefined;
}
