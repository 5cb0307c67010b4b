import { groupBy } from '../../../base/group';
import { wholeWord } from '../../../code/symbols/words';
import { perContext } from '../../../core/per-context';
import type { PlanContext, Problem, Rule } from '../../../core/types';
import { codeBlocksOf, namesInProse, plannedDeclarations } from '../facts';
import { importsByName } from '../facts/scope';
import { type Use, usesOf } from '../facts/uses';
import { code, oncePer, taskWith } from './support';

const OTHER = taskWith('Create `src/save.ts`:', "import { writeFile } from 'node:fs/promises';");

export const missingImport: Rule = {
  id: 'code/missing-import',
  severity: 'warning',
  kinds: 'all',
  subject: 'code',
  needs: ['symbols'],
  summary: 'A block that gives a whole new file imports what it calls.',
  why: 'Such a block is copied as it stands. The rule reads only the first block of a file that does not exist yet, if that block has static imports and no syntax errors, and only calls of names that another block of the plan imports and no later block of that file declares.',
  example: {
    bad: `${OTHER}\n${taskWith('Create `src/copy.ts`:', "import { readFile } from 'node:fs/promises';\n\nwriteFile('b', await readFile('a'));")}`,
    good: `${OTHER}\n${taskWith('Create `src/copy.ts`:', "import { readFile, writeFile } from 'node:fs/promises';\n\nwriteFile('b', await readFile('a'));")}`,
  },
  check: (context) => oncePer(usesOf(context).flatMap((use) => judge(context, use) ?? [])),
};

/** Names that a test runner or the runtime may give without an import. */
const MAY_BE_GLOBAL =
  /^(?:describe|it|test|expect|(?:before|after)(?:Each|All)?|set[A-Z]\w+|fetch|URL\w*|Buffer|open|[A-Z]\w*(?:Error|Event)|Request|Response|WebSocket|Text\w+|Result|Ok|Err|Some)$/;

const DYNAMIC = /\bimport\(\s*['"]?$/;

const blocksByFile = perContext((context) => groupBy(codeBlocksOf(context), ({ file }) => file));

function judge(context: PlanContext, { name, block, chain, call, isLocal, start, end }: Use): Problem | undefined {
  const { file, source, isFileGiven, language, text } = block;
  if (!call || chain?.length !== 1 || isLocal || file === undefined || !isFileGiven || MAY_BE_GLOBAL.test(name))
    return undefined;
  const isWhole =
    !source.isBroken &&
    // A fragment may hold an `import()` too.
    source.imports.some(({ module }) => !DYNAMIC.test(text.slice(Math.max(0, module.start - 40), module.start))) &&
    source.imports.every(({ local }) => local !== '*') &&
    !/(?:#|\/\/) ?(?:\.\.\.|…)/.test(text);
  const [first, ...later] = blocksByFile(context).get(file) ?? [];
  if (!isWhole || language.packageOf || first !== block || context.workspace?.stat(file) !== 'missing')
    return undefined;
  const others = (importsByName(context).get(name) ?? []).filter((each) => each.block.language === language);
  const [other] = others;
  if (
    !other ||
    others.some((each) => later.includes(each.block) || each.block.file === undefined) ||
    namesInProse(context).has(name)
  )
    return undefined;
  // A file that starts with its tests gets the function in a later step.
  if (plannedDeclarations(context).some((each) => each.name === name && later.includes(each.block))) return undefined;
  if (text.split('\n').some((line) => /\bimport\b|\brequire\(/.test(line) && wholeWord(name).test(line)))
    return undefined;
  const from = other.imported.module.text;
  return {
    span: { start, end },
    message: `${code(file)} calls ${code(name)}, and does not import it.${/^\.|^(?:crate|super)$/.test(from) ? '' : ` Elsewhere the plan takes it from ${code(from)}.`}`,
  };
}
