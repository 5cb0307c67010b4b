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

export function ranNoTests(output: string): boolean {
  return /^.{0,20}\b(?:no tests? (?:files )?(?:found|ran|to run)|ran 0 tests)\b/im.test(output);
}

const FAULT_WORDS = { errors: 'err(?:or)?', warnings: 'warn(?:ing)?' };
/** The name of a test that passed, or the command that a package manager echoes. */
const HARMLESS_LINE = /^\s*(?:[✓✔√▶>$] |ok \d|# Subtest:|test \S+ \.\.\. ok|--- PASS|=== RUN)|\sPASSED\b/;

export interface Sighting {
  /** The tool says so in a form that we know; otherwise the word merely occurs. */
  readonly certain: boolean;
  readonly line: string;
}

/** The line that speaks most clearly of errors or warnings, other than to say that there are none. */
export function findFault(output: string, of: keyof typeof FAULT_WORDS): Sighting | undefined {
  const word = FAULT_WORDS[of];
  const denial = new RegExp(
    String.raw`\b(?:0|no|zero|without) (?:\w+ (?:or )?)?${word}(?:s|\(s\))?|\b${word}s? ?[:=] ?0(?![\w.])|(?:^| )(?:-D |--?[\w-]{0,30})${word}[\w-]{0,30}`,
    'gi',
  );
  const certain = new RegExp(
    String.raw`\b[1-9]\d{0,8} ${word}(?:s|\(s\))?(?:$|[,.)]| (?:in|and|emitted|generated)\b)|(?:^\s*|: |\d:\d+ +|^npm |\[)${word}(?:s?[:\]![]| [A-Z]+\d| {2}|(?<=^npm \w+) )`,
    'i',
  );
  const signs = of === 'warnings' ? String.raw`|\wWarning\b|⚠|^\(!\)|\bdeprecat` : String.raw`|\wError:`;
  const mention = new RegExp(String.raw`(?<![\w/\\.-])${word}s?(?![\w/\\-]|\.\w)${signs}`, 'i');
  const suspects = linesOf(output).filter(
    (line) => mention.test(line.replace(denial, '')) && !HARMLESS_LINE.test(line),
  );
  const sure = suspects.find((line) => certain.test(line.replace(denial, '')));
  const line = sure ?? suspects[0];
  return line === undefined ? undefined : { certain: sure !== undefined, line: line.trim() };
}

/** A very long line is taken in pieces, which keeps every pattern cheap. */
function linesOf(output: string): string[] {
  return output.match(new RegExp(String.raw`[^\r\n]{1,${LONGEST_LINE}}`, 'g')) ?? [];
}
