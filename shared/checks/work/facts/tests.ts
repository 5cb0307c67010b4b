import type { Change } from '../../../core/work';
import { isGenerated, isProse, isSample, isSetAside, isTest } from './kinds';
import { linesOf, without } from './lines';

export interface Test {
  readonly name: string;
  readonly line: number;
  /** Its lines that say something, up to the next test. */
  readonly body: readonly string[];
}

export interface Loss {
  readonly change: Change;
  readonly lost: readonly Test[];
  /** How many tests the work added to the file, which may stand in for the lost ones. */
  readonly gained: number;
}

const NAMED =
  /^(?:[xf]?it|x?test|Deno\.test|Scenario)(?:\.\w+){0,2}(?:\(| )(['"`])(.+?)\1|^(?:async )?def (test\w*)|^func (?:\(\w+ \*?\w+\) )?([Tt]est(?!Main\b)[A-Z_]\w*)\(|^public function (test\w+)/;
const ANNOTATION = /^(?:#\[(?:\w+::)?(?:test|rstest)\b|@(?:Parameterized)?Test\b|\[(?:Fact|Theory|Test|TestMethod)\b)/;
const DECLARED = /^(?![#@[/]).*?(\w+|`[^`]+`)(?:<[^(]*>)?\(/;
/** Only one that opens a line, since `/*` also stands in globs. */
const BLOCK_COMMENT = /^[ \t]*\/\*[^]*?(?:\*\/|(?![^]))/gm;
const MAX_BODY = 60;

function testsIn(text: string | undefined): Test[] {
  const tests: { name: string; line: number; body: string[] }[] = [];
  let isAnnotated = false;
  for (const { text: source, line } of linesOf(
    text?.replace(BLOCK_COMMENT, (comment) => comment.replace(/[^\n]/g, '')),
  )) {
    const name: string | undefined = (isAnnotated ? DECLARED : NAMED).exec(source)?.findLast(Boolean);
    const body = tests.at(-1)?.body;
    if (name) tests.push({ name, line, body: [] });
    else if (body && body.length < MAX_BODY && /^(?![#@/*]).*\w{3}/.test(source)) body.push(source);
    isAnnotated = !name && (isAnnotated || ANNOTATION.test(source));
  }
  return tests;
}

/** The tests that are gone, and were neither moved to another file nor renamed. */
export function lostTests(changes: readonly Change[]): Loss[] {
  const nameOf = ({ name }: Test): string => name;
  const files = changes
    .filter(
      ({ path, from = path }) =>
        (isTest(from) || isTest(path) || path.endsWith('.rs')) && !isSample(from) && !isProse(path),
    )
    .filter((change) => !isGenerated(change))
    .map((change) => {
      // Under a name that no runner looks for, a file's tests are as good as gone.
      const isRun = (isTest(change.path) && !isSetAside(change.path)) || change.path.endsWith('.rs');
      const [old, now] = [testsIn(change.before), testsIn(isRun ? change.after : undefined)];
      return { change, gone: without(old, now, nameOf), added: without(now, old, nameOf) };
    });
  const arrived = new Set(files.flatMap(({ added }) => added.map(nameOf)));
  return files.flatMap(({ change, gone, added }) => {
    const newLines = new Set(added.flatMap(({ body }) => body));
    const isRenamed = ({ body }: Test): boolean =>
      added.length > 0 && body.filter((line) => newLines.has(line)).length >= body.length * 0.8;
    const lost = gone.filter((test) => !arrived.has(test.name) && !isRenamed(test));
    return lost.length > 0 ? { change, lost, gained: added.length - gone.filter(isRenamed).length } : [];
  });
}
