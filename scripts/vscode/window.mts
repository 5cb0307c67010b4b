import { pathToFileURL } from 'node:url';
import { _electron, chromium, type Page } from 'playwright-core';
import { startCodeServer } from './code-server.mjs';
import { findHeadlessChromium, type CodeServer, type Desktop, type Host } from './host.mjs';
import type { Sandbox } from './sandbox.mjs';

export interface WindowOptions {
  /** False opens the workspace in Restricted Mode. */
  readonly trusted?: boolean;
  readonly viewport?: { readonly width: number; readonly height: number };
}

/** One VS Code window under Playwright's control. */
export interface Window {
  readonly page: Page;
  close(): Promise<void>;
}

export const START_TIMEOUT_MS = 240_000;
const VIEWPORT = { width: 1400, height: 900 };

const BROWSER_FLAGS = [
  '--disable-gpu',
  '--disable-software-rasterizer',
  '--disable-smooth-scrolling',
  '--disable-quic',
  // A window is closed before fully optimised code, or a small heap, has repaid the work that it takes.
  '--js-flags=--no-turbofan --min-semi-space-size=64 --max-semi-space-size=64 --initial-old-space-size=512',
];

export function desktopArguments(sandbox: Sandbox, trusted = true): string[] {
  const flags = ['--skip-welcome', '--skip-release-notes', '--disable-updates', '--use-inmemory-secretstorage'];
  const trust = trusted ? ['--disable-workspace-trust'] : [];
  return [sandbox.target ?? '--new-window', ...sandbox.profileArguments, ...flags, ...trust];
}

async function openDesktop(host: Desktop, sandbox: Sandbox, options: WindowOptions): Promise<Window> {
  const app = await _electron.launch({
    executablePath: host.executable,
    env: { ...(process.env as Record<string, string>), PLANWARDEN_HOME: sandbox.home },
    args: [...desktopArguments(sandbox, options.trusted), '--no-sandbox', '--disable-gpu-sandbox'],
    timeout: START_TIMEOUT_MS,
  });
  const page = await app.firstWindow({ timeout: START_TIMEOUT_MS });
  await page.setViewportSize(options.viewport ?? VIEWPORT);
  return { page, close: () => app.close() };
}

/** With `suite`, the extension host runs that module's `run()`, as it does for `--extensionTestsPath`. */
export async function openInBrowser(
  host: CodeServer,
  sandbox: Sandbox,
  options: WindowOptions & { readonly suite?: string },
): Promise<Window> {
  const executablePath = findHeadlessChromium();
  const server = await startCodeServer(host, sandbox, { trusted: options.trusted, lean: true });
  const browser = await chromium.launch({ executablePath, args: BROWSER_FLAGS }).catch((error) => {
    server.stop();
    throw error;
  });
  const close = (): Promise<void> => browser.close().finally(server.stop);

  const remote = (file: string): string => `vscode-remote://${server.authority}${pathToFileURL(file).pathname}`;
  const payload = options.suite
    ? Object.entries({ extensionDevelopmentPath: remote(sandbox.extension), extensionTestsPath: remote(options.suite) })
    : [];
  try {
    const page = await browser.newPage({
      viewport: options.viewport ?? VIEWPORT,
      // Otherwise the server compresses the whole workbench for every window.
      extraHTTPHeaders: { 'Accept-Encoding': 'identity' },
    });
    await page.request.post(`http://${server.authority}/login`, {
      form: { password: server.password },
      maxRedirects: 0,
      timeout: START_TIMEOUT_MS,
    });
    const url = `${server.urlOf(sandbox.target)}&payload=${encodeURIComponent(JSON.stringify(payload))}`;
    await page.goto(url, { waitUntil: 'commit', timeout: START_TIMEOUT_MS });
    return { page, close };
  } catch (error) {
    await close();
    throw error;
  }
}

export const openWindow = (host: Host, sandbox: Sandbox, options: WindowOptions): Promise<Window> =>
  host.kind === 'desktop' ? openDesktop(host, sandbox, options) : openInBrowser(host, sandbox, options);
