import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { ErrorCode, type JSONRPCMessage, JSONRPCMessageSchema } from '@modelcontextprotocol/sdk/types.js';

/** Room for the largest plan, even with every character escaped. */
export const MESSAGE_BYTES = 32_000_000;
/** How much of each end of a larger message is kept, to find its id in. */
const END_BYTES = 1000;

const ID = String.raw`"id"\s*:\s*(-?\d+|"[\w .:/-]*")\s*`;
const PLAIN_MEMBER = String.raw`"\w+"\s*:\s*"[^"]*"\s*`;
const ID_BEFORE_PARAMS = new RegExp(String.raw`^\s*\{\s*(?:${PLAIN_MEMBER},\s*)*${ID}[,}]`);
const ID_AFTER_PARAMS = new RegExp(String.raw`,\s*${ID}(?:,\s*${PLAIN_MEMBER})*\}\s*$`);

/** One message a line. The SDK's own transport ends in silence on a large message, and ignores a malformed one. */
export class LineTransport implements Transport {
  onmessage?: (message: JSONRPCMessage) => void;
  onclose?: () => void;
  private parts: Buffer[] = [];
  private size = 0;

  constructor(
    private readonly input: NodeJS.ReadableStream,
    private readonly writeLine: (line: string) => void,
  ) {}

  async start(): Promise<void> {
    this.input.on('data', (chunk: Buffer) => {
      for (let end = chunk.indexOf('\n'); end >= 0; end = chunk.indexOf('\n')) {
        this.keep(chunk.subarray(0, end));
        this.endLine();
        chunk = chunk.subarray(end + 1);
      }
      this.keep(chunk);
    });
    this.input.on('end', () => this.endLine());
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.writeLine(JSON.stringify(message));
  }

  async close(): Promise<void> {
    this.input.pause();
    this.onclose?.();
  }

  private keep(part: Buffer): void {
    this.parts.push(part);
    this.size += part.length;
    if (this.size <= MESSAGE_BYTES) return;
    const kept = Buffer.concat(this.parts);
    this.parts = [kept.subarray(0, END_BYTES), kept.subarray(-END_BYTES)];
  }

  private endLine(): void {
    const line = Buffer.concat(this.parts).toString().trim();
    const isWhole = this.size <= MESSAGE_BYTES;
    [this.parts, this.size] = [[], 0];
    if (!isWhole) {
      this.refuse(line, ErrorCode.InvalidRequest, `The message is too large: the limit is ${MESSAGE_BYTES / 1e6} MB`);
    } else if (line) this.receive(line);
  }

  private receive(line: string): void {
    let value: unknown;
    try {
      value = JSON.parse(line);
    } catch {
      return this.refuse(line, ErrorCode.ParseError, 'The message is not valid JSON');
    }
    const { data } = JSONRPCMessageSchema.safeParse(value);
    if (data) this.onmessage?.(data);
    else this.refuse(line, ErrorCode.InvalidRequest, 'The message is not JSON-RPC 2.0');
  }

  /** Without the request's id, the client would wait for its answer until it times out. */
  private refuse(line: string, code: ErrorCode, message: string): void {
    const found = (ID_BEFORE_PARAMS.exec(line.slice(0, END_BYTES)) ??
      ID_AFTER_PARAMS.exec(line.slice(-END_BYTES)))?.[1];
    const id = found === undefined ? null : found.startsWith('"') ? found.slice(1, -1) : Number(found);
    this.writeLine(JSON.stringify({ jsonrpc: '2.0', id, error: { code, message } }));
  }
}
