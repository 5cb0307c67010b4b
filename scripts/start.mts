import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { main, PROJECT_ROOT, run } from './support/programs.mjs';
import { startCodeServer } from './vscode/code-server.mjs';
import { findChromium, findHost, hasDisplay } from './vscode/host.mjs';
import { createSandbox } from './vscode/sandbox.mjs';
import { desktopArguments } from './vscode/window.mjs';

const isRoot = process.getuid?.() === 0;
/** Chromium, and so Electron, refuses to start as root with its sandbox on. */
const sandboxFlags = isRoot ? ['--no-sandbox'] : [];

/** In a repository of its own the examples' plans never grow old, and work is compared from a known start. */
function copyExamples(): string {
  const folder = path.join(fs.mkdtempSync(path.join(os.tmpdir(), 'planwarden-')), 'examples');
  fs.cpSync(path.join(PROJECT_ROOT, 'examples'), folder, { recursive: true });
  const settings = ['user.name=Example', 'user.email=example@example.invalid', 'commit.gpgSign=false'];
  const git = (...args: string[]): void =>
    run('git', [...settings.flatMap((each) => ['-c', each]), ...args], { cwd: folder, stdio: 'pipe' });
  git('init');
  git('add', '--all');
  git('commit', '--no-verify', '--message', 'Add the examples');
  console.log(`Your copy of the examples is in ${folder}`);
  return folder;
}

await main(async () => {
  const host = await findHost();
  const target = process.argv[2] ? path.resolve(process.env.INIT_CWD ?? '.', process.argv[2]) : copyExamples();
  console.log('Building the extension…');
  const sandbox = await createSandbox({});
  process.on('exit', sandbox.remove);

  if (host.kind === 'desktop')
    return run(host.executable, [...desktopArguments({ ...sandbox, target }), ...sandboxFlags]);

  const server = await startCodeServer(host, sandbox);
  const url = server.urlOf(target);
  console.log(`VS Code with Planwarden is at ${url}\nPassword: ${server.password}`);
  if (!hasDisplay()) return console.log('Open that address in a browser. Press Ctrl+C to stop.');
  try {
    const profile = `--user-data-dir=${path.join(sandbox.home, 'browser')}`;
    const quiet = ['--no-first-run', '--disable-background-networking', '--disable-component-update', '--disable-sync'];
    run(findChromium(), [`--app=${url}`, profile, ...quiet, ...sandboxFlags], { stdio: 'ignore' });
    server.stop();
  } catch (error) {
    console.error(`${String(error)}\nOpen the address above in any browser. Press Ctrl+C to stop.`);
  }
});
