import fs from 'node:fs';
import path from 'node:path';
import type { Metafile } from 'esbuild';
import { PROJECT_ROOT } from './programs.mjs';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(?:licen[cs]e|copying|notice|third_?party_?notice)/i;

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
}

const readText = (...parts: string[]): string => fs.readFileSync(path.resolve(PROJECT_ROOT, ...parts), 'utf8');

function bundledPackageFolders(): Set<string> {
  const outputs = JSON.parse(readText('dist/meta.json')) as Metafile['outputs'];
  const inputs = Object.values(outputs).flatMap((output) => Object.entries(output.inputs));
  return new Set(inputs.flatMap(([file, use]) => (use.bytesInOutput > 0 && PACKAGE_FOLDER.exec(file)?.[0]) || []));
}

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readText(folder, 'package.json')) as Manifest;
  const files = fs.readdirSync(path.resolve(PROJECT_ROOT, folder)).filter((file) => LICENCE_FILE.test(file));
  if (!license && files.length === 0) throw new Error(`${name} is bundled but states no licence, so it cannot ship.`);
  const heading = `${name} ${version} (${license ?? 'licence below'})`;
  return [heading, ...files.map((file) => readText(folder, file).trim())].join('\n\n');
}

/** Minifying strips the licence texts of bundled packages, so they ship in a file beside the bundles. */
export function writeNotices(...further: readonly string[]): void {
  const notices = [...bundledPackageFolders()].map(noticeOf).sort();
  const text = ['Planwarden bundles the following packages.', ...notices, ...further].join(`\n\n${'='.repeat(80)}\n\n`);
  fs.writeFileSync(path.join(PROJECT_ROOT, 'dist/THIRD-PARTY-NOTICES.txt'), `${text}\n`);
}
