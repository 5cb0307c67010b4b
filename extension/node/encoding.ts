import { isUtf8 } from 'node:buffer';
import { Refusal } from '../../shared/engine/limits';

export interface Encoding {
  readonly name: 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';
  readonly bom: boolean;
}

export interface Decoded {
  readonly text: string;
  readonly encoding: Encoding;
}

export const UTF8: Encoding = { name: 'utf-8', bom: false };

const BOM = '\uFEFF';
/** Bytes 0x80 to 0x9F, where Windows-1252 differs from Latin-1. Node's own decoder gets them wrong in some releases. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ';

/** `encode` gives back the same bytes for whatever this accepts. */
export function decode(bytes: Buffer): Decoded {
  const name = sniff(bytes);
  const whole = toText(bytes, name);
  // oxlint-disable-next-line no-control-regex
  if (whole.includes('\0') || (name === 'windows-1252' && /[\x01-\x08\x0E-\x19]/.test(whole))) {
    throw new Refusal('this is a binary file, not text');
  }
  const bom = whole.startsWith(BOM);
  return { text: bom ? whole.slice(1) : whole, encoding: { name, bom } };
}

export function encode(text: string, { name, bom }: Encoding): Buffer {
  const whole = bom ? BOM + text : text;
  if (name === 'utf-8') return Buffer.from(whole);
  if (name === 'utf-16le') return Buffer.from(whole, 'utf16le');
  if (name === 'utf-16be') return Buffer.from(whole, 'utf16le').swap16();
  const latin1 = whole.replace(/[\u0100-\uFFFF]/g, (character) => {
    const index = WINDOWS_1252.indexOf(character);
    if (index < 0)
      throw new Refusal(`"${character}" cannot be saved in this file's encoding; convert it to UTF-8 first`);
    return String.fromCharCode(0x80 + index);
  });
  return Buffer.from(latin1, 'latin1');
}

function sniff(bytes: Buffer): Encoding['name'] {
  if (bytes.length % 2 === 0 && bytes.length > 0) {
    const startsAscii = (offset: number): boolean =>
      bytes.length >= 4 && [0, 2].every((at) => bytes[at + 1 - offset] === 0 && (bytes[at + offset] ?? 0) >= 9);
    if (bytes.readUInt16LE() === 0xfeff || startsAscii(0)) return 'utf-16le';
    if (bytes.readUInt16BE() === 0xfeff || startsAscii(1)) return 'utf-16be';
  }
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

function toText(bytes: Buffer, name: Encoding['name']): string {
  if (name === 'utf-8') return bytes.toString();
  if (name === 'utf-16le') return bytes.toString('utf16le');
  if (name === 'utf-16be') return Buffer.from(bytes).swap16().toString('utf16le');
  return bytes.toString('latin1').replace(/[\x80-\x9F]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80));
}
