/** `1.2` cuts keys at 40 characters; later versions do not. */
export type CvmVersion = '1.2' | 'current';

const CUT = 40;

/** The name under which CVM cross-checks a test or an action. It may be empty. */
export function keyOf(item: string, version: CvmVersion): string {
  const words = item.replace(/[^A-Za-z0-9 ]/g, '').trim();
  return (version === '1.2' ? words.slice(0, CUT).trim() : words).replace(/ +/g, '_').toLowerCase();
}
