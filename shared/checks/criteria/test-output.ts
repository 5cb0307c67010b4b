/** What the output of test runners says. */

import { linesOf } from './output';

export interface TestCounts {
  readonly passed: number;
  readonly failed: number;
  readonly skipped: number;
}

/** Jest and Vitest count files as well as tests. */
const COUNTS_FILES = /^\s*(?:Test (?:Files|Suites)|Snapshots)\b/;
const SUMMARY = new RegExp(
  [
    String.raw`^\s*Tests:? +\d`, // Jest, Vitest
    String.raw`^[= ]*\d+ \w+(?:, \d+ \w+){0,8} in [\d.]+s`, // pytest
    String.raw`^\s*\d+ (?:passing|failing|pending|passed|failed|skipped|pass|fail|skip)(?: \([^()]*\))?$`, // Mocha, Playwright, Bun
    String.raw`^[#ℹ] (?:pass|fail|skipped|todo) +\d+$`, // node:test, TAP
    String.raw`^test result: |^\s*Summary \[.*\] +\d+ tests? run: `, // Cargo, nextest
    String.raw`^(?:ok|FAILED) \| \d+ passed`, // Deno
    String.raw`^\s*\d+ tests? (?:passed|failed|skipped)$`, // AVA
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
  const summaries = plainLines(output).filter((line) => SUMMARY.test(line) && !COUNTS_FILES.test(line));
  if (summaries.length === 0) return undefined;
  const total = (words: string): number => {
    const pattern = new RegExp(
      String.raw`\b(\d+) (?:tests? )?(?:${words})\b|(?:^[#ℹ] (?:${words})|\b(?:${words}):) +(\d+)`,
      'i',
    );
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
    String.raw`^not ok \d+(?!.*# (?:TODO|SKIP))`, // TAP
    String.raw`^\d+ tests? completed, [1-9]\d* failed|^\d+% tests passed, [1-9]`, // Gradle, CTest
    String.raw`^(?:FAILED \((?:failures|errors)=|FAILURES!$)`, // unittest, PHPUnit
    String.raw`Tests run: \d+, Failures: (?:[1-9]|0, Errors: [1-9])`, // Maven
    String.raw`^\d+ (?:examples?|tests?|specs?|runs, \d+ assertions), [1-9]\d* failures?`, // RSpec, ExUnit, Jasmine, Minitest
  ].join('|'),
);

/** A script can swallow the exit status of the runner that it calls. */
export function reportsFailure(output: string): boolean {
  return Boolean(testCounts(output)?.failed) || plainLines(output).some((line) => FAILURE.test(line));
}

const NO_TESTS = new RegExp(
  [
    String.raw`\bno (?:tests?|specs) (?:files |were )?(?:found|ran|to run|executed|matches|is available)\b`,
    String.raw`\bran 0 tests\b`,
    String.raw`^0 (?:examples|tests|specs|runs), |\[no test files\]|\bTests are skipped\b`,
    String.raw`^Ran (\d+) tests? in [\d.]+s\s+OK \(skipped=\1\)`, // unittest
  ].join('|'),
  'im',
);

/** A filter that matches no test, or a runner that finds none, often exits 0. */
export function ranNoTests(output: string): boolean {
  return testCounts(output)?.passed === 0 || NO_TESTS.test(output);
}

/** Among several runs, one had no test. */
export function reportsEmptyRun(output: string): boolean {
  return (
    NO_TESTS.test(output) || /^[#ℹ] pass 0$|^\s*0 passing|^\s*Tests:? +\d+ skipped(?: \(|, \d+ total)/m.test(output)
  );
}

/** Reports that give the number of tests, and may give how many of them were skipped. */
const TOTALS = [
  /^Ran (?<all>\d+) tests? in [\d.]+s\s+OK(?: \(.*?skipped=(?<skipped>\d+))?/gm, // unittest
  /Tests run: (?<all>\d+), Failures: 0, Errors: 0, Skipped: (?<skipped>\d+)/g, // Maven
  // RSpec, ExUnit, Jasmine, Minitest, Bats
  /^(?:\d+ doctests?, )?(?<all>\d+) (?:examples?|tests?|specs?|runs), (?:\d+ assertions, )?0 failures(?:.*?(?<skipped>\d+) (?:pending|skip|excluded))?/gm,
  /^OK \((?<all>\d+) tests?, /gm, // PHPUnit
  /^100% tests passed, 0 tests failed out of (?<all>\d+)/gm, // CTest
  /\bExecuted (?<all>\d+) (?:tests?, with (?:(?<skipped>\d+) tests? skipped and )?0 failures|of \d+ .*SUCCESS|out of \d+ tests?:)/g, // XCTest, Karma, Bazel
  /\+(?<all>\d+)(?: ~\d+)?: All tests passed!/g, // Dart
  /^Test summary: total: (?<all>\d+), failed: 0, succeeded: \d+, skipped: (?<skipped>\d+)/gm, // .NET
  /^\s*(?:Passed|│ Passing): +(?<all>\d+)/gm, // .NET, Cypress
];
const PASSED_TEST = new RegExp(
  [
    String.raw`^ok +\t?\S+\s+(?:[\d.]+s|\(cached\))(?!.*\[no test)`, // Go, for each package
    String.raw`^ok \d+ (?!.*# (?:SKIP|TODO))`, // TAP
    String.raw`^> Task \S*:(?:test(?:[A-Z]\w*Test)?|[a-z]\w*Test)$`, // Gradle marks a task that it did not run
  ].join('|'),
  'i',
);
/** node:test counts a file in which no test ran as one that passed. */
const PASSED_FILE = /^(?:ok \d+ -|✔) .+\.[cm]?[jt]sx?(?: \([\d.]+ms\))?$/;

export function showsPassedTest(output: string): boolean {
  const lines = plainLines(output);
  const tests = testCounts(output);
  if (tests) {
    const hasSubtests = lines.some((line) => /^ +ok \d+ (?!.*# (?:SKIP|TODO))/.test(line));
    return tests.passed > (hasSubtests ? 0 : lines.filter((line) => PASSED_FILE.test(line)).length);
  }
  const text = lines.join('\n');
  const totals = TOTALS.flatMap((pattern) => [...text.matchAll(pattern)]);
  if (totals.length > 0) return totals.some(({ groups }) => Number(groups?.all) > Number(groups?.skipped ?? 0));
  return lines.some((line) => PASSED_TEST.test(line) && !/^> Task \S*:(?:compile|process|generate)/.test(line));
}

/** pnpm and Turborepo put the package and the task before each line. */
function plainLines(output: string): string[] {
  return linesOf(output).map((line) => line.replace(/^[\w@./-]+[ :]test[\w:-]*: /, ''));
}
