/** What the output of compilers, linters and test runners says. */

export interface TestCounts {
  readonly passed: number;
  readonly failed: number;
  readonly skipped: number;
}

const LONGEST_LINE = 2000;
/** Jest and Vitest count files as well as tests. */
const COUNTS_FILES = /^\s*(?:Test (?:Files|Suites)|Snapshots)\b/;
const SUMMARY = new RegExp(
  [
    String.raw`^\s*Tests:? +\d`, // Jest, Vitest
    String.raw`^[= ]*\d+ \w+(?:, \d+ \w+){0,8} in [\d.]+s`, // pytest
    String.raw`^\s*\d+ (?:passing|failing|pending|passed|failed|skipped|pass|fail|skip)(?: \([^()]*\))?$`, // Mocha, Playwright, Bun
    String.raw`^[#ℹ] (?:pass|fail|skipped|todo) +\d+$`, // node:test, TAP
    String.raw`^test result: `, // Cargo
    String.raw`^(?:Passed|Failed)! +- `, // .NET
  ].join('|'),
);
const WORDS = {
  passed: 'pass(?:ed|ing)?',
  failed: 'fail(?:ed|ing)?',
  skipped: 'skip(?:ped)?|pending|ignored|todo|deselected|xfailed',
};

/** Undefined if the output has no summary that we know. */
export function testCounts(output: string): TestCounts | undefined {
  const summaries = linesOf(output).filter((line) => SUMMARY.test(line) && !COUNTS_FILES.test(line));
  if (summaries.length === 0) return undefined;
  const total = (words: string): number => {
    const pattern = new RegExp(String.raw`\b(\d+) (?:${words})\b|(?:^[#ℹ] (?:${words})|\b(?:${words}):) +(\d+)`, 'i');
    const matches = summaries.map((line) => pattern.exec(line));
    return matches.reduce((sum, match) => sum + Number(match?.[1] ?? match?.[2] ?? 0), 0);
  };
  return { passed: total(WORDS.passed), failed: total(WORDS.failed), skipped: total(WORDS.skipped) };
}

const FAILURE = new RegExp(
  [
    String.raw`^\s*Test (?:Files|Suites):? +[1-9]\d* failed`, // Jest, Vitest: a file that did not load
    String.raw`^\s*Errors +[1-9]\d* errors?$`, // Vitest
    String.raw`^[= ]*(?:\d+ \w+, ){1,8}[1-9]\d* errors? in [\d.]+s`, // pytest
    String.raw`^(?:--- FAIL: |FAIL\t)`, // Go
    String.raw`^(?:FAILED \((?:failures|errors)=|FAILURES!$)`, // unittest, PHPUnit
    String.raw`Tests run: \d+, Failures: (?:[1-9]|0, Errors: [1-9])`, // Maven
    String.raw`^\d+ (?:examples?|tests?|specs?|runs, \d+ assertions), [1-9]\d* failures?`, // RSpec, ExUnit, Jasmine, Minitest
  ].join('|'),
);

/** A script can swallow the exit status of the runner that it calls. */
export function reportsFailure(output: string): boolean {
  return Boolean(testCounts(output)?.failed) || linesOf(output).some((line) => FAILURE.test(line));
}

const NO_TESTS = new RegExp(
  [
    String.raw`\bno (?:tests?|specs) (?:files |were )?(?:found|ran|to run|executed|matches|is available)\b`,
    String.raw`\bran 0 tests\b`,
    String.raw`^0 (?:examples|tests|specs|runs), `,
    String.raw`^Ran (\d+) tests? in [\d.]+s\s+OK \(skipped=\1\)`, // unittest
  ].join('|'),
  'im',
);

/** A filter that matches no test, or a runner that finds none, often exits 0. */
export function ranNoTests(output: string): boolean {
  const tests = testCounts(output);
  if (tests) return tests.passed === 0;
  // Go has a line for each package, and most projects have some without tests.
  const packages = linesOf(output).filter((line) => /^(?:ok|\?) +\t/.test(line));
  return packages.length > 0 ? packages.every((line) => line.includes('[no test')) : NO_TESTS.test(output);
}

/** Such a command fails whatever the state of the code. */
export function lacksScript(stderr: string): boolean {
  return /Missing script|(?:Command|Script) (?:"[^"]{1,80}" )?not found|No rule to make target/.test(stderr);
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
  readonly line: string;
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

/** The line that speaks most clearly of errors or warnings, other than to say that there are none. */
export function findFault(output: string, of: keyof typeof FAULTS): Sighting | undefined {
  const { denial, mention, tally, certain } = FAULTS[of];
  let suspect: Sighting | undefined;
  for (const line of linesOf(output)) {
    const rest = mention.test(line) ? line.replace(denial, '') : '';
    const looksHarmless = HARMLESS_LINE.test(line);
    if (!mention.test(rest) || (looksHarmless && !tally.test(rest))) continue;
    if (!looksHarmless && certain.test(rest)) return { certain: true, line: line.trim() };
    suspect ??= { certain: false, line: line.trim() };
  }
  return suspect;
}

/** A very long line is taken in pieces, which keeps every pattern cheap. */
function linesOf(output: string): string[] {
  return output.match(new RegExp(String.raw`[^\r\n]{1,${LONGEST_LINE}}`, 'g')) ?? [];
}
