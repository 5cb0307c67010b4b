import type { Inline } from '../../../document/model';
import { perText } from '../../../base/per-text';
import { FORMATTER, kindIn, statesCleanBar } from './checks';
import { BEHAVIOUR, IN_WORDS, MAX_LENGTH, type Reading, readingOf, SCRIPT_RUNNER, scriptOf } from './criterion-reading';
import type { MissionCheck } from './mission-checks';

/** A project's own script, which may run any of its checks. */
const RUNS_SEVERAL =
  /^(?:(?:npm|pnpm|yarn|bun|make|just|task|composer|rake|mix|gradle|mvn) )?\S*\b(?:checks?|verify|validate|ci|all|gates?|qa|precommit|pre-commit|tox|nox)(?:\.\w+)?$|^make$/;

/** The word that tells a check from its siblings: "vet" for `go vet`. "Test" and "check" are too common to count. */
const nameOf = perText((signature: string): string => {
  const name = FORMATTER.test(signature) ? 'format' : (signature.split(' ').at(-1) ?? '');
  return /^(?:test|check|run)$/.test(name) ? '' : name;
});

/** Whether a criterion passes a verdict on something that sounds like the checks as a whole: "the toolchain is clean". */
export function judgesChecks(criterion: Inline): boolean {
  const { hasVerdict, isCollective } = readingOf(criterion);
  return hasVerdict && isCollective;
}

/** Whether a criterion gives the command of a check. */
export function spellsOut(criterion: Inline, { signature, text }: MissionCheck): boolean {
  const { signatures, scripts } = readingOf(criterion);
  return signatures.has(signature) || scripts.has(scriptOf(signature)) || criterion.text.includes(`${text} `);
}

/** Whether a criterion runs the tool that a script of the mission is likely to call: `npx eslint .` for `npm run lint`. */
function runsToolOf({ direct }: Reading, check: MissionCheck, checks: readonly MissionCheck[]): boolean {
  return direct.some(
    ([name, kind]) =>
      kind &&
      kind === check.kind &&
      SCRIPT_RUNNER.test(check.signature) &&
      checks.every(({ signature }) => signature !== name),
  );
}

/** "Gradle" names `./gradlew check` if no other check uses that program. */
function programOf(check: MissionCheck, checks: readonly MissionCheck[]): string {
  const [program = ''] = check.signature.split(' ');
  const isShared = checks.some((other) => other !== check && other.signature.startsWith(`${program} `));
  return isShared ? '' : program.replace(/^mvn$/, 'maven');
}

/** Whether a criterion demands one of the checks, by its command, its tool, its kind, or as one of all. */
export function repeats(criterion: Inline, check: MissionCheck, checks: readonly MissionCheck[]): boolean {
  const reading = readingOf(criterion);
  const { meansAll, kinds, names, tools, subjects } = reading;
  const isListed = !check.kind && subjects.length > 1 && check.signature.endsWith(' check') && names.has('check');
  return (
    spellsOut(criterion, check) ||
    meansAll ||
    isListed ||
    kinds.has(check.kind ?? '') ||
    (names.size > 0 &&
      [nameOf(check.signature), programOf(check, checks), ...check.labels].some(
        (name) => names.has(name) || (subjects.length > 1 && names.has(name.replace(/s$/, ''))),
      )) ||
    tools.some((tool) => check.text.includes(tool)) ||
    runsToolOf(reading, check, checks)
  );
}

/**
 * Whether a criterion may demand more of the checks than `repeats` can see. In a plan that is known to spell its checks
 * out, a verdict on something else, such as "the guide is free of errors", raises no such doubt.
 */
export function mayRepeatMore(criterion: Inline, checks: readonly MissionCheck[], isSpeltOut: boolean): boolean {
  const { signatures, hasVerdict, isCollective, kinds, operands, subjects } = readingOf(criterion);
  const known = checks.filter((check) => repeats(criterion, check, checks));
  const others = checks.filter((check) => !known.includes(check));
  const isOwnScript = (name: string): boolean =>
    RUNS_SEVERAL.test(name) && !kindIn(name) && !(isSpeltOut && known.some(({ signature }) => signature === name));
  const verbs = others.map(({ signature }) => signature.split(' ').at(-1));
  if (signatures.size > 0) return [...signatures].some(isOwnScript) || operands.some((word) => verbs.includes(word));
  // Many count the formatter as part of linting.
  if (kinds.has('lint') && others.some(({ signature }) => FORMATTER.test(signature))) return true;
  const prose = criterion.prose.slice(0, MAX_LENGTH);
  // "The bundle is produced and loads" says more than what the product does.
  if (known.length === 0 && subjects.length <= 1 && !isCollective && BEHAVIOUR.test(prose)) return false;
  // The verdict may be in words that we do not know: "the tests are where they were".
  const opening = prose
    .split(' ', 3)
    .join(' ')
    .replace(/\w+ (?:files?|folder|directory|output|for)\b/, '');
  if (others.some(({ kind }) => kind && IN_WORDS[kind].test(opening))) return true;
  // "Meson reports 41 of 41" is about one of the checks that this program runs.
  const [subject] = prose.slice(0, 40).toLowerCase().split(/[ :]/);
  if (others.some(({ signature }) => signature.startsWith(`${subject} `))) return true;
  if (known.length > 0) {
    const isUnplaced = (part: string): boolean => !known.some(({ kind }) => kind && IN_WORDS[kind].test(part.trim()));
    return (
      subjects.length > new Set(known.map(({ kind, signature }) => kind ?? signature)).size && subjects.some(isUnplaced)
    );
  }
  return isCollective || statesCleanBar(criterion) || (hasVerdict && !isSpeltOut && criterion.code.length === 0);
}
