import type { Language } from '../language';
import { go } from './go';
import { python } from './python';
import { rust } from './rust';
import { typescript } from './typescript';

export const LANGUAGES: readonly Language[] = [typescript, python, go, rust];

const BY_EXTENSION = new Map(LANGUAGES.flatMap((language) => language.extensions.map((each) => [each, language])));

export const languageOfPath = (path: string): Language | undefined =>
  BY_EXTENSION.get(path.slice(path.lastIndexOf('.') + 1 || path.length));

/** By the word after a fence, which may go on as in `rust,no_run` or `ts:src/a.ts`. */
export function languageOfTag(tag: string): Language | undefined {
  const [word = ''] = tag.split(/[^a-z\d]/, 1);
  return BY_EXTENSION.get(word) ?? LANGUAGES.find(({ tags }) => tags.includes(word));
}
