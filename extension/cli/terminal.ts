import fs from 'node:fs';
import { Duplex } from 'node:stream';
import { createColors } from 'picocolors';

const { env, stdout, stderr } = process;

export const colors = createColors(
  !env.NO_COLOR && (env.FORCE_COLOR ? env.FORCE_COLOR !== '0' : stdout.isTTY && env.TERM !== 'dumb') === true,
);

/** Makes control and direction characters visible, so that a plan or a file name cannot steer the terminal. */
export function printable(text: string): string {
  return text.replace(
    /(?![\t\n])[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** `printable`, for a file name or a message that must not start a line of its own. */
export function oneLine(text: string): string {
  return printable(text).replaceAll('\n', ' ');
}

// oxlint-disable-next-line no-control-regex
const COLOR = /(\u001B\[\d{1,2}m)/;

/** Results go to standard output, with no control characters but colours. In JSON, the escapes keep each value as it is. */
export function print(text: string): void {
  if (!text) return;
  const parts = colors.isColorSupported ? text.split(COLOR) : [text];
  const shown = parts.map((part, index) => (index % 2 === 0 ? printable(part) : part)).join('');
  write(Buffer.from(shown.endsWith('\n') ? shown : `${shown}\n`));
}

/** Writes bytes as they are. A failure arrives as an `error` event of standard output. */
export function write(bytes: Buffer): void {
  // Node finishes a short write to a pipe or a terminal, whose streams are duplex, but not one to a file.
  if ((stdout as object) instanceof Duplex) return void stdout.write(bytes);
  try {
    fs.writeFileSync(stdout.fd, bytes);
  } catch (error) {
    stdout.emit('error', error);
  }
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, undefined, 2));
}

/** For megabytes of JSON, nearly half of which would be indentation. Only a terminal gets that. */
export function printLargeJson(value: unknown): void {
  print(JSON.stringify(value, undefined, stdout.isTTY ? 2 : 0));
}

/** Everything else goes to standard error. */
export function complain(message: string): void {
  stderr.write(`planwarden: ${printable(message)}\n`);
}

export async function readStandardInput(): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of process.stdin) chunks.push(chunk as Buffer);
  return Buffer.concat(chunks);
}
