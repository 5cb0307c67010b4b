/** What the output of package managers, compilers and linters says. */

import type { CommandResult } from './types';

const LONGEST_LINE = 2000;

/** The texts of the scripts that a package manager says it has started. */
export function echoedScripts(command: string, { stdout, stderr }: CommandResult): string[] {
  const found = /\bp?npm /.test(command)
    ? [...stdout.matchAll(/^> \S.*\r?\n> (.+)\r?\n\r?$/gm)]
    : [...(/\b(?:yarn|bun) /.test(command) ? `${stdout}\n${stderr}` : '').matchAll(/^\$ (.+)/gm)];
  return found.map(([, script = '']) => script);
}

/** npm and pnpm print a script's name and text before they run it, and that is not the script's output. */
export function withoutEcho(command: string, stdout: string): string {
  return /\bp?npm /.test(command) ? stdout.replace(/^\r?\n> .+\r?\n> .+\r?\n\r?\n/, '') : stdout;
}

/** The name of a test that passed, or the command that a package manager echoes. */
const HARMLESS_LINE = /^\s*(?:[✓✔√▶>$] |ok \d|# Subtest:|test \S+ \.\.\. ok|--- PASS|=== RUN)|\sPASSED\b/;

export interface Sighting {
  /** The tool says so in a form that we know; otherwise the word merely occurs. */
  readonly certain: boolean;
}

function faultPatterns(word: string, signs: string): Record<'denial' | 'mention' | 'tally' | 'certain', RegExp> {
  const plural = String.raw`${word}(?:s|\(s\))?`;
  const anyOf = (forms: string[], flags = 'i'): RegExp => new RegExp(forms.join('|'), flags);
  const denials = [
    String.raw`(?<![\w.:])(?:0|no|zero|without) (?:\w{1,20} (?:or )?)?${plural}(?![\w:])`, // 0 warnings
    String.raw`\b${plural} ?[:=] ?0(?=$|[,;)]| {2})`, // Warnings: 0
    String.raw`(?:^| )(?:-D |--?[\w-]{0,30})${word}[\w-]{0,30}`, // --max-warnings
  ];
  const reports = [
    String.raw`\b[1-9]\d{0,8} ${plural}(?:$|[,.)]| (?:in|and|emitted|generated)\b)`, // 2 warnings
    String.raw`(?:^\s{0,80}|: |\d:\d{1,9} {1,9}|\[)${word}(?:s?[:\]![]| [A-Z]{1,9}\d| {2})`, // a.c:1: warning: …
    `^npm ${word}`,
  ];
  return {
    denial: anyOf(denials, 'gi'),
    mention: anyOf([String.raw`(?<![\w/\\.-])${word}s?(?![\w/\\-]|\.\w)`, signs]),
    tally: anyOf([String.raw`\b(?:[1-9]\d{0,8} ${word}|with ${word}s)`]),
    certain: anyOf(reports),
  };
}

const FAULTS = {
  errors: faultPatterns('err(?:or)?', String.raw`\wError:`),
  warnings: faultPatterns('warn(?:ing)?', String.raw`\wWarning\b|⚠|^\(!\)|\bdeprecat`),
};

/** How clearly the output speaks of errors or warnings, other than to say that there are none. */
export function findFault(output: string, of: keyof typeof FAULTS): Sighting | undefined {
  const { denial, mention, tally, certain } = FAULTS[of];
  let suspect: Sighting | undefined;
  for (const line of linesOf(output)) {
    const rest = mention.test(line) ? line.replace(denial, '') : '';
    const looksHarmless = HARMLESS_LINE.test(line);
    if (!mention.test(rest) || (looksHarmless && !tally.test(rest))) continue;
    if (!looksHarmless && certain.test(rest)) return { certain: true };
    suspect ??= { certain: false };
  }
  return suspect;
}

/** A very long line is taken in pieces, which keeps every pattern cheap. */
export function linesOf(output: string): string[] {
  return output.match(new RegExp(String.raw`[^\r\n]{1,${LONGEST_LINE}}`, 'g')) ?? [];
}
