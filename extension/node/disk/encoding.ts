import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Refusal } from '../../../shared/core/limits';

export interface Encoding {
  readonly name: 'utf-8' | 'utf-16le' | 'utf-16be';
  readonly bom: boolean;
  /** Set where some bytes are not text in this encoding. The text then has U+FFFD in their place. */
  readonly fault?: string;
}

export interface Decoded {
  readonly text: string;
  readonly encoding: Encoding;
}

export const UTF8: Encoding = { name: 'utf-8', bom: false };

/** UTF-8, unless a byte order mark says otherwise. */
export function decode(bytes: Buffer): Decoded {
  const text = legacyHookDecode(bytes);
  const lineOf = (character: string): number => text.slice(0, text.indexOf(character)).split(/\r\n?|\n/).length;
  if (text.includes('\0'))
    throw new Refusal(`line ${lineOf('\0')} has a NUL, as in a binary file or UTF-16 without a byte order mark`);
  const marked = getBOMEncoding(bytes);
  const encoding: Encoding = marked ? { name: marked, bom: true } : UTF8;
  // A file may hold U+FFFD itself.
  if (!text.includes('\uFFFD') || encode(text, encoding).equals(bytes)) return { text, encoding };
  const fault = `line ${lineOf('\uFFFD')} is not valid ${encoding.name.toUpperCase()}; save the file as UTF-8`;
  return { text, encoding: { ...encoding, fault } };
}

/** For a text that is to be run or handed on, and so must be what its author wrote. */
export function assertClean({ fault }: Encoding): void {
  if (fault) throw new Refusal(fault);
}

/** Gives back the bytes that `decode` read. Throws for a text that did not decode cleanly, which has lost some. */
export function encode(text: string, encoding: Encoding): Buffer {
  assertClean(encoding);
  const bytes = Buffer.from(encoding.bom ? `\uFEFF${text}` : text, encoding.name === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding.name === 'utf-16be' ? bytes.swap16() : bytes;
}
