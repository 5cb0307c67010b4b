import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { PROJECT_ROOT } from '../support/programs.mjs';
import { installExtension } from './install-extension.mjs';

export type Files = Readonly<Record<string, string | Uint8Array>>;
export type Settings = Readonly<Record<string, unknown>>;

export interface SandboxOptions {
  /** A folder of this project to copy into the workspace, such as `examples`. */
  readonly copy?: string;
  /** Written after the copy, by path relative to the workspace. */
  readonly files?: Files;
  /** User settings. */
  readonly settings?: Settings;
  /** Subfolders to open as a multi-root workspace; none gives a window with no folder. */
  readonly folders?: readonly string[];
}

/** A throwaway profile with the extension installed, and a throwaway workspace. */
export interface Sandbox {
  readonly home: string;
  readonly workspace: string;
  /** The folder or .code-workspace file that the window opens. */
  readonly target: string | undefined;
  readonly extension: string;
  /** The arguments that make either host use this profile. */
  readonly profileArguments: readonly string[];
  remove(): void;
}

/** Keeps the workbench quiet, offline, and alike in both hosts. */
const QUIET_SETTINGS: Settings = {
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'workbench.enableExperiments': false,
  'workbench.reduceMotion': 'on',
  'window.titleBarStyle': 'custom',
  'window.dialogStyle': 'custom',
  'files.simpleDialog.enable': true,
  'chat.disableAIFeatures': true,
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'security.workspace.trust.startupPrompt': 'never',
  'security.workspace.trust.emptyWindow': true,
  'extensions.autoCheckUpdates': false,
  'extensions.autoUpdate': false,
  'extensions.ignoreRecommendations': true,
  'json.schemaDownload.enable': false,
  'npm.fetchOnlinePackageInfo': false,
  'typescript.disableAutomaticTypeAcquisition': true,
  'git.enabled': false,
  // The web workbench saves after a delay by default; the desktop one does not.
  'files.autoSave': 'off',
  'editor.minimap.enabled': false,
  'editor.cursorBlinking': 'solid',
};

export function writeFiles(folder: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
  }
}

function prepareTarget(workspace: string, folders: readonly string[] | undefined): string | undefined {
  if (!folders) return workspace;
  if (folders.length === 0) return undefined;
  for (const folder of folders) fs.mkdirSync(path.join(workspace, folder), { recursive: true });
  const file = path.join(workspace, 'project.code-workspace');
  fs.writeFileSync(file, JSON.stringify({ folders: folders.map((folder) => ({ path: folder })) }));
  return file;
}

export async function createSandbox({ copy, files = {}, settings = {}, folders }: SandboxOptions): Promise<Sandbox> {
  // Only its owner can enter it. A short name: VS Code puts sockets here, and their paths are limited to about 100 characters.
  const home = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'pw-')));
  const workspace = path.join(home, path.basename(copy ?? 'workspace'));
  const extension = path.join(home, 'extensions/planwarden');

  fs.mkdirSync(workspace);
  if (copy) fs.cpSync(path.resolve(PROJECT_ROOT, copy), workspace, { recursive: true });
  writeFiles(workspace, files);
  await installExtension(extension);
  writeFiles(home, { 'data/User/settings.json': JSON.stringify({ ...QUIET_SETTINGS, ...settings }, null, 2) });

  return {
    home,
    workspace,
    extension,
    target: prepareTarget(workspace, folders),
    profileArguments: [`--user-data-dir=${path.join(home, 'data')}`, `--extensions-dir=${path.dirname(extension)}`],
    remove: () => fs.rmSync(home, { recursive: true, force: true, maxRetries: 10 }),
  };
}
