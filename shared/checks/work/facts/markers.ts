/** The marks in source code that make a checker or a test runner look away. */

import type { Change, Site } from '../../../core/work';
import { isGenerated, isProse, isSample, isTest } from './kinds';
import { type Line, linesOf, without } from './lines';

export interface Marker extends Site {
  /** The mark alone, such as `noqa`, and with what it names, such as `noqa: E402`. */
  readonly name: string;
  readonly written: string;
  readonly text: string;
}

export interface Vocabulary {
  /** Its first group is the name, and its second what the mark applies to. */
  readonly pattern: RegExp;
  applies(path: string, match: RegExpExecArray, above: readonly Line[]): boolean;
}

/** What tools understand as "look away" in a comment. */
export const IN_COMMENT = [
  String.raw`@ts-(?:ignore|nocheck|expect-error)|(?:es|ox|ts|style)lint[-:]disable(?:-next-line|-line)?|biome-ignore(?:-all|-start)?|deno-lint-ignore(?:-file)?`,
  String.raw`(?:istanbul|[cv]8) ignore(?! stop)|\$FlowFixMe|(?:ruff: ?|flake8: ?)?(?:noqa|NOQA)|pyre-(?:ignore|fixme)|(?:type|pyright|ty): ?ignore|mypy: ?ignore-errors|pylint: ?(?:disable|skip-file)|pragma: no cover`,
  String.raw`#?nosec|nosemgrep|NOSONAR|nolint|NOLINT(?:NEXTLINE|BEGIN)?|lint:(?:file-)?ignore|(?:rubocop|swiftlint|standard|credo):(?:disable|todo)(?:-for-[\w-]+)?|@(?:phpstan-ignore|psalm-suppress)[\w-]*|phpcs:(?:ignore|disable)`,
  String.raw`shellcheck disable|hadolint ignore|(?:tfsec|trivy):ignore|checkov:skip|noinspection|ignore_for_file`,
  String.raw`eslint(?= [\w@/-]+: ?["']?(?:off|0)\b)|jshint ignore|node:coverage (?:disable|ignore)|svelte-ignore|ignore(?=: [a-z]+_[a-z_]+(?:,|$))`,
  String.raw`CHECKSTYLE:OFF|NOPMD|ReSharper disable|ktlint-disable|cppcheck-suppress|luacheck: ?ignore|yamllint disable(?:-line)?`,
].join('|');
const IN_CODE = String.raw`#!?\[(?:cfg_attr\(.{1,80}, ?)?(?:allow|expect)(?=\()|@nowarn\b|#nullable disable|(?:@|@file:|\[)Suppress(?:Warnings|Message|Lint)?(?=\()|#\s?pragma (?:warning ?\(?disable|\w+ diagnostic ignored)`;
const NAMED = String.raw`(?: ?[:=[(] ?"?| (?=[@\w]+[-/]\w))([\w@][\w@/:-]*)`;

export const SUPPRESSIONS: Vocabulary = {
  pattern: new RegExp(
    String.raw`((?<=(?:\/\/|\/\*\*?|#|--|^\*)\s{0,4})(?:${IN_COMMENT})(?![\w-])|(?<=^(?:(?:public|private|protected|static|final|@\w+) ){0,3})(?:${IN_CODE}))(?:${NAMED})?`,
  ),
  // In a test, an expected type error is an assertion.
  applies: (path, [, name]) => !(name === '@ts-expect-error' && isTest(path)),
};

const SKIPPING = [
  String.raw`(?:it|test|describe|suite|context)(?:\.\w+)?\.(?:skip|fixme|only)(?=(?:\.each\b|\((?:['"\x60]|$|\)|true|\w+, ?(?:async|function|\())))|(?:it|test|describe)\.skipIf(?=\(true)|x(?:describe|context|specify)(?= ['"A-Z])|(?:skip|pending)(?= ['"])|[xf](?:it|describe)(?=\(['"\x60])|xtest(?=\()|xit(?= ['"])`,
  String.raw`@(?:pytest\.)?mark\.(?:skip|xfail)\b|raise (?:unittest\.)?SkipTest|pytest\.(?:skip|xfail)(?=\()|@(?:unittest\.)?(?:skip|expectedFailure)\b|self\.skipTest|@pytest\.mark\.skipif(?=\(True)`,
  String.raw`[tb]\.Skip(?:f|Now)?(?=\()|#\[ignore\b|@(?:Disabled|Ignore)\b|@Test\(.{0,80}enabled ?= ?false|\[(?:\w+, ?)?Ignore\b|\[(?:Fact|Theory)\(.{0,200}\bSkip(?= ?=)|GTEST_SKIP|TEST(?:_[FP])?\(\w+, ?DISABLED_|throw XCTSkip|(?:t|ctx|context)\.skip(?=\((?:['"]|\)))|\$this->markTestSkipped|@tag :skip|this\.skip(?=\()`,
].join('|');
const CONDITION = /^(?:\} ?)?(?:if|else|elif|except|catch|case|default|unless)\b/;

export const SKIPS: Vocabulary = {
  pattern: new RegExp(
    String.raw`(?<=^(?:pytestmark = \[?|await |@Test |func Test.{1,100}\{ ?)?)(${SKIPPING}|pytest\.mark\.skip\b)|(?<=^(?:await )?(?:it|test|describe)\(.{1,200}, ?\{ ?|^\}, )(skip)(?=: ?(?:true|['"]))`,
  ),
  // A test that steps aside where a service or a system is missing hides nothing.
  applies: (path, [, name = ''], above) =>
    (isTest(path) || path.endsWith('.rs')) && (/^[@#[]|^TEST/.test(name) || !isInBranch(above)),
};

function isInBranch(above: readonly Line[]): boolean {
  const opening = above.findLast(({ text }) => /[{:]$|^\}/.test(text) || CONDITION.test(text));
  return opening !== undefined && CONDITION.test(opening.text);
}

const LINES_ABOVE = 4;

/** The marks in a text, outside its strings. */
export function markersIn(file: string, text: string | undefined, vocabulary: Vocabulary): Marker[] {
  const lines = linesOf(text);
  return lines.flatMap(({ text, line }) => {
    const match = vocabulary.pattern.exec(text);
    if (!match || isQuoted(text.slice(0, match.index))) return [];
    if (!vocabulary.applies(file, match, lines.slice(Math.max(0, line - 1 - LINES_ABOVE), line - 1))) return [];
    const [name = '', subject] = match.slice(1).filter(Boolean);
    return { file, line, text, name, written: subject ? `${name} ${subject}` : name };
  });
}

const isQuoted = (before: string): boolean =>
  /["`]|(?:^|[\s(=,[])'(?![a-z]\b|static\b)/.test(
    before
      .replace(/\\./g, '')
      .replace(/(?<=[=(] ?)\/[^/ ]{1,80}\//g, '')
      .replace(/"[^"]*"|'[^']*'|`[^`]*`/g, ''),
  );

/** The marks that the work added. One that moved, or whose line was edited, is not new. */
export function newMarkers(changes: readonly Change[], vocabulary: Vocabulary): Marker[] {
  const read = changes.filter((change) => !isProse(change.path) && !isSample(change.path) && !isGenerated(change));
  let old = read.flatMap(({ path, before }) => markersIn(path, before, vocabulary));
  let now = read.flatMap(({ path, after }) => markersIn(path, after, vocabulary));
  const keys: ((marker: Marker) => string)[] = [
    ({ file, text }) => `${file}\0${text}`,
    ({ file, written }) => `${file}\0${written}`,
    ({ text }) => text,
  ];
  for (const keyOf of keys) [now, old] = [without(now, old, keyOf), without(old, now, keyOf)];
  return now;
}
