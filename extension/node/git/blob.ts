import { createHash } from 'node:crypto';

const SHA1_DIGITS = 40;

/** Whether git stores this text as that blob, whichever line ends the checkout gave it. */
export function isBlobOf(text: string, blob: string): boolean {
  const isStoredAs = (content: string): boolean =>
    createHash(blob.length === SHA1_DIGITS ? 'sha1' : 'sha256')
      .update(`blob ${Buffer.byteLength(content)}\0`)
      .update(content)
      .digest('hex') === blob;
  if (isStoredAs(text)) return true;
  const forms = new Set([text, text.replaceAll('\r\n', '\n'), text.replace(/\r?\n/g, '\r\n')]);
  return [...forms].some((form) => (form !== text && isStoredAs(form)) || isStoredAs(`\uFEFF${form}`));
}
