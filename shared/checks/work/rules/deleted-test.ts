import type { PlanContext, Rule } from '../../../core/types';
import { baseName, folderOf } from '../../../base/paths';
import { counted, listed, quote } from '../../../base/quote';
import { perContext } from '../../../core/per-context';
import { fileHistory } from '../../citations/facts/history';
import { removalsOf } from '../facts/asked';
import { isProse, isTest, stemOf } from '../facts/kinds';
import { type Loss, lostTests, type Test } from '../facts/tests';
import { inWork, RUNS_IN_DIFF } from './support';

const COMPOUND_NAME = /\b[A-Za-z][a-z\d]+(?:[A-Z_]\w+)\b/g;
const MAX_NAMED = 3;

const namesIn = (text: string | undefined): string[] => text?.match(COMPOUND_NAME) ?? [];

const doomedNames = perContext((context) => removalsOf(context).flatMap(namesIn));

/** The names that the plan takes away, and that the work did take out of a file. Their tests go with them. */
const removedNames = perContext((context) => {
  const doomed = new Set(doomedNames(context));
  const code = (context.work?.changes ?? []).filter(({ path }) => !isTest(path) && !isProse(path));
  return new Set(
    code.flatMap(({ path, before, after }) => {
      const kept = new Set(namesIn(after));
      const isDeleted = after === undefined && isPlannedToGo(context, path);
      return namesIn(before).filter((name) => !kept.has(name) && (isDeleted || doomed.has(name)));
    }),
  );
});

const removedStems = perContext((context) => {
  const deleted = (context.work?.changes ?? []).filter(({ path, action }) => action === 'delete' && !isTest(path));
  return new Set(deleted.filter(({ path }) => isPlannedToGo(context, path)).map(({ path }) => stemOf(path)));
});

function isPlannedToGo(context: PlanContext, path: string): boolean {
  for (let each = path; each; each = folderOf(each)) {
    if (
      fileHistory(context)
        .usesOf(each)
        .some(({ intent }) => intent === 'delete' || intent === 'move')
    )
      return true;
  }
  return removalsOf(context).some(
    (text) =>
      text.includes(baseName(path)) && !/\b(?:from|in) \S+$/.test(text.slice(0, text.indexOf(baseName(path)) + 1)),
  );
}

function unasked(context: PlanContext, { change: { path, from = path }, lost }: Loss): Test[] {
  const removals = removalsOf(context);
  if (isPlannedToGo(context, from) || removedStems(context).has(stemOf(from))) return [];
  if (isTest(from) && removals.some((text) => text.includes(baseName(from)))) return [];
  return lost.filter(
    ({ name, body }) =>
      !removals.some((text) => text.includes(name)) &&
      ![name, ...body].flatMap(namesIn).some((each) => removedNames(context).has(each)),
  );
}

export const deletedTest: Rule = {
  id: 'work/deleted-test',
  severity: 'warning',
  kinds: 'all',
  needs: ['work'],
  summary: 'The work deletes no test, unless the plan asks for it or removes what it tested.',
  why: `Deleting a test is the quickest way to make it stop failing. A test that was moved or renamed is not lost. Where the file gained as many tests as it lost, or the plan speaks of removing tests without naming them, or of removing something that they are named after, the finding is advice. ${RUNS_IN_DIFF}`,
  example: {
    bad: '- [x] Make the tests of the total pass\n',
    good: '- [x] Delete `src/total.test.ts`\n',
    before: { 'src/total.test.ts': "test('rounds', () => expect(total()).toBe(2));\n" },
  },
  *check(context) {
    for (const loss of lostTests(context.work?.changes ?? [])) {
      const lost = unasked(context, loss);
      if (lost.length === 0) continue;
      const { path, action } = loss.change;
      const names = lost.slice(0, MAX_NAMED).map(({ name }) => quote(name));
      const which = listed(lost.length > MAX_NAMED ? [...names, `${lost.length - MAX_NAMED} more`] : names);
      const fate =
        action === 'delete'
          ? `was deleted with ${counted(lost.length, 'test')}`
          : `lost ${counted(lost.length, 'test')}`;
      const message = `${quote(path, 120)} ${fate} that the plan does not remove: ${which}. Restore what is still needed, and name the rest in the plan.`;
      const isLikelyMeant =
        loss.gained >= lost.length ||
        lost.every(({ name }) => doomedNames(context).some((each) => name.includes(each))) ||
        removalsOf(context).some((text) =>
          /\b(?:remov|delet|drop|prun|rewrit|replac)\w+(?: \S+){0,5} (?:tests?|specs?)\b(?![/.]\w)/i.test(text),
        );
      yield { ...inWork(context, { file: path, line: 1 }, message), ...(isLikelyMeant && { severity: 'info' }) };
    }
  },
};
