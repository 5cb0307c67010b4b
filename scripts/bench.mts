/**
 * Measures Planwarden beside markdownlint and rumdl, and prints a Markdown table. Figures are ratios within one run.
 * Usage: npm run bench -- [folder of plans] [--repository checkout]… [--rounds at most]
 *   [--only keystroke,cold,repository,scale,hostile,audit,open]
 */
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { lint } from 'markdownlint/sync';
import { generatePlan, generateSource, kindAt, PLAN_KINDS, PROJECT } from './bench/generate';
import { WORKLOADS } from './bench/growth';
import { HOSTILE, planted } from './bench/hostile';
import { keystrokeTimes, percentile, race as raceInFull, type Run, typing } from './bench/measure';
import { openingTimes } from './bench/opening';
import { survey } from './bench/repository';
import { writeFiles } from './vscode/sandbox.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, rounds: { type: 'string' }, repository: { type: 'string', multiple: true } },
});
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'planwarden-bench-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));

const planwarden = (...args: string[]): string[] => [process.execPath, path.resolve('dist/cli.js'), ...args];
const markdownlint = (glob: string): string[] => [
  process.execPath,
  path.resolve('node_modules/markdownlint-cli2/markdownlint-cli2-bin.mjs'),
  glob,
];
const rumdl = (target: string): string[] => [path.resolve('node_modules/.bin/rumdl'), 'check', '--no-cache', target];
const race: typeof raceInFull = (cwd, commands, rounds) =>
  raceInFull(cwd, commands, Math.min(rounds, Number(values.rounds ?? rounds)));
const ms = (value: number): string =>
  `${value < 100 ? value.toFixed(1) : Math.round(value).toLocaleString('en-US')} ms`;
const count = (value: number): string => value.toLocaleString('en-US');
const given = (folder: string): string => path.resolve(process.env.INIT_CWD ?? '.', folder);

function folderOf(files: Iterable<readonly [string, string]>): string {
  const folder = fs.mkdtempSync(path.join(scratch, 'case-'));
  writeFiles(folder, { ...PROJECT, ...Object.fromEntries(files) });
  return folder;
}

function row(work: string, ours: string, beside: string, result: string, target: string, met: boolean): void {
  console.log(`| ${work} | ${ours} | ${beside} | ${result} | ${target}: ${met ? 'met' : '**missed**'} |`);
}

async function keystroke(): Promise<void> {
  const WARM_UP = 20;
  for (const kind of PLAN_KINDS) {
    const texts = typing(generatePlan(kind, 100_000), 120);
    const ours = percentile(
      (await keystrokeTimes(folderOf([['plan.md', texts[0] ?? '']]), texts)).slice(WARM_UP),
      0.95,
    );
    const relints = texts.slice(0, 24).map((plan) => {
      const began = performance.now();
      lint({ strings: { plan } });
      return performance.now() - began;
    });
    const theirs = percentile(relints.slice(3), 0.95);
    row(
      `Keystroke in a 100 KB ${kind} plan, p95`,
      ms(ours),
      `markdownlint ${ms(theirs)}`,
      `${(theirs / ours).toFixed(1)}× faster`,
      '40×',
      theirs / ours >= 40,
    );
  }
}

function cold(): void {
  const compare = (work: string, folder: string, target: string, times: number, rounds: number): void => {
    const [ours, lintRun, rumdlRun] = race(
      folder,
      [planwarden('check', target), markdownlint(target === '.' ? '**/*.md' : target), rumdl(target)],
      rounds,
    ) as [Run, Run, Run];
    const beside = `markdownlint-cli2 ${ms(lintRun.ms)}, rumdl ${ms(rumdlRun.ms)}`;
    row(
      work,
      ms(ours.ms),
      beside,
      `${(lintRun.ms / ours.ms).toFixed(1)}× faster than markdownlint-cli2`,
      `${times}×`,
      lintRun.ms / ours.ms >= times,
    );
  };
  const generated = (): string =>
    folderOf(
      Array.from({ length: 100 }, (_, index) => [`plans/${index}.md`, generatePlan(kindAt(index), 6000 + index * 120)]),
    );
  const [named] = positionals;
  const folder = named ? given(named) : generated();
  compare(`Cold check of ${named ? 'the given folder' : '100 generated plans, 1.2 MB'}`, folder, '.', 5, 5);
  compare('Cold check of one 10 KB plan', folderOf([['plan.md', generatePlan('generic', 10_000)]]), 'plan.md', 0.8, 21);
}

function repository(): void {
  for (const root of (values.repository ?? []).map(given)) {
    const { files, markdown, plans, live } = survey(root, planwarden('check', '--format', 'json'));
    // markdownlint gets copies, since the repository's own configuration would turn rules off or leave files out.
    const copy = fs.mkdtempSync(path.join(scratch, 'markdown-'));
    for (const file of markdown) fs.cpSync(path.join(root, file), path.join(copy, file));
    const tell = (work: string, ours: Run, theirs: Run, times: number, megabytes: number): void =>
      row(
        `${path.basename(root)}: ${work}`,
        `${ms(ours.ms)}, ${Math.round(ours.megabytes)} MB`,
        `markdownlint-cli2 ${ms(theirs.ms)}`,
        `${(theirs.ms / ours.ms).toFixed(2)}× as fast`,
        `${times}×, ${megabytes} MB`,
        theirs.ms / ours.ms >= times && ours.megabytes < megabytes,
      );
    const check = (...args: string[]): string[] => planwarden('check', '--root', root, ...args);

    const [all, old, linted] = race(copy, [check(), check('--include-old'), markdownlint('**/*.md')], 1) as [
      Run,
      Run,
      Run,
    ];
    tell(`all ${count(plans)} plans in ${count(markdown.length)} Markdown files, cold`, all, linted, 5, 500);
    tell('the same with `--include-old`', old, linted, 5, 500);

    const singles = live
      .map((plan) => race(copy, [check(path.join(root, plan)), markdownlint(`:${plan}`)], 3) as [Run, Run])
      .sort(([a, aLinted], [b, bLinted]) => a.ms / aLinted.ms - b.ms / bLinted.ms);
    const [middle, worst] = [singles[singles.length >> 1], singles.at(-1)];
    if (!middle || !worst) throw new Error(`${root} has no live plan that names code.`);
    tell(`one live plan among ${count(files)} files, cold, the median of ${live.length}`, ...middle, 0.8, 300);
    tell('the worst of them', ...worst, 0.8, 300);
  }
}

async function scale(): Promise<void> {
  for (const [work, prepare] of Object.entries(WORKLOADS)) {
    const commands: string[][] = [];
    for (const times of [1, 10]) {
      const root = folderOf([]);
      commands.push(planwarden(...(await prepare(root, times)), '--root', root));
    }
    const [one, ten] = race(scratch, commands, 3) as [Run, Run];
    const result = `${(ten.ms / one.ms).toFixed(1)}× the time, ${Math.round(ten.megabytes)} MB`;
    const isMet = ten.ms / one.ms <= 12 && ten.megabytes < 500;
    row(work, ms(ten.ms), `a tenth: ${ms(one.ms)}`, result, '12×, 500 MB', isMet);
  }
}

function hostile(): void {
  const runs = Object.entries(HOSTILE).map(([name, text]) => {
    const texts = PLAN_KINDS.map((kind) => [`plans/${kind}.md`, planted(generatePlan(kind, 1), text)] as const);
    const ordinary = texts.map(([file, { length }], index) => [file, generatePlan(kindAt(index), length)] as const);
    const [ours, usual] = race(
      scratch,
      [texts, ordinary].map((files) => planwarden('check', '--root', folderOf(files))),
      1,
    ) as [Run, Run];
    return { name, ours, usual };
  });
  const [worst] = runs.toSorted((a, b) => b.ours.ms / b.usual.ms - a.ours.ms / a.usual.ms);
  if (!worst) return;
  const [ratio, megabytes] = [worst.ours.ms / worst.usual.ms, Math.max(...runs.map(({ ours }) => ours.megabytes))];
  const work = `The worst of ${runs.length} hostile inputs (${worst.name.replaceAll('|', '\\|')})`;
  row(
    work,
    ms(worst.ours.ms),
    `ordinary plans of that size ${ms(worst.usual.ms)}`,
    `${ratio.toFixed(1)}× the time, ${Math.round(megabytes)} MB`,
    '10×, 500 MB',
    ratio <= 10 && megabytes < 500,
  );
}

function audit(): void {
  const folder = folderOf(Array.from({ length: 1000 }, (_, index) => [`src/file${index}.tsx`, generateSource(index)]));
  const parseOnly = `const ts = require(${JSON.stringify(path.resolve('node_modules/typescript'))}), fs = require('node:fs');
    for (const file of fs.readdirSync('src')) ts.createSourceFile(file, fs.readFileSync('src/' + file, 'utf8'), ts.ScriptTarget.Latest);`;
  const [ours, parsing] = race(
    folder,
    [planwarden('audit', '--format', 'json'), [process.execPath, '-e', parseOnly]],
    11,
  ) as [Run, Run];
  const result = `${(ours.ms / parsing.ms).toFixed(1)}× the time, ${Math.round(ours.megabytes)} MB`;
  row(
    'Audit of 1,000 source files',
    ms(ours.ms),
    `parsing alone ${ms(parsing.ms)}`,
    result,
    '3×, 1 GB',
    ours.ms / parsing.ms <= 3 && ours.megabytes < 1024,
  );
}

async function open(): Promise<void> {
  const plan = generatePlan('generic', 100_000);
  const { ours, preview } = await openingTimes(PROJECT, `${plan.split('\n').slice(0, 2000).join('\n')}\n`);
  const result = `${(ours / preview).toFixed(1)}× the time`;
  row(
    'Opening a plan of 2,000 lines with code',
    ms(ours),
    `VS Code's preview ${ms(preview)}`,
    result,
    '2×',
    ours / preview <= 2,
  );
}

console.log(`${os.availableParallelism()} cores of ${os.cpus()[0]?.model}, Node ${process.version}\n`);
console.log('| Work | Planwarden | Beside it | Result | Target |\n| --- | --- | --- | --- | --- |');
for (const [name, measure] of Object.entries({ keystroke, cold, repository, scale, hostile, audit, open })) {
  if (values.only?.split(',').includes(name) ?? true) await measure();
}
