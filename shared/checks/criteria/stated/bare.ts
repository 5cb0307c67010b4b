import { parseInline } from '../../../document/inline';
import { inlineCommandLines } from '../../shell/find';

const PROSE =
  /→|—| - |\b(?:pass(?:es)?|returns?|shows?|should|must|succeeds?|exits?|outputs|prints|is|are|has|and|with|fails)(?= |\.?$)/;

export const hasProse = (line: string): boolean => PROSE.test(line.replace(/"[^"]*"|'[^']*'/g, ''));

/** A line outside backticks that is a command and nothing else. */
export function isBareCommand(text: string): boolean {
  return !text.includes('`') && inlineCommandLines(parseInline(`\`${text}\``)).length > 0 && !hasProse(text);
}
