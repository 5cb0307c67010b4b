import { parseInline } from '../../../document/inline';
import { inlineCommandLines } from '../../shell/find';
import { parseShell } from '../../shell/shell';
import { isUsualCheck } from '../read';

const PROSE =
  /→|—| - |\b(?:pass(?:es)?|returns?|shows?|should|must|succeeds?|exits?|outputs|prints|is|are|has|and|with|fails)(?= |\.?$)/;

export const hasProse = (line: string): boolean => PROSE.test(line.replace(/"[^"]*"|'[^']*'/g, ''));

const CHECKING_SCRIPT =
  /^(?:(?:(?:ba)?sh|node|python3?) |\.\/)(?:[\w.-]+\/)*(?:[\w-]*[_-])?(?:check|test|verify|validate|lint|smoke)s?(?:[_-][\w-]*)?\.\w+(?: |$)|^grep -[a-zA-Z]*q/;

/** With no result stated, it can only be meant to pass. */
export const isCheck = (line: string): boolean =>
  parseShell(line).every(({ text }) => isUsualCheck(text) || CHECKING_SCRIPT.test(text));

/** A line outside backticks that is a command and nothing else. */
export function isBareCommand(text: string): boolean {
  return !text.includes('`') && inlineCommandLines(parseInline(`\`${text}\``)).length > 0 && !hasProse(text);
}
