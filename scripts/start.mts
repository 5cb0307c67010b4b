import path from 'node:path';
import { main, PROJECT_ROOT, run } from './support/programs.mjs';
import { startCodeServer } from './vscode/code-server.mjs';
import { findChromium, findHost, hasDisplay } from './vscode/host.mjs';
import { createSandbox } from './vscode/sandbox.mjs';
import { desktopArguments } from './vscode/window.mjs';

const isRoot = process.getuid?.() === 0;
/** Chromium, and so Electron, refuses to start as root with its sandbox on. */
const sandboxFlags = isRoot ? ['--no-sandbox'] : [];

await main(async () => {
  const target = path.resolve(process.env.INIT_CWD ?? '.', process.argv[2] ?? path.join(PROJECT_ROOT, 'examples'));
  const host = await findHost();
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
