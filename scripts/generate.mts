/** Writes the files that are derived from the source. With `--check` it only fails if one is stale. */
import fs from 'node:fs';
import path from 'node:path';
import { configurableRules } from './generate/all-rules';
import { configSchema } from './generate/config-schema';
import { manifest } from './generate/manifest';
import { rulePages } from './generate/rule-pages';
import { kinds } from './generate/kinds';

const RULES_FOLDER = 'docs/rules';
const json = (value: unknown): string => `${JSON.stringify(value, undefined, 2)}\n`;

const rules = await configurableRules();
const wanted = new Map([
  ['shared/core/kinds.json', json(kinds())],
  ['package.json', json(manifest())],
  ['media/planwarden.schema.json', json(configSchema(rules))],
  // Lets the configuration be read without starting every rule.
  ['shared/core/rule-ids.json', json(rules.map(({ id }) => id))],
  ...rulePages(rules).map(([name, text]) => [`${RULES_FOLDER}/${name}`, text] as const),
]);
const pages = fs.existsSync(RULES_FOLDER) ? fs.readdirSync(RULES_FOLDER, { recursive: true, encoding: 'utf8' }) : [];
const obsolete = pages
  .map((name) => `${RULES_FOLDER}/${name.replaceAll(path.sep, '/')}`)
  .filter((file) => file.endsWith('.md') && !wanted.has(file));
const stale = [...wanted].filter(([file, text]) => !fs.existsSync(file) || fs.readFileSync(file, 'utf8') !== text);

if (!process.argv.includes('--check')) {
  for (const file of obsolete) fs.rmSync(file);
  for (const [file, text] of stale) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, text);
  }
} else if (stale.length + obsolete.length > 0) {
  console.error(`Stale; run "npm run generate": ${[...stale.map(([file]) => file), ...obsolete].join(', ')}`);
  process.exitCode = 1;
}
