// Which files an audit reads. Loads no compiler, so hosts may use it while collecting files.
import type { SkippedFile, SourceText } from './types';
import { SCRIPT_ENDING } from '../../base/extensions';

export const MAX_SOURCE_LENGTH = 1_000_000;

const SCRIPT = new RegExp(`${SCRIPT_ENDING}$`, 'i');
const PAGE = /\.html?$/i;
const MANIFEST = /(^|\/)(package|[tj]sconfig[^/]*)\.json$/i;

const TEST_FOLDER =
  /(^|\/)(_*(tests?|mocks?|fixtures?)_*|_+specs?_+|e2e(-[\w-]+)?|[\w-]+-e2e|test[-_]\w+|\.storybook)\//i;
/** Among the sources, `spec` is more often the name of a feature. */
const SPEC_FOLDER = /^(?!(.*\/)?src\/)(.*\/)?specs?\//i;
const TEST_FILE = /[.-](test|spec|stories|bench|mocks?|e2e)\.\w+$|(^|\/)(mock[^/]*|test-?utils?|setup-?tests?)\.\w+$/i;
const GENERATED_FOLDER = /(^|\/)(node_modules|dist|out|coverage|vendor|_*generated_*|\.next|\.vscode-test)\//i;
const GENERATED_FILE = /([._](generated|gen|pb)|\.bundle)\.\w+$/i;
const GENERATED_BANNER = /^\s*(\/\/|\/?\*).{0,120}(@generated|\bdo not edit\b|\bauto-?generated (file|by|from|code))/im;
const MINIFIED_FILE = /\.min\.\w+$/i;
const MINIFIED_LINE_LENGTH = 400;

export const isScript = (path: string): boolean => SCRIPT.test(path);
export const isPage = (path: string): boolean => PAGE.test(path);
export const isAuditInput = (path: string): boolean => isScript(path) || isPage(path) || MANIFEST.test(path);

export function reasonToSkipPath(path: string): SkippedFile['reason'] | undefined {
  if (GENERATED_FOLDER.test(path) || GENERATED_FILE.test(path)) return 'generated';
  if (TEST_FOLDER.test(path) || SPEC_FOLDER.test(path) || TEST_FILE.test(path)) return 'test';
  return MINIFIED_FILE.test(path) ? 'minified' : undefined;
}

export function reasonToSkip({ path, text }: SourceText): SkippedFile['reason'] | undefined {
  const byPath = reasonToSkipPath(path);
  if (byPath) return byPath;
  if (text.length > MAX_SOURCE_LENGTH) return 'too-large';
  if (GENERATED_BANNER.test(text.slice(0, 400))) return 'generated';
  return isMinified(text) ? 'minified' : undefined;
}

function isMinified(text: string): boolean {
  if (text.length < 5000) return false;
  const linesNeeded = text.length / MINIFIED_LINE_LENGTH;
  let lines = 1;
  for (let at = text.indexOf('\n'); at >= 0 && lines < linesNeeded; at = text.indexOf('\n', at + 1)) lines++;
  return lines < linesNeeded;
}
