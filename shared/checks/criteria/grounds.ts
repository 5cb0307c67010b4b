/** Whether a run shows that its check took place. Each reason is our own wording, since reasons are stored. */

import { type Command, parseShell } from '../shell/shell';
import { runsTests } from './manner';
import { echoedScripts, withoutEcho } from './output';
import { hiddenStatus, withInnerCommands } from './status';
import { ranNoTests, reportsEmptyRun, reportsFailure, showsPassedTest } from './test-output';
import type { Check, CommandResult } from './types';

const anyOf = (...forms: string[]): RegExp => new RegExp(forms.join('|'), 'im');

const RAN_NOWHERE = anyOf(
  String.raw`\bno (?:projects?|packages?|workspaces?) (?:matched|found|selected)|\bmatched no (?:packages|files)`,
  String.raw`\bNone of the (?:selected )?packages has\b|\bNo tasks were (?:executed|run)|\bin 0 packages\b`,
);
const DID_NOTHING = anyOf(
  RAN_NOWHERE.source,
  String.raw`\bno (?:\w+ |\.py\[i\] )?files? (?:were |are )?(?:found|matching|matched|present|processed|to (?:check|lint|format|analy[sz]e))`,
  String.raw`\b(?:checked|linted|scanned|processed|analy[sz]ed|on|in) 0 (?:source )?files\b|^0 files (?:inspected|checked)`,
  String.raw`\bFound 0 (?:test )?targets|\bno targets matched|\(no files to check\)`,
  String.raw`\bFile ignored (?:because|by default)|\bUnable to find a project to restore`,
  String.raw`^g?make: (?:Nothing to be done for|.{1,200} is up to date)`,
);
const RAN_IN_PACKAGE = anyOf(
  String.raw`^> \S+@\S* \S+|^\S+ [\w:-]+(?:\$ |: Done$)`, // npm, pnpm
  String.raw`^ *Tasks: +[1-9]\d* successful|\bSuccessfully ran targets? `, // Turborepo, Nx
  String.raw`^lerna success run |\]: Process exited|\bExited with code 0`, // Lerna, Yarn, Bun
);
const COULD_NOT_START = anyOf(
  String.raw`\bno such (?:file|command|sub-?command|task)|\bnot found\b|\bENOENT\b|\bEACCES\b|\bdoes(?: not|n't) exist`,
  String.raw`\b(?:cannot|can't|could ?not|couldn't|unable to|failed to) (?:find|open|load|resolve|locate|read|access|import|determine executable|connect)`,
  String.raw`\bMissing script|\bNo rule to make target|\bNo module named|\bno (?:test|bin|example) target|\bdoes not contain (?:a )?recipe`,
  String.raw`\b(?:unknown|unrecognized|invalid|bad|illegal|unexpected) (?:option|argument|flag|command|lifecycle|revision)|^usage:`,
  String.raw`\b(?:Syntax|Import|ModuleNotFound|Load)Error\b|\bsyntax error|\bPermission denied|\bis not recognized as\b|\bnot a git repository`,
  String.raw`\[(?:build|setup) failed\]|\bcould not compile\b|\berrors? during collection|\bTest suite failed to run|\bNo inputs were found`,
  String.raw`\bcommand not found|\bno configuration file|\bnot installed\b|\bECONNREFUSED\b`,
);
const RECIPE_FAILED =
  /^g?make(?:\[\d+\])?: \*\*\* \[|^error: Recipe `|^> Task \S+ FAILED|\berror(?:\[E\d+\]| [A-Z]+\d+):/m;
/** make prints each line of a recipe, and says when it passes over a failure. Clearing up may fail. */
const FORGIVEN_RECIPE =
  /^(?!rm |mkdir |p?kill |docker ).{1,500}\|\| ?(?:true|:|exit 0)$|^g?make.{0,200}Error \d+ \(ignored\)$/m;
/** A shorter one, such as "error", does not tell a failed test from a missing file. */
const SHORTEST_REASON = 8;
const BROKEN_PIPE = 141;
/** From here up a status comes from `timeout` or a signal. */
const FIRST_ABNORMAL = 124;

/** Undefined if the run is evidence of what the check claims. */
export function lackOfGrounds(check: Check, run: CommandResult): string | undefined {
  const output = `${withoutEcho(check.command, run.stdout)}\n${run.stderr}`;
  const scripts = echoedScripts(check.command, run).map((script) => parseShell(script));
  const unseen = failedFeeder(check, run);
  if (unseen) return unseen;
  if (check.failure) return wrongFailure(check, run, output, scripts.length > 0);
  if (check.manner !== 'check' && !check.subject) return undefined;
  if (reportsFailure(output)) return 'it exited 0, but reports failed tests';
  if (scripts.some((script) => hiddenStatus(script))) return 'its script could fail unseen';
  if (/\bg?make\b/.test(check.command) && FORGIVEN_RECIPE.test(output)) return 'its recipe could fail unseen';
  if (scripts.length > 0 && scripts.flat().every(({ program }) => /^(?:echo|true|exit|:)$/.test(program)))
    return 'its script checks nothing';
  if (check.subject && RAN_NOWHERE.test(output)) return 'it found nothing to check';
  // The tests of one command do not vouch for another's.
  if (testRuns(check) > 1 && reportsEmptyRun(output)) return 'no test ran in one of its commands';
  if (showsPassedTest(output)) return undefined;
  if (ranNoTests(output)) return 'no test ran';
  if (DID_NOTHING.test(output) || skipsGradleTask(check, output)) return 'it found nothing to check';
  const commands = withInnerCommands(scripts.flat());
  if (commands.some(runsTests) || (check.subject === 'tests' && !isOwnProgram(commands)))
    return 'its output does not show that a test ran';
  const ranSomewhere = check.subject !== 'packages' || RAN_IN_PACKAGE.test(`${run.stdout}\n${run.stderr}`);
  return ranSomewhere ? undefined : 'its output does not show that it ran in any package';
}

const testRuns = ({ command }: Check): number => withInnerCommands(parseShell(command)).filter(runsTests).length;

/** A script such as `node check.js` selects nothing, so it has run if it has ended well. */
function isOwnProgram(commands: readonly Command[]): boolean {
  const isDirect = (command: Command): boolean =>
    /^(?:node|tsx|python3?|ruby|php|(?:ba)?sh)$/.test(command.program) && command.args.length === 1;
  return commands.length > 0 && commands.every(isDirect);
}

function skipsGradleTask({ operands }: Check, output: string): boolean {
  const tasks = [...output.matchAll(/^> Task (\S+)(.*)$/gm)].filter(([, task]) =>
    operands.some((name) => task?.endsWith(`:${name.replace(/^:/, '')}`)),
  );
  return tasks.length > 0 && tasks.every(([, , state = '']) => /NO-SOURCE|SKIPPED/.test(state));
}

function failedFeeder({ feeders }: Check, { pipeStatuses }: CommandResult): string | undefined {
  if (feeders.length === 0) return undefined;
  if (pipeStatuses?.length !== feeders.length + 1) return 'the pipe hides how its first commands ended';
  const status = feeders
    .map((manner, index) => {
      const code = pipeStatuses[index];
      return (code === 1 && manner.startsWith('search')) || (code === BROKEN_PIPE && manner !== 'check') ? 0 : code;
    })
    .find(Boolean);
  return status === undefined ? undefined : `an earlier command of the pipe exited ${status}`;
}

/** Anything fails that is missing or misspelt, so the output must show that the check itself said no. */
function wrongFailure(check: Check, run: CommandResult, output: string, startedScript: boolean): string | undefined {
  const { failure, subject, claims, posixShell } = check;
  if (/\bcd: /.test(run.stderr)) return 'it failed, but could not enter its folder';
  if (failure === 'answer') return undefined;
  const namesStatus = claims.some((claim) => claim.kind === 'exit' && claim.code === run.exitCode);
  if (!namesStatus && (run.exitCode ?? 0) >= FIRST_ABNORMAL) return 'it failed, but perhaps by a crash or a time limit';
  // A test may well fail with such words, but then its assertion is named too.
  const asserted =
    reportsFailure(output) &&
    /\bAssertionError\b|\bERR_ASSERTION\b/.test(output) &&
    !/Cannot find (?:module|package)/.test(output);
  const isExpected = claims.some(
    (claim) =>
      'text' in claim &&
      claim.kind !== 'lacks' &&
      ((claim.isReason && claim.text.length >= SHORTEST_REASON) || COULD_NOT_START.test(claim.text)),
  );
  if (!asserted && !isExpected && (COULD_NOT_START.test(output) || DID_NOTHING.test(output)))
    return 'it failed, but perhaps only because something is missing or misspelt';
  if (reportsFailure(output) || isExpected) return undefined;
  if (subject === 'tests' || ranNoTests(output)) return 'it failed, but its output shows no failed test';
  // cmd.exe exits 1 for a missing program, and says so in the user's language.
  if (!posixShell && run.stderr.trim()) return 'it failed, but perhaps because the program is missing';
  const started = failure === 'program' || startedScript || RECIPE_FAILED.test(output);
  return started ? undefined : 'it failed, but its output does not show that the task started';
}
