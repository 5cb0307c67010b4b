import type { PlanContext, Rule } from '../../../core/types';
import { groupBy } from '../../../base/group';
import { listed, quote } from '../../../base/quote';
import { spanIn } from '../../../base/spans';
import { languageOfPath } from '../../../code/symbols/languages';
import { lineAt, lineSpan, positionAt } from '../../../document/lines';
import type { Span } from '../../../document/model';
import { textRuns } from '../../../document/text-runs';
import { codeIndexOf, languagesOf, plannedDeclarations } from '../../code/facts';
import { wordsIn } from '../../code/facts/planned';
import { isMarkedDoneAt, isPlainWork } from '../facts/claims';
import { isProse, isTest } from '../facts/kinds';
import { plannedFiles } from '../facts/planned';
import { RUNS_IN_DIFF } from './support';

interface Promised extends Span {
  readonly name: string;
  /** The code block or the passage. */
  readonly holder: object;
}

const ADDS_NEXT =
  /^(?:[^.:]{0,20}[.:\]\d] |.* and )?(?:add|create|introduce|implement|define|export|write|declare)(?: [a-z]{1,12}){0,3} $/i;
const AS_PLACE = /\b(?:to|in|into|for|of|from|with|using|on|via|by|like|tests?)\b/i;
/** One word alone, such as `phase`, is found anywhere. */
const COMPOUND_NAME = /^[A-Za-z][a-z\d]*[A-Z_]\w*(?=$|[(<])/;
/** A name in a note that it is still to be written is not in the code. */
const NOTE_TO_DO = /(?:\/\/|#|\/\*) ?(?:TODO|FIXME)\b.*/g;
const IS_TEST = /^test|tests?$/i;
const MAX_NAMED = 4;

function promisesOf(context: PlanContext): Promised[] {
  const inProse = textRuns(context.plan).flatMap((run) =>
    run.inline.code.flatMap((piece) => {
      const name = COMPOUND_NAME.exec(piece.text.slice(0, 80))?.[0];
      const lead = run.inline.prose.slice(Math.max(0, piece.from - 80), piece.from);
      const isAdded = name && ADDS_NEXT.test(lead) && !AS_PLACE.test(lead.split(' ').slice(-4).join(' '));
      return isAdded && isPlainWork(context.plan, run) ? { ...spanIn(run, piece), name, holder: run } : [];
    }),
  );
  // A fragment's variables and local functions, and the names of tests, are the writer's to choose.
  const inBlocks = plannedDeclarations(context).flatMap(({ start, end, name, block, declaration }) => {
    const isPromise =
      block.file && !isTest(block.file) && !block.source.isBroken && /^(?:function|type)$/.test(declaration.kind);
    const lead = context.plan.text.slice(lineSpan(context.plan, lineAt(context.plan, start)).start, start);
    const depth = lead.search(/\S/) - (positionAt(context.plan, block.code.start).column - 1);
    const isLocal = depth > 0 && /^\s*(?:const|let|(?:async )?function) $/.test(lead);
    return isPromise && !isLocal && !/#\[(?:cfg\(test|(?:\w+::)?test)/.test(block.text)
      ? { start, end, name, holder: block }
      : [];
  });
  return [...inProse, ...inBlocks].filter(({ name, start }) => !IS_TEST.test(name) && isMarkedDoneAt(context, start));
}

export const missingName: Rule = {
  id: 'work/missing-name',
  severity: 'warning',
  kinds: 'all',
  needs: ['work'],
  summary: 'The functions and types that a finished task adds are in the code.',
  why: `Later tasks, and other people, call them by the names that the plan gave. A name counts as there if any changed or planned file spells it, or any file declares it. ${RUNS_IN_DIFF}`,
  example: {
    bad: '- [x] Add `roundTax()` to `src/total.ts`\n',
    good: '- [x] Add `roundTotal()` to `src/total.ts`\n',
    before: { 'src/total.ts': '' },
    files: { 'src/total.ts': 'export function roundTotal() {}\n' },
  },
  *check(context) {
    const promises = promisesOf(context);
    if (promises.length === 0) return;
    const changes = context.work?.changes ?? [];
    const planned = plannedFiles(context).map(({ path }) => ({
      path,
      before: undefined,
      after: context.workspace?.read(path),
    }));
    const code = [...changes, ...planned].filter(
      ({ path }) => !isProse(path) || (path !== context.path && path.endsWith('.mdx')),
    );
    // A name that was there before is quoted, and may be meant to go.
    const fold = (name: string): string => name.replaceAll('_', '').toLowerCase();
    const missing = new Map(promises.toReversed().map((each) => [fold(each.name), each]));
    for (const { path, before = '', after = '' } of code) {
      const text = missing.size > 0 ? fold(`${path} ${before} ${after.replace(NOTE_TO_DO, '')}`) : '';
      if ([...missing.keys()].some((name) => text.includes(name)))
        for (const word of wordsIn(text)) missing.delete(word);
    }
    const languages = new Set([...languagesOf(context), ...code.flatMap(({ path }) => languageOfPath(path) ?? [])]);
    const absent = [...missing.values()].filter(
      ({ name }) => ![...languages].some((language) => codeIndexOf(context)?.search(language, name).length),
    );
    for (const group of groupBy(
      absent.sort((a, b) => a.start - b.start),
      ({ holder }) => holder,
    ).values()) {
      const names = group.slice(0, MAX_NAMED).map(({ name }) => quote(name));
      const which = listed(group.length > MAX_NAMED ? [...names, `${group.length - MAX_NAMED} more`] : names);
      if (group[0])
        yield {
          span: group[0],
          message: `This task is marked as done, but ${which} ${group.length > 1 ? 'are' : 'is'} not in the code. Do the work, or give the plan the name that was chosen.`,
        };
    }
  },
};
