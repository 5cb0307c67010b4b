/** Work of each kind at its usual size, and at any multiple of it. */
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import path from 'node:path';
import { reviewPlan } from '../../extension/node/review/review-plan';
import { writeFiles } from '../vscode/sandbox.mjs';
import { generateGuide, generatePlan, generateSource, kindAt, PLAN_KINDS } from './generate';

/** Fills a folder that holds the small project, and gives the command line's arguments. */
type Workload = (folder: string, times: number) => string[] | Promise<string[]>;

const each = <T>(count: number, make: (index: number) => T): T[] => Array.from({ length: count }, (_, at) => make(at));
const files = (count: number, make: (index: number) => [string, string]): Record<string, string> =>
  Object.fromEntries(each(count, make));
const tasks = (count: number, write: (index: number) => string): string =>
  `# Plan: exports\n\n## Tasks\n\n${each(count, write).join('\n')}\n`;

const checking =
  (make: (times: number) => Record<string, string>): Workload =>
  (folder, times) => {
    writeFiles(folder, make(times));
    return ['check'];
  };

function commit(folder: string): void {
  const author = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', '-c', 'commit.gpgsign=false'];
  for (const args of [
    ['init', '-q'],
    ['add', '.'],
    [...author, 'commit', '-qm', 'Start'],
  ])
    execFileSync('git', args, { cwd: folder });
}

function inParts(count: number): Record<string, string> {
  const [head = '', ...blocks] = generatePlan('step', count * 600).split(/(?=<block )/);
  const names = each(count, (index) => `${index}.md`);
  return {
    ...files(count, (index) => [`plan/${index}.md`, blocks[index] ?? '']),
    'plan/index.md': `${head}<files>\n${names.map((name) => `- ${name}\n`).join('')}</files>\n`,
  };
}

const token = (length: number): string =>
  each(length / 40, (index) => createHash('sha256').update(`${index}`).digest('base64url').slice(0, 40)).join('');

/** By what each is at ten times its usual size. */
export const WORKLOADS: Readonly<Record<string, Workload>> = {
  ...Object.fromEntries(
    PLAN_KINDS.map((kind) => [
      `A 1 MB ${kind} plan`,
      checking((times) => ({ 'plan.md': generatePlan(kind, 100_000 * times) })),
    ]),
  ),

  '10,000 Markdown files, a quarter of them plans': checking((times) =>
    files(1000 * times, (index) => [
      `docs/${index % 97}/${index}.md`,
      index % 4 ? generateGuide(index) : generatePlan(kindAt(index), 3000),
    ]),
  ),

  '2,000 plans in one folder': checking((times) =>
    files(200 * times, (index) => [
      `plans/${index}-export.md`,
      tasks(3, (task) => `- [ ] Edit \`src/gone${index}-${task}.ts\``),
    ]),
  ),

  'A plan in 400 parts': checking((times) => inParts(40 * times)),

  "A 16 KB token in an audit's table": checking((times) => ({
    'plan.md': generatePlan('audit', 3000).replace('invoice1', `token ${token(1600 * times)}`),
  })),

  '5,000 subtasks, each with a missing file': checking((times) => ({
    'plan.md': tasks(500 * times, (index) => `${index ? '  ' : ''}- [ ] Modify: \`src/gone${index}.ts\``),
  })),

  'The index: 200 code blocks against 5,000 source files'(folder, times) {
    const block = (index: number): string =>
      `### Task ${index}: Show it\n\nModify \`src/file${index * 3 + 1}.tsx\`, and reuse the existing \`formatBasket${index}\`.\n\n` +
      `\`\`\`ts\nimport { useStore${index * 3}, useBasket${index} } from './file${index * 3}';\n\`\`\`\n`;
    writeFiles(folder, {
      ...files(500 * times, (index) => [`src/file${index}.tsx`, generateSource(index)]),
      'plan.md': tasks(20 * times, block),
    });
    commit(folder);
    return ['check', 'plan.md'];
  },

  '`diff`: 1,000 changed files, half of them planned'(folder, times) {
    const sources = (more: string): Record<string, string> =>
      files(100 * times, (index) => [`src/part${index}/index.ts`, generateSource(index) + more]);
    const task = (index: number): string => `- [x] Modify \`src/part${index * 2}/index.ts\`: add \`price${index}()\``;
    writeFiles(folder, { ...sources(''), 'plan.md': tasks(50 * times, task) });
    commit(folder);
    writeFiles(folder, sources('export const isLoaded = true;\n'));
    return ['diff', 'plan.md'];
  },

  async '`review`: 300 comments on a 200 KB plan, all on reworded lines'(folder, times) {
    const text = generatePlan('generic', 20_000 * times);
    const lines = text.split('\n').flatMap((line, index) => (line.includes('is written by') ? index + 1 : []));
    writeFiles(folder, { 'plan.md': text });
    await reviewPlan(
      { root: folder, mayCallGit: false },
      { file: path.join(folder, 'plan.md'), text },
      { author: 'Bench', role: 'person' },
      lines.slice(0, 30 * times).map((line) => ({ type: 'add', text: 'Why?', line })),
    );
    writeFiles(folder, { 'plan.md': text.replaceAll('is written by', 'comes from') });
    return ['review', 'plan.md'];
  },
};
