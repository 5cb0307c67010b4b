import { within } from '../../../base/spans';
import type { PlanContext } from '../../../core/types';
import { CODE_MASK } from '../../../document/inline';
import type { Span } from '../../../document/model';
import type { CodeBlock } from './blocks';

const NOT_TO_BE_WRITTEN =
  /\b(?:before|old|current(?:ly)?|existing|wrong|bad|incorrect|broken|avoid|don't|do not|instead of|remove|delete|pseudo-?code|conceptual|hypothetical|illustrative)\b[^.]{0,40}$/i;

/** The words just above a block. */
export const leadOf = ({ plan }: PlanContext, { lead }: CodeBlock): string =>
  within(plan.passages, lead).at(-1)?.inline.prose ?? '';

const ASIDE = String.raw`(?: ?\([^()]{0,80}\))?:?$`;
const QUOTES = new RegExp(
  [
    String.raw`^(?:the )?(?:before|old|from|current|currently|existing)(?: (?:code|state|implementation|signature|version))?${ASIDE}`,
    String.raw`(?:^|[,.;:—] |\b(?:then|and) )(?:replace|find|locate|change|remove|delete)(?: (?:this|these|the (?:following|existing|current)))?(?: (?:lines?|block|code))?${ASIDE}`,
    String.raw`\b(?:(?:currently|today) (?:reads|is|has|contains|looks like)|current code(?: is)?)${ASIDE}`,
    String.raw`\b(?:change|convert|update)\b[^.]{0,80} from:$`,
  ].join('|'),
  'i',
);

/** The file's name, as in "Current code in `a.ts`:". */
const PLACE = new RegExp(` (?:in|of|at) ${CODE_MASK}+(?=[ :]|$)`, 'u');

/** The words above the block give it as today's code. */
export const isQuoted = (context: PlanContext, block: CodeBlock): boolean =>
  QUOTES.test(leadOf(context, block).slice(-200).replace(PLACE, ''));

const MEANT_TO_FAIL =
  /@ts-(?:expect-error|ignore)|type: ignore|raises\((?:\(|\w+Error|Exception)|assertRaises|compile_fail|❌/;
const LOOK_BACK = 200;

/** The place shows what is wrong or gone, or is expected to fail. */
export function isCounterExample(context: PlanContext, block: CodeBlock, span: Span): boolean {
  const before = context.plan.text.slice(Math.max(block.code.start, span.start - LOOK_BACK), span.end + 80);
  return (
    MEANT_TO_FAIL.test(before) ||
    isQuoted(context, block) ||
    /(?:#|\/\/) ?(?:before|old|wrong|bad)\b/i.test(before.slice(0, LOOK_BACK)) ||
    (leadOf(context, block).length < 40 && NOT_TO_BE_WRITTEN.test(leadOf(context, block)))
  );
}
