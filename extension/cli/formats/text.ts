import { countBySeverity, countPhrase } from '../../../shared/view/protocol/words';
import { colors, oneLine } from '../terminal';
import type { Reported } from './report';

const PAINT = { error: colors.red, warning: colors.yellow, info: colors.blue };

/** `file:line:column` first, which terminals and editors turn into a link. */
export function findingText({ file, line, column, severity, message, rule, related = [] }: Reported): string {
  const place = colors.bold(oneLine(`${file}:${line}${column ? `:${column}` : ''}`));
  const others = related.map((other) =>
    colors.dim(`\n    ${oneLine(`${other.file}:${other.line}  ${other.message}`)}`),
  );
  return `${place}  ${PAINT[severity](severity)}  ${oneLine(message)}  ${colors.dim(rule)}${others.join('')}`;
}

/** "2 errors, 1 warning", or "no findings", which is green only if nothing was skipped. */
export function tally(findings: readonly Pick<Reported, 'severity'>[], isWhole = true): string {
  const parts = countBySeverity(findings).map(({ severity, count }) => PAINT[severity](countPhrase(severity, count)));
  return parts.join(', ') || (isWhole ? colors.green('no findings') : 'no findings');
}
