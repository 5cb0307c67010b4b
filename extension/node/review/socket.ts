/**
 * The line between a waiting hook and a window: a socket file or a named pipe, never a port. One connection carries one
 * plan, in lines of JSON: the hook presents it, the window says "shown" and later gives the verdict, and the hook says
 * "received". Whichever side hangs up has ended the review without one.
 */

import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import net from 'node:net';
import os from 'node:os';
import * as v from 'valibot';
import {
  addressOf,
  forgetWindow,
  type KnownWindow,
  knownWindows,
  makeOwnFolder,
  windowsHolding,
  writeNote,
} from './windows';

/** A remote window's extension host outlives its browser tab, and then takes a plan that it can never show. */
const SHOW_PATIENCE_MS = 30_000;
const RECEIPT_PATIENCE_MS = 10_000;

const PRESENTATION = v.object({
  file: v.string(),
  root: v.string(),
  agent: v.string(),
  session: v.string(),
  /** Whether the agent takes an approval. Any other asks the person itself. */
  approves: v.boolean(),
});
const VERDICT = v.variant('type', [
  /** `text` is the plan that the person saw. */
  v.object({ type: v.literal('approved'), text: v.string(), comments: v.array(v.string()) }),
  v.object({ type: v.literal('feedback'), message: v.optional(v.string()) }),
  v.object({ type: v.literal('undecided'), reason: v.string() }),
]);

export type Presentation = v.InferOutput<typeof PRESENTATION>;
export type Verdict = v.InferOutput<typeof VERDICT>;

const signal = (type: string) => v.object({ type: v.literal(type) });

class Line {
  private readonly lines: AsyncGenerator<string, undefined>;

  constructor(
    readonly socket: net.Socket,
    private readonly ownKey: string,
    private readonly otherKey: string,
  ) {
    // A failure also closes the socket, which is all that either side needs to know.
    socket.on('error', () => undefined);
    this.lines = linesOf(socket);
  }

  send(message: object): void {
    this.socket.write(`${JSON.stringify({ key: this.ownKey, message })}\n`);
  }

  /** Undefined if the other side hangs up, takes too long, or says anything else. */
  async receive<T extends v.GenericSchema>(message: T, patienceMs: number): Promise<v.InferOutput<T> | undefined> {
    const timer = setTimeout(() => this.socket.destroy(), patienceMs);
    try {
      const line = JSON.parse((await this.lines.next()).value ?? '');
      return line.key === this.otherKey ? v.parse(message, line.message) : undefined;
    } catch {
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }
}

async function* linesOf(socket: net.Socket): AsyncGenerator<string, undefined> {
  let rest = '';
  for await (const chunk of socket.setEncoding('utf8')) {
    const lines = (chunk as string).split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    yield* lines;
  }
}

/** Clears away a window that has gone. */
async function connect({ id, host }: KnownWindow): Promise<net.Socket | undefined> {
  const socket = net.connect({ path: addressOf(id) });
  try {
    await once(socket, 'connect');
    return socket;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (host === os.hostname() && (code === 'ECONNREFUSED' || code === 'ENOENT')) forgetWindow(id);
    return undefined;
  }
}

/** The hook's side. Undefined if no window showed the plan. */
export async function present(plan: Presentation, patienceMs: number): Promise<Verdict | undefined> {
  const deadline = Date.now() + patienceMs;
  for (const window of windowsHolding(plan.root)) {
    const socket = await connect(window);
    if (!socket) continue;
    const line = new Line(socket, window.hookKey, window.windowKey);
    try {
      line.send(plan);
      const first = v.union([signal('shown'), VERDICT]);
      const reply = await line.receive(first, Math.min(SHOW_PATIENCE_MS, deadline - Date.now()));
      if (!reply) continue;
      const verdict = v.is(VERDICT, reply) ? reply : await line.receive(VERDICT, deadline - Date.now());
      if (verdict) line.send({ type: 'received' });
      const reason = Date.now() + 100 < deadline ? 'the window was closed or reloaded' : 'the time for it ran out';
      return verdict ?? { type: 'undecided', reason };
    } finally {
      socket.destroySoon();
    }
  }
  return undefined;
}

/** A hook that waits, as its window sees it. */
export interface Visitor extends Presentation {
  /** Resolves when it has gone, for whatever reason. */
  readonly left: Promise<unknown>;
  shown(): void;
  /** Resolves to whether the hook has it. */
  answer(verdict: Verdict): Promise<boolean>;
}

export interface Door {
  /** Tells hooks which folders the window holds, and that it is the one in use. */
  announce(folders: string[]): void;
  dispose(): void;
}

/** The window's side. */
export async function openDoor(admit: (visitor: Visitor) => void): Promise<Door> {
  makeOwnFolder('windows');
  const [id = '', hookKey = '', windowKey = ''] = [6, 16, 16].map((size) => randomBytes(size).toString('hex'));
  const sockets = new Set<net.Socket>();
  const greet = async (socket: net.Socket): Promise<void> => {
    sockets.add(socket.on('close', () => sockets.delete(socket)));
    const line = new Line(socket, windowKey, hookKey);
    const plan = await line.receive(PRESENTATION, RECEIPT_PATIENCE_MS);
    if (!plan) return void socket.destroy();
    const left = line.receive(signal('received'), 2 ** 31 - 1).finally(() => socket.destroy());
    admit({
      ...plan,
      left,
      shown: () => line.send({ type: 'shown' }),
      async answer(verdict) {
        line.send(verdict);
        socket.setTimeout(RECEIPT_PATIENCE_MS, () => socket.destroy());
        return (await left) !== undefined;
      },
    });
  };
  const server = net.createServer((socket) => void greet(socket)).listen({ path: addressOf(id) });
  await once(server, 'listening');
  for (const window of knownWindows()) (await connect(window))?.destroy();
  return {
    announce: (folders) =>
      writeNote({ version: 1, id, host: os.hostname(), folders, focusedAt: Date.now(), hookKey, windowKey }),
    dispose() {
      server.close();
      for (const socket of sockets) socket.destroy();
      forgetWindow(id);
    },
  };
}
