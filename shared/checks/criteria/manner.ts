/** What kind of program a command calls. */

import { type Command, operandsOf, parseShell } from '../shell/shell';
import type { Manner } from './types';

const SEARCH = /^(?:[ef]?grep|rg|ag|ack|findstr|git grep)$/;
const LISTING = /^(?:find|fd|ls|git ls-files)$/;
const REPORT =
  /^(?:git .*|gh|cat|head|tail|tee|echo|printf|true|:|sed|awk|jq|yq|sort|uniq|cut|tr|xargs|stat|du|curl|wget|gofmt|goimports|psql|mysql|sqlite3|redis-cli)$/;
/** With these a reporting program answers by its exit status. */
const DECISIVE_FLAGS: Readonly<Record<string, RegExp>> = {
  git: /^--(?:exit-code|quiet|check|verify|error-unmatch)$/,
  curl: /^(?:--fail|-[a-zA-Z]{0,8}f[a-zA-Z]{0,8})$/,
  jq: /^(?:-e|--exit-status)$/,
};
const TEST_RUNNER =
  /^(?:jest|vitest|mocha|ava|tap|tape|uvu|jasmine|karma|cypress|py\.?test|unittest|nose2|tox|rspec|phpunit|pest|ctest|bats|prove|gotestsum|behave|cucumber(?:-js)?)$/;
const TASK_RUNNER =
  /^(?:p?npm|yarn|bun|deno|g?make|just|task|rake|turbo|nx|lerna|gradlew?(?:\.bat)?|mvnw?|sbt|composer|cargo|go|dotnet|mix|swift|dart|flutter|bazel(?:isk)?|playwright|ng|rails|hatch|nox|zig)$/;
const TEST_TASK =
  /^(?:(?:.*:)?(?:tests?|specs?|e2e|nextest)(?:[:_-].*)?|(?:.*:)?[a-z]+Test|(?:.*:)?test[A-Z]\w*|\w+[_-]tests?)$/;
/** After one of these, `test` is the name of a folder or package. */
const OTHER_TASK = /^(?:build|lint|vet|fmt|format|clippy|check|install|add|ls|list|why|(?:type-?check))$/;
const PICKS_PACKAGES: Readonly<Record<string, RegExp>> = {
  pnpm: /^(?:--filter|-F|-r$|--recursive$)/,
  npm: /^(?:--workspaces?|-ws?$)/,
  yarn: /^workspaces$/,
  bun: /^(?:--filter|-F)/,
  turbo: /^[^-]/,
  nx: /^(?:affected|run-many)/,
  lerna: /^(?:run|exec)$/,
};

export function nameOf({ program, args }: Command): string {
  if (program !== 'git') return program;
  const verb = args.find(({ text }, index) => !text.startsWith('-') && !/^-[Cc]$/.test(args[index - 1]?.text ?? ''));
  return `git ${verb?.text}`;
}

/** Whether one of some one-letter flags is given, alone or in a cluster, or a long flag that matches. */
export function hasFlag({ args }: Command, letters: string, long: RegExp): boolean {
  const short = new RegExp(`^-[a-zA-Z]*[${letters}]`);
  return args.some(({ text, quoted }) => !quoted && (short.test(text) || long.test(text)));
}

export function mannerOf(command: Command): Manner {
  const name = nameOf(command);
  if (SEARCH.test(name)) return hasFlag(command, 'c', /^--count/) ? 'search-count' : 'search';
  if (name === 'wc') return 'count';
  if (command.args.some(({ text }) => DECISIVE_FLAGS[command.program]?.test(text))) return 'check';
  return LISTING.test(name) ? 'listing' : REPORT.test(name) ? 'report' : 'check';
}

export const isSearch = (command: Command): boolean => SEARCH.test(nameOf(command));

export function counts(line: string): boolean {
  const last = parseShell(line).at(-1);
  return last !== undefined && mannerOf(last).endsWith('count');
}

/** It runs what a manifest or build file defines, and fails alike if that is not defined. */
export const runsTasks = ({ program }: Command): boolean => TASK_RUNNER.test(program);

export function runsTests(command: Command): boolean {
  const { program, args } = command;
  const words = args.map(({ text }) => text.replace(/^--targets?=/, ''));
  if (words.some((word) => /^--(?:version|help)$/.test(word))) return false;
  if (TEST_RUNNER.test(program)) return true;
  if (/^(?:node|tsx)$/.test(program)) return words.includes('--test');
  if (!runsTasks(command)) return words.includes('test') && /(?:^|\/)(?:manage\.py|artisan)$/.test(words[0] ?? '');
  const first = operandsOf(command).find(({ text }) => text !== 'run')?.text ?? '';
  if (/^(?:g?make|gradle|mvn)/.test(program)) return words.some((word) => TEST_TASK.test(word));
  return (
    first === 't' || (!OTHER_TASK.test(first) && words.some((word) => TEST_TASK.test(word) || TEST_RUNNER.test(word)))
  );
}

/** It runs a task in whichever packages match, and is content with none. */
export function picksPackages({ program, args }: Command): boolean {
  const words = args.map(({ text }) => text);
  if (words.some((word) => /^(?:install|i|ci|add|ls|list|why|exec|audit|outdated)$/.test(word))) return false;
  const [runner = '', ...rest] = /^(?:turbo|nx|lerna)$/.test(words[0] ?? '') ? words : [program, ...words];
  return rest.some((word) => PICKS_PACKAGES[runner]?.test(word));
}
