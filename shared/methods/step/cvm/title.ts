import { lineAt, lineSpan } from '../../../document/lines';
import type { Plan, Span } from '../../../document/model';
import { textAt } from '../../../base/spans';

const TITLE = /^##\s+(?:TDDAB-|Step\s+)\d+:\s+(\S.*)$/;

/** The title that CVM takes from a heading's line, if it takes one. */
export function titleOn(plan: Plan, heading: Span): string | undefined {
  return TITLE.exec(textAt(plan, lineSpan(plan, lineAt(plan, heading.start))).trim())?.[1];
}
