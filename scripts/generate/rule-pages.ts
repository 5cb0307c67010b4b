import { type Documented, ENGINE_NOTICES } from './all-rules';
import { fenced } from '../../shared/base/markdown';

const NOTICE = '<!-- Written by "npm run generate" from the rules. -->';

function files(texts: Readonly<Record<string, string>>): string[] {
  return Object.entries(texts).map(([file, text]) =>
    text.trim() ? `\`${file}\`:\n\n${fenced(text, /\.(\w+)$/.exec(file)?.[1] ?? 'text')}` : `\`${file}\` exists.`,
  );
}

function examples({ example }: Documented): string[] {
  if (!example) return [];
  const sample = (value: typeof example.bad): string[] =>
    typeof value === 'string' ? [fenced(value, 'markdown')] : files(value);
  const setting = [
    ...(example.path ? [`The plan is \`${example.path}\`.`] : []),
    ...(example.before
      ? ['When the plan was committed:', ...files(example.before), example.files ? 'Now:' : 'The work deletes this.']
      : []),
    ...files({ ...example.files, ...(example.config && { '.planwarden.json': JSON.stringify(example.config) }) }),
  ];
  return [
    ...(setting.length > 0 ? ['## Given', ...setting] : []),
    '## Reported',
    ...sample(example.bad),
    '## Accepted',
    ...sample(example.good),
  ];
}

function page(rule: Documented): string {
  const facts = [
    `Severity: ${rule.severity}.`,
    rule.kinds && `Applies to ${rule.kinds === 'all' ? 'all' : rule.kinds.join(', ')} plans.`,
    rule.wording &&
      `Skipped for plans that are not in English${rule.wording === true ? '' : ', unless they use the tables and labels of the template'}.`,
    '[All rules](../README.md).',
  ];
  return `${[NOTICE, `# ${rule.id}`, rule.summary, facts.filter(Boolean).join(' '), rule.why.trim(), ...examples(rule)].join('\n\n')}\n`;
}

function index(rules: readonly Documented[]): string {
  const families = [...new Set(rules.map(({ id }) => id.replace(/\/.*/, '')))].map((family) => {
    const rows = rules
      .filter(({ id }) => id.startsWith(`${family}/`))
      .map(({ id, severity, summary }) => `| [${id}](${id}.md) | ${severity} | ${summary.replaceAll('|', '\\|')} |`);
    return [`## ${family}`, '', '| Rule | Severity | Demand |', '| --- | --- | --- |', ...rows].join('\n');
  });
  const lead = '[Configuration](../configuration.md) tells how to change a severity or silence a rule.';
  return `${[NOTICE, '# Rules', lead, ...families].join('\n\n')}\n`;
}

/** File names under docs/rules, with their texts. */
export function rulePages(configurable: readonly Documented[]): (readonly [string, string])[] {
  const rules = [...configurable, ...ENGINE_NOTICES];
  return [['README.md', index(rules)], ...rules.map((rule) => [`${rule.id}.md`, page(rule)] as const)];
}
