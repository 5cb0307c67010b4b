import { printable } from '../terminal';
import { fromRepositoryTop, type Reported } from './report';

const COMMANDS = { error: 'error', warning: 'warning', info: 'notice' };

const escapeData = (text: string): string => printable(text.replace(/[%\r\n]/g, encodeURIComponent));
const escapeProperty = (text: string): string => escapeData(text).replace(/[:,]/g, encodeURIComponent);

/** Workflow commands, which GitHub Actions shows as annotations on the pull request. */
export function githubAnnotations(root: string, findings: readonly Reported[]): string {
  return fromRepositoryTop(root, findings)
    .map(({ file, line, endLine = line, column, endColumn, rule, severity, message, related = [] }) => {
      // GitHub takes columns only for an annotation on one line.
      const columns = line === endLine ? { col: column, endColumn } : {};
      const properties = Object.entries({ file, line, endLine, ...columns, title: rule })
        .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${escapeProperty(String(value))}`))
        .join(',');
      const text = [message, ...related.map((other) => `${other.file}:${other.line}: ${other.message}`)].join('\n');
      return `::${COMMANDS[severity]} ${properties}::${escapeData(text)}\n`;
    })
    .join('');
}
