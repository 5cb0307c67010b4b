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

/** Results go to standard output. */
export function print(text: string): void {
  stdout.write(text.endsWith('\n') ? text : `${text}\n`);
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
