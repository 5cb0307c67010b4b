import { spawn } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { until } from '../support/until.mjs';
import { fewBuiltIns } from './built-ins.mjs';
import type { CodeServer } from './host.mjs';
import type { Sandbox } from './sandbox.mjs';

export interface ServerOptions {
  /** False opens the workspace in Restricted Mode. */
  readonly trusted?: boolean;
  /** Leaves out the built-in extensions that no test needs. */
  readonly lean?: boolean;
}

export interface RunningServer {
  /** `127.0.0.1:port` */
  readonly authority: string;
  /** Whoever has it has a shell, so it must reach no command line, address or file. */
  readonly password: string;
  /** The address of a window on a folder, on a .code-workspace file, or on nothing. */
  urlOf(target: string | undefined): string;
  stop(): void;
}

const OFFLINE_FLAGS = [
  '--disable-telemetry',
  '--disable-update-check',
  '--disable-proxy',
  '--disable-getting-started-override',
];

/** These would override the address or the password, or hand the window to a running VS Code. */
const OVERRIDING_VARIABLE = /^(?:PORT|(?:HASHED_)?PASSWORD|CODE_SERVER_.*|VSCODE_IPC_HOOK_CLI)$/;

function serverEnvironment(home: string): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !OVERRIDING_VARIABLE.test(name));
  return {
    ...Object.fromEntries(inherited),
    PLANWARDEN_HOME: home,
    XDG_DATA_HOME: home,
    XDG_RUNTIME_DIR: home,
    EXTENSIONS_GALLERY: '{}',
  };
}

/** SHA-256 is enough for a random password. Given a plain one, code-server runs Argon2 for every request. */
function writeConfig(home: string, password: string): string {
  const file = path.join(home, 'config.yaml');
  const hash = createHash('sha256').update(password).digest('hex');
  fs.writeFileSync(file, `auth: password\nhashed-password: "${hash}"\nbind-addr: 127.0.0.1:0\n`, { mode: 0o600 });
  return file;
}

function queryFor(target: string | undefined): Record<string, string> {
  if (!target) return { ew: 'true' };
  return target.endsWith('.code-workspace') ? { workspace: target } : { folder: target };
}

/** Starts code-server on a free loopback port, behind a new password. It ends with this process at the latest. */
export async function startCodeServer(
  host: CodeServer,
  sandbox: Sandbox,
  { trusted = true, lean = false }: ServerOptions = {},
): Promise<RunningServer> {
  const password = randomBytes(16).toString('hex');
  const config = writeConfig(sandbox.home, password);
  const flags = [...sandbox.profileArguments, ...OFFLINE_FLAGS, ...(trusted ? ['--disable-workspace-trust'] : [])];
  if (lean) flags.push(fewBuiltIns(host, sandbox));
  const server = spawn(host.node, [host.entry, `--config=${config}`, ...flags], {
    env: serverEnvironment(sandbox.home),
    // A process group of its own, so that its extension hosts and terminals end with it.
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });

  const exitOnSignal = (signal: NodeJS.Signals): never => process.exit(128 + os.constants.signals[signal]);
  const stop = (): void => {
    process.off('exit', stop).off('SIGINT', exitOnSignal).off('SIGTERM', exitOnSignal).off('SIGHUP', exitOnSignal);
    if (server.pid && server.exitCode === null && !server.signalCode) process.kill(-server.pid, 'SIGKILL');
  };
  process
    .prependListener('exit', stop)
    .on('SIGINT', exitOnSignal)
    .on('SIGTERM', exitOnSignal)
    .on('SIGHUP', exitOnSignal);

  let log = '';
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (data: Buffer) => (log += data.toString()));
  try {
    const authority = await until(() => {
      if (server.exitCode !== null) throw new Error(`code-server ended before it listened:\n${log}`);
      return /listening on http:\/\/(127\.0\.0\.1:\d+)\//.exec(log)?.[1];
    }, 'code-server to listen');
    return {
      authority,
      password,
      stop,
      urlOf: (target) => `http://${authority}/?${new URLSearchParams(queryFor(target))}`,
    };
  } catch (error) {
    stop();
    throw error;
  }
}
