import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { findProgram, npm, run, tryAptInstall } from '../support/programs.mjs';

export interface Desktop {
  readonly kind: 'desktop';
  readonly executable: string;
}

export interface CodeServer {
  readonly kind: 'code-server';
  readonly node: string;
  readonly entry: string;
}

/** A real VS Code to load the extension in. */
export type Host = Desktop | CodeServer;

const CACHE = path.join(process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache'), 'planwarden');

// Pinned, because the tests read the workbench's markup. The npm release is the last that runs on Node 20.
const VSCODE_VERSION = '1.114.0';
const CONDA_PACKAGE = 'code-server=4.114.0';
const NPM_PACKAGE = 'code-server@4.100.3';

export const hasDisplay = (): boolean =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

async function desktop(): Promise<Desktop> {
  const { downloadAndUnzipVSCode } = await import('@vscode/test-electron');
  const executable = await downloadAndUnzipVSCode({ version: VSCODE_VERSION, cachePath: path.join(CACHE, 'desktop') });
  return { kind: 'desktop', executable };
}

/** Runs `install` unless `proof` exists. A failed install is removed, so that it is not taken for a whole one. */
function installOnce(folder: string, proof: string, install: () => void): void {
  if (fs.existsSync(proof)) return;
  console.error(`Installing code-server in ${folder}. This takes a few minutes, once.`);
  const remove = (): void => fs.rmSync(folder, { recursive: true, force: true });
  remove();
  try {
    install();
  } catch (error) {
    remove();
    throw error;
  }
}

const CONDA_PREFIX = path.join(CACHE, 'code-server-conda');
const CONDA_ENTRY = path.join(CONDA_PREFIX, 'share/code-server/out/node/entry.js');

function condaCodeServer(): CodeServer {
  installOnce(CONDA_PREFIX, CONDA_ENTRY, () =>
    run('micromamba', ['create', '--yes', '--quiet', '--prefix', CONDA_PREFIX, '-c', 'conda-forge', CONDA_PACKAGE]),
  );
  // The package's launcher splits arguments at spaces and takes any Node on PATH, so it is not used.
  return { kind: 'code-server', node: path.join(CONDA_PREFIX, 'bin/node'), entry: CONDA_ENTRY };
}

function npmCodeServer(): CodeServer {
  // Native add-ons are built for one major version of Node.
  const prefix = path.join(CACHE, `code-server-npm-node${Number.parseInt(process.versions.node)}`);
  const root = path.join(prefix, 'node_modules/code-server');
  const vscode = path.join(root, 'lib/vscode');
  const ripgrepLink = path.join(vscode, 'node_modules/@vscode/ripgrep/bin/rg');
  installOnce(prefix, ripgrepLink, () => {
    const ripgrep = findProgram('rg') ?? (tryAptInstall('ripgrep') && findProgram('rg'));
    if (!ripgrep) throw new Error('code-server needs ripgrep to find files. Install ripgrep, or micromamba.');
    fs.mkdirSync(prefix, { recursive: true });
    fs.writeFileSync(path.join(prefix, 'package.json'), '{}');
    // The package's own install script builds add-ons that need Kerberos headers, so only the needed ones are built.
    const install = ['install', '--omit=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
    npm([...install, NPM_PACKAGE], { cwd: prefix });
    npm(['rebuild', 'argon2'], { cwd: prefix });
    npm(install, { cwd: vscode });
    npm(install, { cwd: path.join(vscode, 'extensions') });
    npm(['rebuild', '@vscode/spdlog', 'native-watchdog', '@parcel/watcher'], { cwd: vscode });
    fs.mkdirSync(path.dirname(ripgrepLink), { recursive: true });
    fs.symlinkSync(ripgrep, ripgrepLink);
  });
  return { kind: 'code-server', node: process.execPath, entry: path.join(root, 'out/node/entry.js') };
}

const codeServer = (): CodeServer =>
  fs.existsSync(CONDA_ENTRY) || findProgram('micromamba') ? condaCodeServer() : npmCodeServer();

async function bestHost(): Promise<Host> {
  if (!hasDisplay()) return codeServer();
  try {
    return await desktop();
  } catch (error) {
    console.error(`Desktop VS Code could not be downloaded (${String(error)}). Using code-server instead.`);
    return codeServer();
  }
}

const HOSTS: Readonly<Record<string, () => Host | Promise<Host>>> = {
  auto: bestHost,
  desktop,
  'code-server': codeServer,
  'code-server-npm': npmCodeServer,
};

/** Finds or installs the host that PLANWARDEN_HOST names, or else the best one that can be had. */
export async function findHost(): Promise<Host> {
  const choice = process.env.PLANWARDEN_HOST || 'auto';
  const find = HOSTS[choice];
  if (!find) throw new Error(`PLANWARDEN_HOST is "${choice}". Use one of: ${Object.keys(HOSTS).join(', ')}.`);
  const host = await find();
  // Later calls and child processes inherit the outcome, so a download that fails is tried only once.
  if (choice === 'auto') process.env.PLANWARDEN_HOST = host.kind;
  return host;
}

/** The browser that shows code-server: the one that CHROMIUM names, one already installed, or Debian's. */
export function findChromium(): string {
  const installed = (): string | undefined =>
    findProgram('chromium', 'chromium-browser', 'google-chrome') ??
    ['/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'].find(fs.existsSync);
  const browser = process.env.CHROMIUM || installed() || (tryAptInstall('chromium') && installed());
  if (!browser) throw new Error('No Chromium was found. Install Chromium or Chrome, or set CHROMIUM to its path.');
  return browser;
}

/** The browser for tests. Chromium's headless shell draws the same pages for less work than the whole browser. */
export function findHeadlessChromium(): string {
  const shell = (): string | undefined => findProgram('chromium-headless-shell', 'chrome-headless-shell');
  return process.env.CHROMIUM || shell() || (tryAptInstall('chromium-headless-shell') && shell()) || findChromium();
}
