import { version } from '../../../package.json';
import { printable } from '../terminal';
import { fromRepositoryTop, type Reported, type RuleSummary } from './report';

const LEVELS = { error: 'error', warning: 'warning', info: 'note' };

/** In SARIF text, square brackets make links and curly ones placeholders. */
const plain = (text: string): { text: string } => ({
  text: printable(text)
    .replace(/[\\[\]]/g, '\\$&')
    .replace(/[{}]/g, '$&$&'),
});

function location({ file, line, column, endLine, endColumn }: Omit<Reported, 'rule' | 'severity'>): object {
  return {
    physicalLocation: {
      artifactLocation: {
        uri: file
          .split('/')
          .map((part) => encodeURIComponent(part))
          .join('/'),
        uriBaseId: '%SRCROOT%',
      },
      region: { startLine: line, startColumn: column, endLine, endColumn },
    },
  };
}

/** A SARIF 2.1.0 log, for code scanning. */
export function sarifLog(root: string, findings: readonly Reported[], rules: readonly RuleSummary[]): object {
  const used = rules.filter(({ id }) => findings.some(({ rule }) => rule === id));
  const driver = {
    name: 'Planwarden',
    version,
    rules: used.map(({ id, severity, summary, why }) => ({
      id,
      shortDescription: plain(summary),
      fullDescription: plain(why),
      help: { ...plain(why), markdown: why },
      defaultConfiguration: { level: LEVELS[severity] },
    })),
  };
  const results = fromRepositoryTop(root, findings).map((finding) => ({
    ruleId: finding.rule,
    level: LEVELS[finding.severity],
    message: plain(finding.message),
    locations: [location(finding)],
    relatedLocations: (finding.related ?? []).map((other, id) => ({
      id,
      ...location(other),
      message: plain(other.message),
    })),
  }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver }, columnKind: 'utf16CodeUnits', results }],
  };
}
