import { once } from 'node:events';
import { Readable } from 'node:stream';
import { expect, it } from 'vitest';
import { LineTransport, MESSAGE_BYTES } from '../../../extension/cli/mcp/transport';

const PING = { jsonrpc: '2.0', id: 2, method: 'ping' };

async function exchange(chunks) {
  const input = Readable.from(chunks.map((chunk) => Buffer.from(chunk)));
  const [received, replies] = [[], []];
  const transport = new LineTransport(input, (line) => replies.push(JSON.parse(line)));
  transport.onmessage = (message) => received.push(message);
  await transport.start();
  await once(input, 'end');
  return { received, errors: replies.map(({ id, error }) => [id, error.code]) };
}

it.each([
  ['{"jsonrpc":"2.0","id":7,"method":"a","params":{"text":"', '"}}', 7],
  ['{"method":"a","params":{"id":1,"text":"', '"},"jsonrpc":"2.0","id":"x-7"}', 'x-7'],
  ['{"method":"a","params":{"text":"', '","id":1}}', null],
])('refuses a large message %s…%s by its id, and reads on', async (head, tail, id) => {
  const chunks = [head, Buffer.alloc(MESSAGE_BYTES, 'a'), 'aaa', `${tail}\n${JSON.stringify(PING)}\n`];
  expect(await exchange(chunks)).toEqual({ received: [PING], errors: [[id, -32600]] });
});

it('answers malformed lines, and reads a message across chunks', async () => {
  const message = { ...PING, params: { text: 'é' } };
  const bytes = [...Buffer.from(`nonsense\n\r\n{"id":3}\r\n${JSON.stringify(message)}`)];
  expect(await exchange(bytes.map((byte) => [byte]))).toEqual({
    received: [message],
    errors: [
      [null, -32700],
      [3, -32600],
    ],
  });
});
