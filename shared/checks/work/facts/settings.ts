/** Changes to the configuration of compilers, linters, test runners and CI that let more pass. */

import type { Change, Site } from '../../../core/work';
import { isGenerated, isSample } from './kinds';
import { changedLines, type Line, linesOf } from './lines';

export interface Loosening extends Site {
  /** The setting, rule or entry, by which a plan would ask for it. */
  readonly name: string;
  readonly text: string;
  readonly isRemoved?: boolean;
}

const LINTER_FILE =
  /(?:^|\/)\.?(?:(?:es|ox|style|py)lint[\w.-]*|biome\.jsonc?|golangci\.\w+|ruff\.toml|flake8|mypy\.ini|pyrightconfig\.json|rubocop[\w.]*|clippy\.toml|phpstan[\w.]*|planwarden\.json)$/;
const CONFIG_FILE =
  /(?:^|\/)(?:[tj]sconfig[\w.-]*\.json|package\.json|(?:jest|vitest|vite|playwright|next)\.config\.\w+|pyproject\.toml|setup\.cfg|(?:tox|pytest)\.ini|\.coveragerc|\.nycrc[\w.]*|\.?codecov\.ya?ml|Cargo\.toml|Makefile|[Jj]ustfile|CMakeLists\.txt|pom\.xml|build\.gradle(?:\.kts)?|[\w.-]+\.(?:csproj|props)|\.gitlab-ci\.yml|\.(?:github\/workflows|circleci|husky)\/[\w.-]+)$/;

const IS = String.raw`["']? ?[:=>] ?\[?["']?`;
export const STRICT = String.raw`strict(?:[A-Z_]\w+)?|no(?:Implicit|Unused|Unchecked|Fallthrough)\w+|noEmitOnError|exactOptionalPropertyTypes|checkJs|(?:Treat|all)?[Ww]arningsAsErrors|(?:disallow|warn|check)_\w+|(?:fail|abort)On(?:Error|Warning|Violation)s?`;
export const LAX = String.raw`skipLibCheck|ignoreBuildErrors|ignoreDuringBuilds|ignore_errors|ignore_missing_imports|continue-on-error|allow_failure|ignoreFailures|passWithNoTests|skipTests`;
const CHECK = String.raw`\b(?:test|pytest|vitest|jest|\w{0,12}lint|tsc|typecheck|mypy|ruff|clippy|vet)\b`;
const LOOSE = new RegExp(
  String.raw`\b(${STRICT})${IS}[Ff]alse|\b(${LAX})${IS}[Tt]rue|(--no-verify|--passWithNoTests|--exit-zero|-DskipTests|--deselect|--ignore(?=[= ]\S*test))\b|^(?!.*\brm )(?=.*${CHECK}).*(\|\| ?(?:true|exit 0))["']?[,}]*$`,
);
const RULE_OFF = new RegExp(String.raw`([\w@/*-]+)${IS}(?:(?:off|allow)["']|off$)`);
const RULE_ZERO = new RegExp(String.raw`([\w@/*-]+)${IS}0\b`);
const RULE_LOWERED = new RegExp(String.raw`([\w@/*-]+)${IS}(?:warn|warning|info)["']`);
const FIRM = new RegExp(
  String.raw`\b(${STRICT})${IS}[Tt]rue|(-Werror|-D ?warnings|--max-warnings|--strict|fail[_-]under)\b`,
);
const LIMIT = new RegExp(
  String.raw`\b(max-warnings|fail[_-]under|branches|functions|lines|statements)(?:${IS}| )(\d+)`,
);
const EMPTY_SCRIPT = /("(?:test|lint|type-?check|check)"): ?"(?:true|exit 0|:|echo [^&|;]*)?"/;
const IGNORE_LIST =
  /^["']?((?:extend-)?(?:per-file-)?ignores?|ignorePatterns|(?:testPath|coveragePath)IgnorePatterns|disable|disable_error_code)["']? ?[:=]/;
/** What nobody writes by hand is rightly left unchecked. */
const OUTPUT =
  /\b(?:generated|gen|vendor|node_modules|dist|build|coverage|out|target|tmp|venv|worktrees?)\b|["'/]\.\w+/;

export function loosenings(changes: readonly Change[]): Loosening[] {
  return changes.flatMap((change) => {
    const { path, before, after } = change;
    const isSetting = LINTER_FILE.test(path) || CONFIG_FILE.test(path);
    if (!isSetting || before === undefined || after === undefined || isSample(path) || isGenerated(change)) return [];
    const { added, removed } = changedLines(change);
    const active = (lines: readonly Line[]): Line[] => lines.filter(({ text }) => !/^(?:#|\/\/)/.test(text));
    const lines = after.split('\n');
    const isAdded = new Set(added.map(({ line }) => line));
    const found = active(added).flatMap(({ text, line }): Loosening | [] => {
      const name = loosenedIn(path, text, removed) ?? ignoredBy(change, lines, line) ?? excludedBy(change, lines, line);
      const isNewStep = /^(?:continue-on-error|allow_failure)$/.test(name ?? '') && isAdded.has(headOf(lines, line));
      return name && !isNewStep ? { file: path, line, name, text } : [];
    });
    const kept = active(linesOf(after));
    const dropped = active(removed).flatMap(({ text, line }): Loosening | [] => {
      const name = FIRM.exec(text)?.findLast(Boolean);
      const isGone = name && !kept.some((other) => other.text.includes(name));
      return isGone ? { file: path, line: Math.min(line, lines.length), name, text, isRemoved: true } : [];
    });
    return [...found, ...dropped];
  });
}

/** A line may hold several settings. */
function loosenedIn(path: string, text: string, removed: readonly Line[]): string | undefined {
  const settingsOf = (line: string): string[] => line.split(/[,{] ?(?=["']?[\w@/-]+["']? ?[:=])/);
  const earlier = removed.flatMap(({ text, line }) => settingsOf(text).map((each) => ({ text: each, line })));
  return settingsOf(text)
    .map((setting) => loosenedBy(path, setting, earlier))
    .find(Boolean);
}

function loosenedBy(path: string, text: string, removed: readonly Line[]): string | undefined {
  const earlier = (name: string): string | undefined => removed.find((old) => old.text.includes(name))?.text;
  const loose = (
    LOOSE.exec(text) ?? (LINTER_FILE.test(path) || path.endsWith('Cargo.toml') ? RULE_OFF.exec(text) : null)
  )?.findLast(Boolean);
  // A line may have been edited for another reason.
  if (loose)
    return [LOOSE, RULE_OFF].some((pattern) => pattern.exec(earlier(loose) ?? '')?.includes(loose)) ? undefined : loose;
  const zeroed = LINTER_FILE.test(path) ? RULE_ZERO.exec(text)?.[1] : undefined;
  if (zeroed && path.includes('eslint'))
    return /[:[] ?["']?(?:[12]|error|warn)\b/.test(earlier(zeroed) ?? '') ? zeroed : undefined;
  const emptied = EMPTY_SCRIPT.exec(text)?.[1];
  if (emptied) return earlier(emptied) && !EMPTY_SCRIPT.test(earlier(emptied) ?? '') ? emptied.slice(1, -1) : undefined;
  const lowered = RULE_LOWERED.exec(text)?.[1];
  if (lowered) return /["'](?:error|deny|forbid)["']/.test(earlier(lowered) ?? '') ? lowered : undefined;
  const [, limit = '', value] = LIMIT.exec(text) ?? [];
  const rise = Number(value) - Number(LIMIT.exec(earlier(limit) ?? '')?.[2]);
  return (limit === 'max-warnings' ? rise > 0 : rise < 0) ? limit : undefined;
}

const LINES_ABOVE = 40;

/** The number of the nearest line above that is indented less, or 0. */
function headOf(lines: readonly string[], line: number): number {
  const depth = (at: number): number => lines[at - 1]?.search(/\S/) ?? -1;
  for (let at = line - 1; at > Math.max(0, line - LINES_ABOVE); at--)
    if (depth(at) >= 0 && depth(at) < depth(line)) return at;
  return 0;
}

/** One source or test file taken out of a compiler's or runner's sight. A pattern sets up what is checked at all. */
function excludedBy({ path, before = '' }: Change, lines: readonly string[], line: number): string | undefined {
  const own = lines[line - 1]?.slice(0, 500) ?? '';
  const list = /\bexclude["']? ?[:=] ?\[([^\]]*)/;
  const entries = list.exec(own)?.[1] ?? (list.test(lines[headOf(lines, line) - 1] ?? '') ? own : '');
  if (!/(?:tsconfig\.json|(?:jest|vitest)\.config\.\w+)$/.test(path) || /\bcoverage\b/.test(before)) return undefined;
  return entries
    .match(/(?<=["'])[\w-]+\/[\w./-]+\.\w+(?=["'])/g)
    ?.find((entry) => !before.includes(entry) && !OUTPUT.test(`/${entry}`));
}

/** A new entry in a list of what is not checked. */
function ignoredBy({ path, before = '' }: Change, lines: readonly string[], line: number): string | undefined {
  const own = lines[line - 1]?.slice(0, 500) ?? '';
  const head = IGNORE_LIST.test(own.trim()) ? own : lines[headOf(lines, line) - 1];
  if (
    !path.endsWith('lintignore') &&
    !(IGNORE_LIST.test(head?.trim() ?? '') && !/\.github\/|package\.json$/.test(path))
  )
    return undefined;
  const entries =
    own
      .trim()
      .replace(IGNORE_LIST, '')
      .replace(/ (?:#|\/\/).*/, '')
      .match(/[\w.*@/<>-]*\w[\w.*@/<>-]*/g) ?? [];
  return entries.find(
    (entry) => !before.includes(entry) && !OUTPUT.test(`/${entry}`) && !/^(?:true|false)$/.test(entry),
  );
}
