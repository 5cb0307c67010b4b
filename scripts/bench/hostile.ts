const LONG = 200_000;
const repeated = (unit: string): string => unit.repeat(Math.ceil(LONG / unit.length));
const lines = (count: number, write: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => write(index)).join('\n');

const LONG_LINES = [
  'a',
  ' ',
  'a ',
  'A',
  '1',
  '1.',
  'a/',
  'a.',
  'a-',
  'a, ',
  '[a ',
  '*a ',
  'a* ',
  '`a` ',
  '(',
  '"',
  '<',
  '|',
  ': ',
  '[a](',
  'a and ',
  'must not ',
  'the a owns ',
  'WS1 ',
  'step 1 ',
  'npm run ',
  'src/a.ts ',
];

/** Inputs that are slow for Markdown parsers or regular expressions, to be placed inside a plan. */
export const HOSTILE: Readonly<Record<string, string>> = {
  '5,000 items': lines(5000, (index) => `- item ${index}`),
  '5,000 rows': `| a | b |\n|-|-|\n${lines(5000, (index) => `| a${index} | b |`)}`,
  '3,000 sections': lines(3000, (index) => `## Workstream ${(index % 90) + 1}: Clock\n`),
  'list 200 deep': lines(200, (index) => `${'  '.repeat(index)}- a`),
  '5,000 quote marks': '>'.repeat(5000),
  'nested brackets': '['.repeat(5000) + ']'.repeat(5000),
  'stars around a word': `${'*'.repeat(5000)}a${'*'.repeat(5000)}`,
  'pasted log': lines(3000, (index) => `[12:00:${index}] *worker_${index}* GET /a_b [ok] in ${index} ms`),
  'long heading': `## ${repeated('A')} b\n`,
  'unclosed comment': `<!--\n${lines(5000, (index) => `## a${index}\n`)}`,
  ...Object.fromEntries(LONG_LINES.map((unit) => [`a long line of ${JSON.stringify(unit)}`, `x ${repeated(unit)}x`])),
};

/** The text under each heading of a plan, or as each item of a step, so that every rule meets it. */
export function planted(plan: string, text: string): string {
  if (text.includes('\n')) return plan.replace(/^(?:## .*|<intro>)\n/m, (heading) => `${heading}\n${text}\n\n`);
  return plan
    .replace(/^#{2,3} .*\n/gm, (heading) => `${heading}\n- ${text}\n\n`)
    .replace(
      /^<(mission|intro|actions|success)>\n/gm,
      (tag, name) => `${tag}${{ actions: '- action: ', success: '- [ ] ' }[name as string] ?? ''}${text}\n`,
    );
}
