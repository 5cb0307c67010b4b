/** What the benchmark needs to know of a real repository. Nothing is written there. */
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { isMarkdownPath } from '../../shared/base/paths';
import type { CheckResult } from '../../shared/core/types';

const MAX_OUTPUT = 2 ** 30;
const SAMPLE = 5;

export interface Surveyed {
  readonly files: number;
  readonly markdown: readonly string[];
  readonly plans: number;
  /** Plans that are held against the code and have code blocks or spans, evenly spread from small to large. */
  readonly live: readonly string[];
}

export function survey(root: string, [program = '', ...args]: readonly string[]): Surveyed {
  const options = { cwd: root, encoding: 'utf8', maxBuffer: MAX_OUTPUT } as const;
  const files = execFileSync('git', ['ls-files', '-z'], options).split('\0').filter(Boolean);
  const { stdout, stderr } = spawnSync(program, args, options);
  if (!stdout) throw new Error(`${root} could not be checked: ${stderr}`);
  const results = (JSON.parse(stdout) as { files: Pick<CheckResult, 'path' | 'skipped'>[] }).files;
  const textOf = (file: string): string => fs.readFileSync(path.join(root, file), 'utf8');
  const live = results
    .filter(({ skipped }) => !skipped.some(({ extent, rules }) => extent === 'whole' && /\bcode\//.test(rules.join())))
    .map((result) => ({ file: result.path, text: textOf(result.path) }))
    .filter(({ text }) => /`\w+(?:[a-z][A-Z]|_)\w+|```(?:ts|py|go|rust)/.test(text))
    .sort((a, b) => a.text.length - b.text.length);
  const spread = Array.from({ length: SAMPLE }, (_, at) => live[Math.floor(((at + 0.5) * live.length) / SAMPLE)]);
  return {
    files: files.length,
    markdown: files.filter((file) => isMarkdownPath(file) && fs.existsSync(path.join(root, file))),
    plans: results.length,
    live: [...new Set(spread.flatMap((plan) => plan?.file ?? []))],
  };
}
