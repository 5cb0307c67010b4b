import { spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { until } from '../support/until.mjs';
import type { CodeServer } from './host.mjs';
import type { Sandbox } from './sandbox.mjs';

export interface RunningServer {
  /** `127.0.0.1:port` */
  readonly authority: string;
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

function serverEnvironment(home: string): NodeJS.ProcessEnv {
  // PORT would override the loopback address, and the hook would hand the window to a running VS Code.
  const { PORT: _port, VSCODE_IPC_HOOK_CLI: _hook, ...inherited } = process.env;
  return { ...inherited, XDG_DATA_HOME: home, XDG_RUNTIME_DIR: home, EXTENSIONS_GALLERY: '{}' };
}

function queryFor(target: string | undefined): Record<string, string> {
  if (!target) return { ew: 'true' };
  return target.endsWith('.code-workspace') ? { workspace: target } : { folder: target };
}

/** Starts code-server on a free loopback port. It ends with this process at the latest. */
export async function startCodeServer(host: CodeServer, sandbox: Sandbox, trusted = true): Promise<RunningServer> {
  const config = path.join(sandbox.home, 'config.yaml');
  fs.writeFileSync(config, 'auth: none\nbind-addr: 127.0.0.1:0\n');
  const flags = [...sandbox.profileArguments, ...OFFLINE_FLAGS, ...(trusted ? ['--disable-workspace-trust'] : [])];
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
    return { authority, stop, urlOf: (target) => `http://${authority}/?${new URLSearchParams(queryFor(target))}` };
  } catch (error) {
    stop();
    throw error;
  }
}
